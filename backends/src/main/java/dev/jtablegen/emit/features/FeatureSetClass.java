package dev.jtablegen.emit.features;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;
import static dev.jtablegen.emit.java.GeneratedType.STRING;
import static javax.lang.model.element.Modifier.PRIVATE;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaClasses;
import dev.jtablegen.emit.java.TargetTypes;
import dev.jtablegen.machine.subtarget.Formula;
import dev.jtablegen.machine.subtarget.Subtargets;
import dev.jtablegen.model.DefRecord;
import java.util.BitSet;
import java.util.Optional;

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
            .doc("An immutable set of features, which holds all that its members imply.");
    GeneratedMethod constructor =
        type.instanceField(TypeName.get(BitSet.class), "bits").is(PRIVATE);
    enums.addTo(type);
    addFactories(type);
    addChanges(type);
    addQueries(type);
    new AvailabilityMethods(job, type, enums).add(constructor);
    type.write(job);
  }

  private void addFactories(GeneratedType type) {
    type.staticQuery(name, "of")
        .doc("These features and all that they imply.")
        .takes(ArrayTypeName.of(enums.feature), "features")
        .code(
            """
            ${BitSet} bits = new ${BitSet}();
            for (${Feature} feature : features) {
              bits.or(Closures.OF_FEATURE[feature.ordinal()]);
            }
            return new ${Self}(bits);
            """)
        .spec
        .varargs();
    type.staticQuery(name, "of")
        .doc("What a processor turns on, when code is also tuned for it.")
        .takes(enums.processor, "processor")
        .code("${BitSet} bits = new ${BitSet}();")
        .code("bits.or(Closures.OF_PROCESSOR[processor.ordinal()]);")
        .code("bits.or(Closures.OF_TUNING[processor.ordinal()]);")
        .returns("new ${Self}(bits)");
    type.staticQuery(name, "parse")
        .doc("The features that a string such as {@code +a,-b} turns on.")
        .takes(String.class, "changes")
        .returns("of().apply(changes)");
    type.staticQuery(name, "parse")
        .doc("The features of {@code -mcpu=processor -mattr=changes}.")
        .takes(String.class, "processor", "changes")
        .returns("(processor.isEmpty() ? of() : of(${Processor}.named(processor))).apply(changes)");
  }

  private void addChanges(GeneratedType type) {
    type.query(name, "with")
        .doc("This set with a feature and all that it implies.")
        .takes(enums.feature, "feature")
        .code("${BitSet} more = (${BitSet}) bits.clone();")
        .code("more.or(Closures.OF_FEATURE[feature.ordinal()]);")
        .returns("new ${Self}(more)");
    type.query(name, "without")
        .doc("This set without a feature and all that imply it.")
        .takes(enums.feature, "feature")
        .code("${BitSet} fewer = new ${BitSet}();")
        .code(
            "bits.stream().filter(i -> !Closures.OF_FEATURE[i].get(feature.ordinal())).forEach(fewer::set);")
        .returns("new ${Self}(fewer)");
    type.query(name, "apply")
        .doc("This set after changes such as {@code +a,-b}, from left to right.")
        .doc(
            """
            As in {@code -mattr}, a bare name turns its feature on, and capitals may stand for
            small letters.

            @throws IllegalArgumentException if one names no feature\
            """)
        .takes(String.class, "changes")
        .code(
            """
            ${Self} result = this;
            for (${String} written : changes.split(",", -1)) {
              ${String} change = written.strip();
              if (!change.isEmpty()) {
                boolean off = change.startsWith("-");
                ${String} key = change.substring(off || change.startsWith("+") ? 1 : 0);
                ${Feature} feature = ${Feature}.named(${Feature}.BY_KEY.containsKey(key) ? key : key.toLowerCase(${Locale}.ROOT));
                result = off ? result.without(feature) : result.with(feature);
              }
            }
            return result;
            """);
  }

  private void addQueries(GeneratedType type) {
    type.query(BOOLEAN, "has")
        .takes(enums.feature, "feature")
        .returns("bits.get(feature.ordinal())");
    type.query(JavaClasses.listOf(enums.feature), "toList")
        .code("${Feature}[] all = ${Feature}.values();")
        .returns("bits.stream().mapToObj(i -> all[i]).toList()");
    type.overriding(BOOLEAN, "equals")
        .takes(Object.class, "other")
        .returns("other instanceof ${Self} that && bits.equals(that.bits)");
    type.overriding(INT, "hashCode").returns("bits.hashCode()");
    type.overriding(STRING, "toString")
        .doc("The features that have a key, as {@link #parse(String)} reads them.")
        .code("${StringJoiner} text = new ${StringJoiner}(\",\");")
        .code(
            "toList().stream().filter(f -> !f.key().isEmpty()).forEach(f -> text.add(\"+\" + f.key()));")
        .returns("text.toString()");
  }
}
