package com.example.riscv;

import static com.example.riscv.RiscVOperands.FReg64.FA0;
import static com.example.riscv.RiscVOperands.XReg64.A0;
import static com.example.riscv.RiscVOperands.XReg64.T0;
import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.example.riscv.RiscVOperands.Accesses;
import com.example.riscv.RiscVOperands.Csr;
import com.example.riscv.RiscVOperands.FReg64;
import com.example.riscv.RiscVOperands.Rounding;
import com.example.riscv.RiscVOperands.XReg64;
import java.nio.BufferOverflowException;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

final class AssemblerTest {
  private final ByteBuffer buffer = ByteBuffer.allocate(1 << 13);
  private final RiscVAssembler code = new RiscVAssembler(buffer, RiscVFeatures.parse("+c,+d"));

  @Test
  void aMistakeSaysWhatIsWrongAndWritesNothing() {
    assertRefused(
        () -> code.addi(A0, A0, 4000), "addi: 'imm' must be from -2048 to 2047; it is 4000");
    assertRefused(() -> code.li(A0, 1L << 32), "li: 'imm' must be from -2048 to 2047");
    assertRefused(() -> code.cSub(A0, T0), "c.sub: 'rs2' must be a register of XPopular; it is X5");
    assertRefused(() -> code.mul(A0, A0, A0), "mul needs the features m");
    assertRefused(() -> code.int8(256), "int8: 'value' must be from -128 to 255");
    assertRefused(() -> code.align(3), "a power of two");
    assertThat(buffer.array()).isEqualTo(new byte[buffer.capacity()]);
  }

  @Test
  void registersAndNamedValuesAreTyped() {
    code.fcvtWD(A0, FA0, Rounding.RTZ).fcvtDW(FA0, A0).csrr(A0, Csr.CYCLE);
    code.fence(Accesses.R | Accesses.W, Accesses.W);
    assertThat(written()).isEqualTo("531505c2" + "530505d2" + "732500c0" + "0f001003");
    assertThrows(
        NoSuchMethodException.class,
        () -> RiscVAssembler.class.getMethod("addi", FReg64.class, XReg64.class, long.class));
  }

  @Test
  void onlyABranchWhoseDistanceIsKnownShrinks() {
    RiscVLabel top = code.label();
    RiscVLabel end = code.label();
    code.shrinking(true).bind(top).beqz(A0, end).addi(A0, A0, -1).j(top).bind(end).ret();
    assertThat(written()).isEqualTo("63040500" + "7d15" + "edbf" + "8280");
  }

  @Test
  void aLabelOutOfReachChangesNothing() {
    RiscVLabel far = code.label("far");
    code.cBeqz(A0, far).j(far).zeros(300);
    byte[] before = buffer.array().clone();
    assertRefused(() -> code.bind(far), "label 'far' is out of reach of the code at 0: c.beqz:");
    assertThat(buffer.array()).isEqualTo(before);
    assertThat(assertThrows(IllegalStateException.class, code::finish))
        .hasMessageThat()
        .isEqualTo("label 'far' is not bound, but the code at 2 uses it");

    RiscVLabel back = code.label();
    code.bind(back).zeros(4098);
    assertRefused(() -> code.bnez(A0, back), "it is -4098");
    assertThrows(IllegalStateException.class, () -> code.bind(back));
    var other = new RiscVAssembler(buffer, RiscVFeatures.of());
    assertRefused(() -> other.j(back), "belongs to another assembler");
  }

  @Test
  void codeThatWaitsMustKeepItsLength() {
    RiscVLabel end = code.label();
    code.refer(end, distance -> code.zeros((int) distance + 1)).int8(7);
    assertRefused(() -> code.bind(end), "its length would change");
    assertThat(buffer.get(1)).isEqualTo(7);
  }

  @Test
  void dataAndAlignment() {
    RiscVLabel end = code.label();
    code.int8(-1).align(2).int16(0x1234).refer(end, code::int32).align(16, code::nop);
    code.int64(-2).bytes(new byte[] {1, 2}).bind(end);
    assertRefused(() -> code.align(4, code::nop), "a filler of 4 bytes cannot fill 2");
    assertThat(written())
        .isEqualTo("ff00" + "3412" + "16000000" + "1300000013000000" + "feffffffffffffff" + "0102");
  }

  @Test
  void aHolderIsShrunkButNotChanged() {
    RiscVInst inst = new RiscVInst().reset(RiscVOpcodes.JAL).add(RiscVReg.X0).add(0);
    RiscVLabel end = code.label();
    code.shrinking(true).emit(inst).emit(inst, 1, end).bind(end);
    assertThat(written()).isEqualTo("01a0" + "6f004000");
    assertThat(inst.opcode()).isEqualTo(RiscVOpcodes.JAL);
  }

  @Test
  void aFullBufferTakesNoPartOfAnInstruction() {
    buffer.limit(3);
    assertThrows(BufferOverflowException.class, code::nop);
    assertThat(buffer.position()).isEqualTo(0);
  }

  private String written() {
    return HexFormat.of().formatHex(buffer.array(), 0, code.finish());
  }

  private void assertRefused(Executable mistake, String words) {
    int position = code.position();
    assertThat(assertThrows(IllegalArgumentException.class, mistake))
        .hasMessageThat()
        .contains(words);
    assertThat(code.position()).isEqualTo(position);
  }
}
