package dev.jtablegen.target.instructions;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How assembly spells things. */
public final class AssemblyText {
  /** An escaped dollar sign, or else a name as in {@code $a} and <code>${a:modifier}</code>. */
  private static final Pattern OPERAND = Pattern.compile("[$\\\\]\\$|\\$\\{?(\\w+)");

  private AssemblyText() {}

  /** The operands that a text names, in the order in which it first does. */
  public static List<String> operandsOf(String text) {
    return OPERAND
        .matcher(text)
        .results()
        .map(mention -> mention.group(1))
        .filter(Objects::nonNull)
        .distinct()
        .toList();
  }

  /**
   * A text with braces round each name that punctuation follows, since LLVM's matcher would take
   * the parenthesis in {@code $offset($base)} for part of the name.
   */
  public static String braced(String text) {
    return OPERAND
        .matcher(text)
        .replaceAll(
            mention -> {
              boolean isClear =
                  mention.group(1) == null
                      || mention.group().contains("{")
                      || mention.end() == text.length()
                      || " \t,".indexOf(text.charAt(mention.end())) >= 0;
              return Matcher.quoteReplacement(
                  isClear ? mention.group() : "${" + mention.group(1) + "}");
            });
  }

  /** The word that an enum's constant stands for: {@code FENCE_I} is {@code fence.i}. */
  public static String spell(Enum<?> constant) {
    return constant.toString().toLowerCase(Locale.ROOT).replace('_', '.');
  }
}
