package dev.jtablegen.target.selection;

import static dev.jtablegen.Td.dag;
import static dev.jtablegen.Td.def;
import static dev.jtablegen.Td.listFrom;
import static dev.jtablegen.Td.recordClass;

import dev.jtablegen.Dag;
import dev.jtablegen.DefBuilder;
import dev.jtablegen.Expr;
import dev.jtablegen.Expressible;
import dev.jtablegen.Scope;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.target.Generic;
import dev.jtablegen.target.ValueType;
import dev.jtablegen.target.rules.KindTests;
import dev.jtablegen.target.rules.OperandSlot;
import dev.jtablegen.target.rules.RuleTree;
import dev.jtablegen.target.rules.RuleTree.Hook;
import dev.jtablegen.target.rules.RuleTree.Limit;
import dev.jtablegen.target.rules.RuleTree.Pattern;
import dev.jtablegen.target.rules.RuleTree.Use;
import dev.jtablegen.target.rules.RuleTree.Variable;
import dev.jtablegen.target.writing.MadeDefs;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Spells one selection rule as a {@code Pat}. */
public final class PatRecords {
  private final Scope td;
  private final Mistakes mistakes;
  private final RuleBindings bindings = new RuleBindings();

  private PatRecords(Scope td) {
    this.td = td;
    this.mistakes = new Mistakes(td);
  }

  /** Defines a rule. A mistake in it does not keep the description from going on. */
  public static void define(Scope td, RuleTree rule) {
    includeHeader(td);
    td.extension().independently(() -> new PatRecords(td).write(rule));
  }

  /** Defines the rule that gives an instruction the operands of an operation. */
  public static void defineDirect(
      Scope td, Expressible operation, Expressible instruction, @Nullable ValueType wanted) {
    List<Use> matched = new ArrayList<>();
    List<Use> given = new ArrayList<>();
    for (OperandSlot place : OperandSlot.allOf(defOf(td, instruction))) {
      List<String> types = place.types();
      ValueType type = null;
      if (place.registerClass().isPresent() && types.size() > 1) {
        type =
            wanted != null && types.contains(wanted.name()) ? wanted : new ValueType(types.get(0));
      }
      Use use = new Use(new Variable(), null, type, null);
      use.variable().name = place.name();
      given.add(use);
      if (place.isNumber() && operation != Generic.G_CONSTANT) {
        Variable constant = new Variable();
        constant.numberOfConstant = use;
        matched.add(new Use(constant, null, null, null));
      } else {
        matched.add(use);
      }
    }
    define(
        td,
        new RuleTree(
            List.of(new Pattern(operation, matched)),
            false,
            List.of(),
            List.of(new Pattern(instruction, given)),
            null,
            List.of()));
  }

  static void includeHeader(Scope td) {
    td.extension().includeFor("Pat", "llvm/Target/TargetSelectionDAG.td");
  }

  static DefRecord defOf(Scope td, Expressible named) {
    if (td.readValue(named.toExpr()) instanceof DefRecord def) {
      return def;
    }
    throw new Mistakes(td).of(named.toExpr() + " is no def");
  }

  private void write(RuleTree rule) {
    if (rule.opcodesOnly() || rule.action() != null) {
      throw mistakes.of("matchOpcode and run are for combiners");
    } else if (!td.extension().isAtTopLevel()) {
      throw mistakes.of("it cannot stand in a let, defset, foreach, when or multiclass");
    }
    SourceTree source = new SourceTree(td, rule.matched(), bindings);
    ResultTree result = new ResultTree(td, bindings);
    List<Pattern> replacement = rule.replacement().stream().map(PatRecords::asCopy).toList();
    result.noteReceivers(replacement);
    source.inferTypes();
    Dag resultTree = result.write(replacement, source.results());
    requireAccess("mayLoad", rule.matched(), replacement);
    requireAccess("mayStore", rule.matched(), replacement);
    rule.limits().forEach(this::add);
    rule.conditions().forEach(this::add);
    List<Expr> predicates = result.predicates.stream().<Expr>map(it -> def(it.name())).toList();
    DefBuilder pat =
        td.def(
                recordClass("Pat").of(source.write(), resultTree),
                recordClass("Requires").of(listFrom(recordClass("Predicate"), predicates)))
            .field(MadeDefs.FROM_VOCABULARY, true);
    if (!result.fixedResults.isEmpty()) {
      pat.field(dag("FixedResults"), def("outs").of(result.fixedResults.toArray()));
    }
  }

  /** An access that is not declared would be moved or removed as a pure instruction is. */
  private void requireAccess(String flag, List<Pattern> matched, List<Pattern> replacement) {
    // LLVM infers the flag of an imported instruction that leaves it unset.
    if (matched.stream().anyMatch(it -> flagOf(it, flag).orElse(0) == 1)
        && replacement.stream().allMatch(it -> flagOf(it, flag).orElse(1) == 0)) {
      String last = defOf(td, replacement.get(replacement.size() - 1).operation).name();
      throw mistakes.of("what it matches accesses memory, so call " + flag + "() on " + last);
    }
  }

  private OptionalLong flagOf(Pattern pattern, String flag) {
    DefRecord def = defOf(td, pattern.operation);
    return def.has(flag) ? def.get(flag).toLong() : OptionalLong.empty();
  }

  /** A selector cannot just replace a value, as the two may need different registers. */
  private static Pattern asCopy(Pattern pattern) {
    return pattern.operation.toExpr().toString().equals("GIReplaceReg")
        ? new Pattern(Generic.COPY, pattern.operands)
        : pattern;
  }

  private void add(Limit limit) {
    NumberFormula number = NumberFormula.of(limit.number(), mistakes);
    if (limit.kind() == null) {
      testsOf(number).zeros().add(number);
      return;
    }
    DefRecord kind = defOf(td, limit.kind()::toKind);
    if (!kind.isSubclassOf("Operand") || !KindTests.hasRange(kind)) {
      throw mistakes.of("'" + kind.name() + "' is no kind of number");
    }
    testsOf(number).fits().add(new NumberRecords.Fit(number, kind));
  }

  private void add(Hook condition) {
    if (!condition.method().matches("[A-Za-z]\\w*")) {
      throw mistakes.of("'" + condition.method() + "' is not the name of a method");
    } else if (condition.arguments().size() != 1
        || !NumberFormula.of(condition.arguments().get(0), mistakes).isItself()) {
      throw mistakes.of("a condition takes one matched constant");
    }
    testsOf(NumberFormula.of(condition.arguments().get(0), mistakes))
        .methods()
        .add(condition.method());
  }

  private NumberRecords.Tests testsOf(NumberFormula number) {
    RuleBindings.Binding binding =
        number.constant() == null ? null : bindings.of(number.constant());
    if (binding == null || binding.sort == null || !binding.sort.isNumber()) {
      throw mistakes.of("a condition must be about a matched constant");
    }
    return binding.tests;
  }
}
