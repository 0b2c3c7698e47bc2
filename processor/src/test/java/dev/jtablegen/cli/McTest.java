package dev.jtablegen.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class McTest {
  @TempDir static Path folder;
  private static Path toy;

  @BeforeAll
  static void describe() throws IOException {
    toy =
        Files.writeString(
            folder.resolve("Toy.java"),
            """
            import dev.jtablegen.*;
            import dev.jtablegen.target.*;

            final class Toy implements Description {
              @Override public void describe(Scope td) {
                var toy = Target.of(td, "Toy");
                var r = toy.registers("r", 16, ValueType.I32);
                var add = toy.instruction("ADD").out(r, "d").in(toy.signed(8), "n")
                    .assembly("add $d, $n").encoding("n:8 d:4 0001");
                toy.alias("inc $d", d -> add.of(d, 1));
                toy.requires(toy.feature("halt"), () ->
                    toy.instruction("HALT").assembly("halt").encoding("11111111"));
              }
            }
            """);
  }

  @Test
  void assemblesEachLineAndMarksThoseThatItRefuses() {
    Jtblgen run = Jtblgen.withInput("\uFEFFADD r2,1\r\n\nadd r2, 300\nhalt", "mc", toy);
    assertThat(run.out()).isEqualTo("0x21 0x01\tADD\tinc r2\n\n-\n0xff\tHALT\thalt\n");
    assertThat(run.err()).startsWith("<stdin>:3:9: error: the operand must be from -128 to 127");
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void disassemblesForTheFeaturesAndByteOrderGiven() {
    String words = "0x01 0x21\n[0xff]\n0x01\n0x01 0x21 0x00\n0x01 33\n";
    Jtblgen run =
        Jtblgen.withInput(
            words, "mc", "-disassemble", "-no-aliases", "-mattr=-halt", "-byte-order=big", toy);
    assertThat(run.out()).isEqualTo("0x01 0x21\tADD\tadd r2, 1\n-\n-\n-\n-\n");
    assertThat(run.err()).contains(":3:1: error: the bytes end before the instruction does");
    assertThat(run.err()).contains(":4:1: error: only the first 2 bytes are an instruction");
    assertThat(run.err()).contains(":5:6: error: expected a byte");
  }

  @Test
  void anUnknownFeatureOrAMissingInputIsAnError() {
    assertThat(Jtblgen.run("mc", "-mattr=+hult", toy).tags()).containsExactly("bad-features");
    assertThat(Jtblgen.run("mc").tags()).containsExactly("missing-flag");
  }
}
