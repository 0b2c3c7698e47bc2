package dev.jtablegen.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.CompilationSubject.assertThat;
import static dev.jtablegen.processor.Build.main;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A description that adds to a target in {@code .td}, which has a slip of its own. */
class ExtensionTest {
  private static final String IMPORT = "imports = @Import(\"Toy.td\")";

  @TempDir Path folder;

  @BeforeEach
  void writeTarget() throws IOException {
    Files.writeString(
        folder.resolve("Toy.td"),
        """
        include "llvm/Target/Target.td"
        foreach i = 0...3 in def R#i : Register<"r"#i> { let Namespace = "TY"; let HWEncoding = i; }
        def GPR : RegisterClass<"TY", [i32], 32, (sequence "R%u", 0, 3)>;
        def FeatureMul : SubtargetFeature<"mul", "HasMul", "true", "">;
        def : ProcessorModel<"one", NoSchedModel, [FeatureMul, FeatureMul]>;
        class Word<bits<4> op, dag o, dag i, string text> : Instruction {
          field bits<8> Inst;
          bits<2> d;
          bits<2> s;
          let Inst = {op, d, s};
          let Namespace = "TY";
          let Size = 1;
          let OutOperandList = o;
          let InOperandList = i;
          let AsmString = text;
        }
        class Move : Word<0, (outs GPR:$d), (ins GPR:$s), "mov $d, $s">;
        def MOV : Move;
        def CC : CallingConv<[CCIfType<[i32], CCAssignToReg<[R0]>>]>;
        def Toy : Target;
        """);
  }

  private Build extension(String attributes, int opcode, String... others) {
    String[] sources = new String[others.length + 1];
    System.arraycopy(others, 0, sources, 1, others.length);
    sources[0] =
        """
        import dev.jtablegen.target.*; import static p.ToyTd.*;
        @TableGen(%s) class Acme implements Description {
          public void describe(Scope td) {
            var toy = Target.of(td, "Toy");
            toy.requires(toy.feature("acme"), () ->
              toy.instruction("ABS").out(GPR, "d").in(GPR, "s") // here
                  .assembly("abs $d, $s").encoding(toy.format(Word).with("op", %d)));
          }
        }"""
            .formatted(attributes, opcode);
    return Build.of(sources).with("-Ajtablegen.includePath=" + folder);
  }

  @Test
  void getsNoWarningsOrCodeForTheTarget() {
    var compilation = extension(IMPORT, 1).compile();
    assertThat(compilation).succeededWithoutWarnings();
    assertThat(compilation.generatedSourceFiles().stream().map(file -> file.getName()).toList())
        .containsExactly("/SOURCE_OUTPUT/p/ToyTd.java");
  }

  @Test
  void getsTheCodeThatItAsksFor() throws Exception {
    String attributes = IMPORT + ", generate = {TableGen.AUTO, \"gen-opcodes\"}";
    assertThat(extension(attributes, 1, main("ToyOpcodes.name(ToyOpcodes.ABS)")).run())
        .isEqualTo("ABS");
  }

  @Test
  void mayUseRegistersThatTheTargetEncodesInCpp() throws IOException {
    Path td = folder.resolve("Toy.td");
    Files.writeString(
        td,
        Files.readString(td)
            .replace("let HWEncoding = i;", "")
            .replace("let Size = 1;", "let Size = 1; string PostEncoderMethod = \"mend\";"));
    assertThat(extension(IMPORT, 1).compile()).succeededWithoutWarnings();
  }

  @Test
  void aClashWithTheTargetIsAnErrorAtItsLine() {
    Build clashing = extension(IMPORT, 0);
    assertThat(clashing.failsWith("encoding-conflict").message())
        .contains("'ABS' cannot be told from 'MOV'");
    assertThat(clashing.compile().warnings()).isEmpty();
  }
}
