package dev.jtablegen.machine.instructions;

import java.util.List;

/**
 * An operand as an instruction declares it, or one part of a compound operand. It equals only
 * itself.
 */
public final class Operand {
  private final String name;
  private final OperandKind kind;
  private final int position;
  private final boolean isResult;
  private final List<Operand> parts;

  Operand(String name, OperandKind kind, int position, boolean isResult, List<Operand> parts) {
    this.name = name;
    this.kind = kind;
    this.position = position;
    this.isResult = isResult;
    this.parts = parts;
  }

  /**
   * The name without its {@code $}, which may be empty. A part that the instruction does not name
   * is called after the whole and the kind's name for it, as in {@code addr.base}.
   */
  public String name() {
    return name;
  }

  public OperandKind kind() {
    return kind;
  }

  /** Its index in {@link Instruction#flatOperands}, or that of its first part. */
  public int position() {
    return position;
  }

  public boolean isResult() {
    return isResult;
  }

  /** The field of the instruction that declares it, at which a mistake in it is shown. */
  public String list() {
    return isResult ? OperandLists.RESULTS : OperandLists.INPUTS;
  }

  /** The parts, if its kind lists any. */
  public List<Operand> parts() {
    return parts;
  }

  /** The parts, or else the operand alone: what holds one value each. */
  public List<Operand> flat() {
    return parts.isEmpty() ? List.of(this) : parts;
  }

  /** The name as a message shows it. */
  @Override
  public String toString() {
    return name.isEmpty() ? "operand " + position : "'" + name + "'";
  }
}
