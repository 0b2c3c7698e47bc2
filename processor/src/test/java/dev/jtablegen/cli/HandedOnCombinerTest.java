package dev.jtablegen.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Rules in Java, whose table the llvm-tblgen of another release writes. */
@Tag("external")
final class HandedOnCombinerTest {
  private static final String ANY =
      ".rule(\"any\", (d, x, y) -> match(G_MUL.of(d, x, y)).when(\"f\").run(\"g\"))";
  private static final String ONE =
      ".rule(\"one\", (d, x) -> match(G_MUL.of(d, x, imm(1))).replace(d, x))";

  @TempDir Path folder;

  @Test
  void anOrderThatLlvmKeepsIsHandedOn() throws IOException {
    assertThat(generate(ONE + ANY).err()).isEmpty();
    assertThat(Files.readString(folder.resolve("Toy.inc")))
        .containsMatch("(?s)Rule #0: one.*Rule #1: any");
  }

  @Test
  void anOrderThatLlvmChangesIsAnError() throws IOException {
    assertThat(generate(ANY + ONE).err())
        .containsMatch("Toy.java:7:.*error: 'any' is listed before 'one'.*order-not-kept");
    assertThat(Files.exists(folder.resolve("Toy.inc"))).isFalse();
  }

  private Jtblgen generate(String rules) throws IOException {
    Path description =
        Files.writeString(
            folder.resolve("Toy.java"),
            """
            import static dev.jtablegen.target.Generic.*;
            import static dev.jtablegen.target.Rule.*;
            import dev.jtablegen.*;
            import dev.jtablegen.target.Target;
            @TableGen class Toy implements Description {
              public void describe(Scope td) {
                Target.of(td, "Toy").combiner("C")%s;
              }
            }
            """
                .formatted(rules));
    String llvm = System.getenv("LLVM22_PREFIX");
    return Jtblgen.run(
        "--llvm-tblgen=" + llvm + "/bin/llvm-tblgen",
        "-I",
        llvm + "/include",
        description,
        "-gen-global-isel-combiner",
        "-combiners=C",
        "-o",
        folder.resolve("Toy.inc"));
  }
}
