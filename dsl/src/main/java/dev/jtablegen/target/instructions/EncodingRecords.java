package dev.jtablegen.target.instructions;

import static dev.jtablegen.Td.binary;
import static dev.jtablegen.Td.bits;
import static dev.jtablegen.Td.integer;

import dev.jtablegen.Assignable;
import dev.jtablegen.BitsField;
import dev.jtablegen.Body;
import dev.jtablegen.Extension;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.diagnostics.Problem;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.target.instructions.Drawing.Digits;
import dev.jtablegen.target.instructions.Drawing.Piece;
import dev.jtablegen.target.instructions.Drawing.Slice;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** The bits of one instruction, laid out in the field {@code Inst} as LLVM's encoders read it. */
public final class EncodingRecords {
  public static final Problem BAD_ENCODING =
      Problem.error("bad-encoding", "cannot encode '%s': %s");
  private static final String VALUES = "OperandValues";
  private static final int MAX_WIDTH = 4096;

  /** A piece, the bit of {@code Inst} at which it starts, and the call that put it there. */
  private record Part(Piece piece, int low, Location call) {}

  private final Extension extension;
  private final String instruction;
  private final Location call;
  private final int width;
  private final BitSet taken = new BitSet();
  private final List<Part> parts = new ArrayList<>();

  /** Starts an encoding whose bits are all 0. */
  public EncodingRecords(Extension extension, String instruction, int width) {
    this.extension = extension;
    this.instruction = instruction;
    this.call = extension.here();
    this.width = width;
    if (width <= 0 || width > MAX_WIDTH || width % Byte.SIZE != 0) {
      String reason = "it has %s bits, but must have whole bytes, and at most %s bits";
      throw problem(call, reason.formatted(width, MAX_WIDTH)).toException();
    }
  }

  /** The encoding that a format draws. */
  public static EncodingRecords of(String instruction, Drawing drawing) {
    EncodingRecords encoding =
        new EncodingRecords(drawing.extension(), instruction, drawing.width());
    int low = encoding.width;
    for (Piece piece : drawing.pieces()) {
      low -= piece.width();
      encoding.parts.add(new Part(piece, low, encoding.call));
    }
    encoding.taken.set(0, encoding.width);
    return encoding;
  }

  /** Puts a number in some bits. */
  public void fix(int high, int low, long value) {
    int size = high - low + 1;
    if (!take(high, low)) {
      return;
    }
    if (size < Long.SIZE && value >>> size != 0) {
      extension.report(problem(extension.here(), value + " does not fit in " + size + " bits"));
    } else {
      parts.add(new Part(Drawing.digits(value, 0, size), low, extension.here()));
    }
  }

  /** Puts an operand in some bits. */
  public void place(int high, int low, String operand) {
    if (take(high, low)) {
      parts.add(new Part(new Slice(operand, 0, high - low + 1, true), low, extension.here()));
    }
  }

  /**
   * Declares {@code Inst} and the fields of the operands.
   *
   * @param operands the kind of each, if that is a def that is known by now
   * @param tied the partner of each that is tied
   */
  void define(Body body, Map<String, Optional<DefRecord>> operands, Map<String, String> tied) {
    BitsField inst = bits(width, "Inst");
    extension.at(call, () -> body.let(integer("Size"), width / Byte.SIZE));
    Map<String, BitsField> fields = new HashMap<>();
    operands.forEach(
        (operand, kind) -> {
          List<Part> own = partsOf(operand);
          String partner = tied.getOrDefault(operand, "");
          // LLVM wants a field of no bits for a register that the opcode implies.
          boolean isImplied =
              isA(kind, "RegisterClass")
                  && !fields.containsKey(partner)
                  && partsOf(partner).isEmpty();
          if (!own.isEmpty() || isImplied) {
            BitsField field = bits(widthOf(kind, own), operand);
            fields.put(operand, field);
            extension.at(own.isEmpty() ? call : own.get(0).call(), () -> body.field(field));
          }
        });
    extension.at(call, () -> body.openField(inst, 0));
    Set<String> reported = new HashSet<>();
    for (Part part : parts) {
      Assignable place = inst.bits(part.low() + part.piece().width() - 1, part.low());
      if (part.piece() instanceof Digits fixed) {
        extension.at(part.call(), () -> body.let(place, binary(fixed.digits())));
      } else if (part.piece() instanceof Slice slice && !reported.contains(slice.field())) {
        Optional<Diagnostic> mistake = check(part.call(), slice, operands);
        if (mistake.isPresent()) {
          reported.add(slice.field());
          extension.report(mistake.get());
        } else {
          int low = lowOf(slice, operands.getOrDefault(slice.field(), Optional.empty()));
          BitsField field = Objects.requireNonNull(fields.get(slice.field()));
          extension.at(
              part.call(), () -> body.let(place, field.bits(low + slice.width() - 1, low)));
        }
      }
    }
  }

  private List<Part> partsOf(String operand) {
    return parts.stream().filter(part -> part.piece().isOf(operand)).toList();
  }

  /** Why a slice cannot be written as a let, if so. */
  private Optional<Diagnostic> check(
      Location at, Slice slice, Map<String, Optional<DefRecord>> operands) {
    String name = slice.field();
    Optional<DefRecord> kind = operands.get(name);
    if (kind == null) {
      String reason = "it has no operand '%s' among %s, and with(...) gives that field no value";
      return Optional.of(
          problem(at, reason.formatted(name, operands.keySet()))
              .suggesting(name, operands.keySet()));
    }
    int high = lowOf(slice, kind) + slice.width() - 1;
    if (isA(kind, VALUES) && high >= widthOf(kind, List.of())) {
      String reason =
          "'%s' has %s bits, so it has no bit %s".formatted(name, widthOf(kind, List.of()), high);
      if (lowOf(slice, kind) > slice.low()) {
        reason += "; the zero bits of multipleOf count too, so give its kind " + (high + 1);
      }
      return Optional.of(problem(at, reason));
    }
    int needed = kind.map(def -> Immediates.widthOf(def.name()).orElse(0)).orElse(0);
    if (slice.isWhole() && needed > slice.width()) {
      String reason =
          "'%s' has %s bits, but its immediate needs %s; declare it with immediate(%2$s)";
      return Optional.of(problem(at, reason.formatted(name, slice.width(), needed)));
    }
    return Optional.empty();
  }

  /** The width of an operand's field: that of its values, or else as much as is placed. */
  private static int widthOf(Optional<DefRecord> kind, List<Part> own) {
    if (isA(kind, VALUES)) {
      return kind.orElseThrow().getInt("ValueBits");
    }
    return own.stream()
        .map(part -> (Slice) part.piece())
        .mapToInt(slice -> slice.low() + slice.width())
        .max()
        .orElse(0);
  }

  private static int lowOf(Slice slice, Optional<DefRecord> kind) {
    return slice.isWhole() && isA(kind, VALUES)
        ? Integer.numberOfTrailingZeros(kind.orElseThrow().getInt("ValueScale"))
        : slice.low();
  }

  private static boolean isA(Optional<DefRecord> kind, String className) {
    return kind.isPresent() && kind.get().isSubclassOf(className);
  }

  private boolean take(int high, int low) {
    if (low < 0 || high < low || high >= width) {
      String reason = "bits %s to %s do not run down from at most %s to at least 0";
      extension.report(problem(extension.here(), reason.formatted(high, low, width - 1)));
      return false;
    }
    int clash = taken.nextSetBit(low);
    if (clash >= 0 && clash <= high) {
      extension.report(problem(extension.here(), "bit " + clash + " is set twice"));
      return false;
    }
    taken.set(low, high + 1);
    return true;
  }

  private Diagnostic problem(Location at, String reason) {
    return BAD_ENCODING.at(at, instruction, reason);
  }
}
