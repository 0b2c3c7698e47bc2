package dev.jtablegen.target;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.jtablegen.target.OperandKind.IMM8;

import dev.jtablegen.Descriptions;
import dev.jtablegen.Td;
import dev.jtablegen.Twins;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.TextOutput;
import dev.jtablegen.target.Instructions.Operands;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class InstructionTest {
  @Test
  void declaresOperandsPropertiesAndAnEncoding() {
    Twins.assertSameRecords(
        Targets.T
            + """
        def LOAD : Instruction {
          bit FromVocabulary = true;
          let Namespace = "T";
          let OutOperandList = (outs type0:$dst);
          let InOperandList = (ins type0:$base, i8imm:$offset, variable_ops);
          let AsmString = "load $dst, $base, $offset";
          let hasSideEffects = false;
          let mayLoad = true;
          let mayStore = false;
          let isConvergent = true;
          let Size = 2;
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
  }

  @Test
  void anImmediateNeedsAllItsBits() {
    assertThat(error(it -> it.in(IMM8, "n").encoding(8).bits(6, 0, "n")))
        .contains("'n' has 7 bits, but its immediate needs 8");
  }

  @Test
  void anImmediateHasAnyWidth() {
    Twins.assertSameRecords(
        Targets.T
            + """
        def i12imm : Operand<i16> { let OperandType = "OPERAND_IMMEDIATE"; }
        """,
        td -> List.of(12, 8, 12).forEach(Target.of(td, "T")::immediate));
  }

  @Test
  void saysWhatItTiesTouchesAndDoesToControl() {
    DefRecord loop =
        Targets.records(
                t -> {
                  var r = t.registers("r", 4, ValueType.I32);
                  var flags = t.register("flags");
                  t.instruction("LOOP")
                      .inOut(r, "n")
                      .reads(flags)
                      .reads(r.get(1))
                      .writes(flags, r.range(0, 1))
                      .indirectBranch()
                      .barrier()
                      .let(Td.string("DecoderNamespace"), "Loops");
                })
            .findDef("LOOP")
            .orElseThrow();
    assertThat(loop.get("InOperandList").toString()).isEqualTo("(ins RReg32:$n_in)");
    assertThat(loop.getString("Constraints")).isEqualTo("$n = $n_in");
    assertThat(loop.get("Uses") + " " + loop.get("Defs")).isEqualTo("[FLAGS, R1] [FLAGS, R0, R1]");
    assertThat(loop.getString("DecoderNamespace")).isEqualTo("Loops");
    for (String flag :
        List.of("isBranch", "isIndirectBranch", "isTerminator", "isBarrier", "isCodeGenOnly")) {
      assertWithMessage(flag).that(loop.getBoolean(flag)).isTrue();
    }
  }

  @Test
  void eachLetIsAtTheCallThatCausedIt() {
    DefRecord def =
        Targets.records(
                t -> {
                  Instruction it = t.instruction("I");
                  it.in(t.signed(8), "n");
                  it.assembly("i $n");
                  it.call();
                  it.encoding("n:8");
                })
            .findDef("I")
            .orElseThrow();
    assertThat(
            Stream.of("InOperandList", "AsmString", "isCall", "Inst", "n")
                .map(field -> def.locationOf(field).line() - def.location().line())
                .toList())
        .containsExactly(1, 2, 3, 4, 4)
        .inOrder();
  }

  @Instructions(
      target = "T",
      out = @Operands(names = "rd", kind = "RReg32", alsoRead = true),
      in = @Operands(names = "imm", signed = 6, multipleOf = 2),
      assembly = "$rd, $imm",
      format = "op:9 imm:5 rd:2",
      writes = "R0",
      with = Instructions.Trait.MAY_LOAD)
  private enum Steps {
    STEP_UP(1),
    STEP_DOWN(0x101);

    final int op;

    Steps(int op) {
      this.op = op;
    }
  }

  @Test
  void anAnnotatedEnumMeansTheSameAsCalls() {
    RecordSet annotated =
        Targets.records(
            t -> {
              t.registers("r", 4, ValueType.I32);
              t.scope().include(Steps.class);
            });
    RecordSet fluent =
        Targets.records(
            t -> {
              var r = t.registers("r", 4, ValueType.I32);
              t.instruction("STEP_DOWN")
                  .inOut(r, "rd")
                  .in(t.signed(6).multipleOf(2), "imm")
                  .assembly("step.down $rd, $imm")
                  .writes(r.get(0))
                  .mayLoad()
                  .encoding("100000001 imm[5:1] rd:2");
            });
    assertThat(TextOutput.capture(annotated.findDef("STEP_DOWN").orElseThrow()::printDefinitionTo))
        .isEqualTo(
            TextOutput.capture(fluent.findDef("STEP_DOWN").orElseThrow()::printDefinitionTo));
    assertThat(annotated.findDef("STEP_UP")).isPresent();
  }

  @Test
  void hasOneEncoding() {
    assertThat(error(it -> it.encoding(8).encoding(16))).contains("an encoding already");
  }

  @Test
  void oneThatAHelperDeclaresIsPlacedAtTheCallOfTheHelper() {
    RecordSet records =
        Descriptions.evaluate(
            td -> {
              Target target = Target.of(td, "T");
              target.instruction("DIRECT");
              declare(target, "FIRST");
              declare(target, "SECOND");
            });
    int direct = records.findDef("DIRECT").orElseThrow().location().line();
    assertThat(records.findDef("FIRST").orElseThrow().location().line()).isEqualTo(direct + 1);
    assertThat(records.findDef("SECOND").orElseThrow().location().line()).isEqualTo(direct + 2);
  }

  private static void declare(Target target, String name) {
    target.instruction(name);
  }

  private static String error(Consumer<Instruction> mistake) {
    return Targets.error(target -> mistake.accept(target.instruction("I").in("source"))).message();
  }
}
