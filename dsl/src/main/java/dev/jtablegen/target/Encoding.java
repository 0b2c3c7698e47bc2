package dev.jtablegen.target;

import static dev.jtablegen.Td.bits;
import static dev.jtablegen.Td.integer;

import dev.jtablegen.BitsField;
import dev.jtablegen.Body;
import dev.jtablegen.Extension;
import dev.jtablegen.diagnostics.Diagnostic;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The bits of one instruction, laid out in the field {@code Inst} as LLVM's encoders read it. */
final class Encoding {
  private static final int MAX_WIDTH = 4096;

  /** Some bits, and the number or operand that they hold. */
  private record Part(int high, int low, Object content) {}

  private final Extension extension;
  private final String instruction;
  private final int width;
  private final BitSet taken = new BitSet();
  private final List<Part> parts = new ArrayList<>();
  private final Map<String, BitsField> operands = new LinkedHashMap<>();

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

  void place(int high, int low, String operand, Set<String> known) {
    if (!known.contains(operand)) {
      extension.report(problem("it has no operand '" + operand + "'").suggesting(operand, known));
    } else if (operands.containsKey(operand)) {
      extension.report(problem("'" + operand + "' already has its bits"));
    } else if (take(high, low)) {
      BitsField field = bits(high - low + 1L, operand);
      operands.put(operand, field);
      parts.add(new Part(high, low, field));
    }
  }

  void define(Body body) {
    BitsField inst = bits(width, "Inst");
    body.let(integer("Size"), width / Byte.SIZE);
    operands.values().forEach(body::field);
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
