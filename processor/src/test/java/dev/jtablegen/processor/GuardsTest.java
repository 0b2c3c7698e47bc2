package dev.jtablegen.processor;

import static com.google.common.truth.Truth.assertThat;
import static dev.jtablegen.processor.Build.ops;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever a description does, the compiler's JVM, which here is the test's, lives on. */
class GuardsTest {
  @Test
  void exception() {
    Build build = Build.of(ops("Integer.parseInt(\"x\"); // here"));
    assertThat(build.failsWith("description-threw").message()).contains("NumberFormatException");
  }

  @Test
  void exceptionInAStaticInitialiserNamesItsCaller() {
    Build build =
        Build.of(
            ops("td.def(op.of(\"\", Sizes.FIRST));"),
            "class Sizes {\n static final int FIRST = List.<Integer>of().get(0); // here\n}");
    assertThat(build.failsWith("description-threw").message()).contains("p/Ops.java:8:");
  }

  @Test
  void stackOverflow() {
    Build.of(
            ops("Deep.down(0, 0, 0, 0);"),
            "class Deep {\n static long down(long a, long b, long c, long d) { return down(b, c, d, a) + a + b + c + d; } // here\n}")
        .failsWith("description-recurses");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "System.exit(3);",
        "Runtime.getRuntime().halt(3);",
        "List.of(3).forEach(System::exit);",
        "try { Runtime.getRuntime().exit(3); } catch (Throwable swallowed) { return; }"
      })
  void exit(String statement) {
    Build.of(ops(statement + " // here")).failsWith("description-exited");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "while (true) { try { Thread.sleep(9999); } catch (Throwable swallowed) { continue; } }",
        "for (int i = 0; i >= 0; i &= 7) { i++; }",
        "java.util.stream.Stream.iterate(0, i -> i).forEach(i -> {});"
      })
  void endlessLoopIsStopped(String statement) {
    Build.of(ops(statement + " // here"))
        .with("-Ajtablegen.timeout=1")
        .failsWith("description-timed-out");
    assertThat(Thread.getAllStackTraces().keySet().stream().map(Thread::getName).toList())
        .doesNotContain("jtablegen description");
  }

  @Test
  void librariesOfTheBuildToolDoNotShowThrough() throws Exception {
    String statements =
        """
        String own = Ops.class.getClassLoader().getParent().getName();
        td.check(lit(own.equals("platform")), own);
        """;
    assertThat(Build.of(ops(statements), Build.main("1")).run()).isEqualTo("1");
  }
}
