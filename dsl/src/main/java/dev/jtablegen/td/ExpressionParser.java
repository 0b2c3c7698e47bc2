package dev.jtablegen.td;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Expression.IntLiteral;
import dev.jtablegen.syntax.Expression.IntLiteral.Notation;
import dev.jtablegen.syntax.Expression.Traversal.Kind;
import dev.jtablegen.syntax.Identifier;
import dev.jtablegen.syntax.Operator;
import dev.jtablegen.syntax.Range;
import dev.jtablegen.syntax.Reference;
import dev.jtablegen.syntax.TypeSyntax;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Parses values and types. It throws at the first mistake. */
final class ExpressionParser {
  private static final Map<String, Operator> OPERATORS = operatorsByName();

  private final TokenStream in;

  ExpressionParser(TokenStream in) {
    this.in = in;
  }

  private static Map<String, Operator> operatorsByName() {
    Map<String, Operator> operators = new HashMap<>();
    for (Operator operator : Operator.values()) {
      operators.put(operator.spelling().substring(1), operator);
    }
    operators.put("getop", Operator.GETDAGOP);
    operators.put("setop", Operator.SETDAGOP);
    return operators;
  }

  Expression value() {
    return withSuffixes(true);
  }

  /** A value that a brace ends, as the name of a def is ended by its body. */
  Expression name() {
    return withSuffixes(false);
  }

  /** Whether the current token is one that follows the name of a def. */
  boolean atEndOfName() {
    return in.token == Token.COLON || in.token == Token.SEMICOLON || in.token == Token.LEFT_BRACE;
  }

  private Expression withSuffixes(boolean selectsBits) {
    int level = in.descend();
    Expression value = primary();
    while (true) {
      Token suffix = in.token;
      if (suffix == Token.DOT) {
        in.advance();
        value =
            new Expression.FieldAccess(
                in.location(), value, in.text(Token.IDENTIFIER, "a field name"));
      } else if (suffix == Token.PASTE) {
        Location at = in.take();
        value = new Expression.Paste(at, value, atEndOfName() ? null : name());
      } else if (suffix == Token.LEFT_BRACKET) {
        value = listSelection(value);
      } else if (suffix == Token.LEFT_BRACE && selectsBits) {
        value = new Expression.BitSelection(in.take(), value, ranges(Token.RIGHT_BRACE));
      } else {
        in.ascendTo(level);
        return value;
      }
      in.descend();
    }
  }

  private Expression primary() {
    String text = in.lexer.text;
    long number = in.lexer.number;
    return switch (in.token) {
      case IDENTIFIER -> nameOrInstance(in.take(), text);
      case DECIMAL -> new IntLiteral(in.take(), number);
      case HEXADECIMAL -> new IntLiteral(in.take(), number, Notation.HEXADECIMAL, text.length());
      case TRUE -> new IntLiteral(in.take(), 1, Notation.BOOLEAN, 0);
      case FALSE -> new IntLiteral(in.take(), 0, Notation.BOOLEAN, 0);
      case BINARY -> new Expression.BinaryLiteral(in.take(), text);
      case QUOTED -> string(in.take(), text);
      case CODE_BLOCK -> new Expression.StringLiteral(in.take(), text, true);
      case QUESTION -> new Expression.Unset(in.take());
      case LEFT_BRACE -> new Expression.BitsLiteral(in.take(), values(Token.RIGHT_BRACE));
      case LEFT_BRACKET -> list(in.take());
      case LEFT_PAREN -> dag(in.take());
      case OPERATOR -> operation(in.take(), text);
      default -> throw in.expected("a value");
    };
  }

  private Expression nameOrInstance(Location at, String name) {
    return in.token == Token.LESS
        ? new Expression.Instance(new Reference(new Identifier(at, name), arguments()))
        : new Expression.Name(at, name);
  }

  private Expression string(Location at, String first) {
    if (in.token != Token.QUOTED) {
      return new Expression.StringLiteral(at, first, false);
    }
    StringBuilder joined = new StringBuilder(first);
    for (; in.token == Token.QUOTED; in.advance()) {
      joined.append(in.lexer.text);
    }
    return new Expression.StringLiteral(at, joined.toString(), false);
  }

  /** Values up to and including {@code closing}. Only a list may end in a comma. */
  private List<Expression> values(Token closing) {
    if (in.accept(closing)) {
      return List.of();
    }
    List<Expression> values = new ArrayList<>(4);
    do {
      values.add(value());
    } while (in.accept(Token.COMMA) && in.token != Token.RIGHT_BRACKET);
    in.expectClosing(closing);
    return values;
  }

  private Expression list(Location at) {
    List<Expression> elements = values(Token.RIGHT_BRACKET);
    return new Expression.ListLiteral(at, elements, in.token == Token.LESS ? typeArgument() : null);
  }

  private Expression dag(Location at) {
    Operator operator = in.token == Token.OPERATOR ? OPERATORS.get(in.lexer.text) : null;
    if (in.token != Token.IDENTIFIER
        && in.token != Token.QUESTION
        && in.token != Token.LEFT_BRACKET
        && operator != Operator.CAST
        && operator != Operator.GETDAGOP) {
      throw in.expected("a dag's operator (a name, a list, '?', !cast or !getdagop)");
    }
    Expression.DagPart head = dagPart();
    List<Expression.DagPart> arguments = new ArrayList<>(4);
    if (in.token == Token.COMMA) {
      throw in.expected("no comma after a dag's operator");
    }
    if (in.token != Token.RIGHT_PAREN) {
      do {
        arguments.add(dagPart());
      } while (in.accept(Token.COMMA));
    }
    in.expectClosing(Token.RIGHT_PAREN);
    return new Expression.Dag(at, head, arguments);
  }

  private Expression.DagPart dagPart() {
    boolean isBareName = in.token == Token.DAG_NAME;
    Expression value = isBareName ? new Expression.Unset(in.location()) : value();
    boolean isNamed = isBareName || in.accept(Token.COLON);
    return new Expression.DagPart(value, isNamed ? in.text(Token.DAG_NAME, "a '$name'") : null);
  }

  private Expression operation(Location at, String name) {
    Operator operator = OPERATORS.get(name);
    if (operator == null) {
      return binder(at, name);
    }
    TypeSyntax type = in.token == Token.LESS ? typeArgument() : null;
    if (type == TypeSyntax.Primitive.CODE) {
      throw TdProblem.CODE_AS_OPERATOR_TYPE.failure(at);
    }
    in.expect(Token.LEFT_PAREN);
    List<Expression> operands =
        operator == Operator.COND
            ? arms()
            : operator == Operator.SWITCH ? cases() : values(Token.RIGHT_PAREN);
    return new Expression.Operation(at, operator, type, operands);
  }

  private List<Expression> arms() {
    List<Expression> operands = new ArrayList<>();
    do {
      operands.add(value());
      in.expect(Token.COLON);
      operands.add(value());
    } while (in.accept(Token.COMMA) && in.token != Token.RIGHT_PAREN);
    in.expectClosing(Token.RIGHT_PAREN);
    return operands;
  }

  private List<Expression> cases() {
    List<Expression> operands = new ArrayList<>();
    operands.add(operand());
    operands.add(value());
    while (in.accept(Token.COLON)) {
      operands.add(value());
      if (!in.accept(Token.COMMA) || in.token == Token.RIGHT_PAREN) {
        throw in.expected("',' and another case, or the default that ends a !switch");
      }
      operands.add(value());
    }
    in.accept(Token.COMMA);
    in.expect(Token.RIGHT_PAREN);
    return operands;
  }

  private Expression binder(Location at, String name) {
    List<String> binders = List.of("foreach", "filter", "sort", "foldl");
    if (!binders.contains(name)) {
      List<String> known = new ArrayList<>(binders);
      known.addAll(OPERATORS.keySet());
      throw TdProblem.UNKNOWN_OPERATOR.at(at, "!" + name).suggesting(name, known).toException();
    }
    in.expect(Token.LEFT_PAREN);
    Expression binder =
        switch (name) {
          case "foreach" -> traversal(at, Kind.FOREACH);
          case "filter" -> traversal(at, Kind.FILTER);
          case "sort" -> traversal(at, Kind.SORT);
          default -> new Expression.Fold(at, operand(), operand(), variable(), variable(), value());
        };
    in.expect(Token.RIGHT_PAREN);
    return binder;
  }

  private Expression traversal(Location at, Kind kind) {
    return new Expression.Traversal(at, kind, variable(), operand(), value());
  }

  private Identifier variable() {
    Identifier variable = in.identifier("a variable name");
    in.expect(Token.COMMA);
    return variable;
  }

  private Expression operand() {
    Expression operand = value();
    in.expect(Token.COMMA);
    return operand;
  }

  private Expression listSelection(Expression target) {
    Location at = in.take();
    List<Range> ranges = new ArrayList<>(1);
    boolean hasComma;
    do {
      ranges.add(range());
      hasComma = in.accept(Token.COMMA);
    } while (hasComma && in.token != Token.RIGHT_BRACKET);
    in.expectClosing(Token.RIGHT_BRACKET);
    return new Expression.ListSelection(at, target, ranges, hasComma);
  }

  /** Ranges up to and including {@code closing}. */
  List<Range> ranges(Token closing) {
    List<Range> ranges = new ArrayList<>(1);
    do {
      ranges.add(range());
    } while (in.accept(Token.COMMA));
    in.expectClosing(closing);
    return ranges;
  }

  Range range() {
    Expression first = value();
    if (in.accept(Token.ELLIPSIS) || in.accept(Token.MINUS)) {
      return new Range(first, value());
    }
    // The lexer reads 1-3 as 1 and -3.
    long negatedLast = in.lexer.number;
    boolean hasLast = in.token == Token.DECIMAL && negatedLast <= 0;
    return new Range(first, hasLast ? new IntLiteral(in.take(), -negatedLast) : null);
  }

  /** The classes or multiclasses after a colon, if there is one. */
  List<Reference> parents() {
    if (!in.accept(Token.COLON)) {
      return List.of();
    }
    List<Reference> parents = new ArrayList<>(2);
    do {
      Identifier name = in.identifier("the name of a class or multiclass");
      parents.add(new Reference(name, in.token == Token.LESS ? arguments() : List.of()));
    } while (in.accept(Token.COMMA));
    return parents;
  }

  private List<Reference.Argument> arguments() {
    in.advance();
    if (in.accept(Token.GREATER)) {
      return List.of();
    }
    List<Reference.Argument> arguments = new ArrayList<>(4);
    do {
      Expression value = value();
      arguments.add(
          in.token == Token.EQUALS ? namedArgument(value) : new Reference.Argument(null, value));
    } while (in.accept(Token.COMMA));
    in.expectClosing(Token.GREATER);
    return arguments;
  }

  private Reference.Argument namedArgument(Expression name) {
    String text;
    if (name instanceof Expression.Name identifier) {
      text = identifier.text();
    } else if (name instanceof Expression.StringLiteral string) {
      text = string.text();
    } else {
      throw TdProblem.SYNTAX.failure(name.location(), "a parameter's name before '='", "a value");
    }
    in.advance();
    return new Reference.Argument(new Identifier(name.location(), text), value());
  }

  TypeSyntax type() {
    return switch (in.token) {
      case BIT -> primitive(TypeSyntax.Primitive.BIT);
      case INT -> primitive(TypeSyntax.Primitive.INT);
      case STRING -> primitive(TypeSyntax.Primitive.STRING);
      case CODE -> primitive(TypeSyntax.Primitive.CODE);
      case DAG -> primitive(TypeSyntax.Primitive.DAG);
      case BITS -> bitsType(in.take());
      case LIST -> {
        in.advance();
        yield new TypeSyntax.ListOf(typeArgument());
      }
      default -> new TypeSyntax.Named(in.identifier("a type"));
    };
  }

  private TypeSyntax primitive(TypeSyntax.Primitive type) {
    in.advance();
    return type;
  }

  private TypeSyntax bitsType(Location at) {
    in.expect(Token.LESS);
    long width = in.lexer.number;
    if (!in.accept(Token.DECIMAL) && !in.accept(Token.HEXADECIMAL)) {
      throw in.expected("the number of bits");
    }
    in.expect(Token.GREATER);
    return new TypeSyntax.Bits(at, width);
  }

  private TypeSyntax typeArgument() {
    int level = in.descend();
    in.expect(Token.LESS);
    TypeSyntax type = type();
    in.expect(Token.GREATER);
    in.ascendTo(level);
    return type;
  }
}
