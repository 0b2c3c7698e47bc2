package dev.jtablegen.target;

import dev.jtablegen.Rec;
import dev.jtablegen.target.instructions.Layout;

/**
 * The fields of an encoding from its highest bit down, as an ISA's manual draws them: {@code
 * "imm[12|10:5] rs2:5 rs1:5 funct3:3 imm[4:1|11] 1100011"}. A field is some binary digits, a name
 * and a width, or a name and the bits of it that stand there. A name is an operand's, unless {@link
 * #with} gives it a value. Each method returns another format, so instructions can share one.
 *
 * <p>A class of instructions can be a format too. Its fields are its parameters and its bits.
 */
public final class Format {
  final Layout layout;

  Format(Layout layout) {
    this.layout = layout;
  }

  /** This format, with a number in a field. */
  public Format with(String field, long value) {
    return new Format(layout.with(field, value));
  }

  /** This format, with a def for a parameter of its class. */
  public Format with(String parameter, Rec value) {
    return new Format(layout.with(parameter, value));
  }

  /** This format, with a field that holds an operand of another name. */
  public Format with(String field, String operand) {
    return new Format(layout.with(field, operand));
  }
}
