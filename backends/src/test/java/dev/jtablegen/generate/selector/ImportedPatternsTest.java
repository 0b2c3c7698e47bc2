package dev.jtablegen.generate.selector;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.backend.CppProgram;
import dev.jtablegen.backend.GeneratedJava;
import dev.jtablegen.generate.checks.CheckTargetBackend;
import dev.jtablegen.generate.opcodes.OpcodesBackend;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Patterns from {@code .td}, whose C++ the user writes again in Java. */
final class ImportedPatternsTest {
  private static final Path CHISEL = Path.of("src/test/resources/dev/jtablegen/golden/Chisel.td");

  @TempDir Path folder;

  @Test
  void modesAndCppDecideWhatIsSelected() throws IOException {
    GeneratedJava java =
        Selectors.compile(
            folder,
            Files.readString(CHISEL).replace("Chisel", "Toy"),
            """
            public static String select(String text, String features, int type) {
              Program program = new Program(text, type);
              try {
                new ToySelector<>(program, ToyFeatures.parse(features)) {
                  @Override protected boolean isSmall(long number) { return number == (byte) number; }
                  @Override protected long applyNegated(long number) { return -number; }
                  @Override protected boolean optimizing() { return true; }
                  @Override protected List<Program.Value> matchAddress(Program.Inst root, Program.Value value) {
                    return value.name.equals("p") ? List.of(value, ir.immediate(4)) : null;
                  }
                }.run();
              } catch (IllegalStateException e) {
                return e.getMessage().split(";")[0];
              }
              return program.toString();
            }
            """);
    String sub = "c = G_CONSTANT #5; d = G_SUB a c; x = G_LOAD p; USE d x";
    String selected = "d = ADDI a #-5; x = LOAD p #4; USE d x";
    assertThat(java.call("p.Main", "select", sub, "", 32)).isEqualTo(selected);
    assertThat(java.call("p.Main", "select", sub, "+wide", 64)).isEqualTo(selected);
    assertThat(java.call("p.Main", "select", sub, "+wide", 32))
        .isEqualTo("no rule selects G_LOAD (s32, s32)");
    assertThat(java.call("p.Main", "select", "x = G_LOAD q; USE x", "", 32))
        .isEqualTo("no rule selects G_LOAD (s32, s32)");
    assertThat(java.call("p.Main", "select", "d = G_SHL a b; USE d", "+wide", 64))
        .isEqualTo("t1 = ADDI a #0; d = ADD t1 t1; USE d");
  }

  @Test
  void aPointerTypeTakesOnlyPointersIntoItsSpaceAndTakesThemFirst() throws IOException {
    String td =
        Files.readString(CHISEL).replace("Chisel", "Toy").replaceAll("(?m)^def : Pat.*", "")
            + """
            foreach space = 0...2 in def p#space : PtrValueType<i32, space>;
            def Far : RegisterClass<"Toy", [p2], 32, (add R3)>;
            foreach name = ["ANY", "NEAR", "SHARED"] in def name : Op<(ins Gpr:$a)>;
            def FAR : Op<(ins Far:$a)>;
            def : Pat<(i32 (ctpop i32:$a)), (ANY $a)>;
            def : Pat<(i32 (ctpop p1:$a)), (SHARED $a)>;
            def : Pat<(i32 (ctlz (p0 Gpr:$a))), (NEAR $a)>;
            def : Pat<(i32 (ctlz p1:$a)), (SHARED $a)>;
            def : Pat<(i32 (ctlz Far:$a)), (FAR $a)>;
            def : Pat<(p1 (bswap Gpr:$a)), (SHARED $a)>;
            """;
    assertThat(BackendTester.of(new CheckTargetBackend()).diagnostics(td)).isEmpty();
    GeneratedJava java =
        Selectors.compile(
            folder,
            td,
            """
            public static String select(String text) {
              Program program = new Program(text + "; USE d", 32);
              try {
                new ToySelector<>(program, ToyFeatures.parse("")).run();
              } catch (IllegalStateException e) {
                return "none";
              }
              return program.toString().split(" ")[2];
            }
            """);
    Map.of(
            "d = G_CTPOP a", "ANY",
            "d = G_CTPOP a:-32", "ANY",
            "d = G_CTPOP a:-1032", "SHARED",
            "d = G_CTLZ a", "none",
            "d = G_CTLZ a:-32", "NEAR",
            "d = G_CTLZ a:-1032", "SHARED",
            "d = G_CTLZ a:-2032", "FAR",
            "d = G_CTLZ a:-3032", "none",
            "d:-1032 = G_BSWAP a", "SHARED",
            "d = G_BSWAP a:-1032", "none")
        .forEach(
            (text, chosen) ->
                assertWithMessage(text)
                    .that(java.call("p.Main", "select", text))
                    .isEqualTo(chosen));
  }

  @Test
  @Tag("external")
  void llvmsOwnRv64imPatternsSelect() throws IOException {
    String source = System.getenv("LLVM_SOURCE");
    assumeTrue(source != null, "LLVM_SOURCE names no folder that holds llvm/lib/Target");
    Path include = CppProgram.llvmPrefix().resolve("include");
    Path target = Path.of(source, "llvm/lib/Target/RISCV");
    String td = "include \"RISCV.td\"";
    Map<String, String> sources =
        new HashMap<>(
            BackendTester.of(new SelectorBackend())
                .includePath(include)
                .includePath(target)
                .option("features", "64bit,m")
                .java("p", td));
    sources.putAll(
        BackendTester.of(new OpcodesBackend())
            .includePath(include)
            .includePath(target)
            .java("p", td));
    Map<String, String> written =
        Map.of(
            "isSimm12", "number >= -2048 && number < 2048",
            "isUimmlog2xlen", "number >= 0 && number < 64",
            "matchShiftMaskXLen", "List.of(value)");
    StringBuilder hooks = new StringBuilder();
    // The rest of the C++ only finds better instructions, so it can decline.
    Pattern.compile("protected abstract (\\S+) (\\w+)(\\(.*\\));")
        .matcher(sources.get("p/RISCVSelector.java"))
        .results()
        .forEach(
            method ->
                hooks.append(
                    "@Override protected %s %s%s { return %s; }\n"
                        .formatted(
                            method.group(1),
                            method.group(2),
                            method.group(3),
                            written.getOrDefault(
                                method.group(2),
                                Map.of("boolean", "false", "long", "0")
                                    .getOrDefault(method.group(1), "null")))));
    GeneratedJava java =
        Selectors.compile(
            folder,
            sources,
            "RISCV",
            """
            public static String select(String text) {
              Program program = new Program(text, 64);
              new Selector<>(program).run();
              return program.toString();
            }
            private static final class Selector<I, V> extends RISCVSelector<I, V> {
              Selector(RISCVSelectionIr<I, V> ir) { super(ir, RISCVFeatures.parse("+64bit,+m")); }
            """
                + hooks
                + "}");
    for (String pair :
        "ADD=ADD SUB=SUB AND=AND OR=OR XOR=XOR SHL=SLL LSHR=SRL ASHR=SRA MUL=MUL SMULH=MULH UMULH=MULHU SDIV=DIV UDIV=DIVU SREM=REM UREM=REMU"
            .split(" ", -1)) {
      String[] names = pair.split("=", -1);
      assertThat(java.call("p.Main", "select", "d = G_" + names[0] + " a b; PseudoRET d"))
          .isEqualTo("d = " + names[1] + " a b; PseudoRET d");
    }
    assertThat(
            java.call(
                "p.Main",
                "select",
                "c = G_CONSTANT #7; d = G_ADD c a; e = G_SHL d c; g = G_SEXT_INREG e #32; h = G_ICMP #36 g b; PseudoRET h"))
        .isEqualTo("d = ADDI a #7; e = SLLI d #7; g = ADDIW e #0; h = SLTU g b; PseudoRET h");
  }
}
