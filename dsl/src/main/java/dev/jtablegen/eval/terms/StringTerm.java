package dev.jtablegen.eval.terms;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.model.TextOutput;
import dev.jtablegen.model.Value;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * A known string. A long concatenation keeps its two halves until someone reads it, so that a fold
 * builds a string in linear time.
 */
public final class StringTerm extends Term implements Value.Text {
  public static final StringTerm EMPTY = of("");

  private static final int COPIED_LENGTH = 256;

  private final boolean isCode;

  /** A {@link String} or {@link Halves}; one field, so that threads may race to join them. */
  private Object content;

  private record Halves(StringTerm left, StringTerm right, int bytes) {}

  private StringTerm(Object content, int length, boolean isCode) {
    super(TermType.STRING, 0, 1L + length);
    this.content = content;
    this.isCode = isCode;
  }

  public static StringTerm of(String text) {
    return of(text, false);
  }

  public static StringTerm of(String text, boolean isCode) {
    return new StringTerm(text, text.length(), isCode);
  }

  public int length() {
    return weight - 1;
  }

  /** The length in UTF-8. */
  public int byteLength() {
    return content instanceof Halves halves ? halves.bytes : text().getBytes(UTF_8).length;
  }

  public StringTerm concat(StringTerm right) {
    int total = length() + right.length();
    boolean code = isCode || right.isCode;
    if (right.length() == 0 && code == isCode) {
      return this;
    }
    if (length() == 0 && code == right.isCode) {
      return right;
    }
    if (total <= COPIED_LENGTH) {
      return of(text().concat(right.text()), code);
    }
    return new StringTerm(new Halves(this, right, byteLength() + right.byteLength()), total, code);
  }

  @Override
  public String text() {
    return content instanceof String text ? text : joinHalves();
  }

  private String joinHalves() {
    StringBuilder whole = new StringBuilder(length());
    Deque<StringTerm> pending = new ArrayDeque<>();
    pending.push(this);
    while (!pending.isEmpty()) {
      Object next = pending.pop().content;
      if (next instanceof Halves halves) {
        pending.push(halves.right);
        pending.push(halves.left);
      } else {
        whole.append((String) next);
      }
    }
    String text = whole.toString();
    content = text;
    return text;
  }

  @Override
  public boolean isCode() {
    return isCode;
  }

  @Override
  public void printTo(TextOutput out) {
    if (isCode) {
      out.append("[{").append(text()).append("}]");
    } else {
      out.append('"').append(text()).append('"');
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof StringTerm that && isCode == that.isCode && text().equals(that.text());
  }

  @Override
  public int hashCode() {
    return text().hashCode();
  }
}
