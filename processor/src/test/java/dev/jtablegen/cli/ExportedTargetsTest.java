package dev.jtablegen.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Gives llvm-tblgen the export of targets that are written in the vocabulary. */
@Tag("external")
final class ExportedTargetsTest {
  private static final Path EXAMPLES = Path.of("../examples");
  private static final List<String> ACTIONS =
      List.of(
          "-gen-instr-info",
          "-gen-emitter",
          "-gen-disassembler",
          "-gen-asm-writer",
          "-gen-asm-matcher",
          "-gen-compress-inst-emitter");

  @TempDir Path folder;

  @Test
  void riscV() throws Exception {
    String cpp = generate(EXAMPLES.resolve("riscv/src/main/java/com/example/riscv/RiscV.java"));
    assertThat(cpp).contains("decodeSImm13By2PcRel(MI, tmp");
    assertThat(cpp).contains("Operand.isSImm12()");
    assertThat(cpp).contains("MatchRegisterAltName");
    assertThat(cpp).contains("OutInst.setOpcode(RiscV::C_ADDI16SP)");
  }

  @Test
  void warp() throws Exception {
    assertThat(generate(EXAMPLES.resolve("warp/src/main/java/com/example/warp/Warp.java")))
        .contains("case Warp::V_ADD_wide:");
  }

  @Test
  void whatNeitherExampleUses() throws Exception {
    Path toy =
        Files.writeString(
            folder.resolve("Toy.java"),
            """
            import dev.jtablegen.*;
            import dev.jtablegen.target.*;
            @TableGen class Toy implements Description {
              public void describe(Scope td) {
                var toy = Target.of(td, "Toy").syntaxVariants("old", "modern");
                var r = toy.registers("r", 16, ValueType.I32);
                var address = toy.compound("Address", "$offset($base)")
                    .part(r, "base").part(toy.signed(8), "offset");
                var load = toy.instruction("LOAD").out(r, "d").in(address, "from")
                    .assembly("{ld|load} $d, $from").encoding("00000001 d:4 base:4 offset:8");
                toy.instruction("LOAD_NEAR").out(r, "d").in(r, "s").assembly("ldn $d, $s")
                    .encoding("00000010 d:4 s:4").shortens((d, s) -> load.of(d, s, 0));
                toy.instruction("WIDE").in(toy.unsigned(64).hex(), "n").assembly("wide $n")
                    .encoding(toy.format("n:64 op:64").with("op", 3));
                toy.alias("peek $d, $s", (d, s) -> load.of(d, s, 0)).inVariant("old");
              }
            }
            """);
    assertThat(generate(toy)).contains("printAddress(MI, 1, STI, O)");
  }

  /** All that LLVM 21's tool writes from the export. */
  private String generate(Path description) throws IOException, InterruptedException {
    Path prefix = Path.of(System.getenv("LLVM_PREFIX"));
    String include = "-I" + prefix.resolve("include");
    Path exported = folder.resolve("exported.td");
    assertThat(Jtblgen.run(include, description, "-gen-td", "-o", exported).err()).isEmpty();
    StringBuilder cpp = new StringBuilder();
    for (String action : ACTIONS) {
      Path out = folder.resolve("out.inc");
      Path err = folder.resolve("err.txt");
      Process tool =
          new ProcessBuilder(
                  prefix.resolve("bin/llvm-tblgen").toString(),
                  include,
                  exported.toString(),
                  action)
              .redirectOutput(out.toFile())
              .redirectError(err.toFile())
              .start();
      int status = tool.waitFor();
      assertWithMessage(action).that(Files.readString(err)).isEmpty();
      assertWithMessage(action).that(status).isEqualTo(0);
      cpp.append(Files.readString(out));
    }
    return cpp.toString();
  }
}
