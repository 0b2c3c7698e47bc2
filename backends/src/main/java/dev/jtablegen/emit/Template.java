package dev.jtablegen.emit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;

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
}
