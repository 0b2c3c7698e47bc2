package dev.jtablegen.machine.assembly;

import dev.jtablegen.model.DefRecord;

/**
 * One of a target's ways to write all its instructions, such as AT&amp;T's or Intel's.
 *
 * @param number which alternative it takes from each <code>{a|b}</code>
 * @param name may be empty
 * @param commentStart what starts a comment; empty if the target does not say
 * @param registerPrefix what stands before the name of each register, such as {@code %}
 */
public record SyntaxVariant(int number, String name, String commentStart, String registerPrefix) {
  static final SyntaxVariant DEFAULT = new SyntaxVariant(0, "", "", "");

  static SyntaxVariant of(DefRecord def) {
    return new SyntaxVariant(
        def.getInt("Variant"),
        def.findString("Name").orElse(""),
        def.findString("CommentDelimiter").orElse(""),
        def.findString("RegisterPrefix").orElse(""));
  }

  SyntaxVariant commentingWith(String start) {
    return new SyntaxVariant(number, name, start, registerPrefix);
  }

  /** Whether an instruction or an alias belongs to it, or else to another alone. */
  boolean has(DefRecord def) {
    String only = def.findString("AsmVariantName").orElse("");
    return only.isEmpty() || only.equals(name);
  }
}
