package dev.jtablegen.driver;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How to run the user's llvm-tblgen.
 *
 * @param program the one that the user named, if it is not to be found on the {@code PATH}
 * @param jobs how many may run at once
 */
public record LlvmSettings(Optional<String> program, int jobs) {
  public static final LlvmSettings DEFAULT = naming(null);

  /** Runs one for each core. */
  public static LlvmSettings naming(@Nullable String program) {
    return new LlvmSettings(
        Optional.ofNullable(program), Runtime.getRuntime().availableProcessors());
  }
}
