package dev.jtablegen.backend.convert;

import org.jspecify.annotations.Nullable;

/** An item of a Java block. */
sealed interface Line {
  /** An expression, which is kept in {@code variable} if that turns out to be used. */
  record Statement(Code code, @Nullable Local variable) implements Line {
    Statement(Code code) {
      this(code, null);
    }
  }

  /** A Java comment, or a blank line if it has no text. */
  record Comment(String text, boolean endsPreviousLine) implements Line {}
}
