package dev.jtablegen.backend.convert;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.Type;
import dev.jtablegen.syntax.Identifier;
import dev.jtablegen.syntax.TypeSyntax;
import java.util.Locale;
import java.util.function.Function;

/** Spells types, which have no aliases in them, for the DSL. */
final class Types {
  private Types() {}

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

  /** A word that tells types apart, such as {@code bits5} or {@code RegisterList}. */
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
  static Code value(TypeSyntax type, Function<String, Code> classes) {
    if (type instanceof TypeSyntax.Primitive primitive) {
      return new Code.Text(primitive.name());
    } else if (type instanceof TypeSyntax.Bits bits) {
      return Code.function("bitsType", width(bits));
    } else if (type instanceof TypeSyntax.ListOf list) {
      return Code.function("listType", value(list.element(), classes));
    }
    return classes.apply(word(type));
  }

  /** A field or parameter of that type, such as {@code bits(5, "rd")}. */
  static Code field(TypeSyntax type, String name, Function<String, Code> classes) {
    Code quoted = JavaSyntax.string(name);
    boolean isList = type instanceof TypeSyntax.ListOf;
    TypeSyntax element = type instanceof TypeSyntax.ListOf list ? list.element() : type;
    String suffix = isList ? "List" : "";
    if (element instanceof TypeSyntax.ListOf) {
      Function<String, Code> asType =
          each ->
              classes.apply(each) instanceof Code.Text text && text.text().startsWith("\"")
                  ? Code.function("recordClass", text)
                  : classes.apply(each);
      return Code.function("anyList", value(element, asType), quoted);
    } else if (element instanceof TypeSyntax.Bits bits) {
      return Code.function("bits" + suffix, width(bits), quoted);
    } else if (element instanceof TypeSyntax.Named) {
      return Code.function("rec" + suffix, classes.apply(word(element)), quoted);
    } else if (type == TypeSyntax.Primitive.INT || type == TypeSyntax.Primitive.CODE) {
      return Code.function(type == TypeSyntax.Primitive.INT ? "integer" : "codeField", quoted);
    }
    return Code.function(word(type), quoted);
  }

  private static Code width(TypeSyntax.Bits bits) {
    return new Code.Text(Long.toString(bits.width()));
  }
}
