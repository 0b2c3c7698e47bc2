package com.example.riscv.compiler;

import static com.example.riscv.RiscVOpcodes.CALL;
import static com.example.riscv.RiscVOpcodes.G_CONSTANT;
import static java.util.Objects.requireNonNull;

import com.example.ir.Graph;
import com.example.ir.Inst;
import com.example.ir.Value;
import com.example.riscv.RiscVIr;
import com.example.riscv.RiscVOpcodes;
import com.example.riscv.RiscVRegisterClass;
import com.example.riscv.RiscVSelectionIr;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A function in SSA form, whose values all have 64 bits. A {@link Builder} fills it.
 *
 * <p>It starts with an {@code ENTRY}, whose results are its parameters. A block starts with a
 * {@code LABEL}, whose results are the arguments of each {@code JUMP} to it, so there are no phis.
 * Values are defined before their uses, and only a {@code JUMP} goes backwards.
 */
public final class Function extends Graph implements RiscVSelectionIr<Inst, Value> {
  static final int WORD = RiscVIr.scalar(Long.SIZE);

  /** What a {@code G_FRAME_INDEX} holds: an offset among the function's local bytes. */
  record Local(int offset) {}

  /** The {@code LABEL} of each name. */
  final Map<Value, Inst> blocks = new HashMap<>();

  /** How many bits each load and store moves. */
  final Map<Inst, Integer> accessBits = new HashMap<>();

  int localBytes;

  private final String name;
  private final Map<Value, RiscVRegisterClass> classes = new HashMap<>();

  Function(String name) {
    super(G_CONSTANT);
    this.name = name;
  }

  @Override
  public String toString() {
    return name;
  }

  /** One instruction a line. */
  public String listing() {
    return super.toString();
  }

  @Override
  protected String name(Inst inst) {
    return RiscVOpcodes.name(inst.opcode());
  }

  /** The {@code LABEL} that has a name. */
  Inst block(Value label) {
    return requireNonNull(blocks.get(label));
  }

  /** The functions that it calls, once for each call. */
  List<Function> callees() {
    return instructions().stream()
        .filter(inst -> inst.opcode() == CALL)
        .map(call -> call.input(0).held(Function.class))
        .toList();
  }

  /** The registers that suit all the instructions that touch a value. */
  RiscVRegisterClass classOf(Value value) {
    return classes.getOrDefault(value, RiscVRegisterClass.Allocatable);
  }

  @Override
  public void constrain(Inst inst, int index, int classId) {
    Value value = operand(inst, index);
    classes.put(value, classOf(value).commonSubClass(RiscVRegisterClass.all().get(classId)));
  }

  @Override
  public boolean hasEffects(Inst inst) {
    return RiscVOpcodes.hasEffects(inst.opcode());
  }

  @Override
  public Value register(int id) {
    return Value.holding(new Place.Register(id));
  }

  @Override
  public int memoryBits(Inst access) {
    return requireNonNull(accessBits.get(access));
  }
}
