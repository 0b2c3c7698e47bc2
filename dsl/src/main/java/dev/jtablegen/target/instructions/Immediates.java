package dev.jtablegen.target.instructions;

import static dev.jtablegen.Td.def;
import static dev.jtablegen.Td.recordClass;
import static dev.jtablegen.Td.string;

import dev.jtablegen.Def;
import dev.jtablegen.Scope;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.diagnostics.Problem;
import dev.jtablegen.target.writing.MadeDefs;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The kinds of operand that hold a number. Each is named after its width, as {@code i8imm} is. */
public final class Immediates {
  private static final Problem IMMEDIATE_WIDTH =
      Problem.error("immediate-width", "an immediate has from 1 to 64 bits, not %d");
  private static final Pattern NAME = Pattern.compile("i(\\d{1,2})imm");

  private Immediates() {}

  /** The kind of this width, which is defined on first use. */
  public static Def ofWidth(Scope td, int bits) {
    checkWidth(bits, td.extension().here());
    Def kind = def("i" + bits + "imm");
    if (td.records().findDef(kind.name()).isEmpty()) {
      MadeDefs.requireTopLevel(td, "the immediate of " + bits + " bits");
      int typeBits = Math.max(Byte.SIZE, Integer.highestOneBit(2 * bits - 1));
      td.def(kind, recordClass("Operand").of(def("i" + typeBits)))
          .let(string("OperandType"), "OPERAND_IMMEDIATE");
    }
    return kind;
  }

  /** Ends the description unless an immediate can have this width. */
  public static void checkWidth(int bits, Location call) {
    if (bits < 1 || bits > Long.SIZE) {
      throw IMMEDIATE_WIDTH.failure(call, bits);
    }
  }

  /** The width of the kind that has this name, if it is one of these. */
  public static OptionalInt widthOf(String kind) {
    Matcher name = NAME.matcher(kind);
    return name.matches() ? OptionalInt.of(Integer.parseInt(name.group(1))) : OptionalInt.empty();
  }
}
