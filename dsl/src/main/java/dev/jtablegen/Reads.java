package dev.jtablegen;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.TextOutput;
import dev.jtablegen.model.Value;
import dev.jtablegen.scoping.DslProblem;
import dev.jtablegen.scoping.Locals;
import dev.jtablegen.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** Brings the values of expressions into Java. A read that fails ends the description. */
final class Reads {
  /** Unwinds a description that has no value to go on with. */
  static final class Abandoned extends RuntimeException {
    private static final long serialVersionUID = 1;

    Abandoned() {
      super(null, null, false, false);
    }
  }

  private Reads() {}

  /** Evaluates the first argument of the running call, and converts its value. */
  static <T> T read(Blocks blocks, Expr expression, BiFunction<Value, Location, T> conversion) {
    Location call = blocks.begin();
    if (!blocks.current().runsNow) {
      throw DslProblem.MISPLACED_CALL.failure(
          call,
          "no value can be read inside td.foreach, td.when or a multiclass, whose statements"
              + " run later; use a Java loop, if or method instead");
    }
    Passed operand = Passed.of(expression, call, 0);
    Locals locals = blocks.locals;
    Statement.Defvar defvar =
        new Statement.Defvar(call, locals.invent("read"), operand.toSyntax(locals));
    blocks.current().statements.add(defvar);
    Value value = blocks.evaluator.define(defvar).orElseThrow(Abandoned::new);
    return conversion.apply(value, operand.location());
  }

  static <T> List<T> readList(Blocks blocks, Expr list, BiFunction<Value, Location, T> conversion) {
    return read(
        blocks,
        list,
        (value, at) -> {
          List<T> converted = new ArrayList<>();
          for (Value element : as(Value.ListOf.class, "a list", value, at).elements()) {
            converted.add(conversion.apply(element, at));
          }
          return List.copyOf(converted);
        });
  }

  static long number(Value value, Location at) {
    return value.toLong().orElseThrow(() -> unreadable("a number", value, at));
  }

  static String text(Value value, Location at) {
    return as(Value.Text.class, "a string", value, at).text();
  }

  static DefRecord record(Value value, Location at) {
    return as(DefRecord.class, "a def", value, at);
  }

  static Def def(Value value, Location at) {
    return new Def(record(value, at).name());
  }

  private static <T> T as(Class<T> sort, String wanted, Value value, Location at) {
    if (!sort.isInstance(value)) {
      throw unreadable(wanted, value, at);
    }
    return sort.cast(value);
  }

  private static RuntimeException unreadable(String wanted, Value value, Location at) {
    return DslProblem.UNREADABLE_VALUE.failure(at, wanted, TextOutput.abbreviate(value));
  }
}
