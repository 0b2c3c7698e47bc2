package dev.jtablegen.convert;

import com.palantir.javapoet.ClassName;
import dev.jtablegen.Td;
import dev.jtablegen.convert.code.JavaCode;
import dev.jtablegen.convert.code.JavaSyntax;
import dev.jtablegen.convert.code.LineBreaker;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.model.Type;
import dev.jtablegen.syntax.TypeSyntax;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something that Java names by a constant.
 *
 * @param file where it is declared
 * @param factory of a class or multiclass that has parameters
 */
public record Symbol(
    Kind kind, String name, @Nullable TypeSyntax type, String file, @Nullable Factory factory) {
  /** In the order in which they get a name that several want. */
  public enum Kind {
    DEF,
    VARIABLE,
    CLASS,
    MULTICLASS,
    FIELD
  }

  Symbol(Kind kind, String name, @Nullable TypeSyntax type, String file) {
    this(kind, name, type, file, null);
  }

  /** A def, class or multiclass, wherever it is declared. */
  public static Symbol of(Kind kind, String name) {
    return new Symbol(kind, name, null, "");
  }

  /**
   * A field, unless the DSL cannot spell its type: that of {@code ?} or of a def without a class.
   */
  public static Optional<Symbol> ofField(String name, Type type) {
    return canSpell(type)
        ? Optional.of(new Symbol(Kind.FIELD, name, TypeSpelling.of(type), ""))
        : Optional.empty();
  }

  private static boolean canSpell(Type type) {
    return switch (type.kind()) {
      case UNSET -> false;
      case LIST -> canSpell(type.element());
      case RECORD -> !type.classes().isEmpty();
      default -> true;
    };
  }

  /** The constants that a static import of {@code Td} brings, whose names no symbol can have. */
  public static List<String> namesOfTd() {
    return Stream.of(Td.class.getFields()).map(Field::getName).toList();
  }

  /**
   * Equal for the symbols that one constant can stand for. Only a field's declaration needs more of
   * its type than Java knows, so {@code bits<16> Inst} and {@code bits<32> Inst} are one.
   */
  String key() {
    String ofType =
        type == null ? "" : kind == Kind.FIELD ? dslType().name() : TypeSpelling.key(type);
    return kind + " " + name + " " + ofType;
  }

  /** What tells its constant from another of that name. */
  String suffix() {
    return type == null
        ? kind.name().toLowerCase(Locale.ROOT)
        : JavaNames.lowerCamel(dslType().javaName);
  }

  /** The same where fields of one Java type stay apart, as in {@code bits8}. */
  public String exactSuffix() {
    return type == null ? suffix() : TypeSpelling.word(type);
  }

  DslType dslType() {
    return type == null ? DslType.REC : DslType.of(type);
  }

  public ClassName javaType() {
    return switch (kind) {
      case DEF -> ApiType.DEF.className();
      case CLASS -> ApiType.REC_CLASS.className();
      case MULTICLASS -> ApiType.MULTICLASS.className();
      case FIELD, VARIABLE -> dslType().fieldType();
    };
  }

  /** It mentions no other constant, since Java initialises classes in no fixed order. */
  public String initializer() {
    if (type != null) {
      return LineBreaker.of(TypeSpelling.field(type, name));
    }
    String factory = kind == Kind.DEF ? "def" : kind == Kind.CLASS ? "recordClass" : "multiclass";
    return LineBreaker.of(JavaCode.function(factory, JavaSyntax.string(name)));
  }
}
