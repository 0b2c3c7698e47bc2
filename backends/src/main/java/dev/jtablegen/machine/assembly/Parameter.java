package dev.jtablegen.machine.assembly;

import dev.jtablegen.machine.instructions.OperandKind;

/**
 * An operand of a text. A compound one that states its own text is replaced by its parts, so a kind
 * has parts here only if C++ writes it.
 *
 * @param name unique in its {@link Form}
 */
public record Parameter(String name, OperandKind kind) {}
