package dev.jtablegen.target.instructions;

import dev.jtablegen.Extension;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Problem;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A format that has been read: its pieces, from the highest bit down. */
public record Drawing(Extension extension, String text, List<Piece> pieces) implements Layout {
  static final Problem BAD_FORMAT = Problem.error("bad-format", "in the format '%s', %s");
  private static final Pattern DIGITS = Pattern.compile("[01]+");
  private static final Pattern WHOLE = Pattern.compile("([A-Za-z_]\\w*):([1-9]\\d{0,3})");
  private static final Pattern SPLIT = Pattern.compile("([A-Za-z_]\\w*)\\[([\\d:|]+)]");
  private static final Pattern RANGE = Pattern.compile("(\\d{1,4})(?::(\\d{1,4}))?");

  /** Bits that lie side by side. */
  sealed interface Piece {
    int width();

    default boolean isOf(String field) {
      return this instanceof Slice slice && slice.field().equals(field);
    }
  }

  /** Bits that are the same in every word, highest first. */
  record Digits(String digits) implements Piece {
    @Override
    public int width() {
      return digits.length();
    }
  }

  /**
   * Bits of a field, from bit {@code low} up.
   *
   * @param isWhole whether only a width is given, so that it starts at the lowest bit that varies
   */
  record Slice(String field, int low, int width, boolean isWhole) implements Piece {}

  /** Reads a format. A mistake in it ends the description. */
  public static Drawing parse(Extension extension, String text) {
    Drawing empty = new Drawing(extension, text, List.of());
    List<Piece> pieces = new ArrayList<>();
    for (String word : text.strip().split("\\s+", -1)) {
      Matcher whole = WHOLE.matcher(word);
      Matcher split = SPLIT.matcher(word);
      if (DIGITS.matcher(word).matches()) {
        pieces.add(new Digits(word));
      } else if (whole.matches()) {
        pieces.add(new Slice(whole.group(1), 0, Integer.parseInt(whole.group(2)), true));
      } else if (split.matches()) {
        for (String range : split.group(2).split("\\|", -1)) {
          pieces.add(empty.slice(split.group(1), range));
        }
      } else {
        throw empty
            .problem("'" + word + "' is no field; write 0110, rd:5 or imm[12|10:5]")
            .toException();
      }
    }
    return new Drawing(extension, text, List.copyOf(pieces));
  }

  @Override
  public Drawing with(String field, Object value) {
    if (value instanceof String name) {
      return replace(field, slice -> new Slice(name, slice.low(), slice.width(), slice.isWhole()));
    } else if (value instanceof Long number) {
      return fix(field, number);
    }
    throw problem("'" + field + "' takes a number or an operand's name, not a def").toException();
  }

  private Drawing fix(String field, long value) {
    BitSet left = BitSet.valueOf(new long[] {value});
    Drawing fixed =
        replace(
            field,
            slice -> {
              left.clear(slice.low(), slice.low() + slice.width());
              return digits(value, slice.low(), slice.width());
            });
    if (!left.isEmpty()) {
      throw problem(value + " does not fit in the bits of '" + field + "'").toException();
    }
    return fixed;
  }

  /** The names of the fields that have no value yet. */
  Set<String> fields() {
    Set<String> fields = new LinkedHashSet<>();
    for (Piece piece : pieces) {
      if (piece instanceof Slice slice) {
        fields.add(slice.field());
      }
    }
    return fields;
  }

  int width() {
    return pieces.stream().mapToInt(Piece::width).sum();
  }

  /** Some bits of an unsigned number. */
  static Digits digits(long value, int low, int width) {
    StringBuilder digits = new StringBuilder();
    for (int bit = low + width - 1; bit >= low; bit--) {
      digits.append(bit < Long.SIZE ? value >>> bit & 1 : 0);
    }
    return new Digits(digits.toString());
  }

  private Slice slice(String field, String range) {
    Matcher bounds = RANGE.matcher(range);
    if (bounds.matches()) {
      int high = Integer.parseInt(bounds.group(1));
      int low = bounds.group(2) == null ? high : Integer.parseInt(bounds.group(2));
      if (low <= high) {
        return new Slice(field, low, high - low + 1, false);
      }
    }
    throw problem("'" + range + "' is neither a bit of '" + field + "' nor bits from high to low")
        .toException();
  }

  private Drawing replace(String field, Function<Slice, Piece> change) {
    if (!fields().contains(field)) {
      throw problem("no field '" + field + "' is left to fill")
          .suggesting(field, fields())
          .toException();
    }
    List<Piece> changed = new ArrayList<>(pieces);
    changed.replaceAll(piece -> piece.isOf(field) ? change.apply((Slice) piece) : piece);
    return new Drawing(extension, text, changed);
  }

  private Diagnostic problem(String reason) {
    return BAD_FORMAT.at(extension.here(), text, reason);
  }
}
