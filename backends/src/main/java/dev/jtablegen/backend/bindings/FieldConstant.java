package dev.jtablegen.backend.bindings;

import dev.jtablegen.backend.java.JavaText;
import dev.jtablegen.model.Type;

/**
 * How the DSL declares a field.
 *
 * @param javaType a simple name in {@code dev.jtablegen}, such as {@code BitsField}
 * @param initializer a call of the static members of {@code Td}, such as {@code bits(8, "opcode")}
 */
public record FieldConstant(String javaType, String initializer) {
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
    boolean isList = type.kind() == Type.Kind.LIST;
    Type item = isList ? type.element() : type;
    String[] spelling =
        switch (item.kind()) {
          case BIT -> new String[] {"Bit", "bit(", "bitList("};
          case BITS ->
              new String[] {
                "Bits", "bits(" + item.width() + ", ", "bitsList(" + item.width() + ", "
              };
          case INT, UNSET -> new String[] {"Int", "integer(", "intList("};
          case STRING -> new String[] {"Str", "string(", "stringList("};
          case DAG -> new String[] {"Dag", "dag(", "dagList("};
          case RECORD ->
              new String[] {
                "Rec", "rec(" + className(item) + ", ", "recList(" + className(item) + ", "
              };
          case LIST -> new String[] {"Any", "", "anyList(" + typeOf(item) + ", "};
        };
    return new FieldConstant(
        spelling[0] + (isList ? "ListField" : "Field"),
        spelling[isList ? 2 : 1] + JavaText.literal(name) + ")");
  }

  private static String typeOf(Type type) {
    return switch (type.kind()) {
      case BITS -> "bitsType(" + type.width() + ")";
      case LIST -> "listType(" + typeOf(type.element()) + ")";
      case RECORD -> "recordClass(" + className(type) + ")";
      default -> type.kind().name();
    };
  }

  private static String className(Type type) {
    return JavaText.literal(type.classes().get(0).name()).toString();
  }
}
