package dev.jtablegen.annotated;

import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Identifier;
import dev.jtablegen.syntax.Range;
import dev.jtablegen.syntax.Reference;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Replaces some names in an expression, except where a variable of the expression hides them. */
record Substitution(Predicate<String> applies, Function<Expression.Name, Expression> replacement) {
  Expression in(Expression expression) {
    if (expression instanceof Expression.Name name) {
      return applies.test(name.text()) ? replacement.apply(name) : name;
    } else if (expression instanceof Expression.Operation e) {
      return new Expression.Operation(e.location(), e.operator(), e.type(), inAll(e.operands()));
    } else if (expression instanceof Expression.FieldAccess e) {
      return new Expression.FieldAccess(e.location(), in(e.target()), e.field());
    } else if (expression instanceof Expression.BitsLiteral e) {
      return new Expression.BitsLiteral(e.location(), inAll(e.elements()));
    } else if (expression instanceof Expression.ListLiteral e) {
      return new Expression.ListLiteral(e.location(), inAll(e.elements()), e.elementType());
    } else if (expression instanceof Expression.Dag e) {
      return new Expression.Dag(
          e.location(), inPart(e.operator()), e.arguments().stream().map(this::inPart).toList());
    } else if (expression instanceof Expression.Instance e) {
      return new Expression.Instance(inArguments(e.reference()));
    } else if (expression instanceof Expression.BitSelection e) {
      return new Expression.BitSelection(e.location(), in(e.target()), inRanges(e.ranges()));
    } else if (expression instanceof Expression.ListSelection e) {
      return new Expression.ListSelection(
          e.location(), in(e.target()), inRanges(e.ranges()), e.trailingComma());
    } else if (expression instanceof Expression.Paste e) {
      return new Expression.Paste(
          e.location(), in(e.left()), e.right() == null ? null : in(e.right()));
    }
    return inBinder(expression);
  }

  Reference inArguments(Reference reference) {
    return new Reference(
        reference.name(),
        reference.arguments().stream()
            .map(argument -> new Reference.Argument(argument.name(), in(argument.value())))
            .toList());
  }

  private Expression inBinder(Expression expression) {
    if (expression instanceof Expression.Traversal e) {
      Expression body = without(e.variable()).in(e.body());
      return new Expression.Traversal(e.location(), e.kind(), e.variable(), in(e.source()), body);
    } else if (expression instanceof Expression.Fold e) {
      Expression body = without(e.accumulator()).without(e.variable()).in(e.body());
      return new Expression.Fold(
          e.location(), in(e.start()), in(e.source()), e.accumulator(), e.variable(), body);
    }
    return expression;
  }

  private Substitution without(Identifier variable) {
    return new Substitution(applies.and(name -> !name.equals(variable.text())), replacement);
  }

  private List<Expression> inAll(List<Expression> expressions) {
    return expressions.stream().map(this::in).toList();
  }

  private Expression.DagPart inPart(Expression.DagPart part) {
    return new Expression.DagPart(in(part.value()), part.name());
  }

  private List<Range> inRanges(List<Range> ranges) {
    return ranges.stream()
        .map(range -> new Range(in(range.first()), range.last() == null ? null : in(range.last())))
        .toList();
  }
}
