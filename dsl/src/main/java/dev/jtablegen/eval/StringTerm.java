package dev.jtablegen.eval;

import dev.jtablegen.model.TextOutput;
import dev.jtablegen.model.Value;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * A known string. A long concatenation keeps its two halves until someone reads it, so that a fold
 * builds a string in linear time.
 */
final class StringTerm extends Term implements Value.Text {
  static final StringTerm EMPTY = of("");

  private static final int COPIED_LENGTH = 256;

  final int length;
  private final boolean isCode;
  private final @Nullable Halves halves;
  private @Nullable String text;

  private record Halves(StringTerm left, StringTerm right) {}

  private StringTerm(@Nullable String text, @Nullable Halves halves, int length, boolean isCode) {
    super(TermType.STRING, 0);
    this.text = text;
    this.halves = halves;
    this.length = length;
    this.isCode = isCode;
  }

  static StringTerm of(String text) {
    return of(text, false);
  }

  static StringTerm of(String text, boolean isCode) {
    return new StringTerm(text, null, text.length(), isCode);
  }

  StringTerm concat(StringTerm right) {
    int total = length + right.length;
    boolean code = isCode || right.isCode;
    if (right.length == 0 && code == isCode) {
      return this;
    }
    return total <= COPIED_LENGTH
        ? of(text().concat(right.text()), code)
        : new StringTerm(null, new Halves(this, right), total, code);
  }

  @Override
  public String text() {
    String known = text;
    if (known == null) {
      known = joinHalves();
      text = known;
    }
    return known;
  }

  private String joinHalves() {
    StringBuilder whole = new StringBuilder(length);
    Deque<StringTerm> pending = new ArrayDeque<>();
    pending.push(this);
    while (!pending.isEmpty()) {
      StringTerm next = pending.pop();
      if (next.text == null && next.halves != null) {
        pending.push(next.halves.right);
        pending.push(next.halves.left);
      } else {
        whole.append(next.text);
      }
    }
    return whole.toString();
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
