package dev.jtablegen.generate.assembly;

import static com.google.common.truth.Truth.assertThat;
import static dev.jtablegen.target.ValueType.I32;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import dev.jtablegen.Scope;
import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.backend.Exports;
import dev.jtablegen.backend.GeneratedJava;
import dev.jtablegen.backend.Language;
import dev.jtablegen.generate.codec.CodecBackend;
import dev.jtablegen.generate.features.FeaturesBackend;
import dev.jtablegen.generate.opcodes.OpcodesBackend;
import dev.jtablegen.target.Target;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the printer and the parser of some targets, each generated into a package of its own. */
final class AssemblyBackendTest {
  private static final long SEED = Long.getLong("seed", 18);

  private static final String HOOKED =
      """
      package signs;
      public final class Hooked {
        private Hooked() {}
        public static String read(String text) {
          TInst inst = new TParser(new TParserHooks.Raw() {
            @Override public int parseShift(TInst out, CharSequence line, int at, int end) {
              out.add(end - at);
              return line.charAt(at) == '<' ? end : TParser.REFUSED;
            }
          }).parse(text, new TInst());
          return new TPrinter(new TPrinterHooks.Raw() {
            @Override public boolean printShift_2(TInst in, int index, Appendable out) throws java.io.IOException {
              out.append("by " + in.operand(index));
              return true;
            }
          }).text(inst);
        }
      }
      """;

  /** A rival that only C++ can tell from SHL, and a text that must stay text. */
  private static final String ODD =
      """
      def ROL : Op<5, (ins All:$a, Packed:$n), "shl $d, $a, $n">;
      def Quote : Operand<i32> { let PrintMethod = "a\\"*/$L\\\\u000a"; }
      def SAY : Op<6, (ins All:$a, Quote:$n), "say $d, \\"*/$$L\\\\\\\\u000a\u00e9$a $n">;
      """;

  private static GeneratedJava java;

  @BeforeAll
  static void compile(@TempDir Path folder) throws IOException {
    Map<String, String> sources = new HashMap<>(Map.of("signs/Hooked.java", HOOKED));
    generate(sources, "toy", Exports.toTd(AssemblyBackendTest::describe), "");
    generate(sources, "signs", quill(), "signs");
    generate(sources, "plain", quill(), "plain");
    generate(sources, "odd", quill() + ODD, "plain");
    generate(sources, "first", Exports.toTd(new RandomSyntax(SEED)), "");
    generate(sources, "second", Exports.toTd(new RandomSyntax(SEED + 1)), "");
    java = GeneratedJava.compile(folder, sources);
  }

  private static void describe(Scope td) {
    Target t =
        Target.of(td, "T").sharingRegisterNames().commentsStartWith(";").printRegistersAs("ABI");
    var x = t.registers("x", 4, I32).alsoCalled(List.of("zero", "link", "sp", "s0"));
    x.alsoCalled(3, "fp");
    var addi =
        t.instruction("ADDI")
            .out(x, "d")
            .in(x, "a")
            .in(t.signed(8), "n")
            .assembly("addi $d, $a, $n")
            .encoding("0000 d:2 a:2 n:8");
    t.alias("mv $d, $a", (d, a) -> addi.of(d, a, 0));
    t.alias("nop", () -> addi.of(x.get(0), x.get(0), 0)).priority(2);
    t.alias("inc $d", d -> addi.of(d, d, 1)).notPrinted();
    t.mnemonicAlias("move", "mv");
    t.instruction("B")
        .in(t.unsigned(2).name("", 0).name("eq", 1).name("l", 2).name("le", 3), "cc")
        .in(t.signed(11).multipleOf(2).pcRelative(), "to")
        .assembly("b$cc $to")
        .encoding("0001 cc:2 to:10");
    t.instruction("LOAD")
        .out(x, "d")
        .in(t.compound("Address", "$off($base)").part(x, "base").part(t.signed(8), "off"), "from")
        .assembly("load $d, $from")
        .encoding("0010 d:2 base:2 off:8");
    t.instruction("WAIT")
        .in(t.unsigned(5).optional(0), "a", "b")
        .in(x, "c")
        .assembly("wait $c, $a, $b")
        .encoding("0011 c:2 a:5 b:5");
    var field = t.registers("cr", 2, I32).alsoCalled(List.of("0", "1"));
    var number = t.registers("r", 4, I32).alsoCalled(List.of("0", "1", "2", "3"));
    var cmp =
        t.instruction("CMP")
            .in(field, "f")
            .in(number, "a")
            .in(t.signed(8), "n")
            .assembly("cmp $f, $a, $n")
            .encoding("01010 f:1 a:2 n:8");
    t.alias("cmp $a, $n", (a, n) -> cmp.of(field.get(0), a, n));
    t.mnemonicAlias("compare", "cmp");
    t.instruction("SYNC")
        .in(t.unsigned(1).optional(0), "a")
        .in(t.unsigned(4), "b")
        .assembly("sync $a, $b")
        .encoding("0110 0000000 a:1 b:4");
    t.requires(
        t.feature("mul"),
        () ->
            t.instruction("MUL")
                .inOut(x, "d")
                .in(x, "a")
                .assembly("mul $d, $d_in, $a")
                .encoding("0100 00000000 d:2 a:2"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          toy   | ADDI X1,fp ,\t-0x10 ; why | addi link, s0, -16 = addi link, s0, -16
          toy   | addi x0, x0, +0b0     | nop = addi zero, zero, 0
          toy   | move sp, x3           | mv sp, s0 = addi sp, s0, 0
          toy   | inc sp                | addi sp, sp, 1 = addi sp, sp, 1
          toy   | ble at8               | ble 8 = ble 8
          toy   | b -2                  | b -2 = b -2
          toy   | load x1, -1 ( sp )    | load link, -1(sp) = load link, -1(sp)
          toy   | wait sp, 0, 0         | wait sp = wait sp
          toy   | wait sp, 0, 1         | wait sp, 0, 1 = wait sp, 0, 1
          toy   | ""                    | column 1: expected an instruction
          toy   | " adid x1, x1, 1"     | column 2: unknown mnemonic 'adid'; did you mean 'addi'?
          toy   | addi x1, x1, 128      | column 14: the operand must be from -128 to 127, not '128'
          toy   | addi x1, x1, 0xffffffffffffffff | column 14: the operand must be from -128 to 127, not '0xffffffffffffffff'
          toy   | addi x1, x1, 18446744073709551617 | column 14: the operand must be from -128 to 127, not '18446744073709551617'
          toy   | addi x1, x1,          | column 13: the operand must be from -128 to 127, but it is missing
          toy   | move x1, lnik         | column 10: the operand must be a register of the class XReg32, not 'lnik'; did you mean 'link'?
          toy   | cmp 3, 2, 4           | column 5: the operand must be a register of the class CRReg32, not '3'
          toy   | compare 3, 2, 400     | column 9: the operand must be a register of the class CRReg32, not '3'
          toy   | cmp 3, 400            | column 8: the operand must be from -128 to 127, not '400'
          toy   | cmp 1, 2, 4, 5        | column 12: expected the end of the instruction, but found ','
          toy   | sync 9, 2             | column 6: the operand must be from 0 to 1, not '9'
          toy   | mv x1 x2              | column 7: expected ',', but found 'x2'
          toy   | nop nop               | column 5: expected the end of the instruction, but found 'nop'
          toy   | mul x1, x2, x3        | column 9: 'x2' must be the same as the operand that it repeats
          toy   | beq nowhere           | column 5: unknown symbol 'nowhere'
          toy   | beq at1024            | column 5: the distance to 'at1024' must be a multiple of 2 from -1024 to 1022; it is 1024
          signs | plus #0, r7, %r1 // c | mov %r1, %r7 = addl #0, %r7, %r1
          signs | addl #0, %r7, %r4     | addl #0, %r7, %r4 = addl #0, %r7, %r4
          signs | addl #64, %r7, %r4    | column 7: the operand must be from -32 to 63, not '64'
          plain | add r4, r7, 9         | add r4, r7, 9 = add r4, r7, 9
          plain | plus r4, r7, 9        | column 1: unknown mnemonic 'plus'
          plain | load r1, raw(r2, 3)   | load r1, raw(r2, 3) = load r1, raw(r2, 3)
          plain | mix r1, {r2}, raw(0x3) | mix r1, {r2}, raw(0x3) = mix r1, {r2}, raw(0x3)
          odd   | shl r1, r2, raw(0x3)  | column 1: only a hook can tell whether this is SHL or ROL
          plain | shl r1, r2, 3         | column 13: the operand must be of the kind Shift, not '3'
          """)
  void readsAndPrints(String target, String text, String result) {
    assertThat(java.call(target + ".Probe", "read", text)).isEqualTo(result);
  }

  @Test
  void namesTheFeatureThatIsNeeded() {
    assertThat(java.call("toy.Probe", "readWith", "", "mul sp, sp, sp"))
        .isEqualTo("column 1: 'mul' needs the features mul");
    assertThat(java.call("toy.Probe", "readWith", "+mul", "mul sp, sp, sp"))
        .isEqualTo("mul sp, sp, sp = mul sp, sp, sp");
  }

  @Test
  void usersTextStaysText() {
    String text = "say r1, \"*/$L\\u000a\u00e9r2 raw(3)";
    assertThat(java.call("odd.Probe", "read", text)).isEqualTo(text + " = " + text);
  }

  @Test
  void hooksSpellWhatIsLeftToCpp() {
    assertThat(java.call("signs.Hooked", "read", "shl r1, r2, <<<"))
        .isEqualTo("shl %r1, %r2, by 3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"toy", "signs", "plain", "first", "second"})
  void whatIsPrintedIsReadBackAndNoTextBreaksTheParser(String target) {
    assertThat((Integer) java.call(target + ".Probe", "roundTrip", SEED, 4000)).isGreaterThan(500);
  }

  @Test
  void refusesAnUnknownVariant() throws IOException {
    BackendTester tester = BackendTester.of(new AssemblyBackend()).option("syntax", "plan");
    assertThat(tester.diagnostics(Language.JAVA, quill()).stream().map(it -> it.message()).toList())
        .containsExactly("'T' has no variant of syntax called 'plan'; did you mean 'plain'?");
  }

  @Test
  void refusesMoreHooksThanAMethodCanChooseFrom() throws IOException {
    String td =
        quill()
            + """
            foreach i = 0...3000 in {
              def K#i : Operand<i32> { let PrintMethod = "print"#i; }
              def A#i : Op<7, (ins All:$a, !cast<Operand>("K"#i):$n), "a"#i#" $d, $a, $n">;
            }
            """;
    BackendTester tester = BackendTester.of(new AssemblyBackend());
    assertThat(tester.diagnostics(Language.JAVA, td).stream().map(it -> it.message()))
        .contains("'T' has more than the 3000 hooks in TPrinterHooks that a codec allows");
  }

  private static String quill() throws IOException {
    return resource("/dev/jtablegen/golden/Quill.td").replace("def Quill", "def T");
  }

  private static String resource(String name) throws IOException {
    return Resources.toString(AssemblyBackendTest.class.getResource(name), UTF_8);
  }

  private static void generate(Map<String, String> sources, String in, String td, String variant)
      throws IOException {
    sources.putAll(BackendTester.of(new OpcodesBackend()).java(in, td));
    sources.putAll(BackendTester.of(new FeaturesBackend()).java(in, td));
    sources.putAll(BackendTester.of(new CodecBackend()).option("byte-order", "big").java(in, td));
    sources.putAll(BackendTester.of(new AssemblyBackend()).option("syntax", variant).java(in, td));
    sources.put(in + "/Probe.java", "package " + in + ";\n" + resource("Probe.java.txt"));
  }
}
