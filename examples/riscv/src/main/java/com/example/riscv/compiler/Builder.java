package com.example.riscv.compiler;

import static com.example.riscv.RiscVOpcodes.CALL;
import static com.example.riscv.RiscVOpcodes.ENTRY;
import static com.example.riscv.RiscVOpcodes.G_BRCOND;
import static com.example.riscv.RiscVOpcodes.G_FRAME_INDEX;
import static com.example.riscv.RiscVOpcodes.G_ICMP;
import static com.example.riscv.RiscVOpcodes.G_STORE;
import static com.example.riscv.RiscVOpcodes.JUMP;
import static com.example.riscv.RiscVOpcodes.LABEL;
import static com.example.riscv.RiscVOpcodes.RETURN;
import static com.example.riscv.RiscVOpcodes.SYSTEM_CALL;
import static com.example.riscv.compiler.Function.WORD;

import com.example.ir.Inst;
import com.example.ir.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * The front end: writes a function from its first instruction to its last. A condition is the
 * result of {@link #compare}, and the count of a shift is below 64.
 */
public final class Builder {
  /** Decides from a loop's variables whether it is over. */
  public interface Exit {
    Value isReached(List<Value> variables);
  }

  private final Function function;
  private final Inst entry;
  private int labels;

  public Builder(String name, int parameters) {
    function = new Function(name);
    entry = add(ENTRY, parameters, List.of());
  }

  /** The function so far, so that it can call itself. */
  public Function function() {
    return function;
  }

  public Value parameter(int index) {
    return entry.results().get(index);
  }

  public Value constant(long number) {
    return function.appendConstant(WORD, number);
  }

  /** A generic operation, such as {@code G_ADD}. */
  public Value apply(int opcode, Value... inputs) {
    return function.append(opcode, WORD, inputs);
  }

  public Value apply(int opcode, Value left, long right) {
    return apply(opcode, left, constant(right));
  }

  /** Gives 0 or 1, for a predicate such as {@code ICMP_EQ}. */
  public Value compare(int predicate, Value left, Value right) {
    return apply(G_ICMP, function.immediate(predicate), left, right);
  }

  /** The address of some bytes that last until the function returns. */
  public Value local(int bytes) {
    var local = new Function.Local(function.localBytes);
    function.localBytes += Frame.roundUp(bytes, Long.BYTES);
    return apply(G_FRAME_INDEX, Value.holding(local));
  }

  /** Reads some bits with {@code G_LOAD}, {@code G_SEXTLOAD} or {@code G_ZEXTLOAD}. */
  public Value load(int opcode, int bits, Value address) {
    Inst load = add(opcode, 1, List.of(address));
    function.accessBits.put(load, bits);
    return load.result();
  }

  public void store(int bits, Value value, Value address) {
    function.accessBits.put(add(G_STORE, 0, List.of(value, address)), bits);
  }

  public Value call(Function callee, Value... arguments) {
    return add(CALL, 1, join(Value.holding(callee), List.of(arguments))).result();
  }

  public Value systemCall(long number, Value... arguments) {
    return add(SYSTEM_CALL, 1, join(constant(number), List.of(arguments))).result();
  }

  /** Runs one of two pieces of code, and gives its value. */
  public Value choose(Value condition, Supplier<Value> then, Supplier<Value> otherwise) {
    Value taken = newLabel();
    Value end = newLabel();
    add(G_BRCOND, 0, List.of(condition, taken));
    jump(end, List.of(otherwise.get()));
    block(taken, 0);
    jump(end, List.of(then.get()));
    return block(end, 1).get(0);
  }

  /** Until the exit is reached, the body computes new variables. This gives the last ones. */
  public List<Value> loop(List<Value> initial, Exit exit, UnaryOperator<List<Value>> body) {
    Value head = newLabel();
    Value end = newLabel();
    jump(head, initial);
    List<Value> variables = block(head, initial.size());
    add(G_BRCOND, 0, List.of(exit.isReached(variables), end));
    jump(head, body.apply(variables));
    block(end, 0);
    return variables;
  }

  /** Ends the function. */
  public Function returning(Value result) {
    add(RETURN, 0, List.of(result));
    return function;
  }

  private Value newLabel() {
    return Value.holding("L" + labels++);
  }

  private List<Value> block(Value label, int parameters) {
    Inst start = add(LABEL, parameters, List.of(label));
    function.blocks.put(label, start);
    return start.results();
  }

  private void jump(Value label, List<Value> arguments) {
    add(JUMP, 0, join(label, arguments));
  }

  private Inst add(int opcode, int results, List<Value> inputs) {
    int[] types = new int[results];
    Arrays.fill(types, WORD);
    return function.append(opcode, 0, 0, types, inputs);
  }

  static List<Value> join(Value first, List<Value> rest) {
    List<Value> all = new ArrayList<>(rest);
    all.add(0, first);
    return all;
  }
}
