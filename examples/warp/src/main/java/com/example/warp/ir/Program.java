package com.example.warp.ir;

import com.example.warp.Intrinsics;
import com.example.warp.WarpIr;
import com.example.warp.WarpOpcodes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** One block of instructions. It implements the interface that generated combiners work through. */
public class Program implements WarpIr<Inst, Value> {
  /** Comes after the last instruction and before the first. */
  private final Inst end = new Inst(-1, 0, 0, new int[0], List.of());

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

  /** Makes a value an output of the program. */
  public void export(Value value) {
    append(WarpOpcodes.W_EXPORT, 0, 0, new int[0], List.of(value));
  }

  @Override
  public List<Inst> instructions() {
    List<Inst> all = new ArrayList<>();
    for (Inst inst = end.next; !inst.equals(end); inst = inst.next) {
      all.add(inst);
    }
    return all;
  }

  @Override
  public int opcode(Inst inst) {
    return inst.opcode;
  }

  @Override
  public int intrinsic(Inst inst) {
    return inst.intrinsic;
  }

  @Override
  public int flags(Inst inst) {
    return inst.flags;
  }

  @Override
  public int resultCount(Inst inst) {
    return inst.results;
  }

  @Override
  public int operandCount(Inst inst) {
    return inst.operands.length;
  }

  @Override
  public Value operand(Inst inst, int index) {
    return inst.operands[index];
  }

  @Override
  public boolean hasEffects(Inst inst) {
    return WarpOpcodes.hasEffects(inst.opcode);
  }

  @Override
  public boolean canMove(Inst inst, Inst later) {
    return inst.next.equals(later);
  }

  @Override
  public boolean isErased(Inst inst) {
    return inst.next.equals(inst);
  }

  @Override
  public @Nullable Inst definition(Value value) {
    return value.definition;
  }

  @Override
  public Iterable<Inst> users(Value value) {
    return value.users.keySet();
  }

  @Override
  public int useCount(Value value) {
    return value.useCount;
  }

  @Override
  public int type(Value value) {
    return value.type;
  }

  @Override
  public boolean isConstant(Value value, long number) {
    return value.isConstant() && value.constant() == value.cut(number);
  }

  @Override
  public boolean isImmediate(Value value, long number) {
    return value.immediate != null && value.immediate == number;
  }

  @Override
  public long number(Value immediate) {
    return Objects.requireNonNull(immediate.immediate);
  }

  @Override
  public Value immediate(long number) {
    return new Value(0, null, number);
  }

  @Override
  public Value constant(Inst place, int type, long number) {
    return build(place, WarpOpcodes.G_CONSTANT, 0, 0, new int[] {type}, List.of(immediate(number)))
        .result();
  }

  @Override
  public Inst build(
      Inst place, int opcode, int intrinsic, int flags, int[] resultTypes, List<Value> inputs) {
    Inst inst = new Inst(opcode, intrinsic, flags, resultTypes, inputs);
    inputs.forEach(input -> input.addUses(inst, 1));
    inst.previous = place.previous;
    inst.next = place;
    place.previous.next = inst;
    place.previous = inst;
    return inst;
  }

  @Override
  public void replace(Value old, Value with) {
    old.users.forEach(
        (user, count) -> {
          user.inputs().replaceAll(input -> input.equals(old) ? with : input);
          with.addUses(user, count);
        });
    old.users.clear();
    old.useCount = 0;
  }

  @Override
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
        names.putIfAbsent(
            input, input.immediate == null ? "%" + names.size() : input.immediate.toString());
      }
      for (int i = 0; i < inst.results; i++) {
        names.put(inst.operands[i], "%" + names.size());
        line.add(names.get(inst.operands[i]));
      }
      line.add(
          (inst.results > 0 ? "= " : "")
              + (inst.intrinsic == 0
                  ? WarpOpcodes.name(inst.opcode)
                  : Intrinsics.name(inst.intrinsic)));
      inst.inputs().forEach(input -> line.add(names.get(input)));
      text.add(line.toString());
    }
    return text.toString();
  }
}
