package dev.jtablegen.target;

import dev.jtablegen.target.instructions.Drawing;

/**
 * The fields of an encoding from its highest bit down, as an ISA's manual draws them: {@code
 * "imm[12|10:5] rs2:5 rs1:5 funct3:3 imm[4:1|11] 1100011"}. A field is some binary digits, a name
 * and a width, or a name and the bits of it that stand there. A name is an operand's, unless {@link
 * #with} gives it a value. Each method returns another format, so instructions can share one.
 */
public final class Format {
  final Drawing drawing;

  Format(Drawing drawing) {
    this.drawing = drawing;
  }

  /** This format, with a number in a field. */
  public Format with(String field, long value) {
    return new Format(drawing.fix(field, value));
  }

  /** This format, with a field that holds an operand of another name. */
  public Format with(String field, String operand) {
    return new Format(drawing.rename(field, operand));
  }
}
