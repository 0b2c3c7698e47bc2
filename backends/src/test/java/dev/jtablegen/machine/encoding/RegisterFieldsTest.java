package dev.jtablegen.machine.encoding;

import static com.google.common.truth.Truth.assertThat;
import static dev.jtablegen.target.ValueType.I32;

import dev.jtablegen.Description;
import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.backend.Exports;
import dev.jtablegen.backend.Language;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.generate.opcodes.OpcodesBackend;
import dev.jtablegen.target.Target;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class RegisterFieldsTest {
  @ParameterizedTest
  @CsvSource({"0, 32, 5", "0, 33, 6", "8, 8, 3", "256, 64, 6"})
  void aFieldNeedsTheBitsInWhichItsRegistersDiffer(int first, int count, int needed) {
    assertThat(problems(first, count, needed)).isEmpty();
    List<String> narrow = problems(first, count, needed - 1);
    assertThat(narrow).hasSize(1);
    assertThat(narrow.get(0))
        .startsWith(
            "cannot encode 'I': 'dst' has "
                + (needed - 1)
                + " bits, but the encodings of Gpr need "
                + needed);
  }

  @Test
  void lowBitsAreEnoughIfTheyTellTheRegistersApart() {
    assertThat(problems(4, 8, 3)).isEmpty();
  }

  private static List<String> problems(int first, int count, int width) {
    Description description =
        td -> {
          Target target = Target.of(td, "T");
          var file = target.registers("r", count, I32).encodedFrom(first);
          var gpr = target.registerClass("Gpr", I32, file.rotateLeft(1));
          target.instruction("I").out(gpr, "dst").encoding(8).bits(width - 1, 0, "dst");
        };
    String td = Exports.toTd(description);
    return BackendTester.of(new OpcodesBackend()).diagnostics(Language.JAVA, td).stream()
        .map(Diagnostic::message)
        .toList();
  }
}
