package com.example.riscv.compiler;

import static com.example.riscv.RiscVOpcodes.CALL;
import static com.example.riscv.RiscVOpcodes.COPY;
import static com.example.riscv.RiscVOpcodes.ENTRY;
import static com.example.riscv.RiscVOpcodes.JUMP;
import static com.example.riscv.RiscVOpcodes.LABEL;
import static com.example.riscv.RiscVOpcodes.RETURN;
import static com.example.riscv.RiscVOpcodes.SYSTEM_CALL;
import static com.example.riscv.RiscVOperands.XReg64.SP;

import com.example.ir.Inst;
import com.example.ir.Value;
import com.example.riscv.RiscVAssembler;
import com.example.riscv.RiscVInst;
import com.example.riscv.RiscVInstInfo;
import com.example.riscv.RiscVLabel;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Encodes a function whose values have their places, and expands its pseudo-instructions. */
final class Emitter {
  private final LinearScan allocation;
  private final Frame frame;
  private final RiscVAssembler code;
  private final Mover mover;
  private final Map<Object, RiscVLabel> labels;
  private final int maxSize;

  /**
   * @param labels those of the program's functions and blocks, to which this adds
   * @param maxSize a bound on the function's bytes, and so on the distance of any branch
   */
  Emitter(LinearScan allocation, RiscVAssembler code, Map<Object, RiscVLabel> labels, int maxSize) {
    this.allocation = allocation;
    this.frame = allocation.frame;
    this.code = code;
    this.mover = new Mover(code, frame.size());
    this.labels = labels;
    this.maxSize = maxSize;
  }

  /** Writes the function, and returns its size. */
  int emit() {
    int start = code.position();
    List<Inst> instructions = allocation.function.instructions();
    for (int i = 0; i < instructions.size(); i++) {
      Inst inst = instructions.get(i);
      copy(allocation.copies.before(inst));
      if (inst.opcode() != JUMP || !leadsTo(inst, instructions.get(i + 1))) {
        emit(inst);
      }
      copy(allocation.copies.after(inst));
    }
    return code.position() - start;
  }

  private void emit(Inst inst) {
    switch (inst.opcode()) {
      case ENTRY -> {
        code.bind(label(allocation.function));
        moveStack(-frame.size());
        frame.saved.forEach((register, slot) -> mover.move(slot, register));
      }
      case RETURN -> {
        frame.saved.forEach(mover::move);
        moveStack(frame.size());
        code.ret();
      }
      case LABEL -> code.bind(label(inst.input(0)));
      case JUMP -> code.j(label(inst.input(0)));
      case CALL -> code.jal(label(inst.input(0).held(Function.class)));
      case SYSTEM_CALL -> code.ecall();
      case COPY -> {} // It is among the copies before it.
      default -> emitSelected(inst);
    }
  }

  /** A value that lives on the stack passes through a scratch register. */
  private void emitSelected(Inst inst) {
    var word = new RiscVInst().reset(inst.opcode());
    inst.results().forEach(result -> word.add(registerFor(result, 0).id()));
    int reloads = 0;
    int localOffset = 0;
    for (Value input : inst.inputs()) {
      if (input.held() instanceof Long number) {
        word.add(number + localOffset);
      } else if (input.held() instanceof Function.Local local) {
        // A local is the stack pointer, with its offset added to the number that follows.
        word.add(SP.number());
        localOffset = frame.offsetOf(local);
      } else if (allocation.function.blocks.containsKey(input)) {
        branch(word, label(input));
        return;
      } else {
        Place.Register register = registerFor(input, reloads++);
        mover.move(register, allocation.placeOf(input));
        word.add(register.id());
      }
    }
    code.emit(word);
    inst.results().forEach(it -> mover.move(allocation.placeOf(it), registerFor(it, 0)));
  }

  /** Completes a branch with its target. If that may be out of reach, it goes by way of a jump. */
  private void branch(RiscVInst word, RiscVLabel target) {
    int index = word.operandCount();
    word.add(0);
    if (maxSize <= RiscVInstInfo.maxValue(word.opcode(), index)) {
      code.emit(word, index, target);
    } else {
      RiscVLabel taken = code.label();
      RiscVLabel notTaken = code.label();
      code.emit(word, index, taken).j(notTaken).bind(taken).j(target).bind(notTaken);
    }
  }

  private Place.Register registerFor(Value value, int scratch) {
    return allocation.placeOf(value) instanceof Place.Register own ? own : Mover.scratch(scratch);
  }

  private void copy(List<Copies.Copy> copies) {
    Map<Place, Place> sources = new LinkedHashMap<>();
    copies.forEach(it -> sources.put(allocation.placeOf(it.to()), allocation.placeOf(it.from())));
    mover.moveAll(sources);
  }

  private void moveStack(int bytes) {
    if (bytes != 0) {
      code.addi(SP, SP, bytes);
    }
  }

  private RiscVLabel label(Object functionOrBlock) {
    return labels.computeIfAbsent(functionOrBlock, first -> code.label());
  }

  private static boolean leadsTo(Inst jump, Inst next) {
    return next.opcode() == LABEL && next.input(0).equals(jump.input(0));
  }
}
