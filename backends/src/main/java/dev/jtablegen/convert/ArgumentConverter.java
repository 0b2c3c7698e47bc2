package dev.jtablegen.convert;

import dev.jtablegen.convert.code.JavaCode;
import dev.jtablegen.convert.code.JavaSyntax;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Identifier;
import dev.jtablegen.syntax.Reference;
import java.util.Iterator;
import java.util.List;

/** Gives a class or multiclass its arguments, through its factory wherever that means the same. */
record ArgumentConverter(JavaScope scope, ValueConverter values) {
  /** Where the arguments stand. */
  enum Use {
    /** An anonymous def, which is shared with others by its arguments as they are written. */
    VALUE,
    PARENT,
    /** The parent of a multiclass, which gets its arguments without a conversion to their types. */
    MULTICLASS_PARENT
  }

  JavaCode convert(Symbol symbol, Reference reference, Use use) {
    List<Reference.Argument> written = reference.arguments();
    if (written.isEmpty() && use != Use.VALUE) {
      return scope.constant(symbol);
    }
    Factory factory = symbol.factory();
    if (factory == null || !startsWithRequired(written, factory, use)) {
      return scope.constant(symbol).call("of", arguments(written, List.of(), use));
    }
    return scope.callFactory(symbol, factory, arguments(written, factory.required(), use));
  }

  private static boolean startsWithRequired(
      List<Reference.Argument> written, Factory factory, Use use) {
    List<Factory.Parameter> required = factory.required();
    if (written.size() < required.size()) {
      return false;
    }
    for (int i = 0; i < required.size(); i++) {
      Identifier name = written.get(i).name();
      if (name != null && (use == Use.VALUE || !name.text().equals(required.get(i).name()))) {
        return false;
      }
    }
    return true;
  }

  private List<JavaCode> arguments(
      List<Reference.Argument> written, List<Factory.Parameter> typed, Use use) {
    Iterator<Factory.Parameter> parameters = typed.iterator();
    return scope.comments.arguments(
        written,
        argument -> argument.value().location(),
        argument -> {
          Expression expression = argument.value();
          JavaValue value =
              use == Use.MULTICLASS_PARENT ? values.value(expression) : values.assigned(expression);
          Identifier name = argument.name();
          if (!parameters.hasNext()) {
            return name == null
                ? value.code()
                : JavaCode.function("named", JavaSyntax.string(name.text()), value.code());
          }
          JavaCode code = parameters.next().accept(value, isEmptyList(expression));
          return name == null ? code : new JavaCode.Labelled("/* " + name.text() + "= */", code);
        });
  }

  private static boolean isEmptyList(Expression expression) {
    return expression instanceof Expression.ListLiteral list
        && list.elements().isEmpty()
        && list.elementType() == null;
  }
}
