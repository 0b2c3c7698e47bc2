package dev.jtablegen.machine.assembly;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * An {@code AsmString}, taken apart.
 *
 * <p><code>{a|b}</code> chooses by the number of the variant, and braces inside it are text. An
 * operand is {@code $a}, <code>${a}</code> or <code>${a:modifier}</code>. {@code $$} is a dollar
 * sign, and a backslash makes text of the character after it.
 */
public final class AssemblyString {
  /** Some text, or else the name of an operand with its modifier, which may be empty. */
  public record Item(String text, boolean isOperand, String modifier) {}

  private static final int EVERY_VARIANT = -1;

  private final String source;
  private final int variant;
  private final List<Item> items = new ArrayList<>();
  private final StringBuilder pending = new StringBuilder();
  private String fault = "";
  private int at;
  private int depth;
  private int choice;

  /** How many braces that are text, outside any choice, are still open. */
  private int escapedDepth;

  private AssemblyString(String source, int variant) {
    this.source = source;
    this.variant = variant;
    while (at < source.length()) {
      read(source.charAt(at++));
    }
    if (depth > 0) {
      fault = "a '{' that is never closed";
    }
    endText();
  }

  /** Reads all the variants, as if they were written one after the other. */
  public static AssemblyString whole(String source) {
    return new AssemblyString(source, EVERY_VARIANT);
  }

  static AssemblyString inVariant(String source, int variant) {
    return new AssemblyString(source, variant);
  }

  /** The operands that it names, in order, as often as it does. */
  public List<String> mentions() {
    List<String> names = new ArrayList<>();
    for (Item item : items) {
      if (item.isOperand) {
        names.add(item.text);
      }
    }
    return names;
  }

  /** What is wrong with its braces, in words that follow "has". */
  public Optional<String> fault() {
    return fault.isEmpty() ? Optional.empty() : Optional.of(fault);
  }

  public List<Item> items() {
    return List.copyOf(items);
  }

  private void read(char c) {
    if (c == '\\' && at < source.length()) {
      readEscaped(source.charAt(at++));
    } else if (c == '$') {
      readAfterDollar();
    } else if (c == '{') {
      if (depth++ == 0) {
        choice = 0;
      } else {
        keep(c);
      }
    } else if (c == '}') {
      close();
    } else if (c == '|' && depth > 0) {
      choice++;
    } else {
      keep(c);
    }
  }

  private void readEscaped(char c) {
    if (depth == 0) {
      escapedDepth += c == '{' ? 1 : c == '}' ? -1 : 0;
    }
    keep(c == 'n' ? '\n' : c == 't' ? '\t' : c);
  }

  private void close() {
    if (depth == 0 && escapedDepth-- <= 0) {
      fault = "a '}' that closes nothing";
    }
    if (depth != 1) {
      keep('}');
    }
    depth = Math.max(0, depth - 1);
  }

  private void readAfterDollar() {
    if (source.startsWith("{", at)) {
      int end = source.indexOf('}', at);
      if (end < 0) {
        fault = "a '${' that is never closed";
        end = source.length();
      }
      String inside = source.substring(at + 1, end);
      int colon = inside.indexOf(':');
      at = end + 1;
      mention(
          colon < 0 ? inside : inside.substring(0, colon),
          colon < 0 ? "" : inside.substring(colon + 1));
      return;
    }
    int start = at;
    while (at < source.length() && Character.isUnicodeIdentifierPart(source.charAt(at))) {
      at++;
    }
    if (at > start) {
      mention(source.substring(start, at), "");
    } else {
      at += source.startsWith("$", at) ? 1 : 0;
      keep('$');
    }
  }

  /** One with no name, such as <code>${:comment}</code>, is for LLVM's printer alone. */
  private void mention(String name, String modifier) {
    if (isChosen() && !name.isEmpty()) {
      endText();
      items.add(new Item(name, true, modifier));
    }
  }

  private void keep(char c) {
    if (isChosen()) {
      pending.append(c);
    }
  }

  private boolean isChosen() {
    return depth == 0 || variant == EVERY_VARIANT || choice == variant;
  }

  private void endText() {
    if (!pending.isEmpty()) {
      items.add(new Item(pending.toString(), false, ""));
      pending.setLength(0);
    }
  }
}
