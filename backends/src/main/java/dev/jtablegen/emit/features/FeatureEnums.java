package dev.jtablegen.emit.features;

import static dev.jtablegen.emit.java.GeneratedType.STRING;
import static javax.lang.model.element.Modifier.PRIVATE;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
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
import java.util.BitSet;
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
    GeneratedType features = keyedEnum(type, feature, "-mattr", featureConstants.size());
    for (Feature each : subtargets.features().all()) {
      addConstant(features, featureConstants.get(each.index()), each.key(), each.description());
    }
    addProcessors(keyedEnum(type, processor, "-mcpu", subtargets.processors().size()));
    addClosures(type.holder("Closures"));
  }

  private void addProcessors(GeneratedType type) {
    JavaNames names = new JavaNames(BY_KEY);
    for (Processor each : subtargets.processors()) {
      addConstant(type, names.claim(constantFor(each.name())), each.name(), "");
    }
    type.query(owner, "features")
        .doc("The features that it lists, and all that they imply.")
        .returns("new ${Self}(Closures.OF_PROCESSOR[ordinal()])");
    type.query(owner, "tuneFeatures")
        .doc("The features of tuning for it, and all that they imply.")
        .returns("new ${Self}(Closures.OF_TUNING[ordinal()])");
  }

  private static void addConstant(GeneratedType type, String name, String key, String javadoc) {
    type.enumConstant(name, JavaText.literal(key), JavaText.comment(javadoc));
  }

  private static GeneratedType keyedEnum(
      GeneratedType outer, ClassName name, String flag, int size) {
    String noun = name.simpleName().toLowerCase(Locale.ROOT);
    if (size > JavaClasses.MAX_ENUM_CONSTANTS) {
      throw PredicateProblem.TOO_MANY_FOR_JAVA.refuse(
          size, noun + "s", JavaClasses.MAX_ENUM_CONSTANTS);
    }
    GeneratedType type = outer.nestedEnum(name.simpleName()).doc("A " + noun + " of the target.");
    TypeName map = ParameterizedTypeName.get(ClassName.get(Map.class), STRING, name);
    type.bind("Each", name)
        .field(map, BY_KEY, type.fill("new ${HashMap}<>()"))
        .addModifiers(PRIVATE);
    type.spec.addStaticBlock(
        type.fill("for (${Each} each : values()) {\n  BY_KEY.putIfAbsent(each.key, each);\n}\n"));
    type.instanceField(STRING, "key");
    type.query(STRING, "key").doc("Its name in {@code " + flag + "}.").returns("key");
    type.staticQuery(name, "named")
        .doc("The " + noun + " with this key.\n\n@throws IllegalArgumentException if there is none")
        .takes(String.class, "key")
        .bind("noun", noun)
        .code(
            """
            ${Each} found = BY_KEY.get(key);
            if (found == null || key.isEmpty()) {
              throw new ${IllegalArgumentException}("'" + key + "' is not a ${noun}");
            }
            return found;
            """);
    return type;
  }

  private void addClosures(GeneratedType type) {
    Features features = subtargets.features();
    type.doc("All that each feature and processor turns on, by ordinal.");
    addSets(type, "OF_FEATURE", features.all().stream().map(f -> features.closure(List.of(f))));
    addSets(type, "OF_PROCESSOR", subtargets.processors().stream().map(Processor::features));
    addSets(type, "OF_TUNING", subtargets.processors().stream().map(Processor::tuneFeatures));
    type.helper(TypeName.get(BitSet[].class), "split")
        .takes(long[].class, "words")
        .bind("size", wordsPerSet())
        .code(
            """
            ${BitSet}[] sets = new ${BitSet}[words.length / ${size}];
            for (int i = 0; i < sets.length; i++) {
              sets[i] = ${BitSet}.valueOf(${Arrays}.copyOfRange(words, i * ${size}, (i + 1) * ${size}));
            }
            return sets;
            """);
  }

  private int wordsPerSet() {
    return featureConstants.size() / Long.SIZE + 1;
  }

  private void addSets(GeneratedType type, String name, Stream<BitSet> sets) {
    long[] words = PackedData.words(sets.toList(), wordsPerSet());
    type.field(
        TypeName.get(BitSet[].class), name, CodeBlock.of("split($L)", type.data.longs(words)));
  }
}
