package com.example.riscv.emulator;

import static com.example.riscv.RiscVOperands.XReg64.A0;
import static com.example.riscv.RiscVOperands.XReg64.A1;
import static com.example.riscv.RiscVOperands.XReg64.A2;
import static com.example.riscv.RiscVOperands.XReg64.A7;
import static com.example.riscv.RiscVOperands.XReg64.RA;
import static com.example.riscv.RiscVOperands.XReg64.SP;
import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.example.riscv.RiscVAssembler;
import com.example.riscv.RiscVFeatures;
import com.example.riscv.RiscVLabel;
import com.example.riscv.RiscVOperands.XReg64;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class EmulatorTest {
  private static final RiscVFeatures FEATURES = RiscVFeatures.parse("+m,+c,+a");

  private final Emulator emulator = new Emulator(1 << 12, FEATURES);
  private final RiscVAssembler code = new RiscVAssembler(emulator.memory(), FEATURES);

  @Test
  void mainAssemblesALoopAndRunsIt() {
    assertThat(Main.run()).isEqualTo("12 bytes of code computed 5050");
  }

  @ParameterizedTest
  @CsvSource({
    "sub, 1, 3, -2",
    "slt, -1, 0, 1",
    "sltu, -1, 0, 0",
    "xor, 6, 3, 5",
    "or, 6, 3, 7",
    "and, 6, 3, 2",
    "sll, 1, 65, 2",
    "srl, -1, 60, 15",
    "sra, -16, 2, -4",
    "addw, 2147483647, 1, -2147483648",
    "subw, 4294967296, 1, -1",
    "sllw, 1, 63, -2147483648",
    "srlw, -1, 28, 15",
    "srlw, -1, 0, -1",
    "sraw, 2147483648, 31, -1",
    "mul, -3, 5, -15",
    "mulh, -1, -1, 0",
    "mulhsu, -1, -1, -1",
    "mulhu, -1, -1, -2",
    "mulw, 65536, 32768, -2147483648",
    "div, -7, 2, -3",
    "div, 7, 0, -1",
    "div, -9223372036854775808, -1, -9223372036854775808",
    "divu, -2, 2, 9223372036854775807",
    "divu, 7, 0, -1",
    "rem, -7, 2, -1",
    "rem, 7, 0, 7",
    "remu, -1, 10, 5",
    "remu, 7, 0, 7",
    "divw, -2147483648, -1, -2147483648",
    "divw, 7, 4294967296, -1",
    "divuw, -1, 1, -1",
    "divuw, -2, 2, 2147483647",
    "remw, -7, 2, -1",
    "remuw, -1, 10, 5",
    "remuw, 4294967295, 0, -1"
  })
  void arithmetic(String mnemonic, long a, long b, long result)
      throws ReflectiveOperationException {
    RiscVAssembler.class
        .getMethod(mnemonic, XReg64.class, XReg64.class, XReg64.class)
        .invoke(code, A0, A0, A1);
    code.ret();
    assertThat(emulator.call(0, a, b)).isEqualTo(result);
  }

  @ParameterizedTest
  @CsvSource({
    "lb, -128",
    "lbu, 128",
    "lh, -128",
    "lhu, 65408",
    "lw, -128",
    "lwu, 4294967168",
    "ld, -128"
  })
  void loadsExtend(String mnemonic, long result) throws ReflectiveOperationException {
    code.sd(A0, -8, SP);
    RiscVAssembler.class
        .getMethod(mnemonic, XReg64.class, long.class, XReg64.class)
        .invoke(code, A0, -8, SP);
    code.ret();
    assertThat(emulator.call(0, -128)).isEqualTo(result);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aRecursiveFunction(boolean shrinks) {
    RiscVLabel factorial = code.label();
    RiscVLabel recurse = code.label();
    code.shrinking(shrinks).bind(factorial).bgtz(A0, recurse).li(A0, 1).ret();
    code.bind(recurse).addi(SP, SP, -16).sd(RA, 8, SP).sd(A0, 0, SP);
    code.addi(A0, A0, -1)
        .auipc(A1, 0)
        .addi(A1, A1, factorial.position() - code.position() + 4)
        .jalr(A1);
    code.ld(A1, 0, SP).mul(A0, A0, A1).ld(RA, 8, SP).addi(SP, SP, 16).ret().finish();
    assertThat(emulator.call(0, 20)).isEqualTo(2_432_902_008_176_640_000L);
  }

  @Test
  void visitingAllocatesNothing() {
    RiscVLabel loop = code.label();
    code.shrinking(true).bind(loop).addi(A0, A0, -1).mul(A1, A0, A0).bnez(A0, loop).ret();
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    emulator.call(0, 1);
    long before = threads.getCurrentThreadAllocatedBytes();
    emulator.call(0, 100_000);
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(10_000);
  }

  @Test
  void laterArgumentsAreOnTheStack() {
    code.ld(A0, 8, SP).add(A0, A0, A7).ret();
    assertThat(emulator.call(0, 1, 2, 3, 4, 5, 6, 7, 8, 90, 100, 110)).isEqualTo(108);
    assertThat(emulator.get(SP) % 16).isEqualTo(0);
  }

  @Test
  void aProgramWritesAndExits() {
    RiscVLabel text = code.label();
    code.li(A0, 1).refer(text, distance -> code.auipc(A1, 0).addi(A1, A1, distance));
    code.li(A2, 3).li(A7, 64).ecall().addi(A0, A0, 256).li(A7, 93).ecall();
    code.bind(text).bytes("Hi\n".getBytes(UTF_8));
    assertThat(emulator.call(0)).isEqualTo(3);
    assertThat(emulator.output()).isEqualTo("Hi\n");
  }

  @Test
  void aMistakeIsATrapAtItsAddress() {
    code.ld(A0, 0, A0).amoaddW(A0, A0, A0).j(0).int32(-1);
    assertTrap(0, -8, "at 0x0: there is no memory at 0xfffffffffffffff8");
    assertTrap(4, 0, "at 0x4: AMOADD_W is not emulated");
    emulator.limitSteps(10);
    assertTrap(8, 0, "at 0x8: still running after 10 instructions");
    assertTrap(12, 0, "at 0xc: illegal instruction");
  }

  private void assertTrap(long address, long argument, String message) {
    assertThat(assertThrows(Trap.class, () -> emulator.call(address, argument)))
        .hasMessageThat()
        .isEqualTo(message);
  }
}
