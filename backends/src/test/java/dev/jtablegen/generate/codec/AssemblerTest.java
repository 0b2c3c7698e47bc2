package dev.jtablegen.generate.codec;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.backend.GeneratedJava;
import dev.jtablegen.backend.Language;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.generate.assembly.AssemblyBackend;
import dev.jtablegen.generate.assembly.TextAssemblerBackend;
import dev.jtablegen.generate.opcodes.OpcodesBackend;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The typed layer on records that the vocabulary did not make. */
final class AssemblerTest {
  private static final String TARGET =
      """
      include "llvm/Target/Target.td"
      def T : Target;
      foreach i = 0...3 in def R#i : Register<"r"#i> { let HWEncoding = i; }
      def Gpr : RegisterClass<"T", [i32], 32, (sequence "R%u", 0, 3)>;
      class Op<string text, dag inputs, int size = 2> : Instruction {
        let OutOperandList = (outs);
        let InOperandList = inputs;
        let AsmString = text;
        let Size = size;
        field bits<16> Inst = 0;
      }
      """;

  private static final String IMPORTED =
      """
      def Far : Operand<i32> { let OperandType = "OPERAND_PCREL"; let EncoderMethod = "halve"; let DecoderMethod = "twice"; }
      def Tiny : Operand<i32>;
      def Jump : Op<"jump $to", (ins Far:$to)> { bits<8> to; let Inst{15...8} = to; let Inst{7...0} = 1; }
      def Push : Op<"push $n", (ins i8imm:$n)> { bits<8> n; let Inst{15...8} = n; let Inst{7...0} = 2; }
      def PushTiny : Op<"push $n", (ins Tiny:$n), 1> { bits<4> n; let Inst{7...4} = n; let Inst{3...0} = 3; }
      def Bind : Op<"bind", (ins Gpr:$r), 1> { bits<2> r; let Inst{7...6} = r; let Inst{5...0} = 4; }
      def : CompressPat<(Push Tiny:$n), (PushTiny Tiny:$n)>;
      def : InstAlias<"one", (Push 1)>;
      def : InstAlias<"one.", (Push 17)>;
      def : InstAlias<"one-", (Push 18)>;
      def : InstAlias<"one+", (Push 19)>;
      def : InstAlias<"wrong", (Push 256)>;
      """;

  private static final String DRIVER =
      """
      package p;

      public class Driver {
        public static String run() {
          var buffer = java.nio.ByteBuffer.allocate(32);
          var code = new TAssembler(buffer, (inst, index) -> inst.operand(index) / 2, new TShrinkerHooks.Raw() {
            @Override public boolean Tiny(TInst inst, int index) { return inst.operand(index) >>> 4 == 0; }
          });
          var end = code.label();
          code.jump(end).push(-1).pushTiny(2).bind_(TOperands.Gpr.R3).one();
          code.shrinking(true).one().push(16).bind(end).jump(end).oneDot().onePlus().oneMinus();
          var log = new StringBuilder(java.util.HexFormat.of().formatHex(buffer.array(), 0, code.finish()));
          for (Runnable mistake : java.util.List.<Runnable>of(() -> code.shrinking(false).push(256), code::wrong)) {
            try { mistake.run(); } catch (IllegalArgumentException e) { log.append("\\n").append(e.getMessage()); }
          }
          var visitor = new TVisitor() {
            @Override protected void otherwise(TInst inst) { log.append("\\notherwise ").append(inst); }
            @Override public void jump(long to) { log.append("\\njump"); }
            @Override public void push(long n) { log.append("\\npush ").append(n); }
          };
          for (int at = 0; at < 5; ) at += new TDecoder(TDecoderHooks.RAW).decode(buffer, at, visitor);
          return log.toString();
        }
      }
      """;

  @TempDir Path folder;

  @Test
  void anImportGoesThroughItsHooks() {
    Map<String, String> sources = new HashMap<>(Map.of("p/Driver.java", DRIVER));
    sources.putAll(BackendTester.of(new OpcodesBackend()).java("p", TARGET + IMPORTED));
    for (Backend backend : List.of(new CodecBackend(), new AssemblerBackend())) {
      sources.putAll(
          BackendTester.of(backend).option("byte-order", "little").java("p", TARGET + IMPORTED));
    }

    assertThat(GeneratedJava.compile(folder, sources).call("p.Driver", "run"))
        .isEqualTo(
            """
            010502ff23c402011302100100021102130212
            push: 'n' must be from -128 to 255; it is 256
            Push: 'n' must be from -128 to 255; it is 256
            otherwise Jump raw:0x5
            push 255
            push 2""");
  }

  @Test
  void aHugeFileIsNumbersAndALaterLabelGetsTheWidestForm() {
    String td =
        TARGET.replace("def T : Target;", "def T : Target { string ByteOrder = \"big\"; }")
            + """
            foreach i = 0...1500 in def V#i : Register<"v"#i> { let HWEncoding = i; }
            def Huge : RegisterClass<"T", [i32], 32, (sequence "V%u", 0, 1500)>;
            def Use : Op<"use $v", (ins Huge:$v)> { bits<11> v; let Inst{15...11} = 31; let Inst{10...0} = v; }
            class OperandValues<int width> : Operand<i32> {
              let OperandType = "OPERAND_PCREL";
              int ValueBits = width; bit ValueIsSigned = true; int ValueScale = 1;
              list<int> ExcludedValues = [0]; list<string> ValueNames = []; list<int> NamedValues = [];
              string ValueSpelling = "decimal"; int ShownBits = 0; int DefaultValue = ?;
            }
            def Near : OperandValues<4>;
            def Far : OperandValues<8>;
            def Jump : Op<"go $to", (ins Far:$to)> { bits<8> to; let Inst{15...8} = 2; let Inst{7...0} = to; }
            def Hop : Op<"go $to", (ins Near:$to), 1> { bits<4> to; let Inst{7...4} = 1; let Inst{3...0} = to; }
            """;
    String driver =
        """
        package p;

        public class Driver {
          public static String run() {
            var buffer = java.nio.ByteBuffer.allocate(32);
            var code = new TAssembler(buffer);
            var end = code.label();
            code.use(new TParser().parse("use v1500", new TInst()).operand(0)).hop(end);
            TTextAssembler.assemble("a: go b\\n.balign 2\\nb: go a", new TParser(), code);
            return java.util.HexFormat.of().formatHex(buffer.array(), 0, code.bind(end).finish());
          }
        }
        """;
    Map<String, String> sources = new HashMap<>(Map.of("p/Driver.java", driver));
    for (Backend backend :
        List.of(
            new OpcodesBackend(),
            new CodecBackend(),
            new AssemblerBackend(),
            new AssemblyBackend(),
            new TextAssemblerBackend())) {
      sources.putAll(BackendTester.of(backend).java("p", td));
    }

    assertThat(GeneratedJava.compile(folder, sources).call("p.Driver", "run"))
        .isEqualTo("fddc" + "15" + "0203" + "00" + "1d");
  }

  @Test
  void aLargeTargetIsRefusedAndNotGeneratedUnasked() {
    String td =
        TARGET.replace("def T : Target;", "def T : Target { string ByteOrder = \"big\"; }")
            + "foreach i = 1...COUNT in def I#i : Op<\"i\"#i, (ins)> { let Inst = i; }";
    Backend backend = new AssemblerBackend();

    assertThat(backend.isCalledFor(BackendTester.records(td.replace("COUNT", "30")))).isTrue();
    assertThat(backend.isCalledFor(BackendTester.records(td.replace("COUNT", "3001")))).isFalse();
    List<Diagnostic> found =
        BackendTester.of(backend).diagnostics(Language.JAVA, td.replace("COUNT", "3001"));
    assertThat(found.stream().map(Diagnostic::tag)).containsExactly("too-many-methods");
    assertThat(found.get(0).message()).contains("features=");
  }
}
