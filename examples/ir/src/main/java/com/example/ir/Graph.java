package com.example.ir;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A list of instructions, in which each value knows its users.
 *
 * <p>It has the methods of the interface that is generated for any target, apart from {@code
 * hasEffects}. So a subclass only has to name that interface, and say what its opcodes mean.
 */
public abstract class Graph {
  /** Comes after the last instruction and before the first. */
  private final Inst end = new Inst(-1, 0, 0, new int[0], List.of());

  private final int constantOpcode;

  /** Takes the target's {@code G_CONSTANT}. */
  protected Graph(int constantOpcode) {
    this.constantOpcode = constantOpcode;
  }

  /** What {@link #toString} calls an instruction. */
  protected abstract String name(Inst inst);

  public Value parameter(int type) {
    return new Value(type, null, null);
  }

  /** Adds an instruction at the end. */
  public Inst append(int opcode, int intrinsic, int flags, int[] resultTypes, List<Value> inputs) {
    return build(end, opcode, intrinsic, flags, resultTypes, inputs);
  }

  /** Adds an instruction with one result and no flags, and returns the result. */
  public Value append(int opcode, int type, Value... inputs) {
    return append(opcode, 0, 0, new int[] {type}, List.of(inputs)).result();
  }

  public Value appendConstant(int type, long number) {
    return constant(end, type, number);
  }

  public List<Inst> instructions() {
    List<Inst> all = new ArrayList<>();
    for (Inst inst = end.next; !inst.equals(end); inst = inst.next) {
      all.add(inst);
    }
    return all;
  }

  public int opcode(Inst inst) {
    return inst.opcode();
  }

  public int intrinsic(Inst inst) {
    return inst.intrinsic();
  }

  public int flags(Inst inst) {
    return inst.flags();
  }

  public int resultCount(Inst inst) {
    return inst.results;
  }

  public int operandCount(Inst inst) {
    return inst.operands.length;
  }

  public Value operand(Inst inst, int index) {
    return inst.operands[index];
  }

  public boolean canMove(Inst inst, Inst later) {
    return inst.next.equals(later);
  }

  public boolean isErased(Inst inst) {
    return inst.next.equals(inst);
  }

  public @Nullable Inst definition(Value value) {
    return value.definition;
  }

  public Iterable<Inst> users(Value value) {
    return value.users.keySet();
  }

  public int useCount(Value value) {
    return value.useCount;
  }

  public int type(Value value) {
    return value.type;
  }

  // Rules ask this of most operands, and a branch on which are constants would be hard to predict.
  @SuppressWarnings("ShortCircuitBoolean")
  public boolean isConstant(Value value, long number) {
    return value.isConstant & value.constant == value.cut(number);
  }

  public boolean isImmediate(Value value, long number) {
    return value.held() instanceof Long held && held == number;
  }

  public long number(Value immediate) {
    return immediate.held(Long.class);
  }

  public Value immediate(long number) {
    return Value.holding(number);
  }

  public Value constant(Inst place, int type, long number) {
    return build(place, constantOpcode, 0, 0, new int[] {type}, List.of(immediate(number)))
        .result();
  }

  public Inst build(
      Inst place, int opcode, int intrinsic, int flags, int[] resultTypes, List<Value> inputs) {
    Inst inst = new Inst(opcode, intrinsic, flags, resultTypes, inputs);
    inputs.forEach(input -> input.addUses(inst, 1));
    if (opcode == constantOpcode) {
      inst.result().isConstant = true;
      inst.result().constant = inst.result().cut(number(inst.input(0)));
    }
    inst.previous = place.previous;
    inst.next = place;
    place.previous.next = inst;
    place.previous = inst;
    return inst;
  }

  public void setResult(Inst inst, int index, Value register) {
    inst.operands[index] = register;
  }

  public void replace(Value old, Value with) {
    old.users.forEach(
        (user, count) -> {
          user.inputs().replaceAll(input -> input.equals(old) ? with : input);
          with.addUses(user, count);
        });
    old.users.clear();
    old.useCount = 0;
  }

  public void erase(Inst inst) {
    inst.inputs().forEach(input -> input.addUses(inst, -1));
    inst.previous.next = inst.next;
    inst.next.previous = inst.previous;
    inst.previous = inst;
    inst.next = inst;
  }

  /** One instruction a line, with values numbered as they appear. */
  @Override
  public String toString() {
    Map<Value, String> names = new HashMap<>();
    StringJoiner text = new StringJoiner("\n");
    for (Inst inst : instructions()) {
      StringJoiner line = new StringJoiner(" ");
      for (Value input : inst.inputs()) {
        names.putIfAbsent(input, Objects.toString(input.held(), "%" + names.size()));
      }
      for (int i = 0; i < inst.results; i++) {
        names.put(inst.operands[i], "%" + names.size());
        line.add(names.get(inst.operands[i]));
      }
      line.add((inst.results > 0 ? "= " : "") + name(inst));
      inst.inputs().forEach(input -> line.add(names.get(input)));
      text.add(line.toString());
    }
    return text.toString();
  }
}
