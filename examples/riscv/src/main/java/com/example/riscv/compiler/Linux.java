package com.example.riscv.compiler;

import static com.example.riscv.RiscVOpcodes.G_ADD;
import static com.example.riscv.RiscVOpcodes.G_AND;
import static com.example.riscv.RiscVOpcodes.G_LSHR;
import static com.example.riscv.RiscVOpcodes.G_PTR_ADD;
import static com.example.riscv.RiscVOpcodes.G_SELECT;
import static com.example.riscv.RiscVOpcodes.G_SUB;
import static com.example.riscv.RiscVSelectionIr.ICMP_SLT;

import com.example.ir.Value;
import com.example.riscv.RiscVFeatures;
import java.util.List;

/** Makes whole programs for Linux. */
public final class Linux {
  private static final int WRITE = 64;
  private static final int EXIT = 93;
  private static final int STDOUT = 1;
  private static final int DIGITS = 16;

  private Linux() {}

  /** An ELF file that calls each function, and prints its result as a line of 16 hex digits. */
  public static byte[] executable(List<Function> mains, RiscVFeatures features) {
    Function print = print();
    var start = new Builder("_start", 0);
    mains.forEach(main -> start.call(print, start.call(main)));
    Value never = start.systemCall(EXIT, start.constant(0));
    return Elf.of(Compiler.compile(start.returning(never), features), features);
  }

  /** The variables are a position in the text, and the digits that are still to be put there. */
  private static Function print() {
    var f = new Builder("print", 1);
    Value text = f.local(DIGITS + 1);
    f.store(Byte.SIZE, f.constant('\n'), f.apply(G_PTR_ADD, text, DIGITS));
    f.loop(
        List.of(f.constant(DIGITS - 1), f.parameter(0)),
        v -> f.compare(ICMP_SLT, v.get(0), f.constant(0)),
        v -> {
          Value digit = f.apply(G_AND, v.get(1), 0xf);
          Value isDecimal = f.compare(ICMP_SLT, digit, f.constant(10));
          Value zero = f.apply(G_SELECT, isDecimal, f.constant('0'), f.constant('a' - 10));
          f.store(Byte.SIZE, f.apply(G_ADD, zero, digit), f.apply(G_PTR_ADD, text, v.get(0)));
          return List.of(f.apply(G_SUB, v.get(0), 1), f.apply(G_LSHR, v.get(1), 4));
        });
    return f.returning(f.systemCall(WRITE, f.constant(STDOUT), text, f.constant(DIGITS + 1)));
  }
}
