package dev.jtablegen.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A {@code java} or {@code tablegen} block in the manual. A line {@code <!-- sample: ... -->}
 * before it may say: {@code continue} (it extends the last block of its language), {@code error
 * TAG} (it must fail so), {@code main} (it is a program's statements, not a description's), or
 * {@code from PATH} (it is an excerpt).
 */
record Sample(int line, String language, String kind, String argument, String code) {
  private static final Pattern BLOCK =
      Pattern.compile(
          "(?ms)^(?: *<!-- sample: (\\w+) ?([^\\n]*?) *-->\\n+)? *```(java|tablegen)\\n(.*?)^ *```");

  static List<Sample> in(Path page) throws IOException {
    String text = Files.readString(page);
    List<Sample> samples = new ArrayList<>();
    Map<String, Sample> latest = new HashMap<>();
    for (Matcher block = BLOCK.matcher(text); block.find(); ) {
      int line = (int) text.substring(0, block.start(4)).lines().count();
      String language = block.group(3);
      String kind = Objects.toString(block.group(1), "");
      String code = block.group(4).stripTrailing().stripIndent() + "\n";
      Sample sample = new Sample(line, language, kind, Objects.toString(block.group(2), ""), code);
      if (kind.equals("continue")) {
        Sample start = latest.get(language);
        sample = new Sample(line, language, start.kind, start.argument, start.code + code);
      }
      if (!kind.equals("error") && !kind.equals("from")) {
        latest.put(language, sample);
      }
      samples.add(sample);
    }
    return samples;
  }
}
