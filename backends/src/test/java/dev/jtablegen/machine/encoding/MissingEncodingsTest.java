package dev.jtablegen.machine.encoding;

import static com.google.common.truth.Truth.assertThat;
import static dev.jtablegen.target.OperandKind.IMM8;
import static dev.jtablegen.target.ValueType.I32;

import dev.jtablegen.Description;
import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.backend.Exports;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.generate.checks.CheckTargetBackend;
import dev.jtablegen.target.Target;
import java.util.List;
import org.junit.jupiter.api.Test;

final class MissingEncodingsTest {
  @Test
  void anInstructionWithoutBitsAmongEncodedOnesGetsAWarningAtItsLine() {
    Description description =
        td -> {
          Target target = Target.of(td, "T");
          var r = target.registers("r", 4, I32);
          target.instruction("NEG").out(r, "d").assembly("neg $d").encoding("000000 d:2");
          target.instruction("NOT").out(r, "d").assembly("not $d");
          target.instruction("CLR").out(r, "d");
          target.instruction("LI").out(r, "d").pseudo();
          target.instruction("MAD").out("d").in("a", "b", "c");
        };
    List<Diagnostic> found = check(description);
    assertThat(found.stream().map(it -> it.severity() + " " + it.message()))
        .containsExactly(
            "WARNING 'NOT' has no encoding, though 'NEG' has one; give it one, or call pseudo()",
            "WARNING 'CLR' has no encoding, though 'NEG' has one; give it one, or call pseudo()");
    assertThat(found.get(0).location().lineText()).contains("NOT");
  }

  @Test
  void aTargetThatEncodesNoMachineInstructionGetsNone() {
    Description description =
        td -> {
          Target target = Target.of(td, "T");
          target.instruction("RET").assembly("ret");
          target.instruction("ADDI").out("d").in(IMM8, "n").encoding(8).bits(7, 0, "n");
        };
    assertThat(check(description)).isEmpty();
  }

  private static List<Diagnostic> check(Description description) {
    return BackendTester.of(new CheckTargetBackend()).diagnostics(Exports.toTd(description));
  }
}
