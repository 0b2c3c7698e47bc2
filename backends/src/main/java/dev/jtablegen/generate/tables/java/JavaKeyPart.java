package dev.jtablegen.generate.tables.java;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.PerfectHash;
import dev.jtablegen.generate.tables.model.Cell;
import java.util.List;

/** How a hashed lookup treats one column of its key. The column's name is that of its parameter. */
interface JavaKeyPart {
  /** The part that suits a column which holds these cells, one for each row of the table. */
  static JavaKeyPart of(JavaColumn column, List<Cell> cells, JavaNames locals) {
    if (!column.column().isString()) {
      return new JavaNumberPart(column);
    }
    JavaKeyPart whole =
        JavaWordsPart.suits(cells)
            ? new JavaWordsPart(column, cells, locals)
            : new JavaTextPart(column, locals);
    return JavaSampledPart.around(whole, column, cells);
  }

  /** Statements that read the parameter into variables, or else return {@code none}. */
  default CodeBlock readingCode(CodeBlock none) {
    return CodeBlock.of("");
  }

  /** Whether hashing needs those variables. If not, they wait until there is a candidate. */
  default boolean readsToHash() {
    return true;
  }

  /** Mixes a cell into a hash. */
  long hash(long hash, Cell cell, long multiplier);

  /** Statements that do the same to the variable {@code hash}, or else return {@code none}. */
  CodeBlock hashingCode(PerfectHash perfect, String hash, CodeBlock none);

  /** The test of whether the parameter matches the one candidate. */
  CodeBlock comparison(Candidate candidate);

  /** The methods that the code above calls. Other parts may ask for the same ones. */
  default List<MethodSpec> helpers() {
    return List.of();
  }

  /**
   * The one row that a hash leads to, in generated code.
   *
   * @param index the class of the lookup, to which a part may add tables
   * @param at the variable that holds the row's position
   * @param row the variable that holds the row
   */
  record Candidate(GeneratedType index, String at, String row) {}
}
