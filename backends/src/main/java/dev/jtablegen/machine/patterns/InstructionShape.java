package dev.jtablegen.machine.patterns;

import dev.jtablegen.machine.instructions.Instruction;
import java.util.List;

/**
 * An instruction as patterns see it.
 *
 * @param outputs its results, except those that have a default
 * @param inputs the other operands, which children or defaults fill
 */
record InstructionShape(
    Instruction instruction, List<OperandPlace> outputs, List<OperandPlace> inputs) {}
