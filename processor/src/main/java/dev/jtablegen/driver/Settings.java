package dev.jtablegen.driver;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.eval.Limits;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * What holds for a whole run.
 *
 * @param suppressedTags the warnings that are not to be shown
 */
public record Settings(
    List<Path> includePath,
    List<String> macros,
    Set<String> suppressedTags,
    Limits limits,
    LlvmSettings llvm) {
  public Settings {
    includePath = List.copyOf(includePath);
    macros = List.copyOf(macros);
    suppressedTags = Set.copyOf(suppressedTags);
  }

  public boolean shows(Diagnostic warning) {
    return !suppressedTags.contains(warning.tag());
  }
}
