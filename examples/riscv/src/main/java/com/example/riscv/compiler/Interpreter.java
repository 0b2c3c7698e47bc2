package com.example.riscv.compiler;

import static com.example.riscv.RiscVOpcodes.CALL;
import static com.example.riscv.RiscVOpcodes.G_ADD;
import static com.example.riscv.RiscVOpcodes.G_AND;
import static com.example.riscv.RiscVOpcodes.G_ASHR;
import static com.example.riscv.RiscVOpcodes.G_BRCOND;
import static com.example.riscv.RiscVOpcodes.G_CONSTANT;
import static com.example.riscv.RiscVOpcodes.G_FRAME_INDEX;
import static com.example.riscv.RiscVOpcodes.G_ICMP;
import static com.example.riscv.RiscVOpcodes.G_LOAD;
import static com.example.riscv.RiscVOpcodes.G_LSHR;
import static com.example.riscv.RiscVOpcodes.G_MUL;
import static com.example.riscv.RiscVOpcodes.G_OR;
import static com.example.riscv.RiscVOpcodes.G_PTR_ADD;
import static com.example.riscv.RiscVOpcodes.G_ROTL;
import static com.example.riscv.RiscVOpcodes.G_ROTR;
import static com.example.riscv.RiscVOpcodes.G_SDIV;
import static com.example.riscv.RiscVOpcodes.G_SELECT;
import static com.example.riscv.RiscVOpcodes.G_SEXTLOAD;
import static com.example.riscv.RiscVOpcodes.G_SEXT_INREG;
import static com.example.riscv.RiscVOpcodes.G_SHL;
import static com.example.riscv.RiscVOpcodes.G_SREM;
import static com.example.riscv.RiscVOpcodes.G_STORE;
import static com.example.riscv.RiscVOpcodes.G_SUB;
import static com.example.riscv.RiscVOpcodes.G_UDIV;
import static com.example.riscv.RiscVOpcodes.G_UREM;
import static com.example.riscv.RiscVOpcodes.G_XOR;
import static com.example.riscv.RiscVOpcodes.G_ZEXTLOAD;
import static com.example.riscv.RiscVOpcodes.JUMP;
import static com.example.riscv.RiscVOpcodes.RETURN;
import static com.example.riscv.RiscVSelectionIr.ICMP_EQ;
import static com.example.riscv.RiscVSelectionIr.ICMP_NE;
import static com.example.riscv.RiscVSelectionIr.ICMP_SGE;
import static com.example.riscv.RiscVSelectionIr.ICMP_SGT;
import static com.example.riscv.RiscVSelectionIr.ICMP_SLE;
import static com.example.riscv.RiscVSelectionIr.ICMP_SLT;
import static com.example.riscv.RiscVSelectionIr.ICMP_UGE;
import static com.example.riscv.RiscVSelectionIr.ICMP_UGT;
import static com.example.riscv.RiscVSelectionIr.ICMP_ULE;
import static com.example.riscv.RiscVSelectionIr.ICMP_ULT;

import com.example.ir.Inst;
import com.example.ir.Value;
import com.example.riscv.RiscVOpcodes;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs functions that have not been compiled, and so says what they mean. */
public final class Interpreter {
  private static final int STACK_BYTES = 1 << 16;

  private final ByteBuffer stack = ByteBuffer.allocate(STACK_BYTES).order(ByteOrder.LITTLE_ENDIAN);
  private int top;

  public long call(Function function, long... arguments) {
    int locals = top;
    top += function.localBytes;
    Map<Value, Long> values = new HashMap<>();
    List<Inst> instructions = function.instructions();
    bind(values, instructions.get(0), arguments);
    for (int at = 1; ; at++) {
      Inst inst = instructions.get(at);
      // An input that holds something, such as a label or a predicate, is no value.
      long[] in =
          inst.inputs().stream().filter(it -> it.held() == null).mapToLong(values::get).toArray();
      switch (inst.opcode()) {
        case RETURN -> {
          top = locals;
          return in[0];
        }
        case JUMP -> {
          Inst block = function.block(inst.input(0));
          bind(values, block, in);
          at = instructions.indexOf(block);
        }
        case G_BRCOND -> at = in[0] == 0 ? at : instructions.indexOf(function.block(inst.input(1)));
        case G_STORE -> store(in[1], function.memoryBits(inst), in[0]);
        case G_FRAME_INDEX ->
            bind(values, inst, locals + inst.input(0).held(Function.Local.class).offset());
        default -> bind(values, inst, compute(function, inst, in));
      }
    }
  }

  private static void bind(Map<Value, Long> values, Inst inst, long... results) {
    for (int i = 0; i < results.length; i++) {
      values.put(inst.results().get(i), results[i]);
    }
  }

  private long compute(Function function, Inst inst, long[] in) {
    return switch (inst.opcode()) {
      case G_CONSTANT -> inst.result().constant();
      case CALL -> call(inst.input(0).held(Function.class), in);
      case G_LOAD, G_ZEXTLOAD -> load(in[0]) & lowBits(function.memoryBits(inst));
      case G_SEXTLOAD -> signed(load(in[0]), function.memoryBits(inst));
      case G_SEXT_INREG -> signed(in[0], function.number(inst.input(1)));
      case G_SELECT -> in[0] != 0 ? in[1] : in[2];
      case G_ICMP -> holds((int) function.number(inst.input(0)), in[0], in[1]) ? 1 : 0;
      default -> arithmetic(inst.opcode(), in[0], in[1]);
    };
  }

  static long arithmetic(int opcode, long a, long b) {
    return switch (opcode) {
      case G_ADD, G_PTR_ADD -> a + b;
      case G_SUB -> a - b;
      case G_MUL -> a * b;
      case G_SDIV -> a / b;
      case G_SREM -> a % b;
      case G_UDIV -> Long.divideUnsigned(a, b);
      case G_UREM -> Long.remainderUnsigned(a, b);
      case G_AND -> a & b;
      case G_OR -> a | b;
      case G_XOR -> a ^ b;
      case G_SHL -> a << b;
      case G_LSHR -> a >>> b;
      case G_ASHR -> a >> b;
      case G_ROTL -> Long.rotateLeft(a, (int) b);
      case G_ROTR -> Long.rotateRight(a, (int) b);
      default -> throw new UnsupportedOperationException(RiscVOpcodes.name(opcode));
    };
  }

  private static boolean holds(int predicate, long a, long b) {
    return switch (predicate) {
      case ICMP_EQ -> a == b;
      case ICMP_NE -> a != b;
      case ICMP_SLT -> a < b;
      case ICMP_SLE -> a <= b;
      case ICMP_SGT -> a > b;
      case ICMP_SGE -> a >= b;
      case ICMP_ULT -> Long.compareUnsigned(a, b) < 0;
      case ICMP_ULE -> Long.compareUnsigned(a, b) <= 0;
      case ICMP_UGT -> Long.compareUnsigned(a, b) > 0;
      case ICMP_UGE -> Long.compareUnsigned(a, b) >= 0;
      default -> throw new UnsupportedOperationException("the predicate " + predicate);
    };
  }

  private static long signed(long value, long bits) {
    long spare = Long.SIZE - bits;
    return value << spare >> spare;
  }

  private static long lowBits(int count) {
    return -1L >>> (Long.SIZE - count);
  }

  private long load(long address) {
    return stack.getLong(Math.toIntExact(address));
  }

  private void store(long address, int bits, long value) {
    long mask = lowBits(bits);
    stack.putLong(Math.toIntExact(address), (load(address) & ~mask) | (value & mask));
  }
}
