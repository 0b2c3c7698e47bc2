package dev.jtablegen.processor;

import java.util.Optional;

/** A file for javac's directory of generated sources, at a path such as {@code a/b/C.java}. */
record GeneratedFile(String path, String content) {
  private static final String JAVA = ".java";

  static GeneratedFile ofClass(String className, String content) {
    return new GeneratedFile(className.replace('.', '/') + JAVA, content);
  }

  /** Empty if it is not Java. */
  Optional<String> className() {
    return path.endsWith(JAVA)
        ? Optional.of(path.substring(0, path.length() - JAVA.length()).replace('/', '.'))
        : Optional.empty();
  }
}
