package com.example.riscv.compiler;

import static com.example.riscv.RiscVOpcodes.CALL;
import static com.example.riscv.RiscVOpcodes.COPY;
import static com.example.riscv.RiscVOpcodes.ENTRY;
import static com.example.riscv.RiscVOpcodes.JUMP;
import static com.example.riscv.RiscVOpcodes.RETURN;
import static com.example.riscv.RiscVOpcodes.SYSTEM_CALL;

import com.example.ir.Inst;
import com.example.ir.Value;
import com.example.riscv.RiscVConventions;
import com.example.riscv.RiscVConventions.Convention;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The copies that pass a function's values to blocks, to callees and to its caller, and back. */
final class Copies {
  /** Each side is a value of the function, or an operand that holds a {@link Place}. */
  record Copy(Value to, Value from) {}

  private final RiscVConventions convention = new RiscVConventions();
  private final Map<Inst, List<Copy>> before = new HashMap<>();
  private final Map<Inst, List<Copy>> after = new HashMap<>();
  private int incomingBytes;
  private int outgoingBytes;

  Copies(Function function) {
    for (Inst inst : function.instructions()) {
      switch (inst.opcode()) {
        case COPY -> before.put(inst, pair(inst.results(), inst.inputs()));
        case ENTRY -> {
          receive(inst, Convention.LP64);
          incomingBytes = convention.stackSize();
        }
        case RETURN -> send(inst, Convention.RetLP64, inst.inputs());
        case CALL -> {
          send(inst, Convention.LP64, arguments(inst));
          receive(inst, Convention.RetLP64);
        }
        case SYSTEM_CALL -> {
          send(inst, Convention.Linux, inst.inputs());
          receive(inst, Convention.RetLinux);
        }
        case JUMP ->
            before.put(inst, pair(function.block(inst.input(0)).results(), arguments(inst)));
        default -> {}
      }
    }
  }

  /** What must be copied, all at once, just before an instruction. */
  List<Copy> before(Inst inst) {
    return before.getOrDefault(inst, List.of());
  }

  List<Copy> after(Inst inst) {
    return after.getOrDefault(inst, List.of());
  }

  /** The stack that the function's own parameters take, in its caller's frame. */
  int incomingBytes() {
    return incomingBytes;
  }

  /** The most stack that the arguments of any call need. */
  int outgoingBytes() {
    return outgoingBytes;
  }

  /** The inputs of a call or a jump, after its target. */
  static List<Value> arguments(Inst inst) {
    return inst.inputs().subList(1, inst.inputs().size());
  }

  private void send(Inst inst, Convention rules, List<Value> values) {
    before.put(inst, pair(places(rules, values.size(), Place.Slot::new), values));
    outgoingBytes = Math.max(outgoingBytes, convention.stackSize());
  }

  private void receive(Inst inst, Convention rules) {
    List<Value> values = inst.results();
    after.put(inst, pair(values, places(rules, values.size(), Place.Incoming::new)));
  }

  private List<Value> places(Convention rules, int count, IntFunction<Place> onStack) {
    List<Value> places = new ArrayList<>();
    convention.begin(rules);
    while (places.size() < count) {
      if (!convention.next(RiscVConventions.Type.I64)) {
        throw new IllegalArgumentException(rules + " has no place for " + count + " values");
      }
      places.add(
          Value.holding(
              convention.inRegister()
                  ? new Place.Register(convention.register())
                  : onStack.apply(convention.slotOffset())));
    }
    return places;
  }

  private static List<Copy> pair(List<Value> to, List<Value> from) {
    return IntStream.range(0, to.size()).mapToObj(i -> new Copy(to.get(i), from.get(i))).toList();
  }
}
