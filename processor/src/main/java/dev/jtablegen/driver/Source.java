package dev.jtablegen.driver;

import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.eval.Evaluator;
import dev.jtablegen.syntax.Statement;
import dev.jtablegen.td.TdReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/** The main input of a run, in whatever language. */
public interface Source {
  /** Its path as the user spelt it. */
  String name();

  /** The run's settings, with whatever the input itself adds to them. */
  default Settings adjust(Settings settings) {
    return settings;
  }

  /** Has the evaluator execute each statement, and returns them. */
  Iterable<Statement> evaluate(TdReader reader, Evaluator evaluator, Diagnostics diagnostics)
      throws IOException;

  /** Whether {@link #evaluate} goes through the statements that it reads just once. */
  default boolean iteratesOnce() {
    return false;
  }

  /** The files that {@link #evaluate} read, besides itself and those that the reader included. */
  default Collection<String> dependencies() {
    return List.of();
  }

  /** A {@code .td} file. */
  static Source td(Path file) {
    return td(file.toString(), reader -> reader.read(file));
  }

  /** The {@code .td} statements that {@code read} gets from the run's reader. */
  static Source td(String name, Function<TdReader, Iterable<Statement>> read) {
    return new Source() {
      @Override
      public String name() {
        return name;
      }

      @Override
      public boolean iteratesOnce() {
        return true;
      }

      @Override
      public Iterable<Statement> evaluate(
          TdReader reader, Evaluator evaluator, Diagnostics diagnostics) {
        Iterable<Statement> statements = read.apply(reader);
        for (Statement statement : statements) {
          evaluator.execute(statement);
        }
        return statements;
      }
    };
  }
}
