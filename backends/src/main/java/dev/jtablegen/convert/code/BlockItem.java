package dev.jtablegen.convert.code;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An item of a Java block. */
public sealed interface BlockItem {
  /** The lines without doubled, leading or trailing blank ones. */
  static List<BlockItem> tidy(List<BlockItem> lines) {
    List<BlockItem> tidy = new ArrayList<>();
    for (BlockItem line : lines) {
      if (!line.isBlank() || (!tidy.isEmpty() && !tidy.get(tidy.size() - 1).isBlank())) {
        tidy.add(line);
      }
    }
    if (!tidy.isEmpty() && tidy.get(tidy.size() - 1).isBlank()) {
      tidy.remove(tidy.size() - 1);
    }
    return tidy;
  }

  default boolean isBlank() {
    return this instanceof Comment comment && comment.text().isEmpty();
  }

  /** An expression, which is kept in {@code variable} if that turns out to be used. */
  record Statement(JavaCode code, @Nullable Local variable) implements BlockItem {
    public Statement(JavaCode code) {
      this(code, null);
    }
  }

  /** A Java comment, or a blank line if it has no text. */
  record Comment(String text, boolean endsPreviousLine) implements BlockItem {}
}
