package dev.jtablegen.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import org.junit.jupiter.api.Test;

final class OperandKindTypesTest {
  @Test
  void aValueTypeInPlaceOfAKindDoesNotCompile() {
    var source =
        JavaFileObjects.forSourceString(
            "Use",
            """
            import dev.jtablegen.target.*;
            class Use {
              void add(Instruction it, Tuples pairs) {
                it.in(OperandKind.IMM8, "a").in(dev.jtablegen.Td.def("GPR"), "b").in(pairs.ofWidth(2), "c");
                it.in(ValueType.I32, "d");
              }
            }
            """);
    var compilation = Compiler.javac().withOptions("-proc:none").compile(source);
    assertThat(compilation).hadErrorCount(1);
    assertThat(compilation).hadErrorContaining("ValueType").inFile(source).onLine(5);
  }
}
