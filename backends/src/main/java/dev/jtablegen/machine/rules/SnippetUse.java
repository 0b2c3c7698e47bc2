package dev.jtablegen.machine.rules;

import java.util.List;
import java.util.function.Function;

/**
 * A snippet in one variant.
 *
 * @param arguments what each of the snippet's references stands for there
 */
public record SnippetUse(Snippet snippet, List<Referent> arguments) {
  /** The code with each reference spelt out. */
  public String expand(Function<Referent, String> spelling) {
    StringBuilder code = new StringBuilder(snippet.texts().get(0));
    for (int i = 0; i < arguments.size(); i++) {
      code.append(spelling.apply(arguments.get(i))).append(snippet.texts().get(i + 1));
    }
    return code.toString();
  }
}
