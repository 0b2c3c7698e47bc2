package dev.jtablegen.processor;

import dev.jtablegen.compiler.JavaSource;
import dev.jtablegen.driver.LimitFlags;
import dev.jtablegen.driver.LlvmSettings;
import dev.jtablegen.driver.Settings;
import dev.jtablegen.eval.Limits;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** What javac's {@code -A} flags say, for every description of a compilation. */
record JavacOptions(Settings settings, Duration timeout) {
  private static final String INCLUDE_PATH = "jtablegen.includePath";
  private static final String MACROS = "jtablegen.macros";
  private static final String SUPPRESS = "jtablegen.suppress";
  private static final String LIMITS = "jtablegen.limits";
  private static final String TIMEOUT = "jtablegen.timeout";
  private static final String LLVM_TBLGEN = "jtablegen.llvmTblgen";

  static final Set<String> NAMES =
      Set.of(INCLUDE_PATH, MACROS, SUPPRESS, LIMITS, TIMEOUT, LLVM_TBLGEN);

  static JavacOptions read(Map<String, String> options) {
    List<Path> includePath =
        split(options, INCLUDE_PATH, File.pathSeparator).stream().map(Path::of).toList();
    Set<String> suppressed = Set.copyOf(split(options, SUPPRESS, ","));
    return new JavacOptions(
        new Settings(
            includePath,
            split(options, MACROS, ","),
            suppressed,
            limits(options),
            LlvmSettings.naming(options.get(LLVM_TBLGEN))),
        timeout(options));
  }

  private static Limits limits(Map<String, String> options) {
    Limits limits = Limits.DEFAULT;
    for (String setting : split(options, LIMITS, ",")) {
      String[] parts = setting.split("=", 2);
      limits = LimitFlags.set(limits, parts[0], parts.length == 2 ? parts[1] : "");
    }
    return limits;
  }

  private static List<String> split(Map<String, String> options, String name, String separator) {
    String[] parts = Objects.toString(options.get(name), "").split(separator, -1);
    return Stream.of(parts).map(String::strip).filter(part -> !part.isEmpty()).toList();
  }

  private static Duration timeout(Map<String, String> options) {
    String seconds = Objects.toString(options.get(TIMEOUT), "" + JavaSource.DEFAULT_SECONDS);
    if (!LimitFlags.isCount(seconds)) {
      throw ProcessorProblem.BAD_PROCESSOR_OPTION.refuse(TIMEOUT, "a number of seconds", seconds);
    }
    return Duration.ofSeconds(Integer.parseInt(seconds));
  }
}
