package dev.jtablegen.processor;

import static com.google.common.truth.Truth.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Operands of LLVM 22's {@code RegClassByHwMode}. */
@Tag("external")
class ClassByModeTest {
  private static final String TARGET =
      """
      include "llvm/Target/Target.td"
      def FeatureWide : SubtargetFeature<"wide", "HasWide", "true", "">;
      def IsWide : Predicate<"Subtarget->hasWide()">, AssemblerPredicate<(all_of FeatureWide)>;
      def Wide : HwMode<[IsWide]>;
      let Namespace = "T" in foreach i = 0...3 in {
        def W#i : Register<"w"#i> { let HWEncoding = i; }
        def X#i : Register<"x"#i> { let HWEncoding = i; }
      }
      def WR : RegisterClass<"T", [i32], 32, (sequence "W%u", 0, 3)>;
      def XR : RegisterClass<"T", [i64], 64, (sequence "X%u", 0, 3)>;
      def Pointer : RegClassByHwMode<[DefaultMode, Wide], [WR, XR]>;
      def PointerOperand : RegisterOperand<Pointer>;
      def OnlyWide : RegClassByHwMode<[Wide], [XR]>;
      class Op<string text, bits<4> op, DAGOperand to, DAGOperand from> : Instruction {
        let Namespace = "T";
        let OutOperandList = (outs to:$d);
        let InOperandList = (ins from:$s);
        let AsmString = text # " $d, $s";
        let Size = 1;
        bits<2> d;
        bits<2> s;
        bits<8> Inst = {op, d, s};
      }
      def MOV : Op<"mov", 1, Pointer, PointerOperand>;
      def EXT : Op<"ext", 2, OnlyWide, WR>;
      def : InstAlias<"nop", (MOV X0, X0)>;
      def : Pat<(bswap Pointer:$s), (MOV Pointer:$s)>;
      def T : Target { string ByteOrder = "little"; }
      """;

  @TempDir Path folder;

  private Build build(String target, String expression) throws IOException {
    Files.writeString(folder.resolve("T.td"), target);
    return Build.of(
            "@TableGen class Ops implements Description {"
                + " public void describe(Scope td) { td.include(\"T.td\"); } } // here",
            """
            public class Main {
              static String again(String features, int word) {
                var on = TFeatures.parse(features);
                var inst = new TInst();
                byte[] bytes = {(byte) word};
                if (new TDecoder(on).decode(bytes, 0, inst) <= 0) return "invalid";
                var written = java.nio.ByteBuffer.allocate(1);
                new TEncoder(on).encode(inst, written);
                return TRegisters.name(inst.register(0)) + TRegisters.name(inst.register(1))
                    + "=" + Integer.toHexString(written.get(0));
              }
              public static String get() { return "" + %s; }
            }"""
                .formatted(expression))
        .with(
            "-Ajtablegen.includePath="
                + folder
                + File.pathSeparator
                + Path.of(System.getenv("LLVM22_PREFIX"), "include"));
  }

  @Test
  void eachModeDecodesAndEncodesItsOwnClass() throws Exception {
    String calls =
        """
        List.of(again("", 0x16), again("+wide", 0x16), again("", 0x26), again("+wide", 0x26),
            TInstInfo.operandSort(TOpcodes.MOV, 0), TInstInfo.operandSort(TOpcodes.MOV, 1))""";
    assertThat(build(TARGET, calls).run())
        .isEqualTo("[W1W2=16, X1X2=16, invalid, X1W2=26, REGISTER, REGISTER]");
  }

  @Test
  void theParserReadsItAsARegister() throws Exception {
    String call =
        "TRegisters.name(new TParser(TFeatures.parse(\"+wide\")).parse(\"mov x1, x2\", new TInst()).register(1))";
    assertThat(build(TARGET, call).run()).isEqualTo("X2");
  }

  @Test
  void theClassOfEachModeIsChecked() throws Exception {
    String target =
        TARGET.replace("\"x\"#i> { let HWEncoding = i;", "\"x\"#i> { let HWEncoding = 0;");
    assertThat(build(target, "0").compile().errors().toString()).contains("cannot tell X0 from X1");
  }
}
