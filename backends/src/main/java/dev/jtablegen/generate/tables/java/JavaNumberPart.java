package dev.jtablegen.generate.tables.java;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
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

  /** The statements that do what {@link #hashWide} does. */
  static CodeBlock hashWideCode(PerfectHash perfect, String hash, String number) {
    return CodeBlock.builder()
        .addStatement("$L = $L", hash, perfect.stepCode(hash, number + " >>> 32"))
        .addStatement("$L = $L", hash, perfect.stepCode(hash, number + " & 0xFFFFFFFFL"))
        .build();
  }

  @Override
  public long hash(long hash, Cell cell, long multiplier) {
    return isWide()
        ? hashWide(hash, cell.number(), multiplier)
        : PerfectHash.step(hash, cell.number(), multiplier);
  }

  @Override
  public CodeBlock hashingCode(PerfectHash perfect, String hash, CodeBlock none) {
    String number = column.number(column.name());
    return isWide()
        ? hashWideCode(perfect, hash, number)
        : CodeBlock.of("$L = $L;\n", hash, perfect.stepCode(hash, number));
  }

  @Override
  public CodeBlock comparison(Candidate candidate) {
    String held = candidate.row() + "." + column.name();
    return CodeBlock.of("$L == $L", column.number(column.name()), column.number(held));
  }

  private boolean isWide() {
    return column.numberType().equals(TypeName.LONG);
  }
}
