package dev.jtablegen.target.rules;

import dev.jtablegen.model.DefRecord;
import dev.jtablegen.target.instructions.Immediates;
import java.util.OptionalInt;

/** The C++ that tells whether a number fits a kind of operand. */
public final class KindTests {
  private KindTests() {}

  /** Whether a kind says which numbers it takes. */
  public static boolean hasRange(DefRecord kind) {
    return kind.isSubclassOf("ImmLeaf") || Immediates.widthOf(kind.name()).isPresent();
  }

  /** An expression, for a kind that has a range. */
  public static String cpp(DefRecord kind, String number) {
    OptionalInt width = Immediates.widthOf(kind.name());
    String test =
        width.isPresent()
            ? "return isInt<%d>(Imm) || isUInt<%1$d>(Imm);".formatted(width.getAsInt())
            : kind.getString("ImmediateCode");
    return "[&](int64_t Imm) -> bool { " + test + " }(" + number + ")";
  }
}
