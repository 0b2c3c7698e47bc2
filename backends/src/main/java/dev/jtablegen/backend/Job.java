package dev.jtablegen.backend;

import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.TextOutput;
import dev.jtablegen.syntax.Statement;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** One run of a {@link Backend}: what it reads, and where it writes. */
public interface Job {
  /** An option that every backend takes. It is on unless it is {@code 0} or {@code false}. */
  String LONG_STRING_LITERALS = "long-string-literals";

  RecordSet records();

  /** What the records were evaluated from, for a backend that {@link Backend#readsDescription}. */
  List<Statement> description();

  /** The path of the main input as the user spelt it. */
  String inputFile();

  Diagnostics diagnostics();

  Language language();

  /** The value of one of {@link Backend#options}, or of {@link #LONG_STRING_LITERALS}. */
  Optional<String> option(String name);

  /** Where {@link Language#TEXT} goes. */
  TextOutput text();

  /** The package of {@link Language#JAVA} output. */
  String javaPackage();

  /** Writes the source of a top-level type of {@link #javaPackage}, with its package line. */
  default void writeJava(String typeName, String source) {
    writeJava(typeName, source, Location.NOWHERE);
  }

  /** The same, where a fault in the type's name is reported at the record that asks for it. */
  void writeJava(String typeName, String source, Location origin);

  /**
   * Computes an analysis once for all the jobs of a run. Others that ask for it meanwhile wait, and
   * share its failure.
   */
  <T> T shared(Class<T> analysis, Function<Job, T> compute);

  /**
   * Runs parts that write nothing, side by side. Their messages come as if they had run in turn, up
   * to the first that throws.
   */
  default void inParallel(List<Consumer<Job>> parts) {
    for (Consumer<Job> part : parts) {
      part.accept(this);
    }
  }
}
