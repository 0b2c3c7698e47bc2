package com.example.warp.ir;

import static com.example.warp.WarpOpcodes.COPY;
import static com.example.warp.WarpOpcodes.G_ADD;
import static com.example.warp.WarpOpcodes.G_AND;
import static com.example.warp.WarpOpcodes.G_CONSTANT;
import static com.example.warp.WarpOpcodes.G_FABS;
import static com.example.warp.WarpOpcodes.G_FNEG;
import static com.example.warp.WarpOpcodes.G_FREEZE;
import static com.example.warp.WarpOpcodes.G_FSUB;
import static com.example.warp.WarpOpcodes.G_INTRINSIC;
import static com.example.warp.WarpOpcodes.G_LSHR;
import static com.example.warp.WarpOpcodes.G_MUL;
import static com.example.warp.WarpOpcodes.G_OR;
import static com.example.warp.WarpOpcodes.G_SELECT;
import static com.example.warp.WarpOpcodes.G_SHL;
import static com.example.warp.WarpOpcodes.G_SUB;
import static com.example.warp.WarpOpcodes.G_TRUNC;
import static com.example.warp.WarpOpcodes.G_XOR;
import static com.example.warp.WarpOpcodes.G_ZEXT;
import static com.example.warp.WarpOpcodes.W_AND_NOT;
import static com.example.warp.WarpOpcodes.W_EXPORT;
import static com.example.warp.WarpOpcodes.W_MAD;

import com.example.ir.Inst;
import com.example.ir.Value;
import com.example.warp.Intrinsics;
import com.example.warp.WarpIr;
import com.example.warp.WarpOpcodes;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;

/**
 * Runs programs. A value is the bits of each of its lanes; floating-point ones have 32. A shift
 * takes its amount modulo the width.
 */
public final class Interpreter {
  private final Map<Value, long[]> values;
  private final List<List<Long>> exports = new ArrayList<>();

  /** An interpreter that has the values of a program's parameters. */
  public Interpreter(Map<Value, long[]> arguments) {
    values = new HashMap<>(arguments);
  }

  /**
   * Runs a whole program, and returns what it exports.
   *
   * @throws ArithmeticException if an instruction wraps though its flags promise that it does not
   */
  public List<List<Long>> run(Program program) {
    program.instructions().forEach(this::execute);
    return exports;
  }

  /** Runs one instruction, whose inputs must have been computed. */
  public void execute(Inst inst) {
    if (inst.opcode() == W_EXPORT) {
      exports.add(Arrays.stream(lanesOf(inst.input(0))).boxed().toList());
      return;
    }
    long[] lanes = new long[inst.result().lanes()];
    Arrays.setAll(lanes, lane -> inst.result().cut(compute(inst, lane)));
    values.put(inst.result(), lanes);
  }

  private long compute(Inst inst, int lane) {
    if (inst.opcode() == G_CONSTANT) {
      return inst.result().constant();
    }
    if (inst.opcode() == G_INTRINSIC) {
      return bitsOf(norm(inst));
    }
    long[] in = inst.inputs().stream().mapToLong(input -> lanesOf(input)[lane]).toArray();
    int bits = inst.result().bits();
    return switch (inst.opcode()) {
      case COPY, G_FREEZE, G_ZEXT, G_TRUNC -> in[0];
      case G_ADD -> checked(inst, in[0], in[1], BigInteger::add);
      case G_SUB -> checked(inst, in[0], in[1], BigInteger::subtract);
      case G_MUL -> checked(inst, in[0], in[1], BigInteger::multiply);
      case G_SHL ->
          checked(
              inst, in[0], in[1] & bits - 1, (value, amount) -> value.shiftLeft(amount.intValue()));
      case G_LSHR -> in[0] >>> (in[1] & bits - 1);
      case G_AND -> in[0] & in[1];
      case G_OR -> in[0] | in[1];
      case G_XOR -> in[0] ^ in[1];
      case G_SELECT -> (in[0] & 1) != 0 ? in[1] : in[2];
      case G_FNEG -> in[0] ^ (1L << (bits - 1));
      case G_FABS -> in[0] & ~(1L << (bits - 1));
      case G_FSUB -> bitsOf(floatOf(in[0]) - floatOf(in[1]));
      case W_AND_NOT -> in[0] & ~in[1];
      case W_MAD -> in[0] * in[1] + in[2];
      default -> throw new UnsupportedOperationException(WarpOpcodes.name(inst.opcode()));
    };
  }

  /** The length of a vector, or the distance between two. */
  private float norm(Inst call) {
    long[] from = lanesOf(call.input(0));
    long[] to =
        call.intrinsic() == Intrinsics.Ids.WARP_DISTANCE
            ? lanesOf(call.input(1))
            : new long[from.length];
    float squares = 0;
    for (int lane = 0; lane < from.length; lane++) {
      float difference = floatOf(from[lane]) - floatOf(to[lane]);
      squares += difference * difference;
    }
    return (float) Math.sqrt(squares);
  }

  private static long checked(Inst inst, long a, long b, BinaryOperator<BigInteger> operation) {
    int bits = inst.result().bits();
    BigInteger unsigned = operation.apply(unsigned(a), unsigned(b));
    BigInteger signed = operation.apply(signed(a, bits), signed(b, bits));
    if (((inst.flags() & WarpIr.NO_U_WRAP) != 0
            && (unsigned.signum() < 0 || unsigned.bitLength() > bits))
        || ((inst.flags() & WarpIr.NO_S_WRAP) != 0 && signed.bitLength() >= bits)) {
      throw new ArithmeticException(WarpOpcodes.name(inst.opcode()) + " wraps");
    }
    return unsigned.longValue();
  }

  private static BigInteger unsigned(long value) {
    return new BigInteger(Long.toUnsignedString(value));
  }

  private static BigInteger signed(long value, int bits) {
    return BigInteger.valueOf(value << -bits >> -bits);
  }

  private static float floatOf(long bits) {
    return Float.intBitsToFloat((int) bits);
  }

  private static long bitsOf(float number) {
    return Float.floatToIntBits(number);
  }

  private long[] lanesOf(Value value) {
    return Objects.requireNonNull(values.get(value), "a value is used before it is defined");
  }
}
