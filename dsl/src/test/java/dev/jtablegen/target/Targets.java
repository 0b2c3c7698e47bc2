package dev.jtablegen.target;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.jtablegen.Descriptions;
import dev.jtablegen.InvalidDescriptionException;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.model.RecordSet;
import java.util.List;
import java.util.function.Consumer;

/** Describes a target called T. */
final class Targets {
  /** What {@code Target.of(td, "T")} comes to. */
  static final String T =
      """
      include "llvm/Target/Target.td"
      def TInstrInfo : InstrInfo;
      def TAsmVariant : AsmParserVariant;
      def TAsmWriter : AsmWriter { let PassSubtarget = 1; }
      def TAsmParser : AsmParser { let ShouldEmitMatchRegisterAltName = true; }
      def T : Target {
        let InstructionSet = TInstrInfo;
        let AssemblyParsers = [TAsmParser];
        let AssemblyParserVariants = [TAsmVariant];
        let AssemblyWriters = [TAsmWriter];
        string ByteOrder = "little";
      }
      """;

  private Targets() {}

  static RecordSet records(Consumer<Target> description) {
    return Descriptions.evaluate(td -> description.accept(Target.of(td, "T")));
  }

  /** The one error that a description gets. */
  static Diagnostic error(Consumer<Target> description) {
    List<Diagnostic> errors =
        assertThrows(InvalidDescriptionException.class, () -> records(description)).diagnostics();
    assertThat(errors).hasSize(1);
    return errors.get(0);
  }
}
