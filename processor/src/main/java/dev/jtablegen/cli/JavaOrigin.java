package dev.jtablegen.cli;

import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The {@code @ConvertedFrom} of a source file. It is found in the text, which need not compile, and
 * which a formatter may have wrapped.
 *
 * @param root 0 unless the class is an entry point
 */
record JavaOrigin(
    String file, String checksum, int root, List<String> macros, boolean hasAllNames) {
  private static final Pattern ANNOTATION =
      Pattern.compile(
          "(?m)^@ConvertedFrom\\(\\s*file = \"(.*?)\"(?:,\\s*checksum = \"(\\w*)\")?"
              + "(?:,\\s*root = (\\d{1,9}))?(?:,\\s*defined = \"([\\w ]+)\")?"
              + "(,\\s*allNames = true)?\\s*\\)");
  private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u(\\p{XDigit}{4})|(.))");

  static Optional<JavaOrigin> in(String source) {
    Matcher found = ANNOTATION.matcher(source);
    if (!found.find()) {
      return Optional.empty();
    }
    return Optional.of(
        new JavaOrigin(
            ESCAPE
                .matcher(found.group(1))
                .replaceAll(escape -> Matcher.quoteReplacement(meaning(escape))),
            Objects.requireNonNullElse(found.group(2), ""),
            found.group(3) == null ? 0 : Integer.parseInt(found.group(3)),
            found.group(4) == null ? List.of() : List.of(found.group(4).split(" ")),
            found.group(5) != null));
  }

  private static String meaning(MatchResult escape) {
    return escape.group(1) == null
        ? escape.group(2)
        : Character.toString(HexFormat.fromHexDigits(escape.group(1)));
  }
}
