package dev.jtablegen.target;

import static com.google.common.truth.Truth.assertThat;
import static dev.jtablegen.target.OperandKind.IMM8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.jtablegen.Descriptions;
import dev.jtablegen.InvalidDescriptionException;
import dev.jtablegen.Twins;
import dev.jtablegen.diagnostics.Diagnostic;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

final class InstructionTest {
  @Test
  void declaresOperandsPropertiesAndAnEncoding() {
    Twins.assertSameRecords(
        """
        include "llvm/Target/Target.td"
        def TInstrInfo : InstrInfo;
        def T : Target { let InstructionSet = TInstrInfo; }
        def LOAD : Instruction {
          let Namespace = "T";
          let OutOperandList = (outs type0:$dst);
          let InOperandList = (ins type0:$base, i8imm:$offset, variable_ops);
          let AsmString = "load $dst, $base, $offset";
          let hasSideEffects = false;
          let mayLoad = true;
          let mayStore = false;
          let isConvergent = true;
          let Size = 2;
          bit HoldsWholeOperands = true;
          bits<8> offset;
          field bits<16> Inst = 0;
          let Inst{15...12} = 9;
          let Inst{7...0} = offset;
        }
        """,
        td ->
            Target.of(td, "T")
                .instruction("LOAD")
                .out("dst")
                .in("base")
                .in(IMM8, "offset")
                .variadic()
                .assembly("load $dst, $base, $offset")
                .mayLoad()
                .convergent()
                .encoding(16)
                .bits(15, 12, 9)
                .bits(7, 0, "offset"));
  }

  @Test
  void rejectsWhatCannotBeEncoded() {
    assertThat(error(it -> it.bits(3, 0, 1))).contains("call encoding(width) before");
    assertThat(error(it -> it.encoding(12))).contains("whole bytes");
    assertThat(error(it -> it.encoding(8).bits(8, 0, 1))).contains("bits 8 to 0");
    assertThat(error(it -> it.encoding(8).bits(0, 3, 1))).contains("bits 0 to 3");
    assertThat(error(it -> it.encoding(8).bits(3, 0, 16))).contains("16 does not fit in 4 bits");
    assertThat(error(it -> it.encoding(8).bits(3, 0, 1).bits(7, 3, "source")))
        .contains("bit 3 is set twice");
    assertThat(error(it -> it.encoding(8).bits(3, 0, "sorce"))).contains("did you mean 'source'");
    assertThat(error(it -> it.encoding(8).bits(3, 0, "source").bits(7, 4, "source")))
        .contains("already has its bits");
  }

  @Test
  void anImmediateNeedsAllItsBits() {
    assertThat(error(it -> it.in(IMM8, "n").encoding(8).bits(6, 0, "n")))
        .contains("'n' has 7 bits, but its immediate needs 8");
  }

  @Test
  void anImmediateHasAnyWidth() {
    Twins.assertSameRecords(
        """
        include "llvm/Target/Target.td"
        def TInstrInfo : InstrInfo;
        def T : Target { let InstructionSet = TInstrInfo; }
        def i12imm : Operand<i16> { let OperandType = "OPERAND_IMMEDIATE"; }
        """,
        td -> List.of(12, 8, 12).forEach(Target.of(td, "T")::immediate));
  }

  @Test
  void hasOneEncoding() {
    assertThat(error(it -> it.encoding(8).encoding(16))).contains("an encoding already");
  }

  private static String error(Consumer<Instruction> mistake) {
    List<Diagnostic> errors =
        assertThrows(
                InvalidDescriptionException.class,
                () ->
                    Descriptions.evaluate(
                        td -> mistake.accept(Target.of(td, "T").instruction("I").in("source"))))
            .diagnostics();
    assertThat(errors).hasSize(1);
    return errors.get(0).message();
  }
}
