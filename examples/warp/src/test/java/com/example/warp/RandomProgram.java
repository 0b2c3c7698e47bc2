package com.example.warp;

import static com.example.warp.WarpOpcodes.COPY;
import static com.example.warp.WarpOpcodes.G_ADD;
import static com.example.warp.WarpOpcodes.G_AND;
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

import com.example.ir.Inst;
import com.example.ir.Value;
import com.example.warp.ir.Interpreter;
import com.example.warp.ir.Program;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;

/**
 * Fills a program with instructions that often fit a rule, and whose flags hold for its arguments.
 */
public final class RandomProgram {
  private static final int I8 = WarpIr.scalar(8);
  private static final int I32 = WarpIr.scalar(32);
  private static final int I64 = WarpIr.scalar(64);
  private static final int V4 = WarpIr.vector(4, 32);
  private static final int[] TYPES = {I8, I32, I32, I32, I64, V4};
  private static final int[] BINARY = {
    G_ADD, G_ADD, G_SUB, G_SUB, G_MUL, G_MUL, G_AND, G_OR, G_XOR, G_FSUB
  };
  private static final int[] UNARY = {G_FNEG, G_FNEG, G_FABS, COPY};
  private static final long[] CONSTANTS = {0, 0, 1, -1, -1, 2, 8, 3, 255};
  private static final int RECENT = 3;

  private final Program program;
  private final Random random;
  private final Map<Value, long[]> arguments = new HashMap<>();
  private final Map<Integer, List<Value>> byType = new HashMap<>();
  private final Interpreter soFar;

  private RandomProgram(Program program, long seed) {
    this.program = program;
    this.random = new Random(seed);
    for (int type : TYPES) {
      Value parameter = program.parameter(type);
      arguments.put(
          parameter,
          random
              .longs(parameter.lanes())
              .map(bits -> bits >>> -parameter.bits() >>> random.nextInt(parameter.bits()))
              .toArray());
      remember(parameter);
    }
    this.soFar = new Interpreter(arguments);
  }

  /** Takes this many steps, each of a few instructions, and returns arguments for the program. */
  public static Map<Value, long[]> fill(Program program, long seed, int steps) {
    RandomProgram writer = new RandomProgram(program, seed);
    for (int i = 0; i < steps; i++) {
      Value value = writer.step(TYPES[writer.random.nextInt(TYPES.length)]);
      writer.remember(value);
      if (writer.random.nextInt(3) == 0) {
        program.export(value);
      }
    }
    return writer.arguments;
  }

  private Value step(int type) {
    Value x = pick(type);
    return switch (random.nextInt(12)) {
      case 0, 1 -> add(UNARY[random.nextInt(UNARY.length)], type, x);
      case 2 -> add(G_SELECT, type, pick(type), x, pick(type));
      case 3 ->
          type == I8 || type == I32
              ? add(G_TRUNC, random.nextBoolean() ? type : I8, add(G_ZEXT, I64, x))
              : add(G_FREEZE, type, x);
      case 4 -> {
        Value amount = pick(type);
        yield add(G_LSHR, type, add(G_SHL, type, x, amount), amount);
      }
      case 5 ->
          execute(
              program.append(
                  G_INTRINSIC,
                  Intrinsics.Ids.WARP_LENGTH,
                  0,
                  new int[] {I32},
                  List.of(random.nextBoolean() ? pick(V4) : add(G_FSUB, V4, pick(V4), pick(V4)))));
      default -> {
        int opcode = BINARY[random.nextInt(BINARY.length)];
        yield add(opcode == G_FSUB && x.bits() != 32 ? G_SUB : opcode, type, x, pick(type));
      }
    };
  }

  private Value pick(int type) {
    if (random.nextInt(4) == 0) {
      Value constant = program.appendConstant(type, CONSTANTS[random.nextInt(CONSTANTS.length)]);
      return execute(Objects.requireNonNull(program.definition(constant)));
    }
    List<Value> values = byType.get(type);
    // An occasional parameter keeps the program from folding away to constants.
    return values.get(
        random.nextInt(8) == 0 ? 0 : Math.max(0, values.size() - 1 - random.nextInt(RECENT)));
  }

  private Value add(int opcode, int type, Value... inputs) {
    int flags =
        (random.nextBoolean() ? WarpIr.NO_U_WRAP : 0)
            | (random.nextBoolean() ? WarpIr.NO_S_WRAP : 0);
    Inst inst = program.append(opcode, 0, flags, new int[] {type}, List.of(inputs));
    try {
      return execute(inst);
    } catch (ArithmeticException wraps) {
      program.erase(inst);
      return execute(program.append(opcode, 0, 0, new int[] {type}, List.of(inputs)));
    }
  }

  private Value execute(Inst inst) {
    soFar.execute(inst);
    return inst.result();
  }

  private void remember(Value value) {
    byType.computeIfAbsent(program.type(value), type -> new ArrayList<>()).add(value);
  }
}
