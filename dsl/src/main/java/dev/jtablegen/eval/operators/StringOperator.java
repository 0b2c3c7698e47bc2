package dev.jtablegen.eval.operators;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.EvalProblem;
import dev.jtablegen.eval.terms.BitTerm;
import dev.jtablegen.eval.terms.IntTerm;
import dev.jtablegen.eval.terms.ListTerm;
import dev.jtablegen.eval.terms.Pass;
import dev.jtablegen.eval.terms.StringTerm;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.model.Type;
import dev.jtablegen.syntax.Operator;
import org.jspecify.annotations.Nullable;

/** The operators on strings. As in llvm-tblgen, positions count the bytes of UTF-8. */
public final class StringOperator extends Primitive {
  private final Operator operator;

  private StringOperator(Operator operator, TermType type, Location location) {
    super(operator.spelling(), type, location);
    this.operator = operator;
  }

  public static StringOperator concatenation(Location location) {
    return new StringOperator(Operator.STRCONCAT, TermType.STRING, location);
  }

  static Term build(Call call) {
    TermType type =
        call.operator == Operator.FIND
            ? TermType.INT
            : call.operator == Operator.MATCH ? TermType.BIT : TermType.STRING;
    StringOperator primitive = new StringOperator(call.operator, type, call.location);
    Pass pass = call.pass();
    return switch (call.operator) {
      case STRCONCAT -> call.chain(primitive, "a string");
      case INTERLEAVE -> {
        Term list = call.takes(2).list(0, null);
        TermType element = list.type.element();
        call.require(
            element.isNumeric() || element.kind == Type.Kind.STRING,
            0,
            list,
            "a list of strings or numbers");
        yield primitive.apply(list, call.string(1), pass);
      }
      case SUBSTR ->
          primitive.apply(
              call.takes(2, 3).string(0), call.integer(1), lastOr(call, Long.MAX_VALUE), pass);
      case FIND ->
          primitive.apply(call.takes(2, 3).string(0), call.string(1), lastOr(call, 0), pass);
      case MATCH -> primitive.apply(call.takes(2).string(0), call.string(1), pass);
      default -> primitive.apply(call.takes(1).string(0), pass);
    };
  }

  private static Term lastOr(Call call, long omitted) {
    return call.count == 3 ? call.integer(2) : IntTerm.of(omitted);
  }

  @Override
  @Nullable Term fold(Term a, Term b, Term c, Pass pass) {
    if (operator != Operator.STRCONCAT) {
      pass.evaluation.budget.spendOnCharacters(a.weight);
    }
    if (operator == Operator.INTERLEAVE) {
      return a instanceof ListTerm list && b instanceof StringTerm separator
          ? interleave(list, separator.text(), pass)
          : null;
    }
    if (!(a instanceof StringTerm string)) {
      return null;
    }
    if (operator == Operator.TOLOWER || operator == Operator.TOUPPER) {
      return changeCase(string.text());
    }
    if (operator == Operator.SUBSTR) {
      return b.fitsLong() && c.fitsLong() ? substring(string, b.number(), c.number()) : null;
    }
    if (!(b instanceof StringTerm other)) {
      return null;
    }
    if (operator == Operator.STRCONCAT) {
      pass.evaluation.limits.checkString(
          (long) string.length() + other.length(), spelling, location);
      return string.concat(other);
    }
    if (operator == Operator.MATCH) {
      return BitTerm.of(PosixRegex.compile(other.text(), location).test(string.text()));
    }
    return c.fitsLong() ? find(string.text(), other.text(), c.number()) : null;
  }

  private @Nullable Term interleave(ListTerm list, String separator, Pass pass) {
    StringBuilder joined = new StringBuilder();
    boolean isCode = false;
    for (int i = 0; i < list.size; i++) {
      joined.append(i > 0 ? separator : "");
      Term element = list.get(i);
      if (element instanceof StringTerm string) {
        joined.append(string.text());
        // llvm-tblgen does not look at the first element for this.
        isCode |= i > 0 && string.isCode();
      } else if (element.fitsLong()) {
        joined.append(element.number());
      } else {
        return null;
      }
      pass.evaluation.limits.checkString(joined.length(), spelling, location);
    }
    pass.evaluation.budget.spendOnCharacters(joined.length());
    return StringTerm.of(joined.toString(), isCode);
  }

  /** Only ASCII letters have a case. */
  private Term changeCase(String text) {
    char first = operator == Operator.TOLOWER ? 'A' : 'a';
    char[] changed = text.toCharArray();
    for (int i = 0; i < changed.length; i++) {
      if (changed[i] >= first && changed[i] < first + 26) {
        changed[i] = (char) (changed[i] ^ ('a' ^ 'A'));
      }
    }
    return StringTerm.of(new String(changed));
  }

  private Term substring(StringTerm string, long start, long length) {
    byte[] bytes = string.text().getBytes(UTF_8);
    int from = position(start, bytes.length);
    if (length < 0) {
      throw failure(EvalProblem.NEGATIVE_COUNT, spelling, length);
    }
    int to = from + (int) Math.min(length, bytes.length - from);
    if (to > from && (splitsCharacter(bytes, from) || splitsCharacter(bytes, to))) {
      throw failure(EvalProblem.SPLIT_CHARACTER, string.brief());
    }
    return StringTerm.of(new String(bytes, from, to - from, UTF_8), string.isCode());
  }

  private static boolean splitsCharacter(byte[] utf8, int position) {
    return position < utf8.length && (utf8[position] & 0xC0) == 0x80;
  }

  private Term find(String text, String wanted, long start) {
    String bytes = onePerByte(text);
    return IntTerm.of(bytes.indexOf(onePerByte(wanted), position(start, bytes.length())));
  }

  private static String onePerByte(String text) {
    return new String(text.getBytes(UTF_8), ISO_8859_1);
  }

  private int position(long start, int size) {
    if (start < 0 || start > size) {
      throw failure(EvalProblem.INDEX_OUT_OF_RANGE, start, "the string of " + spelling, size);
    }
    return (int) start;
  }
}
