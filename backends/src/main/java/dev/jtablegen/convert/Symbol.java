package dev.jtablegen.convert;

import com.palantir.javapoet.ClassName;
import dev.jtablegen.convert.code.JavaCode;
import dev.jtablegen.convert.code.JavaSyntax;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.syntax.TypeSyntax;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Something that Java names by a constant.
 *
 * @param file where it is declared
 * @param factory of a class or multiclass that has parameters
 */
record Symbol(
    Kind kind, String name, @Nullable TypeSyntax type, String file, @Nullable Factory factory) {
  /** In the order in which they get a name that several want. */
  enum Kind {
    DEF,
    VARIABLE,
    CLASS,
    MULTICLASS,
    FIELD
  }

  Symbol(Kind kind, String name, @Nullable TypeSyntax type, String file) {
    this(kind, name, type, file, null);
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

  DslType dslType() {
    return type == null ? DslType.REC : DslType.of(type);
  }

  ClassName javaType() {
    return TypeSpelling.dsl(
        switch (kind) {
          case DEF -> "Def";
          case CLASS -> "RecClass";
          case MULTICLASS -> "Multiclass";
          case FIELD, VARIABLE -> dslType().javaName + "Field";
        });
  }

  /** It mentions no other constant, since Java initialises classes in no fixed order. */
  JavaCode initializer() {
    if (type != null) {
      return TypeSpelling.field(type, name);
    }
    String factory = kind == Kind.DEF ? "def" : kind == Kind.CLASS ? "recordClass" : "multiclass";
    return JavaCode.function(factory, JavaSyntax.string(name));
  }
}
