package dev.jtablegen.convert;

import dev.jtablegen.convert.code.LineBreaker;
import dev.jtablegen.model.Type;
import dev.jtablegen.syntax.TypeSyntax;

/**
 * How the DSL declares a field.
 *
 * @param javaType a simple name in {@code dev.jtablegen}, such as {@code BitsField}
 * @param initializer a call of the static members of {@code Td}, such as {@code bits(8, "opcode")}
 * @param suffix what tells its constant from another of that name, such as {@code bits8}
 */
public record FieldConstant(String javaType, String initializer, String suffix) {
  /** Whether the DSL can spell a type. That of {@code ?} or of a def without a class it cannot. */
  public static boolean canSpell(Type type) {
    return switch (type.kind()) {
      case UNSET -> false;
      case LIST -> canSpell(type.element());
      case RECORD -> !type.classes().isEmpty();
      default -> true;
    };
  }

  public static FieldConstant of(String name, Type type) {
    TypeSyntax syntax = TypeSpelling.of(type);
    Symbol field = new Symbol(Symbol.Kind.FIELD, name, syntax, "");
    return new FieldConstant(
        field.javaType().simpleName(),
        LineBreaker.of(field.initializer()),
        TypeSpelling.word(syntax));
  }
}
