package com.example.riscv.compiler;

import com.example.riscv.RiscVConventions;
import com.example.riscv.RiscVConventions.Convention;
import com.example.riscv.RiscVRegisterClass;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A function's part of the stack. From the stack pointer up it has the arguments of calls, the
 * local bytes, and slots for spilt values and saved registers.
 */
final class Frame {
  /** The registers that the function must give back as it found them, and where they wait. */
  final Map<Place.Register, Place.Slot> saved = new LinkedHashMap<>();

  private final int localsStart;
  private int end;

  Frame(int outgoingBytes, int localBytes) {
    localsStart = outgoingBytes;
    end = outgoingBytes + localBytes;
  }

  int offsetOf(Function.Local local) {
    return localsStart + local.offset();
  }

  Place.Slot newSlot() {
    var slot = new Place.Slot(end);
    end += RiscVRegisterClass.Allocatable.spillBits() / Byte.SIZE;
    return slot;
  }

  void save(int register) {
    saved.computeIfAbsent(new Place.Register(register), first -> newSlot());
  }

  int size() {
    var convention = new RiscVConventions();
    convention.begin(Convention.LP64);
    return roundUp(end, convention.stackAlignment());
  }

  static int roundUp(int bytes, int alignment) {
    return (bytes + alignment - 1) & -alignment;
  }
}
