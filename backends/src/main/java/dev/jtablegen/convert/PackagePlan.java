package dev.jtablegen.convert;

import com.palantir.javapoet.ClassName;
import dev.jtablegen.emit.java.JavaNames;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Names the classes of a package. Roots that read the same file share its class. */
final class PackagePlan {
  /** The types that converted code imports or declares, beside those of expressions and fields. */
  private static final List<String> USED_TYPES =
      List.of(
          "Description",
          "Scope",
          "TableGen",
          "ConvertedFrom",
          "Td",
          "Def",
          "RecClass",
          "Multiclass",
          "Body",
          "ClassBody",
          "Header",
          "Bindings",
          "Instance",
          "Parent",
          "ListExpr",
          "Names",
          "List");

  private final String javaPackage;
  private final Set<Path> unshared;
  private final JavaNames typeNames = JavaNames.ofTypes();
  private final Map<List<Object>, ClassName> classes = new HashMap<>();
  private final Set<String> reserved = new HashSet<>(Constants.RESERVED);

  /** Each root gets its own class for the {@code unshared} files, which they read differently. */
  PackagePlan(String javaPackage, Set<Path> unshared) {
    this.javaPackage = javaPackage;
    this.unshared = unshared;
    USED_TYPES.forEach(typeNames::reserve);
    Constants.RESERVED.forEach(typeNames::reserve);
    for (DslType dslType : DslType.values()) {
      typeNames.reserve(dslType.javaName);
      typeNames.reserve(dslType.javaName + "Field");
    }
  }

  /**
   * The class for one use of a file.
   *
   * @param use tells apart the classes that one root has for the file
   * @param stem what a new class is named after
   */
  ClassName classFor(int root, Path file, String use, String stem) {
    return classes.computeIfAbsent(
        List.of(unshared.contains(file) ? root : 0, file, use),
        unused -> {
          String name = typeNames.claim(JavaNames.upperCamel(stem));
          reserved.add(name);
          return ClassName.get(javaPackage, name);
        });
  }

  /** The names that no constant or variable may have, since it would hide something. */
  Set<String> reservedNames() {
    return reserved;
  }
}
