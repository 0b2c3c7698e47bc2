package dev.jtablegen.machine.sets;

import java.util.Locale;
import java.util.Optional;

/** The format of a {@code sequence}: text around one of C's integer conversions. */
record NameFormat(String prefix, int width, char conversion, String suffix) {
  private static final String CONVERSIONS = "udixXo";
  private static final int MAX_WIDTH_DIGITS = 3;

  /** Reads {@code %u} or {@code %02u}; padding with spaces could not spell a name. */
  static Optional<NameFormat> parse(String format) {
    int percent = format.indexOf('%');
    int end = percent + 1;
    while (end < format.length() && format.charAt(end) >= '0' && format.charAt(end) <= '9') {
      end++;
    }
    if (percent < 0
        || end == format.length()
        || end - percent - 1 > MAX_WIDTH_DIGITS
        || CONVERSIONS.indexOf(format.charAt(end)) < 0
        || format.indexOf('%', end) >= 0) {
      return Optional.empty();
    }
    int width =
        format.charAt(percent + 1) == '0' ? Integer.parseInt(format, percent + 1, end, 10) : 0;
    return Optional.of(
        new NameFormat(
            format.substring(0, percent), width, format.charAt(end), format.substring(end + 1)));
  }

  String name(long number) {
    String digits =
        switch (conversion) {
          case 'x' -> Long.toHexString(number);
          case 'X' -> Long.toHexString(number).toUpperCase(Locale.ROOT);
          case 'o' -> Long.toOctalString(number);
          default -> Long.toString(number);
        };
    return prefix + "0".repeat(Math.max(0, width - digits.length())) + digits + suffix;
  }
}
