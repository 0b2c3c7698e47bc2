package dev.jtablegen.emit;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * A resource with holes, each written {@code %%name%%}. Lines at its start that begin with {@code
 * %% } describe it, and are left out.
 */
public final class Template {
  private static final String MARK = "%%";

  private final String text;
  private final Map<String, Object> values = new HashMap<>();

  /** Reads the resource of this name in the package of {@code neighbour}. */
  public Template(Class<?> neighbour, String name) {
    text = Resources.text(neighbour, name);
  }

  public void set(String hole, Object value) {
    values.put(hole, value);
  }

  /** The text with its holes filled. What fills one is never searched for more. */
  public String render() {
    int done = 0;
    while (text.startsWith(MARK + " ", done)) {
      done = text.indexOf('\n', done) + 1;
    }
    StringBuilder result = new StringBuilder();
    for (int open = text.indexOf(MARK, done); open >= 0; open = text.indexOf(MARK, done)) {
      int close = text.indexOf(MARK, open + MARK.length());
      String hole = text.substring(open + MARK.length(), close);
      result.append(text, done, open).append(Objects.requireNonNull(values.get(hole), hole));
      done = close + MARK.length();
    }
    return result.append(text, done, text.length()).toString();
  }
}
