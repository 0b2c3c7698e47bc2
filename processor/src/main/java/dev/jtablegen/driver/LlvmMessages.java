package dev.jtablegen.driver;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.FixedLocation;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.diagnostics.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns what llvm-tblgen printed into diagnostics at the user's own source. */
record LlvmMessages(Optional<Export> export) {
  private static final String TAG = "llvm-tblgen";
  private static final Pattern MESSAGE =
      Pattern.compile("(?:(.+?):(\\d{1,9}):(\\d{1,9}): )?(error|warning|note): (.*)");

  List<Diagnostic> read(String printed, int status, String program) {
    List<Diagnostic> messages = new ArrayList<>();
    List<String> other = new ArrayList<>();
    // What follows this line of a crash is LLVM's stack.
    List<String> lines =
        printed.lines().takeWhile(line -> !line.startsWith("PLEASE submit a bug")).toList();
    for (int i = 0; i < lines.size(); i++) {
      Matcher message = MESSAGE.matcher(lines.get(i));
      if (!message.matches()) {
        other.add(lines.get(i));
        continue;
      }
      Location at = Location.NOWHERE;
      if (message.group(1) != null) {
        boolean hasExcerpt = i + 2 < lines.size() && lines.get(i + 2).strip().startsWith("^");
        at = place(message, hasExcerpt ? lines.get(i + 1) : "");
        i += hasExcerpt ? 2 : 0;
      }
      Severity severity = Severity.valueOf(message.group(4).toUpperCase(Locale.ROOT));
      if (severity == Severity.NOTE && !messages.isEmpty()) {
        messages.add(messages.remove(messages.size() - 1).withNote(at, restore(message.group(5))));
      } else {
        messages.add(new Diagnostic(severity, TAG, at, restore(message.group(5)), List.of()));
      }
    }
    other.removeIf(line -> line.isBlank() || line.startsWith("Included from "));
    String rest = restore(String.join("\n", other));
    if (status != 0 && messages.stream().noneMatch(m -> m.severity() == Severity.ERROR)) {
      messages.add(
          DriverProblem.LLVM_TBLGEN_FAILED.at(
              Location.NOWHERE, program, rest.isEmpty() ? "exit status " + status : rest));
    } else if (!rest.isEmpty()) {
      messages.add(new Diagnostic(Severity.NOTE, TAG, Location.NOWHERE, rest, List.of()));
    }
    return messages;
  }

  private String restore(String text) {
    return export.isPresent() ? export.get().restore(text) : text;
  }

  private Location place(Matcher message, String lineText) {
    int line = Integer.parseInt(message.group(2));
    return export.isPresent() && message.group(1).equals(export.get().file().getPath())
        ? export.get().originOf(line)
        : new FixedLocation(message.group(1), line, Integer.parseInt(message.group(3)), lineText);
  }
}
