package dev.jtablegen.emit.features;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;
import static dev.jtablegen.emit.java.JavaMembers.STRING;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaClasses;
import dev.jtablegen.emit.java.TargetTypes;
import dev.jtablegen.machine.subtarget.Formula;
import dev.jtablegen.machine.subtarget.Subtargets;
import dev.jtablegen.model.DefRecord;
import java.util.BitSet;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;

/** The generated class whose instances are sets of features, such as {@code WarpFeatures}. */
public final class FeatureSetClass {
  private final Subtargets subtargets;
  private final ClassName name;
  private final FeatureEnums enums;

  private FeatureSetClass(Job job) {
    subtargets = Subtargets.of(job);
    name = TargetTypes.named(job, "Features");
    enums = new FeatureEnums(name, subtargets);
  }

  public static FeatureSetClass of(Job job) {
    return new FeatureSetClass(job);
  }

  public ClassName name() {
    return name;
  }

  /**
   * An expression, safe as an operand of {@code &&}, for whether the feature set in {@code
   * variable} satisfies a predicate. Empty if features alone do not decide it.
   */
  public Optional<CodeBlock> test(DefRecord predicate, String variable) {
    Formula meaning = subtargets.meaningOf(predicate);
    if (meaning.hasTerms()) {
      return Optional.empty();
    }
    CodeBlock test = enums.test(meaning, variable + ".");
    return Optional.of(meaning.kind() == Formula.Kind.ANY ? CodeBlock.of("($L)", test) : test);
  }

  /** Writes the class. Several jobs of a run may, as they write the same. */
  public void write(Job job) {
    GeneratedType type =
        GeneratedType.finalClass(name)
            .describe("An immutable set of features, which holds all that its members imply.");
    MethodSpec.Builder constructor =
        type.holding(TypeName.get(BitSet.class), "bits").addModifiers(PRIVATE);
    enums.addTo(type);
    addFactories(type);
    addChanges(type);
    addQueries(type);
    new AvailabilityMethods(job, type, enums).add(constructor);
    type.write(job);
  }

  private void addFactories(GeneratedType type) {
    type.staticQuery(name, "of", "These features and all that they imply.")
        .addParameter(ArrayTypeName.of(enums.feature), "features")
        .varargs()
        .addStatement("$1T bits = new $1T()", BitSet.class)
        .beginControlFlow("for ($T feature : features)", enums.feature)
        .addStatement("bits.or(Closures.OF_FEATURE[feature.ordinal()])")
        .endControlFlow()
        .addStatement("return new $T(bits)", name);
    type.staticQuery(name, "of", "What a processor turns on, when code is also tuned for it.")
        .addParameter(enums.processor, "processor")
        .addStatement("$1T bits = new $1T()", BitSet.class)
        .addStatement("bits.or(Closures.OF_PROCESSOR[processor.ordinal()])")
        .addStatement("bits.or(Closures.OF_TUNING[processor.ordinal()])")
        .addStatement("return new $T(bits)", name);
    type.staticQuery(name, "parse", "The features that a string such as {@code +a,-b} turns on.")
        .addParameter(String.class, "changes")
        .addStatement("return of().apply(changes)");
    type.staticQuery(name, "parse", "The features of {@code -mcpu=processor -mattr=changes}.")
        .addParameter(String.class, "processor")
        .addParameter(String.class, "changes")
        .addStatement(
            "return (processor.isEmpty() ? of() : of($T.named(processor))).apply(changes)",
            enums.processor);
  }

  private void addChanges(GeneratedType type) {
    type.query(name, "with", "This set with a feature and all that it implies.")
        .addParameter(enums.feature, "feature")
        .addStatement("$T more = ($T) bits.clone()", BitSet.class, BitSet.class)
        .addStatement("more.or(Closures.OF_FEATURE[feature.ordinal()])")
        .addStatement("return new $T(more)", name);
    type.query(name, "without", "This set without a feature and all that imply it.")
        .addParameter(enums.feature, "feature")
        .addStatement("$T fewer = new $T()", BitSet.class, BitSet.class)
        .addStatement(
            "bits.stream().filter(i -> !Closures.OF_FEATURE[i].get(feature.ordinal())).forEach(fewer::set)")
        .addStatement("return new $T(fewer)", name);
    type.query(name, "apply", "This set after changes such as {@code +a,-b}, from left to right.")
        .addJavadoc(
            """
            As in {@code -mattr}, a bare name turns its feature on, and capitals may stand for
            small letters.

            @throws IllegalArgumentException if one names no feature
            """)
        .addParameter(String.class, "changes")
        .addCode(
            """
            $1T result = this;
            for ($3T written : changes.split(",", -1)) {
              $3T change = written.strip();
              if (!change.isEmpty()) {
                boolean off = change.startsWith("-");
                $3T key = change.substring(off || change.startsWith("+") ? 1 : 0);
                $2T feature = $2T.named($2T.BY_KEY.containsKey(key) ? key : key.toLowerCase($4T.ROOT));
                result = off ? result.without(feature) : result.with(feature);
              }
            }
            return result;
            """,
            name,
            enums.feature,
            String.class,
            Locale.class);
  }

  private void addQueries(GeneratedType type) {
    type.method(BOOLEAN, "has")
        .addModifiers(PUBLIC)
        .addParameter(enums.feature, "feature")
        .addStatement("return bits.get(feature.ordinal())");
    type.method(JavaClasses.listOf(enums.feature), "toList")
        .addModifiers(PUBLIC)
        .addStatement("$1T[] all = $1T.values()", enums.feature)
        .addStatement("return bits.stream().mapToObj(i -> all[i]).toList()");
    type.overriding(BOOLEAN, "equals")
        .addParameter(Object.class, "other")
        .addStatement("return other instanceof $T that && bits.equals(that.bits)", name);
    type.overriding(INT, "hashCode").addStatement("return bits.hashCode()");
    type.overriding(STRING, "toString")
        .addJavadoc("The features that have a key, as {@link #parse(String)} reads them.\n")
        .addStatement("$1T text = new $1T(\",\")", StringJoiner.class)
        .addStatement(
            "toList().stream().filter(f -> !f.key().isEmpty()).forEach(f -> text.add(\"+\" + f.key()))")
        .addStatement("return text.toString()");
  }
}
