package dev.jtablegen.generate.tables.java;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.PerfectHash;
import dev.jtablegen.generate.tables.model.Cell;

/** A column of a key that is compared as a number. */
record JavaNumberPart(JavaColumn column) implements JavaKeyPart {

  /**
   * Mixes in a {@code long} by halves. Whole, its top bit would reach one bit of the hash whatever
   * the multiplier, where the next part could cancel it.
   */
  static long hashWide(long hash, long number, long multiplier) {
    return PerfectHash.step(
        PerfectHash.step(hash, number >>> 32, multiplier), number & 0xFFFFFFFFL, multiplier);
  }

  /** Adds the statements that do what {@link #hashWide} does. */
  static void addWideHashing(GeneratedMethod find, PerfectHash perfect, String number) {
    find.code(perfect.stepCode(number + " >>> 32"))
        .code(perfect.stepCode(number + " & 0xFFFFFFFFL"));
  }

  @Override
  public long hash(long hash, Cell cell, long multiplier) {
    return isWide()
        ? hashWide(hash, cell.number(), multiplier)
        : PerfectHash.step(hash, cell.number(), multiplier);
  }

  @Override
  public void addHashing(GeneratedMethod find, PerfectHash perfect) {
    if (isWide()) {
      addWideHashing(find, perfect, column.number("${key}"));
    } else {
      find.code(perfect.stepCode(column.number("${key}")));
    }
  }

  @Override
  public CodeBlock comparison(GeneratedType index, GeneratedMethod find) {
    return index.fill(column.number("${key}") + " == " + column.number("${row}.${key}"));
  }

  private boolean isWide() {
    return column.numberType().equals(TypeName.LONG);
  }
}
