package com.example.ir;

import java.util.Arrays;
import java.util.List;

/** An instruction of a {@link Graph}. */
public final class Inst {
  private final int opcode;
  private final int intrinsic;
  private final int flags;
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

  public int opcode() {
    return opcode;
  }

  public int intrinsic() {
    return intrinsic;
  }

  public int flags() {
    return flags;
  }

  public List<Value> results() {
    return Arrays.asList(operands).subList(0, results);
  }

  public Value result() {
    return operands[0];
  }

  public Value input(int index) {
    return operands[results + index];
  }

  public List<Value> inputs() {
    return Arrays.asList(operands).subList(results, operands.length);
  }
}
