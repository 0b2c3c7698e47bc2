package dev.jtablegen.emit.features;

import static dev.jtablegen.emit.java.JavaMembers.STRING;
import static dev.jtablegen.emit.java.JavaMembers.privateField;
import static dev.jtablegen.emit.java.JavaMembers.privateStatic;
import static dev.jtablegen.emit.java.JavaMembers.publicMethod;
import static dev.jtablegen.emit.java.JavaMembers.publicStatic;
import static dev.jtablegen.emit.java.JavaMembers.staticField;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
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
import java.util.function.Function;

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

  void addTo(TypeSpec.Builder type, PackedData data) {
    type.addType(featureEnum()).addType(processorEnum()).addType(closures(data));
  }

  private TypeSpec featureEnum() {
    TypeSpec.Builder type = keyedEnum(feature, "feature", "-mattr", featureConstants.size());
    for (Feature each : subtargets.features().all()) {
      addConstant(type, featureConstants.get(each.index()), each.key(), each.description());
    }
    return type.build();
  }

  private TypeSpec processorEnum() {
    TypeSpec.Builder type =
        keyedEnum(processor, "processor", "-mcpu", subtargets.processors().size());
    JavaNames names = new JavaNames(BY_KEY);
    for (Processor each : subtargets.processors()) {
      addConstant(type, names.claim(constantFor(each.name())), each.name(), "");
    }
    return type.addMethod(closureGetter("features", "OF_PROCESSOR", "The features that it lists"))
        .addMethod(closureGetter("tuneFeatures", "OF_TUNING", "The features of tuning for it"))
        .build();
  }

  private MethodSpec closureGetter(String name, String table, String javadoc) {
    return publicMethod(owner, name, javadoc + ", and all that they imply.")
        .addStatement("return new $T(Closures.$L[ordinal()])", owner, table)
        .build();
  }

  private static void addConstant(TypeSpec.Builder type, String name, String key, String javadoc) {
    TypeSpec.Builder constant = TypeSpec.anonymousClassBuilder("$L", JavaText.literal(key));
    if (!javadoc.isEmpty()) {
      constant.addJavadoc("$L\n", JavaText.comment(javadoc));
    }
    type.addEnumConstant(name, constant.build());
  }

  private static TypeSpec.Builder keyedEnum(ClassName name, String noun, String flag, int size) {
    if (size > JavaClasses.MAX_ENUM_CONSTANTS) {
      throw PredicateProblem.TOO_MANY_FOR_JAVA.refuse(
          size, noun + "s", JavaClasses.MAX_ENUM_CONSTANTS);
    }
    TypeName map =
        ParameterizedTypeName.get(ClassName.get(Map.class), ClassName.get(String.class), name);
    return TypeSpec.enumBuilder(name)
        .addJavadoc("A $L of the target.\n", noun)
        .addModifiers(PUBLIC)
        .addField(privateField(map, BY_KEY, "new $T<>()", HashMap.class))
        .addStaticBlock(
            CodeBlock.builder()
                .beginControlFlow("for ($T each : values())", name)
                .addStatement("$L.putIfAbsent(each.key, each)", BY_KEY)
                .endControlFlow()
                .build())
        .addField(String.class, "key", PRIVATE, FINAL)
        .addMethod(
            MethodSpec.constructorBuilder()
                .addParameter(String.class, "key")
                .addStatement("this.key = key")
                .build())
        .addMethod(
            publicMethod(STRING, "key", "Its name in {@code " + flag + "}.")
                .addStatement("return key")
                .build())
        .addMethod(
            publicStatic(name, "named", "The " + noun + " with this key.\n")
                .addJavadoc("@throws IllegalArgumentException if there is none\n")
                .addParameter(String.class, "key")
                .addStatement("$T found = $L.get(key)", name, BY_KEY)
                .beginControlFlow("if (found == null || key.isEmpty())")
                .addStatement(
                    "throw new $T(\"'\" + key + \"' is not a $L\")",
                    IllegalArgumentException.class,
                    noun)
                .endControlFlow()
                .addStatement("return found")
                .build());
  }

  private TypeSpec closures(PackedData data) {
    Features features = subtargets.features();
    List<Processor> processors = subtargets.processors();
    return JavaClasses.lazyHolder("Closures")
        .addJavadoc("All that each feature and processor turns on, by ordinal.\n")
        .addField(
            table("OF_FEATURE", data, features.all(), each -> features.closure(List.of(each))))
        .addField(table("OF_PROCESSOR", data, processors, Processor::features))
        .addField(table("OF_TUNING", data, processors, Processor::tuneFeatures))
        .addMethod(
            privateStatic(TypeName.get(BitSet[].class), "split")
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
                    wordsPerSet())
                .build())
        .build();
  }

  private int wordsPerSet() {
    return featureConstants.size() / Long.SIZE + 1;
  }

  private <T> FieldSpec table(String name, PackedData data, List<T> all, Function<T, BitSet> set) {
    long[] words = PackedData.words(all.stream().map(set).toList(), wordsPerSet());
    return staticField(TypeName.get(BitSet[].class), name, "split($L)", data.longs(words));
  }
}
