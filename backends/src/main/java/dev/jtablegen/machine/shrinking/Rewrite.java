package dev.jtablegen.machine.shrinking;

import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.Operand;
import dev.jtablegen.machine.instructions.OperandKind;
import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.subtarget.Requirement;
import java.util.List;

/**
 * One direction of a {@code CompressPat}. If {@code from} is valid and passes the tests, then so is
 * {@code to}, and it does the same.
 *
 * @param operands a value for each flat operand of {@code to}
 * @param requirement the assembler predicates of the rule and of {@code to}
 */
public record Rewrite(
    Instruction from,
    List<Test> tests,
    Instruction to,
    List<Source> operands,
    Requirement requirement) {

  /** Where a value comes from. */
  public sealed interface Source {}

  /** A flat operand of the instruction that is replaced. */
  public record Copy(Operand operand) implements Source {}

  /** One register. */
  public record FixedRegister(Register register) implements Source {}

  /** One number. */
  public record FixedNumber(long value) implements Source {}

  /** A condition on a flat operand of the instruction that is replaced. */
  public sealed interface Test {
    Operand operand();
  }

  /** The operand has a certain value. */
  public record Equals(Operand operand, Source value) implements Test {}

  /** The operand is of a kind that may be narrower than its own. */
  public record Fits(Operand operand, OperandKind kind) implements Test {}
}
