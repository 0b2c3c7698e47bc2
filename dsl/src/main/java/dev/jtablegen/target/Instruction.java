package dev.jtablegen.target;

import static dev.jtablegen.Td.bit;
import static dev.jtablegen.Td.def;

import dev.jtablegen.Assignable;
import dev.jtablegen.Expr;
import dev.jtablegen.Expressible;
import dev.jtablegen.Extension;
import dev.jtablegen.Parent;
import dev.jtablegen.Pending;
import dev.jtablegen.Rec;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.target.adoption.Existing;
import dev.jtablegen.target.assembly.AliasRecords;
import dev.jtablegen.target.assembly.Expansion;
import dev.jtablegen.target.instructions.EncodingRecords;
import dev.jtablegen.target.instructions.InstructionRecords;
import dev.jtablegen.target.selection.PatRecords;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An instruction of the target, which becomes a def of LLVM's {@code Instruction}. Until told
 * otherwise it has no operands, touches no memory and has no side effects.
 */
public final class Instruction implements Operation {
  private final Target target;
  private final Extension extension;
  private final String name;
  private final InstructionRecords records;

  /** Null if it is defined elsewhere. */
  private final @Nullable Pending pending;

  private final List<Runnable> waitingRules = new ArrayList<>();
  private boolean isDefined;
  private boolean isShort;

  Instruction(Target target, String name) {
    this.target = target;
    this.extension = target.scope().extension();
    this.name = name;
    this.records = new InstructionRecords(target, name);
    Location call = extension.ownCall();
    this.pending =
        extension.pending("instruction '" + name + "'", () -> extension.at(call, this::define));
  }

  Instruction(Target target, DefRecord existing) {
    this.target = target;
    this.extension = target.scope().extension();
    this.name = existing.name();
    this.records = new InstructionRecords(target, name);
    this.pending = null;
    this.isDefined = true;
  }

  /**
   * Adds parents, such as a scheduling class. One that is a class of instructions gives it the
   * operands, text, bits and flags for which it has no call of its own.
   */
  public Instruction extend(Parent... parents) {
    return change(() -> records.extend(List.of(parents)));
  }

  /** Adds results of {@link OperandKind#TYPE0}. */
  public Instruction out(String... names) {
    return out(OperandKind.TYPE0, names);
  }

  /** Adds results of one kind. */
  public Instruction out(Kind kind, String... names) {
    return add(true, kind, names);
  }

  /** Adds results whose kind is a def, such as a register class from an included file. */
  public Instruction out(Rec kind, String... names) {
    return out(() -> kind, names);
  }

  /** Adds inputs of {@link OperandKind#TYPE0}. */
  public Instruction in(String... names) {
    return in(OperandKind.TYPE0, names);
  }

  /** Adds inputs of one kind. */
  public Instruction in(Kind kind, String... names) {
    return add(false, kind, names);
  }

  /** Adds inputs whose kind is a def. */
  public Instruction in(Rec kind, String... names) {
    return in(() -> kind, names);
  }

  /**
   * Adds a result that is read as well: {@code rd}, and an input {@code rd_in} that is tied to it.
   */
  public Instruction inOut(Kind kind, String result) {
    return out(kind, result).in(kind, result + "_in").tie(result, result + "_in");
  }

  /** The same, for a kind that is a def. */
  public Instruction inOut(Rec kind, String result) {
    return inOut(() -> kind, result);
  }

  /** {@code Constraints}: these two are one register, which the text and the bits name once. */
  public Instruction tie(String result, String input) {
    return change(() -> records.tie(result, input));
  }

  /** {@code variable_ops}: any number of further inputs may follow. */
  public Instruction variadic() {
    return change(() -> records.isVariadic = true);
  }

  /** {@code Uses}: registers, files or ranges that it reads, though they are no operands. */
  public Instruction reads(Expressible... registers) {
    return change(() -> records.addImplicit("Uses", singly(registers)));
  }

  /** {@code Defs}: registers, files or ranges that it writes, though they are no operands. */
  public Instruction writes(Expressible... registers) {
    return change(() -> records.addImplicit("Defs", singly(registers)));
  }

  private static List<Expressible> singly(Expressible[] sets) {
    List<Expressible> registers = new ArrayList<>();
    for (Expressible set : sets) {
      RegisterSet.listOf(set).ifPresentOrElse(registers::addAll, () -> registers.add(set));
    }
    return registers;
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

  /** {@code isBranch}, and a terminator. With {@link #barrier} it is a jump. */
  public Instruction branch() {
    return set("isBranch").terminator();
  }

  /** {@code isIndirectBranch}: a branch to an address that is in a register. */
  public Instruction indirectBranch() {
    return set("isIndirectBranch").branch();
  }

  /** {@code isBarrier}: control never goes on to the next instruction. */
  public Instruction barrier() {
    return set("isBarrier");
  }

  /** {@code isCall}. */
  public Instruction call() {
    return set("isCall");
  }

  /** {@code isReturn}, and a terminator. Add {@link #barrier} unless it has a condition. */
  public Instruction returns() {
    return set("isReturn").terminator();
  }

  /** {@code isPseudo}: the compiler replaces it before it writes code, and no text means it. */
  public Instruction pseudo() {
    return change(() -> records.isPseudo = true).set("isPseudo");
  }

  /** Sets any other field of {@code Instruction}. */
  public Instruction let(Assignable field, Object value) {
    return change(() -> records.lets.add(field, value));
  }

  /** {@code AsmString}, as in {@code "add $dst, $a, $b"}. */
  public Instruction assembly(String text) {
    return change(() -> records.assembly(text));
  }

  /** Encodes it in a format, each of whose fields must have a value or be an operand. */
  public Instruction encoding(Format format) {
    return start(() -> records.encodeIn(format.layout));
  }

  /** Encodes it in a {@link Format} that no other instruction shares. */
  public Instruction encoding(String format) {
    return encoding(target.format(format));
  }

  /** Starts an encoding of this many bits, which are 0 until {@link #bits} sets them. */
  public Instruction encoding(int width) {
    return start(() -> records.encoding = new EncodingRecords(extension, name, width));
  }

  /** <code>let Inst{high...low} = value</code>. */
  public Instruction bits(int high, int low, long value) {
    return encode(started -> started.fix(high, low, value));
  }

  /**
   * Puts an operand in these bits of the encoding. They must have room for its immediate, or tell
   * the registers of its class apart.
   */
  public Instruction bits(int high, int low, String operand) {
    return encode(started -> started.place(high, low, operand));
  }

  /** {@code CompressPat}: this instruction, which has no operands, does what a longer one does. */
  public Instruction shortens(Alias.Of0 longer) {
    return shortens(Alias.expand(longer));
  }

  /**
   * {@code CompressPat}: this instruction does what a longer one does. The lambda's parameters are
   * this one's results and then its inputs, without those that are tied. The first such rule also
   * says what this one expands to.
   */
  public Instruction shortens(Alias.Of1 longer) {
    return shortens(Alias.expand(longer));
  }

  /** The same, with two operands. */
  public Instruction shortens(Alias.Of2 longer) {
    return shortens(Alias.expand(longer));
  }

  /** The same, with three operands. */
  public Instruction shortens(Alias.Of3 longer) {
    return shortens(Alias.expand(longer));
  }

  /** The same, with four operands. */
  public Instruction shortens(Alias.Of4 longer) {
    return shortens(Alias.expand(longer));
  }

  /** The same, with five operands. */
  public Instruction shortens(Alias.Of5 longer) {
    return shortens(Alias.expand(longer));
  }

  private Instruction shortens(Expansion longer) {
    boolean isFirst = !isShort;
    isShort = true;
    return onceDefined(() -> new AliasRecords(target.scope(), longer).shrinkTo(name, isFirst));
  }

  /**
   * {@code Pat}: this instruction does an operation, which has the same operands in the same order.
   * An immediate takes the constants that fit it, and a register has the first type of its class.
   */
  public Instruction selects(Operation operation) {
    return onceDefined(() -> PatRecords.defineDirect(target.scope(), operation, this, null));
  }

  /** The same, with this type for each register that can hold it. */
  public Instruction selects(Operation operation, ValueType type) {
    return onceDefined(() -> PatRecords.defineDirect(target.scope(), operation, this, type));
  }

  private Instruction onceDefined(Runnable rule) {
    Location call = extension.here();
    if (isDefined) {
      extension.at(call, rule);
    } else {
      waitingRules.add(() -> extension.at(call, rule));
    }
    return this;
  }

  /**
   * A use of it in an alias or a rule. Beside the lambda's parameters it takes numbers and, but in
   * a combiner's rule, registers and the names or enum constants of values.
   */
  public InstructionPattern of(Object... operands) {
    return of(Arrays.stream(operands).map(Operand::from).toArray(Operand[]::new));
  }

  /** The name of its def. */
  public String name() {
    return name;
  }

  @Override
  public Expr toExpr() {
    return def(name);
  }

  private Instruction add(boolean isResult, Kind kind, String... names) {
    List<String> parts = kind instanceof CompoundKind compound ? compound.fields : List.of();
    return change(
        () -> List.of(names).forEach(operand -> records.add(isResult, kind, operand, parts)));
  }

  private Instruction start(Runnable encode) {
    return change(
        () -> {
          if (records.hasEncoding()) {
            extension.report(EncodingRecords.BAD_ENCODING, name, "it has an encoding already");
          }
          encode.run();
        });
  }

  private Instruction encode(Consumer<EncodingRecords> step) {
    return change(
        () -> {
          if (records.encoding == null) {
            extension.report(
                EncodingRecords.BAD_ENCODING, name, "call encoding(width) before bits(...)");
          } else {
            step.accept(records.encoding);
          }
        });
  }

  private Instruction set(String flag) {
    return let(bit(flag), true);
  }

  private Instruction change(Runnable step) {
    if (Existing.mayChange(extension, pending, name)) {
      step.run();
    }
    return this;
  }

  private void define() {
    records.define();
    isDefined = true;
    waitingRules.forEach(Runnable::run);
  }
}
