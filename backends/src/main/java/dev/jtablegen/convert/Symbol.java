package dev.jtablegen.convert;

import com.palantir.javapoet.ClassName;
import dev.jtablegen.syntax.TypeSyntax;
import org.jspecify.annotations.Nullable;

/**
 * Something that Java names by a constant.
 *
 * @param file where it is declared
 * @param rank orders the fields of one name by their declarations
 */
record Symbol(Kind kind, String name, @Nullable TypeSyntax type, String file, int rank) {
  /** In the order in which they get a name that several want. */
  enum Kind {
    DEF,
    VARIABLE,
    CLASS,
    MULTICLASS,
    FIELD
  }

  String typeWord() {
    return type == null ? "" : TypeSpelling.word(type);
  }

  /** Equal for the symbols that share a constant. */
  String key() {
    return kind + " " + name + (type == null ? "" : " " + TypeSpelling.key(type));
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
