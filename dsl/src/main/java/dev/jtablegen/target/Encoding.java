package dev.jtablegen.target;

import static dev.jtablegen.Td.bit;
import static dev.jtablegen.Td.bits;
import static dev.jtablegen.Td.integer;

import dev.jtablegen.BitsField;
import dev.jtablegen.Body;
import dev.jtablegen.Def;
import dev.jtablegen.Expr;
import dev.jtablegen.Extension;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.target.instructions.Immediates;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The bits of one instruction, laid out in the field {@code Inst} as LLVM's encoders read it. */
final class Encoding {
  private static final int MAX_WIDTH = 4096;

  /** Some bits, and the number or operand that they hold. */
  private record Part(int high, int low, Object content) {}

  /** The field of an operand, and the call that placed it. */
  private record Placed(BitsField field, Location call) {}

  private final Extension extension;
  private final String instruction;
  private final int width;
  private final BitSet taken = new BitSet();
  private final List<Part> parts = new ArrayList<>();
  private final Map<String, Placed> operands = new LinkedHashMap<>();

  Encoding(Extension extension, String instruction, int width) {
    this.extension = extension;
    this.instruction = instruction;
    this.width = width;
    if (width <= 0 || width > MAX_WIDTH || width % Byte.SIZE != 0) {
      throw problem("its width must be whole bytes, and at most " + MAX_WIDTH + " bits")
          .toException();
    }
  }

  void fix(int high, int low, long value) {
    int size = high - low + 1;
    if (!take(high, low)) {
      return;
    }
    if (size < Long.SIZE && value >>> size != 0) {
      extension.report(problem(value + " does not fit in " + size + " bits"));
    } else {
      parts.add(new Part(high, low, value));
    }
  }

  void place(int high, int low, String operand, Map<String, Expr> kinds) {
    if (!kinds.containsKey(operand)) {
      extension.report(
          problem("it has no operand '" + operand + "'").suggesting(operand, kinds.keySet()));
    } else if (operands.containsKey(operand)) {
      extension.report(problem("'" + operand + "' already has its bits"));
    } else if (take(high, low)) {
      int size = high - low + 1;
      int needed =
          kinds.get(operand) instanceof Def kind ? Immediates.widthOf(kind.name()).orElse(0) : 0;
      if (needed > size) {
        extension.report(
            problem(
                "'"
                    + operand
                    + "' has "
                    + size
                    + " bits, but its immediate needs "
                    + needed
                    + "; declare it with immediate("
                    + size
                    + ")"));
      }
      BitsField field = bits(size, operand);
      operands.put(operand, new Placed(field, extension.here()));
      parts.add(new Part(high, low, field));
    }
  }

  void define(Body body) {
    BitsField inst = bits(width, "Inst");
    body.let(integer("Size"), width / Byte.SIZE);
    // Only a backend can work out the members of a register class, so it checks their fields.
    body.field(bit("HoldsWholeOperands"), true);
    for (Placed operand : operands.values()) {
      extension.at(operand.call(), () -> body.field(operand.field()));
    }
    body.openField(inst, 0);
    for (Part part : parts) {
      body.let(inst.bits(part.high(), part.low()), part.content());
    }
  }

  private boolean take(int high, int low) {
    if (low < 0 || high < low || high >= width) {
      extension.report(
          problem(
              "bits "
                  + high
                  + " to "
                  + low
                  + " do not run down from at most "
                  + (width - 1)
                  + " to at least 0"));
      return false;
    }
    int clash = taken.nextSetBit(low);
    if (clash >= 0 && clash <= high) {
      extension.report(problem("bit " + clash + " is set twice"));
      return false;
    }
    taken.set(low, high + 1);
    return true;
  }

  private Diagnostic problem(String reason) {
    return TargetProblem.BAD_ENCODING.at(extension.here(), instruction, reason);
  }
}
