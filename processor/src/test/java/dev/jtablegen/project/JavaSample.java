package dev.jtablegen.project;

import com.google.testing.compile.JavaFileObjects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.JavaFileObject;

/** Completes a sample into a file, by adding the usual imports and a class around statements. */
record JavaSample(String name, boolean isWholeFile, String source) {
  private static final Pattern HEADER = Pattern.compile("(?m)^(package|import) .*;");
  private static final Pattern TYPE =
      Pattern.compile(
          "(?m)^(?:@.*? )?(?:(?:public|final|abstract|sealed) )*(?:class|record|@?interface|enum) (\\w+)");

  /** A static method, whose body ends at the margin, or a static field. */
  private static final Pattern MEMBER =
      Pattern.compile("(?ms)^static (?:[^\\n=]*\\{\\n.*?^}|.*?;(?: *//[^\\n]*)?$)");

  private static final String IMPORTS =
      """
      import static dev.jtablegen.Td.*;
      import dev.jtablegen.*;
      import dev.jtablegen.backend.*;
      import dev.jtablegen.diagnostics.*;
      import dev.jtablegen.model.*;
      import dev.jtablegen.target.*;
      import java.util.*;
      """;

  static JavaSample of(Sample sample) {
    String header = all(HEADER, sample.code()) + "\n" + IMPORTS;
    String code = HEADER.matcher(sample.code()).replaceAll("");
    Matcher type = TYPE.matcher(code);
    if (type.find()) {
      return new JavaSample(type.group(1), true, header + code);
    }
    String frame =
        sample.kind().equals("main")
            ? "final class Sample {\n%s\nstatic void main() throws Exception {\n%s}}"
            : "@TableGen final class Sample implements Description {\n%s\npublic void describe(Scope td) {\n%s}}";
    return new JavaSample(
        "Sample",
        false,
        header + frame.formatted(all(MEMBER, code), MEMBER.matcher(code).replaceAll("")));
  }

  private static String all(Pattern pattern, String code) {
    return pattern
        .matcher(code)
        .results()
        .map(MatchResult::group)
        .collect(Collectors.joining("\n"));
  }

  JavaFileObject file() {
    return JavaFileObjects.forSourceString(name, source);
  }
}
