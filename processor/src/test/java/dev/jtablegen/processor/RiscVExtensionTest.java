package dev.jtablegen.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.jtablegen.cli.Jtblgen;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/**
 * The manual's extension of LLVM 21's RISC-V. {@code LLVM_SOURCE} holds {@code llvm/lib/Target}.
 */
@Tag("external")
@EnabledIfEnvironmentVariable(named = "LLVM_SOURCE", matches = ".+")
class RiscVExtensionTest {
  private final Path llvm = Path.of(System.getenv("LLVM_PREFIX"));
  private final Path target = Path.of(System.getenv("LLVM_SOURCE"), "llvm/lib/Target/RISCV");
  private String source = "";

  @TempDir Path folder;

  @BeforeEach
  void readExtension() throws IOException {
    source = Files.readString(Path.of("src/test/resources/dev/jtablegen/processor/Acme.java.txt"));
  }

  @Test
  void isShortAndCompilesQuietly() {
    assertThat(source.lines().count()).isAtMost(25);
    assertThat(build(source).compile().diagnostics()).isEmpty();
  }

  @Test
  void aClashWithAStandardEncodingIsAnErrorAtItsLine() {
    String clashing =
        source
            .replace("OPC_CUSTOM_0", "OPC_OP")
            .replace("0b1111111", "0b0000001")
            .replaceFirst("rv.instruction\\(.*", "$0 " + Build.HERE);
    assertThat(build(clashing).failsWith("encoding-conflict").message())
        .contains("'ACME_MAC' cannot be told from 'MUL'");
  }

  @Test
  void mcAssemblesIt() throws IOException {
    List<Object> arguments = new ArrayList<>(List.of("mc", "-mattr=+xacme"));
    arguments.addAll(input(source));
    assertThat(Jtblgen.withInput("acme.mac a0, a1, a2", arguments.toArray()).out())
        .isEqualTo("0x0b 0x85 0xc5 0xfe\tACME_MAC\tacme.mac x10, x11, x12\n");
  }

  @Test
  void theActionsOfItsBuildRun() throws IOException {
    generate(
        source,
        "asm-matcher",
        "asm-writer",
        "compress-inst-emitter",
        "macro-fusion-pred",
        "dag-isel",
        "disassembler",
        "instr-info",
        "emitter",
        "pseudo-lowering",
        "register-bank",
        "register-info",
        "searchable-tables",
        "subtarget",
        "exegesis",
        "sd-node-info");
    for (String action :
        List.of("asm-matcher", "dag-isel", "disassembler", "instr-info", "emitter")) {
      assertWithMessage(action).that(output(action).contains("ACME_MAC")).isTrue();
    }
    assertThat(output("subtarget").contains("\"xacme\"")).isTrue();
  }

  @Test
  void thoseForGlobalIselRunOnItsOwnRoot() throws IOException {
    generate(
        source.replace(
            "@Import(\"RISCV.td\")", "@Import(value = \"RISCVGISel.td\", bindings = \"RISCVTd\")"),
        "global-isel",
        "global-isel-combiner -combiners=RISCVO0PreLegalizerCombiner",
        "global-isel-combiner -combiners=RISCVPreLegalizerCombiner",
        "global-isel-combiner -combiners=RISCVPostLegalizerCombiner");
    assertThat(output("global-isel").contains("RISCV::ACME_MAC")).isTrue();
  }

  private Build build(String text) {
    return Build.of(text)
        .with("-Ajtablegen.includePath=" + target + File.pathSeparator + llvm.resolve("include"));
  }

  private List<Object> input(String text) throws IOException {
    Path file = Files.createDirectories(folder.resolve("acme")).resolve("Acme.java");
    return List.of("-I", target, "-I", llvm.resolve("include"), Files.writeString(file, text));
  }

  private void generate(String text, String... actions) throws IOException {
    List<Object> arguments = new ArrayList<>(input(text));
    arguments.add("--llvm-tblgen=" + llvm.resolve("bin/llvm-tblgen"));
    for (String action : actions) {
      arguments.addAll(List.of(("-gen-" + action).split(" ", -1)));
      arguments.addAll(List.of("-o", folder.resolve(action)));
    }
    Jtblgen run = Jtblgen.run(arguments.toArray());
    assertWithMessage(run.err()).that(run.status()).isEqualTo(0);
  }

  private String output(String action) throws IOException {
    return Files.readString(folder.resolve(action));
  }
}
