package dev.jtablegen.generate.features;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.backend.GeneratedJava;
import dev.jtablegen.generate.opcodes.OpcodesBackend;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class FeatureSetClassTest {
  private static final String TD =
      Samples.TARGET
          + """
          def : ProcessorModel<"w1", NoSchedModel, []>;
          def : ProcessorModel<"w2-pro", NoSchedModel, [Dot], [Wide]>;
          def WideOrSmall : Predicate<"Subtarget->hasWide() || optimizesForSize(MF)">;
          def ADD : Op;
          def OLD : Op, Requires<[IsGen1]>;
          def DOT : Op, Requires<[HasDot, WideOrSmall]>;
          """;

  private static final String CLIENT =
      """
      package p;
      import static p.WarpFeatures.*;
      public final class Client {
        private Client() {}
        public static String parsed(String cpu, String changes) {
          try {
            return parse(cpu, changes).toString();
          } catch (IllegalArgumentException e) {
            return e.getMessage();
          }
        }
        public static String processor() {
          return Processor.W2_PRO.features() + " " + Processor.W2_PRO.tuneFeatures().has(Feature.WIDE_2_0)
              + " " + of(Processor.W2_PRO).equals(of(Feature.DOT, Feature.WIDE_2_0));
        }
        public static String allowed(String changes) {
          String result = "";
          for (int opcode : new int[] {WarpOpcodes.G_ADD, WarpOpcodes.ADD, WarpOpcodes.OLD, WarpOpcodes.DOT}) {
            WarpFeatures features = parse(changes);
            result += !isAvailable(opcode, features) ? "n" : isDecided(opcode, features) ? "y" : "?";
          }
          return result;
        }
      }
      """;

  private static GeneratedJava java;

  @BeforeAll
  static void compile(@TempDir Path folder) {
    Map<String, String> sources =
        new HashMap<>(BackendTester.of(new FeaturesBackend()).java("p", TD));
    sources.putAll(BackendTester.of(new OpcodesBackend()).java("p", TD));
    sources.put("p/Client.java", CLIENT);
    java = GeneratedJava.compile(folder, sources);
  }

  @Test
  void turningAFeatureOnTurnsOnWhatItImplies() {
    assertThat(java.call("p.Client", "parsed", "", "+dot")).isEqualTo("+dot,+gen2");
    assertThat(java.call("p.Client", "parsed", "", "+dot, -dot,")).isEqualTo("+gen2");
  }

  @Test
  void turningAFeatureOffTurnsOffWhatImpliesIt() {
    assertThat(java.call("p.Client", "parsed", "w2-pro", "-gen2")).isEqualTo("+wide-2.0");
  }

  @Test
  void readsBareNamesAndCapitalsAsLlcDoes() {
    assertThat(java.call("p.Client", "parsed", "", "dot")).isEqualTo("+dot,+gen2");
    assertThat(java.call("p.Client", "parsed", "w1", "DOT,-Dot")).isEqualTo("+gen2");
  }

  @Test
  void refusesWhatItDoesNotKnow() {
    assertThat(java.call("p.Client", "parsed", "", "+dots")).isEqualTo("'dots' is not a feature");
    assertThat(java.call("p.Client", "parsed", "W1", "")).isEqualTo("'W1' is not a processor");
    assertThat(java.call("p.Client", "parsed", "w9", "")).isEqualTo("'w9' is not a processor");
  }

  @Test
  void processorsHaveTheirImpliedFeatures() {
    assertThat(java.call("p.Client", "processor")).isEqualTo("+dot,+gen2 true true");
  }

  @Test
  void featuresDecideInstructionsAsFarAsTheyCan() {
    assertThat(java.call("p.Client", "allowed", "")).isEqualTo("yyyn");
    assertThat(java.call("p.Client", "allowed", "+dot")).isEqualTo("yyn?");
    assertThat(java.call("p.Client", "allowed", "+dot,+wide-2.0")).isEqualTo("yyny");
  }

  @Test
  void compilesWithNoFeatures(@TempDir Path folder) {
    Map<String, String> sources = BackendTester.of(new FeaturesBackend()).java("p", "");
    assertThat(GeneratedJava.compile(folder, sources).call("p.Features", "parse", "").toString())
        .isEmpty();
  }
}
