package dev.jtablegen.convert;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.Observer;
import dev.jtablegen.model.Field;
import dev.jtablegen.model.Type;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.TypeSyntax;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.Optional;

/** What only evaluation tells: the type of each expression, and what each name means. */
final class Observations implements Observer {
  record Resolution(Meaning meaning, Location declaration) {}

  record FieldUse(TypeSyntax type, Location declaration) {}

  private final IdentityHashMap<Expression, Type> types = new IdentityHashMap<>();
  private final IdentityHashMap<Expression.Name, Resolution> names = new IdentityHashMap<>();
  private final IdentityHashMap<Location, FieldUse> fields = new IdentityHashMap<>();

  @Override
  public void typed(Expression expression, Type type) {
    types.put(expression, type);
  }

  @Override
  public void resolved(Expression.Name name, Meaning meaning, Location declaration) {
    names.put(name, new Resolution(meaning, declaration));
  }

  @Override
  public void fieldNamed(Location use, Field field, Location declaration) {
    fields.putIfAbsent(use, new FieldUse(TypeSpelling.of(field.type()), declaration));
  }

  /** The Java type that suits the value of an expression. */
  DslType dslTypeOf(Expression expression) {
    Type type = types.get(expression);
    return type == null ? DslType.ANY : DslType.of(type);
  }

  TypeSyntax typeOf(Expression expression) {
    Type type = types.get(expression);
    return type == null ? TypeSyntax.Primitive.INT : TypeSpelling.of(type);
  }

  Resolution resolutionOf(Expression.Name name) {
    return Objects.requireNonNull(names.get(name), name.text());
  }

  /** The field that is named there; none for a {@code let} around no record. */
  Optional<FieldUse> fieldAt(Location use) {
    return Optional.ofNullable(fields.get(use));
  }
}
