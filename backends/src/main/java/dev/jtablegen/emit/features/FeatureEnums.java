package dev.jtablegen.emit.features;

import static dev.jtablegen.emit.java.JavaMembers.STRING;
import static javax.lang.model.element.Modifier.PRIVATE;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaClasses;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.emit.java.PackedData;
import dev.jtablegen.machine.subtarget.Feature;
import dev.jtablegen.machine.subtarget.Features;
import dev.jtablegen.machine.subtarget.Formula;
import dev.jtablegen.machine.subtarget.PredicateProblem;
import dev.jtablegen.machine.subtarget.Processor;
import dev.jtablegen.machine.subtarget.Subtargets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The generated enums of features and processors, and the tables of what they imply. */
final class FeatureEnums {
  /** The one name in the enums that a constant, being in upper case, could take. */
  private static final String BY_KEY = "BY_KEY";

  final ClassName feature;
  final ClassName processor;
  private final ClassName owner;
  private final Subtargets subtargets;
  private final List<String> featureConstants = new ArrayList<>();

  FeatureEnums(ClassName owner, Subtargets subtargets) {
    this.owner = owner;
    this.subtargets = subtargets;
    this.feature = owner.nestedClass("Feature");
    this.processor = owner.nestedClass("Processor");
    JavaNames names = new JavaNames(BY_KEY);
    for (Feature each : subtargets.features().all()) {
      featureConstants.add(names.claim(constantFor(each.toString())));
    }
  }

  /** Keys such as {@code sse4.1} and {@code cortex-a53} become SSE4_1 and CORTEX_A53. */
  private static String constantFor(String key) {
    return JavaNames.identifier(key.toUpperCase(Locale.ROOT));
  }

  /** The Java for a formula over features alone; {@code receiver} is empty or ends in a dot. */
  CodeBlock test(Formula formula, String receiver) {
    List<Object> constants = new ArrayList<>();
    String format =
        formula.spell(
            each -> {
              constants.addAll(List.of(feature, featureConstants.get(each.index())));
              return receiver + "has($T.$L)";
            });
    return CodeBlock.of(format, constants.toArray());
  }

  void addTo(GeneratedType type) {
    addFeatures(type.nest(keyedEnum(feature, "feature", "-mattr", featureConstants.size())));
    addProcessors(
        type.nest(keyedEnum(processor, "processor", "-mcpu", subtargets.processors().size())));
    addClosures(type.holder("Closures"));
  }

  private void addFeatures(GeneratedType type) {
    for (Feature each : subtargets.features().all()) {
      addConstant(type, featureConstants.get(each.index()), each.key(), each.description());
    }
  }

  private void addProcessors(GeneratedType type) {
    JavaNames names = new JavaNames(BY_KEY);
    for (Processor each : subtargets.processors()) {
      addConstant(type, names.claim(constantFor(each.name())), each.name(), "");
    }
    type.query(owner, "features", "The features that it lists, and all that they imply.")
        .addStatement("return new $T(Closures.OF_PROCESSOR[ordinal()])", owner);
    type.query(owner, "tuneFeatures", "The features of tuning for it, and all that they imply.")
        .addStatement("return new $T(Closures.OF_TUNING[ordinal()])", owner);
  }

  private static void addConstant(GeneratedType type, String name, String key, String javadoc) {
    TypeSpec.Builder constant = TypeSpec.anonymousClassBuilder("$L", JavaText.literal(key));
    if (!javadoc.isEmpty()) {
      constant.addJavadoc("$L\n", JavaText.comment(javadoc));
    }
    type.spec.addEnumConstant(name, constant.build());
  }

  private static GeneratedType keyedEnum(ClassName name, String noun, String flag, int size) {
    if (size > JavaClasses.MAX_ENUM_CONSTANTS) {
      throw PredicateProblem.TOO_MANY_FOR_JAVA.refuse(
          size, noun + "s", JavaClasses.MAX_ENUM_CONSTANTS);
    }
    TypeName map =
        ParameterizedTypeName.get(ClassName.get(Map.class), ClassName.get(String.class), name);
    GeneratedType type = GeneratedType.enumeration(name).describe("A " + noun + " of the target.");
    type.field(map, BY_KEY, CodeBlock.of("new $T<>()", HashMap.class)).addModifiers(PRIVATE);
    type.spec.addStaticBlock(
        CodeBlock.of(
            "for ($T each : values()) {\n  $L.putIfAbsent(each.key, each);\n}\n", name, BY_KEY));
    type.holding(STRING, "key");
    type.query(STRING, "key", "Its name in {@code " + flag + "}.").addStatement("return key");
    type.staticQuery(name, "named", "The " + noun + " with this key.\n")
        .addJavadoc("@throws IllegalArgumentException if there is none\n")
        .addParameter(String.class, "key")
        .addStatement("$T found = $L.get(key)", name, BY_KEY)
        .beginControlFlow("if (found == null || key.isEmpty())")
        .addStatement(
            "throw new $T(\"'\" + key + \"' is not a $L\")", IllegalArgumentException.class, noun)
        .endControlFlow()
        .addStatement("return found");
    return type;
  }

  private void addClosures(GeneratedType type) {
    Features features = subtargets.features();
    type.describe("All that each feature and processor turns on, by ordinal.");
    addSets(type, "OF_FEATURE", features.all().stream().map(f -> features.closure(List.of(f))));
    addSets(type, "OF_PROCESSOR", subtargets.processors().stream().map(Processor::features));
    addSets(type, "OF_TUNING", subtargets.processors().stream().map(Processor::tuneFeatures));
    type.helper(TypeName.get(BitSet[].class), "split")
        .addParameter(long[].class, "words")
        .addCode(
            """
            $1T[] sets = new $1T[words.length / $3L];
            for (int i = 0; i < sets.length; i++) {
              sets[i] = $1T.valueOf($2T.copyOfRange(words, i * $3L, (i + 1) * $3L));
            }
            return sets;
            """,
            BitSet.class,
            Arrays.class,
            wordsPerSet());
  }

  private int wordsPerSet() {
    return featureConstants.size() / Long.SIZE + 1;
  }

  private void addSets(GeneratedType type, String name, Stream<BitSet> sets) {
    long[] words = PackedData.words(sets.toList(), wordsPerSet());
    type.field(BitSet[].class, name, CodeBlock.of("split($L)", type.data.longs(words)));
  }
}
