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

  private final String javaPackage;
  private final Set<Path> unshared;
  private final JavaNames typeNames = JavaNames.ofTypes();
  private final Map<List<Object>, ClassName> classes = new HashMap<>();
  private final Set<String> reserved = new HashSet<>(Symbol.namesOfTd());

  /** Each root gets its own class for the {@code unshared} files, which they read differently. */
  PackagePlan(String javaPackage, Set<Path> unshared) {
    this.javaPackage = javaPackage;
    this.unshared = unshared;
    // What the spelling of a long string, of a split list and of each statement starts with.
    reserved.addAll(List.of("String", "java", JavaScope.TD));
    reserved.forEach(typeNames::reserve);
    typeNames.reserve(Constants.NESTED);
    typeNames.reserve(List.class.getSimpleName());
    for (ApiType type : ApiType.values()) {
      typeNames.reserve(type.className().simpleName());
    }
    for (DslType dslType : DslType.values()) {
      typeNames.reserve(dslType.javaName);
      typeNames.reserve(dslType.fieldType().simpleName());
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
