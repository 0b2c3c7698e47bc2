package com.example.warp.ir;

import java.util.Arrays;
import java.util.List;

/** An instruction of a {@link Program}. */
public final class Inst {
  final int opcode;
  final int intrinsic;
  final int flags;
  final int results;

  /** The results and then the inputs. */
  final Value[] operands;

  Inst previous = this;
  Inst next = this;

  Inst(int opcode, int intrinsic, int flags, int[] resultTypes, List<Value> inputs) {
    this.opcode = opcode;
    this.intrinsic = intrinsic;
    this.flags = flags;
    this.results = resultTypes.length;
    this.operands = new Value[results + inputs.size()];
    for (int i = 0; i < operands.length; i++) {
      operands[i] = i < results ? new Value(resultTypes[i], this, null) : inputs.get(i - results);
    }
  }

  public Value result() {
    return operands[0];
  }

  public Value input(int index) {
    return operands[results + index];
  }

  List<Value> inputs() {
    return Arrays.asList(operands).subList(results, operands.length);
  }
}
