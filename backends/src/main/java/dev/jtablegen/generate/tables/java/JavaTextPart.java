package dev.jtablegen.generate.tables.java;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;
import static dev.jtablegen.emit.java.JavaMembers.staticMethod;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.PerfectHash;
import dev.jtablegen.generate.tables.model.Cell;
import java.util.List;

/** A column of any strings, which are hashed and compared a character at a time. */
record JavaTextPart(JavaColumn column, JavaNames locals) implements JavaKeyPart {

  @Override
  public long hash(long hash, Cell cell, long multiplier) {
    return PerfectHash.stepOver(hash, cell.foldedText(), multiplier);
  }

  @Override
  public CodeBlock hashingCode(PerfectHash perfect, String hash, CodeBlock none) {
    String key = column.name();
    String i = locals.claim("i");
    return CodeBlock.builder()
        .addStatement("$L = $L", hash, perfect.stepCode(hash, key + ".length()"))
        .beginControlFlow("for (int $1L = 0; $1L < $2L.length(); $1L++)", i, key)
        .addStatement(
            "$L = $L", hash, perfect.stepCode(hash, "fold(" + key + ".charAt(" + i + "))"))
        .endControlFlow()
        .build();
  }

  @Override
  public CodeBlock comparison(Candidate candidate) {
    return CodeBlock.of(
        "($1L.equals($2L.$1L) || matches($1L, $2L.$1L))", column.name(), candidate.row());
  }

  @Override
  public List<MethodSpec> helpers() {
    return List.of(
        staticMethod(INT, "fold")
            .addParameter(char.class, "c")
            .addComment("Both differences are negative only from 'a' to 'z'.")
            .addStatement("return c - (('a' - 1 - c & c - 'z' - 1) >> 31 & 32)")
            .build(),
        staticMethod(BOOLEAN, "matches")
            .addParameter(String.class, "key")
            .addParameter(String.class, "held")
            .addCode(
                """
                if (key.length() != held.length()) {
                  return false;
                }
                for (int i = 0; i < key.length(); i++) {
                  if (fold(key.charAt(i)) != fold(held.charAt(i))) {
                    return false;
                  }
                }
                return true;
                """)
            .build());
  }
}
