package dev.jtablegen.generate.codec;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.backend.GeneratedJava;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Imported immediates that state more values than their words hold. */
final class LostBitsTest {
  private static final String TARGET =
      """
      include "llvm/Target/Target.td"
      def T : Target { string ByteOrder = "big"; }
      class OperandValues<int width, bit signed, list<int> excluded = []> : Operand<i64> {
        int ValueBits = width; bit ValueIsSigned = signed; int ValueScale = 1;
        list<int> ExcludedValues = excluded; list<string> ValueNames = []; list<int> NamedValues = [];
        string ValueSpelling = "decimal"; int ShownBits = 0; int DefaultValue = ?;
      }
      class Op<bits<8> opcode, Operand kind> : Instruction {
        let OutOperandList = (outs); let InOperandList = (ins kind:$n);
        let AsmString = NAME # " $n"; let Size = 2;
        bits<64> n;
        field bits<16> Inst = {opcode, n{7...0}};
      }
      def U10 : OperandValues<10, false>;
      def S10 : OperandValues<10, true>;
      def U64 : OperandValues<64, false>;
      def Gapped : OperandValues<10, false, [3]>;
      def top : Op<1, U10>;
      def sign : Op<2, S10>;
      def low : Op<3, S10> { let Inst{7...0} = n{9...2}; }
      def middle : Op<4, S10> { let Inst{7} = n{9}; }
      def wide : Op<5, U64>;
      def gapped : Op<6, Gapped>;
      def hooked : Op<7, U10> { string PostEncoderMethod = "finish"; }
      """;

  private static final String DRIVER =
      """
      package p;

      import java.nio.ByteBuffer;

      public class Driver {
        public static String write(String name, long n, boolean isTyped) throws Exception {
          TEncoderHooks hooks = (inst, word) -> word | inst.operand(0) >> 8 << 14;
          var out = ByteBuffer.allocate(2);
          try {
            if (isTyped) {
              TAssembler.class.getMethod(name, long.class).invoke(new TAssembler(out, hooks), n);
            } else {
              new TEncoder(hooks).encode(new TInst().reset(TOpcodes.named(name)).add(n), out);
            }
          } catch (java.lang.reflect.InvocationTargetException e) {
            return e.getCause().getMessage();
          } catch (IllegalArgumentException e) {
            return e.getMessage();
          }
          return java.util.HexFormat.of().formatHex(out.array());
        }
      }
      """;

  private static GeneratedJava java;

  @BeforeAll
  static void compile(@TempDir Path folder) {
    Map<String, String> sources = CodecTest.generate("p", TARGET, "byte-order", "big");
    sources.putAll(BackendTester.of(new AssemblerBackend()).java("p", TARGET));
    sources.put("p/Driver.java", DRIVER);
    java = GeneratedJava.compile(folder, sources);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          top    | 255  | 01ff
          top    | 256  | top: 'n' must be from 0 to 255; it is 256
          sign   | 255  | 02ff
          sign   | -1   | sign: 'n' must be from 0 to 255; it is -1
          low    | -4   | 03ff
          low    | 6    | low: 'n' must be from -512 to 508, without the bits 0x3; it is 6
          middle | -512 | 0480
          middle | -1   | middle: 'n' must be from -512 to 127, without the bits 0x180; it is -1
          wide   | -1   | wide: 'n' must be from 0 to 255; it is -1
          gapped | 4    | 0604
          gapped | 260  | gapped: 'n' must be from 0 to 1023, but not 3, and from 0 to 255; it is 260
          hooked | 1023 | c7ff
          """)
  void aValueIsWrittenWholeOrRefused(String name, long value, String result) {
    assertThat(java.call("p.Driver", "write", name, value, false)).isEqualTo(result);
    assertThat(java.call("p.Driver", "write", name, value, true)).isEqualTo(result);
  }
}
