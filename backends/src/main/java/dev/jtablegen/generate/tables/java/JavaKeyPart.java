package dev.jtablegen.generate.tables.java;

import com.palantir.javapoet.CodeBlock;
import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.PerfectHash;
import dev.jtablegen.generate.tables.model.Cell;
import java.util.List;

/**
 * How a hashed lookup treats one column of its key. Its templates have the holes {@code key} for
 * the parameter, {@code hash}, {@code none} for a miss, and {@code row} and {@code at} for the
 * candidate.
 */
interface JavaKeyPart {
  /** The part that suits a column which holds these cells, one for each row of the table. */
  static JavaKeyPart of(JavaColumn column, List<Cell> cells, JavaNames locals) {
    if (!column.column().isString()) {
      return new JavaNumberPart(column);
    }
    JavaKeyPart whole =
        JavaWordsPart.suits(cells)
            ? new JavaWordsPart(column, cells, locals)
            : new JavaTextPart(locals);
    return JavaSampledPart.around(whole, cells);
  }

  /** Mixes a cell into a hash. */
  long hash(long hash, Cell cell, long multiplier);

  /** Adds statements that do the same to the parameter, or else return. */
  void addHashing(GeneratedMethod find, PerfectHash perfect);

  /** The test of whether it matches the one candidate, after any statements that this needs. */
  CodeBlock comparison(GeneratedType index, GeneratedMethod find);

  /** Adds the methods that the code above calls, unless another part has. */
  default void addHelpers(GeneratedType index) {}
}
