package dev.jtablegen.backend.tables;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.backend.java.JavaNames;
import dev.jtablegen.backend.java.PerfectHash;
import java.util.List;

/** How a hashed lookup treats one column of its key. The column's name is that of its parameter. */
interface JavaKeyPart {
  /** The part that suits a column which holds these cells. */
  static JavaKeyPart of(JavaColumn column, List<Cell> cells, JavaNames locals) {
    if (!column.column().isString()) {
      return new JavaNumberPart(column);
    }
    return JavaWordsPart.suits(cells)
        ? new JavaWordsPart(column, cells, locals)
        : new JavaTextPart(column, locals);
  }

  /** Mixes a cell into a hash. */
  long hash(long hash, Cell cell, long multiplier);

  /** Statements that do the same to the variable {@code hash}, or else return {@code none}. */
  CodeBlock hashingCode(PerfectHash perfect, String hash, CodeBlock none);

  /** The test of whether the parameter matches the one candidate. */
  CodeBlock comparison(Candidates candidates);

  /** The methods that the code above calls. Other parts may ask for the same ones. */
  default List<MethodSpec> helpers() {
    return List.of();
  }

  /**
   * The rows that a hash can lead to, in generated code.
   *
   * @param index the class of the lookup
   * @param rows the array of them
   * @param at the variable that holds the position of the one that it led to
   * @param row the variable that holds that row
   */
  record Candidates(
      TypeSpec.Builder index, CodeBlock rows, ClassName rowType, String at, String row) {}
}
