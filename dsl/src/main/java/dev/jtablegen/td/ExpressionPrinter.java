package dev.jtablegen.td;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Identifier;
import dev.jtablegen.syntax.Operator;
import dev.jtablegen.syntax.Range;
import dev.jtablegen.syntax.Reference;
import dev.jtablegen.syntax.TypeSyntax;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Prints values and types. The language has no parentheses, so where a tree that Java built would
 * be read differently, an operator that gives back its operand stands in for them.
 */
record ExpressionPrinter(Lines out, Shadows shadows) {
  void value(Expression expression) {
    out.nest(1);
    print(expression, false);
    out.nest(-1);
  }

  /** Prints the name of a def or the right side of a paste, where a brace would end it. */
  void name(Expression expression) {

    if (hasBrace(expression)) {
      grouped(expression);
    } else {
      print(expression, true);
    }
  }

  private static boolean hasBrace(Expression expression) {
    boolean hasBrace = startsWithBrace(expression);
    for (Expression part = expression; part != null; part = part.leftPart()) {
      hasBrace |= part instanceof Expression.BitSelection;
    }
    return hasBrace;
  }

  /** The expression that supplies the first token, or a paste that will be grouped. */
  private static Expression start(Expression expression) {
    Expression left = expression.leftPart();
    if (left == null) {
      return expression;
    }
    return left instanceof Expression.Paste ? left : start(left);
  }

  static boolean startsWithBrace(Expression expression) {
    Expression start = start(expression);
    return start instanceof Expression.BitsLiteral
        || (start instanceof Expression.BinaryLiteral binary && !LiteralPrinter.fitsToken(binary));
  }

  private void grouped(Expression expression) {
    boolean isString =
        expression instanceof Expression.Paste paste
            && (paste.left() instanceof Expression.StringLiteral
                || paste.right() instanceof Expression.StringLiteral);
    out.append(isString ? "!cast<string>(" : "!if(true, ");
    value(expression);
    out.append(isString ? ")" : ", ?)");
  }

  private void print(Expression expression, boolean namesAreText) {
    Expression left = expression.leftPart();
    if (left == null) {
      if (namesAreText && expression instanceof Expression.Name name && name.isGlobal()) {
        globalAsText(name);
      } else {
        primary(expression);
      }
      return;
    }
    boolean needsValue =
        !(expression instanceof Expression.Paste)
            && namesAreText
            && left instanceof Expression.Name name
            && name.isGlobal();
    if (left instanceof Expression.Paste || needsValue) {
      grouped(left);
    } else {
      print(left, namesAreText);
    }
    suffix(expression);
  }

  /**
   * A def spells its own name anyway, and a list can only follow a list, where names are values.
   */
  private void globalAsText(Expression.Name name) {
    String spelling = shadows.spell(name);
    boolean isPlain =
        shadows.isList(name.text()) || (shadows.isDef(name.text()) && spelling.equals(name.text()));
    out.append(isPlain ? spelling : "!cast<string>(" + spelling + ")");
  }

  private void suffix(Expression expression) {
    if (expression instanceof Expression.FieldAccess access) {
      out.append(".").append(Names.checked(access.location(), access.field()));
    } else if (expression instanceof Expression.BitSelection selection) {
      ranges("{", selection.ranges(), "}");
    } else if (expression instanceof Expression.ListSelection selection) {
      ranges("[", selection.ranges(), selection.trailingComma() ? ",]" : "]");
    } else if (expression instanceof Expression.Paste paste) {
      out.append(" #");
      if (paste.right() != null) {
        out.space(paste.right().location());
        name(withoutCast(paste.right()));
      }
    }
  }

  /**
   * Java casts a field after {@code #}, so that an unknown one is not taken for its spelling. A
   * known one needs no cast, as the paste makes the same.
   */
  private Expression withoutCast(Expression pasted) {
    if (pasted instanceof Expression.Paste paste) {
      return new Expression.Paste(paste.location(), withoutCast(paste.left()), paste.right());
    }
    if (pasted instanceof Expression.Operation cast
        && cast.operator() == Operator.CAST
        && cast.type() == TypeSyntax.Primitive.STRING
        && !hasBrace(cast.operands().get(0))
        && !(cast.operands().get(0) instanceof Expression.Paste)
        && start(cast.operands().get(0)) instanceof Expression.Name name
        && !name.isGlobal()
        && !shadows.isPlain(name.text())) {
      return cast.operands().get(0);
    }
    return pasted;
  }

  private void primary(Expression expression) {
    if (expression instanceof Expression.Name name) {
      out.append(
          name.isGlobal() ? shadows.spell(name) : Names.checked(name.location(), name.text()));
    } else if (expression instanceof Expression.IntLiteral literal) {
      out.append(LiteralPrinter.number(literal));
    } else if (expression instanceof Expression.StringLiteral literal) {
      out.append(LiteralPrinter.string(literal.text(), literal.isCode()));
    } else if (expression instanceof Expression.BinaryLiteral literal) {
      out.append(LiteralPrinter.binary(literal));
    } else if (expression instanceof Expression.Instance instance) {
      reference(instance.reference(), true);
    } else if (expression instanceof Expression.Dag dag) {
      dag(dag);
    } else if (expression instanceof Expression.BitsLiteral bits) {
      values("{", bits.elements(), "}");
    } else if (expression instanceof Expression.ListLiteral list) {
      List<Expression> elements = list.elements();
      values(!elements.isEmpty() && startsWithBrace(elements.get(0)) ? "[ " : "[", elements, "]");
      typeArgument(list.elementType());
    } else if (expression instanceof Expression.Operation operation) {
      operation(operation);
    } else if (expression instanceof Expression.Traversal each) {
      out.append(each.kind().spelling() + "(" + Names.checked(each.variable()) + ", ");
      operand(each.source());
      body(each.body(), each.variable());
    } else if (expression instanceof Expression.Fold fold) {
      out.append("!foldl(");
      operand(fold.start());
      operand(fold.source());
      out.append(Names.checked(fold.accumulator()) + ", " + Names.checked(fold.variable()) + ", ");
      body(fold.body(), fold.accumulator(), fold.variable());
    } else {
      out.append("?");
    }
  }

  private void body(Expression body, Identifier... variables) {
    int scope = shadows.open();
    for (Identifier variable : variables) {
      shadows.declare(variable.text());
    }
    value(body);
    shadows.close(scope);
    out.append(")");
  }

  private void operand(Expression operand) {
    value(operand);
    out.comma(operand.location());
  }

  private void operation(Expression.Operation operation) {
    out.append(operation.operator().spelling());
    typeArgument(
        operation.type() == TypeSyntax.Primitive.CODE
            ? TypeSyntax.Primitive.STRING
            : operation.type());
    List<Expression> operands = operation.operands();
    out.append("(");
    for (int i = 0; i < operands.size(); i++) {
      if (followsColon(operation, i)) {
        out.append(": ");
      } else if (i > 0) {
        out.comma(operands.get(i).location());
      }
      value(operands.get(i));
    }
    out.append(")");
  }

  private static boolean followsColon(Expression.Operation operation, int index) {
    return operation.operator() == Operator.COND
        ? index % 2 == 1
        : operation.operator() == Operator.SWITCH && index > 0 && index % 2 == 0;
  }

  private void dag(Expression.Dag dag) {
    Expression operator = dag.operator().value();
    boolean isAllowed = mayStartDag(start(operator));
    out.append(isAllowed ? "(" : "([ ");
    value(operator);
    out.append(isAllowed ? "" : "][0]");
    dagName(dag.operator(), ":$");
    List<Expression.DagPart> arguments = dag.arguments();
    for (int i = 0; i < arguments.size(); i++) {
      Expression.DagPart argument = arguments.get(i);
      Expression value = argument.value();
      if (i == 0) {
        out.space(value.location());
      } else {
        out.comma(value.location());
      }
      boolean isBareName = value instanceof Expression.Unset && argument.name() != null;
      // A bracket or brace right after the operator would select from it.
      if (i == 0
          && dag.operator().name() == null
          && (startsWithBrace(value) || start(value) instanceof Expression.ListLiteral)) {
        grouped(value);
      } else if (!isBareName) {
        value(value);
      }
      dagName(argument, isBareName ? "$" : ":$");
    }
    out.append(")");
  }

  private static boolean mayStartDag(Expression start) {
    return start instanceof Expression.Name
        || start instanceof Expression.Instance
        || start instanceof Expression.Unset
        || start instanceof Expression.ListLiteral
        || (start instanceof Expression.Operation operation
            && (operation.operator() == Operator.CAST
                || operation.operator() == Operator.GETDAGOP));
  }

  private void dagName(Expression.DagPart part, String prefix) {
    String name = part.name();
    if (name != null) {
      if (!Names.isDagName(name)) {
        throw TdProblem.NOT_EXPORTABLE.failure(part.value().location(), "$" + name);
      }
      out.append(prefix).append(name);
    }
  }

  void reference(Reference reference, boolean needsBrackets) {
    out.append(Names.checked(reference.name()));
    if (needsBrackets || !reference.arguments().isEmpty()) {
      out.append("<").nest(1);
      if (!reference.arguments().isEmpty()) {
        // Only where no break between the arguments would do.
        out.nest(1);
        out.mayBreak(reference.arguments().get(0).value().location()).nest(-1);
      }
      each(
          reference.arguments(),
          argument -> argument.value().location(),
          argument -> {
            if (argument.name() != null) {
              out.append(Names.checked(argument.name())).append(" = ");
            }
            value(argument.value());
          });
      out.append(">").nest(-1);
    }
  }

  private void values(String opening, List<Expression> values, String closing) {
    out.append(opening);
    each(values, Expression::location, this::value);
    out.append(closing);
  }

  void ranges(String opening, List<Range> ranges, String closing) {
    out.append(opening)
        .append(opening.equals("[") && startsWithBrace(ranges.get(0).first()) ? " " : "");
    each(ranges, range -> range.first().location(), this::range);
    out.append(closing);
  }

  void range(Range range) {
    value(range.first());
    if (range.last() != null) {
      out.append("...");
      value(range.last());
    }
  }

  /** Prints items with commas between them. */
  <T> void each(List<T> items, Function<T, Location> located, Consumer<T> printer) {
    for (int i = 0; i < items.size(); i++) {
      if (i > 0) {
        out.comma(located.apply(items.get(i)));
      }
      printer.accept(items.get(i));
    }
  }

  private void typeArgument(@Nullable TypeSyntax type) {
    if (type != null) {
      out.append("<");
      type(type);
      out.append(">");
    }
  }

  void type(TypeSyntax type) {
    if (type instanceof TypeSyntax.Primitive primitive) {
      out.append(primitive.name().toLowerCase(Locale.ROOT));
    } else if (type instanceof TypeSyntax.Bits bits) {
      out.append("bits<" + bits.width() + ">");
    } else if (type instanceof TypeSyntax.ListOf list) {
      out.append("list");
      typeArgument(list.element());
    } else if (type instanceof TypeSyntax.Named named) {
      out.append(Names.checked(named.name()));
    }
  }
}
