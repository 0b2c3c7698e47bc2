package dev.jtablegen.emit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/**
 * Fixed text of ours, cut at its holes, each of which is spelt <code>${name}</code>.
 *
 * @param texts in UTF-8, what comes before each hole and after the last
 */
public record Template(List<byte[]> texts, List<String> holes) {
  public static Template cut(String template) {
    List<byte[]> texts = new ArrayList<>();
    List<String> holes = new ArrayList<>();
    int done = 0;
    for (int open = template.indexOf("${"); open >= 0; open = template.indexOf("${", done)) {
      int close = template.indexOf('}', open);
      texts.add(template.substring(done, open).getBytes(UTF_8));
      holes.add(template.substring(open + 2, close).intern());
      done = close + 1;
    }
    texts.add(template.substring(done).getBytes(UTF_8));
    return new Template(texts, holes);
  }

  /**
   * A template in the package of {@code neighbour}, less the first paragraph, which is about it.
   */
  public static String read(Class<?> neighbour, String name) {
    String text = Resources.text(neighbour, name);
    return text.substring(text.indexOf("\n\n") + 2);
  }

  /** What comes before a hole, or after the last. */
  public String text(int position) {
    return new String(texts.get(position), UTF_8);
  }

  /** The text with its holes filled. What fills one is never searched for more. */
  public String fill(Function<String, ?> values) {
    StringBuilder text = new StringBuilder(text(0));
    for (int i = 0; i < holes.size(); i++) {
      text.append(Objects.requireNonNull(values.apply(holes.get(i)), holes.get(i)));
      text.append(text(i + 1));
    }
    return text.toString();
  }
}
