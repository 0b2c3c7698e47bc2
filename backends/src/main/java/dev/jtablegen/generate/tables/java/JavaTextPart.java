package dev.jtablegen.generate.tables.java;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;

import com.palantir.javapoet.CodeBlock;
import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.PerfectHash;
import dev.jtablegen.generate.tables.model.Cell;

/** A column of any strings, which are hashed and compared a character at a time. */
record JavaTextPart(JavaNames locals) implements JavaKeyPart {

  @Override
  public long hash(long hash, Cell cell, long multiplier) {
    return PerfectHash.stepOver(hash, cell.foldedText(), multiplier);
  }

  @Override
  public void addHashing(GeneratedMethod find, PerfectHash perfect) {
    find.bind("i", locals.claim("i"))
        .code(perfect.stepCode("${key}.length()"))
        .code("for (int ${i} = 0; ${i} < ${key}.length(); ${i}++) {")
        .code("  " + perfect.stepCode("fold(${key}.charAt(${i}))") + "\n}");
  }

  @Override
  public CodeBlock comparison(GeneratedType index, GeneratedMethod find) {
    return index.fill("(${key}.equals(${row}.${key}) || matches(${key}, ${row}.${key}))");
  }

  @Override
  public void addHelpers(GeneratedType index) {
    if (index.hasMethod("fold")) {
      return;
    }
    index
        .staticMethod(INT, "fold")
        .takes(char.class, "c")
        .code("// Both differences are negative only from 'a' to 'z'.")
        .returns("c - (('a' - 1 - c & c - 'z' - 1) >> 31 & 32)");
    index
        .staticMethod(BOOLEAN, "matches")
        .takes(String.class, "key", "held")
        .code(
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
            """);
  }
}
