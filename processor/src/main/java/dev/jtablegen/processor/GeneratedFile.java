package dev.jtablegen.processor;

import dev.jtablegen.diagnostics.Location;
import java.util.Optional;

/** A file for javac's directory of generated sources, at a path such as {@code a/b/C.java}. */
record GeneratedFile(String path, String content, Location origin) {
  private static final String JAVA = ".java";

  static GeneratedFile ofClass(String className, String content) {
    return new GeneratedFile(className.replace('.', '/') + JAVA, content, Location.NOWHERE);
  }

  /** Empty if it is not Java. */
  Optional<String> className() {
    return path.endsWith(JAVA)
        ? Optional.of(path.substring(0, path.length() - JAVA.length()).replace('/', '.'))
        : Optional.empty();
  }
}
