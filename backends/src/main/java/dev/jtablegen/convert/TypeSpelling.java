package dev.jtablegen.convert;

import dev.jtablegen.convert.code.JavaCode;
import dev.jtablegen.convert.code.JavaSyntax;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.Type;
import dev.jtablegen.syntax.Identifier;
import dev.jtablegen.syntax.TypeSyntax;
import java.util.Locale;
import java.util.function.Function;

/** Spells types, which have no aliases in them, for the DSL. */
final class TypeSpelling {
  private TypeSpelling() {}

  /** A declaration's type for a value; where none fits, only the name will matter. */
  static TypeSyntax of(Type type) {
    return switch (type.kind()) {
      case INT, UNSET -> TypeSyntax.Primitive.INT;
      case BIT -> TypeSyntax.Primitive.BIT;
      case BITS -> new TypeSyntax.Bits(Location.NOWHERE, type.width());
      case STRING -> TypeSyntax.Primitive.STRING;
      case DAG -> TypeSyntax.Primitive.DAG;
      case LIST -> new TypeSyntax.ListOf(of(type.element()));
      case RECORD ->
          new TypeSyntax.Named(
              new Identifier(
                  Location.NOWHERE, type.classes().isEmpty() ? "" : type.classes().get(0).name()));
    };
  }

  /**
   * Equal for types that are one, unlike {@link #word}: a class may be called {@code RegisterList}.
   */
  static String key(TypeSyntax type) {
    if (type instanceof TypeSyntax.ListOf list) {
      return "list<" + key(list.element()) + ">";
    }
    return type instanceof TypeSyntax.Bits bits ? "bits<" + bits.width() + ">" : word(type);
  }

  /** A word for a type within a Java name, such as {@code bits5} or {@code RegisterList}. */
  static String word(TypeSyntax type) {
    if (type instanceof TypeSyntax.Primitive primitive) {
      return primitive == TypeSyntax.Primitive.CODE
          ? "string"
          : primitive.name().toLowerCase(Locale.ROOT);
    } else if (type instanceof TypeSyntax.Bits bits) {
      return "bits" + bits.width();
    } else if (type instanceof TypeSyntax.ListOf list) {
      return word(list.element()) + "List";
    }
    return ((TypeSyntax.Named) type).name().text();
  }

  /** The type as a value, such as {@code listType(INT)}. */
  static JavaCode value(TypeSyntax type, Function<String, JavaCode> classes) {
    if (type instanceof TypeSyntax.Primitive primitive) {
      return new JavaCode.Text(primitive.name());
    } else if (type instanceof TypeSyntax.Bits bits) {
      return JavaCode.function("bitsType", width(bits));
    } else if (type instanceof TypeSyntax.ListOf list) {
      return JavaCode.function("listType", value(list.element(), classes));
    }
    return classes.apply(word(type));
  }

  /** A parameter of that type, such as {@code rec(Register, "rd")}. */
  static JavaCode.Call parameter(TypeSyntax type, String name, Function<String, JavaCode> classes) {
    return field(type, name, classes, classes);
  }

  /** A field of that type that mentions no constant, such as {@code rec("Register", "rd")}. */
  static JavaCode field(TypeSyntax type, String name) {
    return field(
        type,
        name,
        JavaSyntax::string,
        each -> JavaCode.function("recordClass", JavaSyntax.string(each)));
  }

  private static JavaCode.Call field(
      TypeSyntax type,
      String name,
      Function<String, JavaCode> classArgument,
      Function<String, JavaCode> classAsType) {
    JavaCode quoted = JavaSyntax.string(name);
    boolean isList = type instanceof TypeSyntax.ListOf;
    TypeSyntax element = type instanceof TypeSyntax.ListOf list ? list.element() : type;
    String suffix = isList ? "List" : "";
    if (element instanceof TypeSyntax.ListOf) {
      return JavaCode.function("anyList", value(element, classAsType), quoted);
    } else if (element instanceof TypeSyntax.Bits bits) {
      return JavaCode.function("bits" + suffix, width(bits), quoted);
    } else if (element instanceof TypeSyntax.Named) {
      return JavaCode.function("rec" + suffix, classArgument.apply(word(element)), quoted);
    } else if (type == TypeSyntax.Primitive.INT || type == TypeSyntax.Primitive.CODE) {
      return JavaCode.function(type == TypeSyntax.Primitive.INT ? "integer" : "codeField", quoted);
    }
    return JavaCode.function(word(type), quoted);
  }

  private static JavaCode width(TypeSyntax.Bits bits) {
    return new JavaCode.Text(Long.toString(bits.width()));
  }
}
