package com.example.riscv.compiler;

import static com.example.riscv.RiscVOpcodes.CALL;
import static com.example.riscv.RiscVOpcodes.G_ADD;
import static com.example.riscv.RiscVOpcodes.G_AND;
import static com.example.riscv.RiscVOpcodes.G_ASHR;
import static com.example.riscv.RiscVOpcodes.G_LSHR;
import static com.example.riscv.RiscVOpcodes.G_MUL;
import static com.example.riscv.RiscVOpcodes.G_OR;
import static com.example.riscv.RiscVOpcodes.G_SDIV;
import static com.example.riscv.RiscVOpcodes.G_SELECT;
import static com.example.riscv.RiscVOpcodes.G_SHL;
import static com.example.riscv.RiscVOpcodes.G_SREM;
import static com.example.riscv.RiscVOpcodes.G_SUB;
import static com.example.riscv.RiscVOpcodes.G_UDIV;
import static com.example.riscv.RiscVOpcodes.G_UREM;
import static com.example.riscv.RiscVOpcodes.G_XOR;
import static com.example.riscv.RiscVSelectionIr.ICMP_EQ;
import static com.example.riscv.RiscVSelectionIr.ICMP_UGE;
import static java.util.Objects.requireNonNull;

import com.example.ir.Inst;
import com.example.ir.Value;
import java.util.List;
import java.util.Map;

/** Multiplication and division for a processor that lacks them, written in the IR. */
final class Library {
  private final Map<Integer, Function> routines =
      Map.of(
          G_MUL, multiply(),
          G_UDIV, divideUnsigned(),
          G_SDIV, divideSigned(),
          G_UREM, remainder("urem", G_UDIV),
          G_SREM, remainder("srem", G_SDIV));

  boolean has(int opcode) {
    return routines.containsKey(opcode);
  }

  /** Puts a call in the place of an instruction. */
  void replace(Function function, Inst inst) {
    Function routine = requireNonNull(routines.get(inst.opcode()));
    List<Value> inputs = Builder.join(Value.holding(routine), inst.inputs());
    Inst call = function.build(inst, CALL, 0, 0, new int[] {Function.WORD}, inputs);
    function.replace(inst.result(), call.result());
    function.erase(inst);
  }

  /** The variables are the sum, and the two factors as they are shifted. */
  private static Function multiply() {
    var f = new Builder("mul", 2);
    List<Value> last =
        f.loop(
            List.of(f.constant(0), f.parameter(0), f.parameter(1)),
            v -> f.compare(ICMP_EQ, v.get(2), f.constant(0)),
            v -> {
              Value mask = f.apply(G_SUB, f.constant(0), f.apply(G_AND, v.get(2), 1));
              return List.of(
                  f.apply(G_ADD, v.get(0), f.apply(G_AND, v.get(1), mask)),
                  f.apply(G_SHL, v.get(1), 1),
                  f.apply(G_LSHR, v.get(2), 1));
            });
    return f.returning(last.get(0));
  }

  /** The variables are the quotient, what is left of the dividend, and the bit to try next. */
  private static Function divideUnsigned() {
    var f = new Builder("udiv", 2);
    Value divisor = f.parameter(1);
    List<Value> last =
        f.loop(
            List.of(f.constant(0), f.parameter(0), f.constant(Long.SIZE - 1)),
            v -> f.compare(ICMP_EQ, v.get(2), f.constant(-1)),
            v -> {
              Value bit = v.get(2);
              Value fits = f.compare(ICMP_UGE, f.apply(G_LSHR, v.get(1), bit), divisor);
              Value taken = f.apply(G_SELECT, fits, f.apply(G_SHL, divisor, bit), f.constant(0));
              return List.of(
                  f.apply(G_OR, v.get(0), f.apply(G_SHL, fits, bit)),
                  f.apply(G_SUB, v.get(1), taken),
                  f.apply(G_SUB, bit, 1));
            });
    return f.returning(last.get(0));
  }

  private static Function divideSigned() {
    var f = new Builder("sdiv", 2);
    Value a = f.parameter(0);
    Value b = f.parameter(1);
    Value quotient = f.apply(G_UDIV, negateIfNegative(f, a, a), negateIfNegative(f, b, b));
    return f.returning(negateIfNegative(f, quotient, f.apply(G_XOR, a, b)));
  }

  private static Value negateIfNegative(Builder f, Value value, Value tested) {
    Value sign = f.apply(G_ASHR, tested, Long.SIZE - 1);
    return f.apply(G_SUB, f.apply(G_XOR, value, sign), sign);
  }

  private static Function remainder(String name, int division) {
    var f = new Builder(name, 2);
    Value quotient = f.apply(division, f.parameter(0), f.parameter(1));
    return f.returning(f.apply(G_SUB, f.parameter(0), f.apply(G_MUL, quotient, f.parameter(1))));
  }
}
