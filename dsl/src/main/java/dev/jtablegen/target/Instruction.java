package dev.jtablegen.target;

import static dev.jtablegen.Td.bit;
import static dev.jtablegen.Td.dag;
import static dev.jtablegen.Td.def;
import static dev.jtablegen.Td.recordClass;
import static dev.jtablegen.Td.string;

import dev.jtablegen.DefBuilder;
import dev.jtablegen.Expr;
import dev.jtablegen.Expressible;
import dev.jtablegen.Extension;
import dev.jtablegen.Pending;
import dev.jtablegen.diagnostics.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An instruction of the target, which becomes a def of LLVM's {@code Instruction}. Until told
 * otherwise it has no operands, touches no memory and has no side effects.
 */
public final class Instruction implements Operation {
  private static final List<String> STATED_EITHER_WAY =
      List.of("hasSideEffects", "mayLoad", "mayStore");

  private final Target target;
  private final String name;
  private final Pending pending;
  private final Map<String, Expr> kinds = new LinkedHashMap<>();
  private final List<Object> results = new ArrayList<>();
  private final List<Object> inputs = new ArrayList<>();
  private final Set<String> properties = new LinkedHashSet<>();
  private boolean variadic;
  private String assembly = "";
  private @Nullable Encoding encoding;

  Instruction(Target target, String name) {
    this.target = target;
    this.name = name;
    this.pending = target.scope().extension().pending("instruction '" + name + "'", this::define);
  }

  /** Adds results of {@link OperandKind#TYPE0}. */
  public Instruction out(String... names) {
    return out(OperandKind.TYPE0, names);
  }

  /** Adds results of an {@link OperandKind}, or in a register class. */
  public Instruction out(Expressible kind, String... names) {
    return change(() -> add(results, kind, names));
  }

  /** Adds inputs of {@link OperandKind#TYPE0}. */
  public Instruction in(String... names) {
    return in(OperandKind.TYPE0, names);
  }

  /** Adds inputs of an {@link OperandKind}, or in a register class. */
  public Instruction in(Expressible kind, String... names) {
    return change(() -> add(inputs, kind, names));
  }

  /** {@code variable_ops}: any number of further inputs may follow. */
  public Instruction variadic() {
    return change(() -> variadic = true);
  }

  /** {@code isCommutable}: its first two inputs can be swapped. */
  public Instruction commutative() {
    return set("isCommutable");
  }

  public Instruction mayLoad() {
    return set("mayLoad");
  }

  public Instruction mayStore() {
    return set("mayStore");
  }

  public Instruction hasSideEffects() {
    return set("hasSideEffects");
  }

  /** {@code isConvergent}: it works across lanes, so it cannot move to other control flow. */
  public Instruction convergent() {
    return set("isConvergent");
  }

  /** {@code isTerminator}: it ends a block. */
  public Instruction terminator() {
    return set("isTerminator");
  }

  /** {@code isPseudo}: the compiler replaces it before it writes code. */
  public Instruction pseudo() {
    return set("isPseudo");
  }

  /** {@code AsmString}, as in {@code "add $dst, $a, $b"}. */
  public Instruction assembly(String text) {
    return change(() -> assembly = text);
  }

  /** Starts an encoding of this many bits, which are 0 until {@link #bits} sets them. */
  public Instruction encoding(int width) {
    return change(
        () -> {
          if (encoding != null) {
            report(TargetProblem.BAD_ENCODING, "it has an encoding already");
          }
          encoding = new Encoding(target.scope().extension(), name, width);
        });
  }

  /** <code>let Inst{high...low} = value</code>. */
  public Instruction bits(int high, int low, long value) {
    return encode(started -> started.fix(high, low, value));
  }

  /**
   * Puts an operand, which must have been added, in these bits of the encoding. They must have room
   * for its immediate, or for every register of its class.
   */
  public Instruction bits(int high, int low, String operand) {
    return encode(started -> started.place(high, low, operand, kinds));
  }

  /** The name of its def. */
  public String name() {
    return name;
  }

  @Override
  public Expr toExpr() {
    return def(name);
  }

  private Instruction encode(Consumer<Encoding> step) {
    return change(
        () -> {
          if (encoding == null) {
            report(TargetProblem.BAD_ENCODING, "call encoding(width) before bits(...)");
          } else {
            step.accept(encoding);
          }
        });
  }

  private Instruction set(String property) {
    return change(() -> properties.add(property));
  }

  private Instruction change(Runnable step) {
    if (pending.mayChange()) {
      step.run();
    }
    return this;
  }

  private void add(List<Object> operands, Expressible kind, String... names) {
    for (String operand : names) {
      kinds.putIfAbsent(operand, kind.toExpr());
      operands.add(kind.toExpr().as(operand));
    }
  }

  private void report(Problem problem, String detail) {
    Extension extension = target.scope().extension();
    extension.report(problem.at(extension.here(), name, detail));
  }

  private void define() {
    if (variadic) {
      inputs.add(def("variable_ops"));
    }
    DefBuilder def =
        target
            .scope()
            .def(name, recordClass("Instruction"))
            .let(string("Namespace"), target.name())
            .let(dag("OutOperandList"), def("outs").of(results.toArray()))
            .let(dag("InOperandList"), def("ins").of(inputs.toArray()))
            .let(string("AsmString"), assembly);
    STATED_EITHER_WAY.forEach(property -> def.let(bit(property), properties.contains(property)));
    properties.stream()
        .filter(property -> !STATED_EITHER_WAY.contains(property))
        .forEach(property -> def.let(bit(property), true));
    if (encoding != null) {
      def.body(encoding::define);
    }
  }
}
