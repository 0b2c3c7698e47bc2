package dev.jtablegen.machine.selection;

import dev.jtablegen.machine.patterns.SelectionPattern;
import dev.jtablegen.machine.registers.RegisterClass;
import dev.jtablegen.machine.rules.Demand;
import dev.jtablegen.model.DefRecord;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One order of a pattern's commutative operands, in terms of generic instructions.
 *
 * @param opcode that of the root
 * @param intrinsic what the root calls, if anything
 * @param tests all but those two, each after those that prove its operands to exist
 * @param steps what it builds, of which the last takes the root's place
 * @param fixedResults by index, the results of that last one which go to physical registers
 * @param absorbed the paths of the matched instructions that touch memory or have effects, and so
 *     must go when the root does
 */
public record SelectionRule(
    SelectionPattern pattern,
    DefRecord opcode,
    @Nullable DefRecord intrinsic,
    List<Demand> tests,
    List<Guard> guards,
    List<Build> steps,
    Map<Integer, Argument.Register> fixedResults,
    List<String> absorbed) {

  /**
   * A new instruction.
   *
   * @param resultTypes for each result, the code of its type in each mode
   * @param classes for each result and input; null where no class is asked for
   */
  public record Build(
      DefRecord opcode,
      List<List<Integer>> resultTypes,
      List<Argument> inputs,
      List<@Nullable RegisterClass> classes) {}
}
