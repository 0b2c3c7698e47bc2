package dev.jtablegen.convert;

import dev.jtablegen.convert.ArgumentConverter.Use;
import dev.jtablegen.convert.code.JavaCode;
import dev.jtablegen.convert.code.JavaSyntax;
import dev.jtablegen.convert.code.Local;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Expression.IntLiteral;
import dev.jtablegen.syntax.Expression.Traversal.Kind;
import dev.jtablegen.syntax.Identifier;
import dev.jtablegen.syntax.Range;
import dev.jtablegen.syntax.TypeSyntax;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Converts expressions, other than those of {@link OperatorConverter}.
 *
 * <p>The evaluator's type for an expression need not be the one that javac gives its spelling. Each
 * result carries javac's, and is converted only where a call needs another.
 */
final class ValueConverter {
  private final JavaScope scope;
  private final DeclaredSymbols declarations;
  private final Observations observations;
  private final OperatorConverter operators;
  final ArgumentConverter references;

  ValueConverter(JavaScope scope) {
    this.scope = scope;
    declarations = scope.declarations;
    observations = scope.observations;
    operators = new OperatorConverter(scope, this);
    references = new ArgumentConverter(scope, this);
  }

  JavaValue value(Expression expression) {
    if (expression instanceof Expression.Name name) {
      return scope.value(name);
    } else if (expression instanceof IntLiteral literal) {
      DslType dslType =
          literal.notation() == IntLiteral.Notation.BOOLEAN ? DslType.BIT : DslType.INT;
      return new JavaValue(JavaSyntax.number(literal), dslType, true);
    } else if (expression instanceof Expression.StringLiteral literal) {
      return literal.isCode()
          ? new JavaValue(JavaCode.function("code", JavaSyntax.code(literal.text())), DslType.STR)
          : new JavaValue(JavaSyntax.string(literal.text()), DslType.STR, true);
    } else if (expression instanceof Expression.BinaryLiteral literal) {
      return new JavaValue(
          JavaCode.function("binary", JavaSyntax.string(literal.digits())), DslType.BITS);
    } else if (expression instanceof Expression.BitsLiteral bits) {
      return new JavaValue(JavaCode.function("bitsOf", arguments(bits.elements())), DslType.BITS);
    } else if (expression instanceof Expression.ListLiteral list) {
      return list(list);
    } else if (expression instanceof Expression.Dag dag) {
      return dag(dag);
    } else if (expression instanceof Expression.Instance instance) {
      Symbol type = declarations.recordClass(instance.reference().name().text());
      return new JavaValue(references.convert(type, instance.reference(), Use.VALUE), DslType.REC);
    } else if (expression instanceof Expression.Operation operation) {
      return operators.convert(operation);
    } else if (expression instanceof Expression.Unset) {
      return new JavaValue(new JavaCode.Text("UNSET"), DslType.ANY);
    }
    return compound(expression);
  }

  JavaCode code(Expression expression) {
    return value(expression).code();
  }

  /**
   * A value that is at once converted to the type of a field or parameter, which fixes its width.
   */
  JavaValue assigned(Expression expression) {
    return expression instanceof Expression.BinaryLiteral literal
            && literal.digits().length() < Long.SIZE
        ? new JavaValue(JavaSyntax.binary(literal.digits()), DslType.INT, true)
        : value(expression);
  }

  private JavaValue compound(Expression expression) {
    if (expression instanceof Expression.FieldAccess access) {
      JavaValue target = value(access.target()).as(DslType.REC);
      JavaValue field = scope.fieldAt(access.field(), access.location()).orElseThrow();
      return target.call(field.dslType(), "get", List.of(field.code()));
    } else if (expression instanceof Expression.BitSelection selection) {
      return bits(value(selection.target()), selection.ranges());
    } else if (expression instanceof Expression.ListSelection selection) {
      return elements(selection);
    } else if (expression instanceof Expression.Paste paste) {
      return paste(paste);
    } else if (expression instanceof Expression.Traversal traversal) {
      return traversal(traversal);
    }
    return fold((Expression.Fold) expression);
  }

  /** An expression with the Java type that suits its value, as the receiver of a call needs. */
  JavaValue typed(Expression expression) {
    DslType dslType = observations.dslTypeOf(expression);
    return dslType == DslType.ANY ? value(expression).lifted() : value(expression).as(dslType);
  }

  JavaValue asList(Expression expression) {
    JavaValue list = typed(expression);
    return list.dslType().isList() ? list : list.as(DslType.ANY_LIST);
  }

  List<JavaCode> arguments(List<Expression> expressions) {
    return arguments(expressions, this::code);
  }

  List<JavaCode> arguments(List<Expression> expressions, Function<Expression, JavaCode> converter) {
    return scope.comments.arguments(expressions, Expression::location, converter);
  }

  /** Converts arguments, and adds the Java type of each to {@code types}. */
  List<JavaCode> typedArguments(List<Expression> expressions, List<DslType> types) {
    return arguments(
        expressions,
        each -> {
          JavaValue value = value(each);
          types.add(value.dslType());
          return value.code();
        });
  }

  private JavaValue list(Expression.ListLiteral list) {
    List<DslType> types = new ArrayList<>();
    List<JavaCode> arguments = new ArrayList<>();
    TypeSyntax type = list.elementType();
    if (type != null) {
      types.add(DslType.of(declarations.expand(type)));
      arguments.add(scope.type(type));
    }
    arguments.addAll(typedArguments(list.elements(), types));
    if (arguments.size() > 1) {
      // The first argument selects the overload.
      List<JavaCode> rest = scope.variadic(List.copyOf(arguments.subList(1, arguments.size())));
      arguments.subList(1, arguments.size()).clear();
      arguments.addAll(rest);
    }
    return new JavaValue(
        JavaCode.function("list", arguments),
        types.isEmpty() ? DslType.ANY_LIST : types.get(0).list());
  }

  private JavaValue dag(Expression.Dag dag) {
    Expression.DagPart head = dag.operator();
    JavaCode operator =
        head.name() == null
            ? value(head.value()).as(DslType.REC).code()
            : named(value(head.value()), head.name());
    List<JavaCode> arguments =
        scope.comments.arguments(
            dag.arguments(), part -> part.value().location(), this::dagArgument);
    return new JavaValue(operator.call("of", scope.variadic(arguments)), DslType.DAG);
  }

  private JavaCode dagArgument(Expression.DagPart part) {
    if (part.name() == null) {
      return code(part.value());
    }
    return part.value() instanceof Expression.Unset
        ? JavaCode.function("arg", JavaSyntax.string(part.name()))
        : named(value(part.value()), part.name());
  }

  private static JavaCode named(JavaValue value, String name) {
    return value.lifted().code().call("as", JavaSyntax.string(name));
  }

  JavaValue bits(JavaValue number, List<Range> ranges) {
    JavaValue target = number.as(DslType.BITS);
    Range first = ranges.get(0);
    Expression last = first.last();
    if (ranges.size() == 1 && isNumber(first.first())) {
      if (last == null) {
        return target.call(DslType.BIT, "bit", List.of(code(first.first())));
      } else if (isNumber(last)) {
        return target.call(DslType.BITS, "bits", arguments(List.of(first.first(), last)));
      }
    }
    return target.call(DslType.BITS, "select", spans(ranges));
  }

  private static boolean isNumber(Expression expression) {
    return expression instanceof IntLiteral literal
        && literal.notation() != IntLiteral.Notation.BOOLEAN;
  }

  List<JavaCode> spans(List<Range> ranges) {
    return scope.comments.arguments(
        ranges,
        range -> range.first().location(),
        range -> {
          if (range.last() != null) {
            return JavaCode.function("span", arguments(List.of(range.first(), range.last())));
          }
          return (isList(range.first()) ? asList(range.first()) : value(range.first())).code();
        });
  }

  boolean isList(Expression expression) {
    return observations.dslTypeOf(expression).isList();
  }

  private JavaValue elements(Expression.ListSelection selection) {
    JavaValue list = asList(selection.target());
    Range first = selection.ranges().get(0);
    if (selection.ranges().size() == 1
        && first.last() == null
        && !selection.trailingComma()
        && !isList(first.first())) {
      return list.call(
          list.dslType().element(),
          "get",
          List.of(value(first.first()).asArgument(DslType.INT).code()));
    }
    return list.call(list.dslType(), "slice", spans(selection.ranges()));
  }

  private JavaValue paste(Expression.Paste paste) {
    JavaValue left = value(paste.left());
    Expression right = paste.right();
    if (isList(paste.left())) {
      JavaValue list = left.as(observations.dslTypeOf(paste.left()));
      return right == null ? list : list.call(list.dslType(), "paste", List.of(code(right)));
    }
    List<Expression> rest = new ArrayList<>();
    while (right instanceof Expression.Paste next && !isList(next.left())) {
      rest.add(next.left());
      right = next.right();
    }
    rest.add(right == null ? new Expression.StringLiteral(paste.location(), "", false) : right);
    List<JavaCode> parts = new ArrayList<>(List.of(left.code()));
    parts.addAll(arguments(rest));
    return new JavaValue(JavaCode.function("paste", parts), DslType.STR);
  }

  private JavaValue traversal(Expression.Traversal each) {
    boolean overDag =
        each.kind() == Kind.FOREACH && observations.dslTypeOf(each.source()) == DslType.DAG;
    JavaValue source = overDag ? typed(each.source()) : asList(each.source());
    Binding binding =
        bind(
            List.of(each.variable()),
            List.of(overDag ? DslType.ANY : source.dslType().element()),
            each.body(),
            body -> each.kind() == Kind.FILTER ? body.as(DslType.BIT) : body.lifted());
    return switch (each.kind()) {
      case FOREACH ->
          source.call(overDag ? DslType.DAG : binding.result().list(), "map", binding.arguments());
      case FILTER -> source.call(source.dslType(), "filter", binding.arguments());
      case SORT -> source.call(source.dslType(), "sortedBy", binding.arguments());
    };
  }

  private JavaValue fold(Expression.Fold fold) {
    JavaValue start = value(fold.start());
    if (!start.isLiteral() && observations.dslTypeOf(fold.start()) != DslType.ANY) {
      start = start.as(observations.dslTypeOf(fold.start()));
    }
    DslType dslType = start.dslType();
    JavaValue source = asList(fold.source());
    UnaryOperator<JavaValue> adapt =
        start.isLiteral() ? body -> body.as(dslType) : JavaValue::lifted;
    List<JavaCode> arguments = new ArrayList<>(List.of(start.code()));
    arguments.addAll(
        bind(
                List.of(fold.accumulator(), fold.variable()),
                List.of(dslType, source.dslType().element()),
                fold.body(),
                adapt)
            .arguments());
    return source.call(dslType, "fold", arguments);
  }

  /** The names of some variables followed by their lambda, and the type of its body. */
  private record Binding(List<JavaCode> arguments, DslType result) {}

  private Binding bind(
      List<Identifier> variables,
      List<DslType> types,
      Expression body,
      UnaryOperator<JavaValue> adapt) {
    return scope.inScope(
        () -> {
          List<JavaCode> arguments = new ArrayList<>();
          List<Local> parameters = new ArrayList<>();
          for (int i = 0; i < variables.size(); i++) {
            String name = variables.get(i).text();
            arguments.add(JavaSyntax.string(name));
            parameters.add(scope.newLocal(name, types.get(i)));
            scope.bind(name, parameters.get(i), types.get(i));
          }
          JavaValue result = adapt.apply(value(body));
          arguments.add(new JavaCode.Lambda(parameters, result.code()));
          return new Binding(arguments, result.dslType());
        });
  }
}
