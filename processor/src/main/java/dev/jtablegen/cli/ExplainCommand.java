package dev.jtablegen.cli;

import dev.jtablegen.driver.Needs;
import dev.jtablegen.inspect.Explanation;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** {@code jtblgen explain FILE DEF [FIELD]}. */
final class ExplainCommand {
  static final String WORD = "explain";

  private ExplainCommand() {}

  /** Takes the arguments after the word, and returns the exit status. */
  static int run(Console console, List<CliArgument> arguments) throws IOException {
    Inquiry inquiry = new Inquiry(console, WORD, arguments);
    List<String> words = inquiry.words;
    if (words.size() < 2 || words.size() > 3) {
      throw CliProblem.MISSING_FLAG.refuse(WORD, "a file, a def, and at most one field");
    }
    var records = inquiry.evaluate(words.get(0), inquiry.line.settings(), Needs.HISTORY);
    if (records.isEmpty()) {
      return 1;
    }
    Optional<String> field = words.stream().skip(2).findFirst();
    var lines = inquiry.answer(WORD, () -> Explanation.of(records.get(), words.get(1), field));
    return lines.isPresent() ? 0 : 1;
  }
}
