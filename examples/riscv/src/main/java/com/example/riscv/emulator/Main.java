package com.example.riscv.emulator;

import static com.example.riscv.RiscVOperands.XReg64.A0;
import static com.example.riscv.RiscVOperands.XReg64.A1;

import com.example.riscv.RiscVAssembler;
import com.example.riscv.RiscVFeatures;

/** Assembles a loop that adds the numbers from 1 to 100, and runs it. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    System.out.println(run());
  }

  static String run() {
    var features = RiscVFeatures.of(RiscVFeatures.Processor.RV64GC);
    var emulator = new Emulator(1 << 12, features);

    var code = new RiscVAssembler(emulator.memory(), features).shrinking(true);
    var loop = code.label();
    code.li(A1, 0);
    code.bind(loop).add(A1, A1, A0).addi(A0, A0, -1).bnez(A0, loop);
    code.mv(A0, A1).ret();
    int size = code.finish();

    return size + " bytes of code computed " + emulator.call(0, 100);
  }
}
