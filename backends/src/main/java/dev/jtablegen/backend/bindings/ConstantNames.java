package dev.jtablegen.backend.bindings;

import dev.jtablegen.backend.java.JavaNames;
import java.util.Locale;

/**
 * Names the constants of one description. TableGen keeps classes, defs, multiclasses and fields
 * apart and Java does not, so whichever asks later for a name gets its kind as a suffix.
 */
public final class ConstantNames {
  /** What a constant stands for. */
  public enum Kind {
    CLASS,
    DEF,
    MULTICLASS,
    FIELD
  }

  /** A statically imported constant would hide these types, or clash with those of {@code Td}. */
  private final JavaNames taken =
      new JavaNames(
          "Td",
          "Target",
          "ValueType",
          "List",
          "Map",
          "Set",
          "String",
          "Math",
          "System",
          "Integer",
          "Long",
          "INT",
          "BIT",
          "STRING",
          "CODE",
          "DAG",
          "NAME",
          "UNSET");

  public String claim(String name, Kind kind) {
    return claim(name, JavaNames.identifier(name + "_" + kind.name().toLowerCase(Locale.ROOT)));
  }

  /** For a field whose name another field has with another type. */
  public String claimQualified(String className, String field) {
    return taken.claim(JavaNames.identifier(className + "_" + field));
  }

  private String claim(String name, String otherwise) {
    String plain = JavaNames.identifier(name);
    return taken.claim(taken.isTaken(plain) ? otherwise : plain);
  }
}
