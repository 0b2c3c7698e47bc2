package dev.jtablegen.generate.codec.typed;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static java.util.stream.Collectors.toCollection;

import com.palantir.javapoet.CodeBlock;
import dev.jtablegen.emit.features.FeatureSetClass;
import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.generate.FeatureGates;
import dev.jtablegen.generate.codec.typed.StraightValue.OneNumber;
import dev.jtablegen.generate.codec.typed.StraightValue.OneRegister;
import dev.jtablegen.generate.codec.typed.StraightValue.Variable;
import dev.jtablegen.generate.codec.words.Bounds;
import dev.jtablegen.generate.codec.words.Codec;
import dev.jtablegen.generate.codec.words.ValueTests;
import dev.jtablegen.machine.instructions.ImmediateValues;
import dev.jtablegen.machine.instructions.OperandKind;
import dev.jtablegen.machine.registers.RegisterClass;
import dev.jtablegen.machine.shrinking.Rewrite;
import dev.jtablegen.machine.shrinking.Rewrite.Copy;
import dev.jtablegen.machine.shrinking.Rewrite.Equals;
import dev.jtablegen.machine.shrinking.Rewrite.Fits;
import dev.jtablegen.machine.shrinking.Rewrite.FixedNumber;
import dev.jtablegen.machine.shrinking.Rewrite.FixedRegister;
import dev.jtablegen.machine.subtarget.Requirement;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Spells the conditions in one generated class: on features, and on the values of operands. */
final class Conditions {
  private final Codec codec;
  private final OperandTypes types;
  private final ValueTests gaps = new ValueTests();
  private final JavaNames names;

  /** Each predicate is worked out once, into a field. */
  private final Map<DefRecord, String> fields = new LinkedHashMap<>();

  Conditions(Codec codec, OperandTypes types, String... otherFields) {
    this.codec = codec;
    this.types = types;
    names = types.variables();
    List.of(otherFields).forEach(names::reserve);
  }

  /** Those that all hold where the features satisfy some assembler predicates. */
  List<String> satisfy(Requirement requirement) {
    List<String> conditions = new ArrayList<>();
    for (DefRecord predicate :
        FeatureGates.hasFeatures(codec.job) ? requirement.predicates() : List.<DefRecord>of()) {
      conditions.add(
          "this."
              + fields.computeIfAbsent(
                  predicate, it -> names.claim(TypedMethods.javaName(it.name()))));
    }
    return conditions;
  }

  /** Those that all hold where a value is of a kind, which is registers or states its values. */
  List<String> fit(StraightValue term, OperandKind kind) {
    Optional<RegisterClass> registers = types.classOf(kind);
    if (registers.isPresent()) {
      return types.isIn(term, registers.get()).stream().toList();
    }
    ImmediateValues values = kind.values().orElseThrow();
    if (term instanceof Variable variable
        && variable.isEnum()
        && variable.kind().values().orElseThrow().names().stream()
            .allMatch(it -> values.contains(it.value()))) {
      return List.of();
    }
    String value = OperandTypes.number(term);
    List<String> conditions = Bounds.of(values).conditions(value);
    conditions.addAll(gaps.avoidsGaps(values, value));
    return conditions;
  }

  static boolean needsHook(Rewrite rule) {
    return rule.tests().stream()
        .anyMatch(it -> it instanceof Fits fits && !fits.kind().isDescribed());
  }

  /** The tests of a rule that need no hook, on the values of the flat operands that it replaces. */
  List<CodeBlock> pass(Rewrite rule, List<? extends StraightValue> operands) {
    List<CodeBlock> conditions = new ArrayList<>();
    for (Rewrite.Test test : rule.tests()) {
      StraightValue term = operands.get(test.operand().position());
      if (test instanceof Equals equals) {
        conditions.add(types.areEqual(term, termOf(equals.value(), operands)));
      } else if (test instanceof Fits fits && fits.kind().isDescribed()) {
        conditions.addAll(code(fit(term, fits.kind())));
      }
    }
    return conditions;
  }

  /** A new list of those tests, after the rule's tests of features. */
  List<CodeBlock> allow(Rewrite rule, List<Variable> operands) {
    List<CodeBlock> all = code(satisfy(rule.requirement()));
    all.addAll(pass(rule, operands));
    return all;
  }

  /** Has a method do what a rule gives and return true, if some conditions hold. */
  static void addRule(
      GeneratedMethod method, Rewrite rule, List<CodeBlock> conditions, String action) {
    method
        .bind("applies", all(conditions))
        .bind("result", JavaText.comment(rule.to().name()))
        .bind("action", action)
        .code(
            """
            if (${applies}) {
              // ${result}
              ${action};
              return true;
            }
            """);
  }

  /** The values of the flat operands of the instruction that a rule gives. */
  static List<StraightValue> results(Rewrite rule, List<? extends StraightValue> operands) {
    return rule.operands().stream().map(source -> termOf(source, operands)).toList();
  }

  private static List<CodeBlock> code(List<String> conditions) {
    return conditions.stream()
        .map(it -> CodeBlock.of("$L", it))
        .collect(toCollection(ArrayList::new));
  }

  static CodeBlock all(List<CodeBlock> conditions) {
    return conditions.isEmpty() ? CodeBlock.of("true") : CodeBlock.join(conditions, " && ");
  }

  /**
   * Adds what the conditions use, and has a constructor set its fields from a variable {@code
   * features}.
   *
   * @param orElse what comes before each test
   */
  void addTo(GeneratedType type, GeneratedMethod constructor, String orElse) {
    gaps.addTo(type);
    FeatureSetClass features = FeatureSetClass.of(codec.job);
    fields.forEach(
        (predicate, field) -> {
          CodeBlock test = features.test(predicate, "features").orElseThrow();
          constructor.sets(BOOLEAN, field, CodeBlock.of("$L$L", orElse, test));
        });
  }

  private static StraightValue termOf(
      Rewrite.Source source, List<? extends StraightValue> operands) {
    if (source instanceof Copy copy) {
      return operands.get(copy.operand().position());
    }
    return source instanceof FixedRegister it
        ? new OneRegister(it.register())
        : new OneNumber(((FixedNumber) source).value());
  }
}
