package dev.jtablegen.annotated;

import dev.jtablegen.Bit;
import dev.jtablegen.Bits;
import dev.jtablegen.Code;
import dev.jtablegen.Dag;
import dev.jtablegen.Int;
import dev.jtablegen.OfClass;
import dev.jtablegen.Rec;
import dev.jtablegen.RecList;
import dev.jtablegen.RecordClass;
import dev.jtablegen.Str;
import dev.jtablegen.Width;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.syntax.Identifier;
import dev.jtablegen.syntax.TypeSyntax;
import dev.jtablegen.syntax.TypeSyntax.Primitive;
import java.lang.annotation.Annotation;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * The TableGen type of each Java type.
 *
 * @param classNames gives the name of a record class, once it is declared
 */
record PropertyTypes(Texts texts, Function<Class<?>, String> classNames) {
  private static final Set<Class<?>> TRUTHS = Set.of(boolean.class, Boolean.class, Bit.class);
  private static final Set<Class<?>> STRINGS = Set.of(String.class, Str.class);
  private static final Set<Class<?>> NUMBERS =
      Set.of(
          byte.class,
          short.class,
          int.class,
          long.class,
          Byte.class,
          Short.class,
          Integer.class,
          Long.class,
          Int.class,
          Bits.class);

  TypeSyntax of(Property property) {
    return of(property.type(), property);
  }

  private TypeSyntax of(Type type, Property property) {
    if (type instanceof ParameterizedType generic && generic.getRawType() == List.class) {
      return new TypeSyntax.ListOf(of(generic.getActualTypeArguments()[0], property));
    }
    if (type instanceof WildcardType wildcard) {
      return of(wildcard.getUpperBounds()[0], property);
    }
    if (type == RecList.class) {
      return new TypeSyntax.ListOf(of(Rec.class, property));
    }
    Class<?> plain = type instanceof Class<?> each ? each : Object.class;
    allow(Width.class, NUMBERS.contains(plain), "a whole number", property);
    allow(Code.class, STRINGS.contains(plain), "a String", property);
    allow(OfClass.class, Rec.class.isAssignableFrom(plain), "a Rec or RecList", property);
    if (NUMBERS.contains(plain)) {
      return number(property);
    } else if (STRINGS.contains(plain)) {
      return property.annotation(Code.class).isPresent() ? Primitive.CODE : Primitive.STRING;
    } else if (TRUTHS.contains(plain)) {
      return Primitive.BIT;
    }
    return plain == Dag.class ? Primitive.DAG : named(type, plain, property);
  }

  private TypeSyntax number(Property property) {
    Location at = texts.locate(property.siteOf(Width.class));
    Optional<Width> width = property.annotation(Width.class);
    if (width.isPresent() && width.get().value() < 0) {
      throw AnnotationProblem.MISPLACED_ANNOTATION.failure(at, "a width cannot be negative");
    }
    return width.isPresent() ? new TypeSyntax.Bits(at, width.get().value()) : Primitive.INT;
  }

  private TypeSyntax named(Type type, Class<?> plain, Property property) {
    Location at = texts.locate(property.siteOf(OfClass.class));
    if (Rec.class.isAssignableFrom(plain)) {
      OfClass declared =
          property
              .annotation(OfClass.class)
              .orElseThrow(() -> unsupported(type, at, "say which class with @OfClass"));
      return new TypeSyntax.Named(new Identifier(at, declared.value()));
    }
    if (plain.isEnum() || plain.isAnnotationPresent(RecordClass.class)) {
      return new TypeSyntax.Named(new Identifier(at, classNames.apply(plain)));
    }
    throw unsupported(
        type,
        at,
        plain.isRecord()
            ? "annotate it with @RecordClass"
            : "use a whole number, boolean, String, enum, @RecordClass, Rec, Dag or a List of those");
  }

  private static DiagnosticException unsupported(Type type, Location at, String advice) {
    return AnnotationProblem.UNSUPPORTED_JAVA_TYPE.failure(at, type.getTypeName(), advice);
  }

  private void allow(
      Class<? extends Annotation> annotation, boolean applies, String what, Property property) {
    if (!applies && property.annotation(annotation).isPresent()) {
      throw AnnotationProblem.MISPLACED_ANNOTATION.failure(
          texts.locate(property.siteOf(annotation)),
          "@" + annotation.getSimpleName() + " is for " + what);
    }
  }
}
