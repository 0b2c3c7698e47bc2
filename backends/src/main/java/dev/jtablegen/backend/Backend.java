package dev.jtablegen.backend;

import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.model.RecordSet;
import java.util.Set;

/**
 * Turns records into files. Implementations are found by {@link java.util.ServiceLoader} on every
 * run and may be called from several threads, so keep them small and stateless.
 */
public interface Backend {
  /** The flag that selects this backend, without its dash, such as {@code gen-register-info}. */
  String action();

  /** One line for {@code --help}. */
  String summary();

  /** The names of the options that it takes, each given as {@code -name=value}. */
  default Set<String> options() {
    return Set.of();
  }

  default Set<Language> languages() {
    return Set.of(Language.TEXT);
  }

  /** Whether the annotation processor should run this backend on these records unasked. */
  default boolean isCalledFor(RecordSet records) {
    return false;
  }

  /** The same, where the description only adds to a target that {@code .td} files define. */
  default boolean isCalledForByExtension(RecordSet records) {
    return isCalledFor(records);
  }

  /**
   * Whether it calls {@code DefRecord.historyOf}, which evaluation otherwise need not allow for.
   */
  default boolean readsHistory() {
    return false;
  }

  /** Whether it calls {@link Job#description}, which a run otherwise need not keep. */
  default boolean readsDescription() {
    return false;
  }

  /** Whether it prints the locations of anonymous defs, and they must be llvm-tblgen's. */
  default boolean printsLlvmLocations() {
    return false;
  }

  /** Makes its checks when llvm-tblgen is about to perform the action. An error prevents that. */
  default void checkBeforeHandingOn(Job job) {}

  /**
   * Writes the output. If an error is reported, whatever was written is discarded.
   *
   * @throws DiagnosticException to report an error and stop
   */
  void run(Job job);
}
