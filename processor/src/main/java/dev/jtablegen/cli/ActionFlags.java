package dev.jtablegen.cli;

import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Language;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.SourceVersion;

/**
 * A backend with the flags that were given for it.
 *
 * @param options values by the flag's name, ours and the backend's alike
 */
record ActionFlags(Backend backend, Map<String, String> options) {

  Optional<String> get(RunFlag flag) {
    return Optional.ofNullable(options.get(flag.spelling));
  }

  /** The path after {@code -o}, or nothing for standard output. */
  Optional<String> output() {
    return "-".equals(options.get(RunFlag.OUTPUT.spelling))
        ? Optional.empty()
        : get(RunFlag.OUTPUT);
  }

  Language language() {
    String name =
        get(RunFlag.LANGUAGE).orElse(backend.languages().contains(Language.TEXT) ? "cpp" : "java");
    Language language =
        switch (name) {
          case "java" -> Language.JAVA;
          case "cpp", "c++" -> Language.TEXT;
          default ->
              throw CliProblem.BAD_FLAG_VALUE.refuse(
                  RunFlag.LANGUAGE.spelling, "cpp or java", name);
        };
    if (!backend.languages().contains(language)) {
      throw CliProblem.UNSUPPORTED_LANGUAGE.refuse(backend.action(), name);
    }
    return language;
  }

  /** The package of Java output, or the empty string for text. */
  String javaPackage() {
    return language() == Language.TEXT ? "" : requirePackage("Java output");
  }

  /** The package, for {@code what} writes Java and so needs a folder too. */
  String requirePackage(String what) {
    if (get(RunFlag.PACKAGE).isEmpty() || output().isEmpty()) {
      throw CliProblem.MISSING_FLAG.refuse(what, "-package=NAME and -o FOLDER");
    }
    String name = get(RunFlag.PACKAGE).get();
    if (!SourceVersion.isName(name)) {
      throw CliProblem.BAD_FLAG_VALUE.refuse(
          RunFlag.PACKAGE.spelling, "a Java package's name", name);
    }
    return name;
  }
}
