package dev.jtablegen;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.host.CallSite;
import dev.jtablegen.scoping.DslProblem;
import dev.jtablegen.scoping.Locals;
import dev.jtablegen.scoping.Node;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Operator;
import java.util.ArrayList;
import java.util.List;

/**
 * Everything that starts an expression, for a static import: literals, lists, choices, the
 * operators with many operands, and the constants of {@link Declarations}.
 */
public final class Td extends Declarations {
  /** {@code ?}: no value. */
  public static final Any UNSET = new Any((locals, use) -> new Expression.Unset(use));

  /** {@code NAME}: in a class the name of the def, in a multiclass that of the {@code defm}. */
  public static final Str NAME = new Str(Locals::ownName);

  private Td() {}

  /** A number as an expression, to call a method on. */
  public static Int lit(long value) {
    return new Int(Passed.of(value, Location.NOWHERE).node());
  }

  /** {@code true} or {@code false} as an expression. */
  public static Bit lit(boolean value) {
    return new Bit(Passed.of(value, Location.NOWHERE).node());
  }

  /** A string as an expression. */
  public static Str lit(String value) {
    return new Str(Passed.of(value, CallSite.here(), 0).node());
  }

  /** <code>[{ text }]</code>: a string that backends treat as code. */
  public static Str code(String text) {
    return new Str(Nodes.text(Require.nonNull(text, "the text"), true, CallSite.here()));
  }

  /** {@code 0b0110}, written {@code binary("0110")}: as many bits as it has digits. */
  public static Bits binary(String digits) {
    String plain = Require.nonNull(digits, "the digits").replace("_", "");
    if (plain.isEmpty() || !plain.replace("0", "").replace("1", "").isEmpty()) {
      Location at = CallSite.argument(CallSite.here(), 0);
      String what = "\"" + digits + "\"";
      return new Bits(Nodes.mistake(DslProblem.NOT_A_VALUE.at(at, what, "use the digits 0 and 1")));
    }
    return new Bits((locals, use) -> new Expression.BinaryLiteral(use, plain));
  }

  /** <code>{a, b, c}</code>: bits joined, the highest first. */
  public static Bits bitsOf(Object... parts) {
    Location call = CallSite.here();
    List<Passed> operands = Passed.all(parts, call, 0);
    return new Bits(
        (locals, use) -> new Expression.BitsLiteral(call, Passed.toSyntax(operands, locals)));
  }

  /** {@code []}, which takes its type from where it is used. */
  public static AnyList list() {
    return new AnyList(Nodes.list(CallSite.here(), List.of(), null));
  }

  /** {@code []}, where Java needs a list of defs. */
  public static RecList noDefs() {
    return list().asRecList();
  }

  /** {@code []}, where Java needs a list of dags. */
  public static DagList noDags() {
    return list().asDagList();
  }

  /** {@code [first, ...]}. The first element sets the Java type. */
  public static <L extends Expr> L list(Element<L> first, Object... rest) {
    return ExprType.listOf(first).wrap(elements(first, rest));
  }

  /** {@code [1, ...]}. */
  public static IntList list(long first, Object... rest) {
    return new IntList(elements(first, rest));
  }

  /** {@code [true, ...]}. */
  public static BitList list(boolean first, Object... rest) {
    return new BitList(elements(first, rest));
  }

  /** {@code ["a", ...]}. */
  public static StrList list(String first, Object... rest) {
    return new StrList(elements(first, rest));
  }

  /** {@code [a, b]<type>}, or the empty list {@code []<type>}. */
  public static <L extends Expr> L list(TdType<? extends Element<L>> type, Object... elements) {
    Location call = CallSite.here();
    return listType(type).sort().wrap(Nodes.list(call, Passed.all(elements, call, 1), type));
  }

  /** {@code [a, b]<type>}, with the elements of a Java collection. */
  public static <L extends Expr> L listFrom(
      TdType<? extends Element<L>> type, Iterable<?> elements) {
    Location call = CallSite.here();
    List<Passed> operands =
        Passed.each(Require.nonNull(elements, "the collection"), CallSite.argument(call, 1));
    return listType(type).sort().wrap(Nodes.list(call, operands, type));
  }

  /** {@code !listsplat(element, count)}. */
  public static <L extends Expr> L repeat(Element<L> element, Object count) {
    return ExprType.listOf(element).wrap(Nodes.function(Operator.LISTSPLAT, element, count));
  }

  /** {@code !range(end)}: from 0, without {@code end}. */
  public static IntList range(Object end) {
    return new IntList(Nodes.function(Operator.RANGE, end));
  }

  /** {@code !range(start, end)}, without {@code end}. */
  public static IntList range(Object start, Object end) {
    return new IntList(Nodes.function(Operator.RANGE, start, end));
  }

  /** {@code !range(start, end, step)}. */
  public static IntList range(Object start, Object end, Object step) {
    return new IntList(Nodes.function(Operator.RANGE, start, end, step));
  }

  /** {@code first...last}, with both ends, for a loop or a selection. It can count down. */
  public static Span span(Object first, Object last) {
    return Span.between(first, last);
  }

  /** <code>{2...6, 8}</code>, written {@code spans(span(2, 6), 8)}. */
  public static Span spans(Object... indicesAndSpans) {
    return Span.ofArguments(indicesAndSpans);
  }

  /** {@code a # b # c}, which turns numbers and defs into text. */
  public static Str paste(Object... parts) {
    Location call = CallSite.here();
    return new Str(Pastes.strings(call, Passed.all(parts, call, 0)));
  }

  /** {@code !strconcat(a, b, ...)}. */
  public static Str strconcat(Object... strings) {
    return new Str(Nodes.function(Operator.STRCONCAT, strings));
  }

  /** {@code !subst(target, replacement, value)}, in a string or of a whole def. */
  public static <T extends Expr> T subst(Object target, Object replacement, Typed<T> value) {
    return ExprType.of(value).wrap(Nodes.function(Operator.SUBST, target, replacement, value));
  }

  /** {@code !add(a, b, ...)}. */
  public static Int add(Object... operands) {
    return new Int(Nodes.function(Operator.ADD, operands));
  }

  /** {@code !mul(a, b, ...)}. */
  public static Int mul(Object... operands) {
    return new Int(Nodes.function(Operator.MUL, operands));
  }

  /** {@code !and(a, b, ...)}. */
  public static Int and(Object... operands) {
    return new Int(Nodes.function(Operator.AND, operands));
  }

  /** {@code !or(a, b, ...)}. */
  public static Int or(Object... operands) {
    return new Int(Nodes.function(Operator.OR, operands));
  }

  /** {@code !xor(a, b, ...)}. */
  public static Int xor(Object... operands) {
    return new Int(Nodes.function(Operator.XOR, operands));
  }

  /** {@code $name}: an argument of a dag that has a name and no value. */
  public static DagArg arg(String name) {
    return UNSET.as(name);
  }

  /** {@code !dag(operator, arguments, names)}, from two lists of which one may be unset. */
  public static Dag dagOf(Object operator, Object arguments, Object names) {
    return new Dag(Nodes.function(Operator.DAG, operator, arguments, names));
  }

  /** {@code parameter = value}, as a named argument of a class or multiclass. */
  public static Setting named(String parameter, Object value) {
    Location call = CallSite.here();
    Setting.Target target = new Setting.Target(Require.nonNull(parameter, "the name"), null);
    return new Setting(target, call, Passed.of(value, call, 1));
  }

  /**
   * {@code !if(condition, a, b)}, written {@code when(condition, a).otherwise(b)}. Only the chosen
   * value is evaluated.
   */
  public static <T extends Expr> Choice<T> when(Num condition, Typed<T> value) {
    return Choice.start(Operator.IF, ExprType.of(value), condition, value);
  }

  /** Starts an {@code !if} between numbers. */
  public static Choice<Int> when(Num condition, long value) {
    return Choice.start(Operator.IF, ExprType.INT, condition, value);
  }

  /** Starts an {@code !if} between truth values. */
  public static Choice<Bit> when(Num condition, boolean value) {
    return Choice.start(Operator.IF, ExprType.BIT, condition, value);
  }

  /** Starts an {@code !if} between strings. */
  public static Choice<Str> when(Num condition, String value) {
    return Choice.start(Operator.IF, ExprType.STR, condition, value);
  }

  /** {@code !cond(p: a, q: b, true: c)}, written {@code cond(p, a).when(q, b).otherwise(c)}. */
  public static <T extends Expr> Choice<T> cond(Num condition, Typed<T> value) {
    return Choice.start(Operator.COND, ExprType.of(value), condition, value);
  }

  /** Starts a {@code !cond} between numbers. */
  public static Choice<Int> cond(Num condition, long value) {
    return Choice.start(Operator.COND, ExprType.INT, condition, value);
  }

  /** Starts a {@code !cond} between truth values. */
  public static Choice<Bit> cond(Num condition, boolean value) {
    return Choice.start(Operator.COND, ExprType.BIT, condition, value);
  }

  /** Starts a {@code !cond} between strings. */
  public static Choice<Str> cond(Num condition, String value) {
    return Choice.start(Operator.COND, ExprType.STR, condition, value);
  }

  /** {@code !switch(key, 1: a, b)}, written {@code switchOn(key).when(1, a).otherwise(b)}. */
  public static Switch switchOn(Object key) {
    Location call = CallSite.here();
    return new Switch(call, List.of(Passed.of(key, call, 0)));
  }

  private static Node elements(Object first, Object[] rest) {
    Location call = CallSite.here();
    List<Passed> operands = new ArrayList<>(Passed.all(rest, call, 1));
    operands.add(0, Passed.of(first, call, 0));
    return Nodes.list(call, operands, null);
  }
}
