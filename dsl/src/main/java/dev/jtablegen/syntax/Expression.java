package dev.jtablegen.syntax;

import dev.jtablegen.diagnostics.Location;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A value as written. */
public sealed interface Expression {
  /** Where an error about this expression points: its name or operator, or else its start. */
  Location location();

  /** What stands before this expression's suffix or {@code #}, or null if it has neither. */
  default @Nullable Expression leftPart() {
    if (this instanceof FieldAccess access) {
      return access.target();
    } else if (this instanceof BitSelection selection) {
      return selection.target();
    } else if (this instanceof ListSelection selection) {
      return selection.target();
    }
    return this instanceof Paste paste ? paste.left() : null;
  }

  /** {@code ?}. */
  record Unset(Location location) implements Expression {}

  /** An {@code int}, with the notation that it was written in and its number of digits. */
  record IntLiteral(Location location, long value, Notation notation, int digits)
      implements Expression {
    /** {@code true} and {@code false} are the ints 1 and 0. */
    public enum Notation {
      DECIMAL,
      HEXADECIMAL,
      BOOLEAN
    }

    public IntLiteral(Location location, long value) {
      this(location, value, Notation.DECIMAL, 0);
    }
  }

  /** {@code 0b0110}: a {@code bits} value as wide as its digits, which come highest first. */
  record BinaryLiteral(Location location, String digits) implements Expression {}

  /** {@code "text"} with its escapes undone, or a code block. */
  record StringLiteral(Location location, String text, boolean isCode) implements Expression {}

  /**
   * A variable, parameter, field or def. If it {@code isGlobal}, only defs, defsets and top-level
   * defvars are searched; {@code .td} has no spelling for that, but a Java constant for a def means
   * that def whatever else is in scope.
   */
  record Name(Location location, String text, boolean isGlobal) implements Expression {
    public Name(Location location, String text) {
      this(location, text, false);
    }
  }

  /** <code>{a, b, c}</code>, highest bit first. */
  record BitsLiteral(Location location, List<Expression> elements) implements Expression {}

  /** {@code [a, b]}, or {@code [a, b]<Type>}. */
  record ListLiteral(Location location, List<Expression> elements, @Nullable TypeSyntax elementType)
      implements Expression {}

  /** {@code (operator:$name a:$x, b)}. */
  record Dag(Location location, DagPart operator, List<DagPart> arguments) implements Expression {}

  /** A dag's operator or argument. A bare {@code $name} has an {@link Unset} value. */
  record DagPart(Expression value, @Nullable String name) {}

  /** {@code Class<arguments>} used as a value, which makes an anonymous def. */
  record Instance(Reference reference) implements Expression {
    @Override
    public Location location() {
      return reference.name().location();
    }
  }

  /** {@code target.field}. */
  record FieldAccess(Location location, Expression target, String field) implements Expression {}

  /** <code>target{7...4, 0}</code>. */
  record BitSelection(Location location, Expression target, List<Range> ranges)
      implements Expression {}

  /** {@code target[1]}, or a slice such as {@code target[1...3]} or {@code target[1,]}. */
  record ListSelection(
      Location location, Expression target, List<Range> ranges, boolean trailingComma)
      implements Expression {}

  /**
   * {@code left # right}, which groups to the right; a trailing {@code #} has no right side. Unless
   * the left side is a list, a name that starts the right side and is not a local variable,
   * parameter or field stands for its own spelling.
   */
  record Paste(Location location, Expression left, @Nullable Expression right)
      implements Expression {}

  /**
   * {@code !operator<type>(operands)}. The operands of {@code !cond} alternate between conditions
   * and values. Those of {@code !switch} are its key, each case with its value, and the default.
   */
  record Operation(
      Location location, Operator operator, @Nullable TypeSyntax type, List<Expression> operands)
      implements Expression {}

  /** {@code !kind(variable, source, body)}, over a list, or for {@code !foreach} a dag as well. */
  record Traversal(
      Location location, Kind kind, Identifier variable, Expression source, Expression body)
      implements Expression {
    /** The body is an element's replacement, the predicate that keeps it, or its key. */
    public enum Kind {
      FOREACH,
      FILTER,
      SORT;

      private final String spelling = "!".concat(name().toLowerCase(Locale.ROOT));

      /** As written in {@code .td}, such as {@code !filter}. */
      public String spelling() {
        return spelling;
      }
    }
  }

  /** {@code !foldl(start, source, accumulator, variable, body)}. */
  record Fold(
      Location location,
      Expression start,
      Expression source,
      Identifier accumulator,
      Identifier variable,
      Expression body)
      implements Expression {}
}
