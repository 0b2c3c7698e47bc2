package com.example.riscv.emulator;

import static com.example.riscv.RiscVOperands.XReg64.A0;
import static com.example.riscv.RiscVOperands.XReg64.A1;
import static com.example.riscv.RiscVOperands.XReg64.A2;
import static com.example.riscv.RiscVOperands.XReg64.A3;
import static com.example.riscv.RiscVOperands.XReg64.A4;
import static com.example.riscv.RiscVOperands.XReg64.A5;
import static com.example.riscv.RiscVOperands.XReg64.A6;
import static com.example.riscv.RiscVOperands.XReg64.A7;
import static com.example.riscv.RiscVOperands.XReg64.RA;
import static com.example.riscv.RiscVOperands.XReg64.SP;

import com.example.riscv.RiscVDecoder;
import com.example.riscv.RiscVFeatures;
import com.example.riscv.RiscVOperands.XReg64;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * A machine with one thread, flat memory from address 0, and Linux's {@code write} and {@code
 * exit}. Its stack grows down from the end of memory.
 *
 * <pre>{@code
 * var emulator = new Emulator(1 << 16, features);
 * new RiscVAssembler(emulator.memory(), features).add(A0, A0, A1).ret();
 * long five = emulator.call(0, 2, 3);
 * }</pre>
 */
public final class Emulator {
  private static final List<XReg64> ARGUMENTS = List.of(A0, A1, A2, A3, A4, A5, A6, A7);
  private static final int STACK_ALIGNMENT = 16;

  /** What the outermost function returns to. No memory has this address. */
  private static final long DONE = -2;

  // Linux's numbers for system calls, files and errors.
  private static final long WRITE = 64;
  private static final long EXIT = 93;
  private static final long EXIT_GROUP = 94;
  private static final long STDOUT = 1;
  private static final long STDERR = 2;
  private static final long EBADF = 9;

  private final ByteBuffer memory;
  private final RiscVDecoder decoder;
  private final Hart hart;
  private final ByteArrayOutputStream output = new ByteArrayOutputStream();
  private long stepLimit = 100_000_000;

  /** An instruction that needs a feature beyond these is illegal. */
  public Emulator(int memorySize, RiscVFeatures features) {
    this.memory = ByteBuffer.allocate(memorySize).order(ByteOrder.LITTLE_ENDIAN);
    this.decoder = new RiscVDecoder(features);
    this.hart = new Hart(memory, this::systemCall);
  }

  /** A new view of all memory, in which an index is an address. */
  public ByteBuffer memory() {
    return memory.duplicate().order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Sets how many instructions one call may run. At first it is a hundred million. */
  public Emulator limitSteps(long limit) {
    stepLimit = limit;
    return this;
  }

  public long get(XReg64 register) {
    return hart.get(register);
  }

  public void set(XReg64 register, long value) {
    hart.set(register, value);
  }

  /** All that has been written to standard output and standard error. */
  public String output() {
    return output.toString(StandardCharsets.UTF_8);
  }

  /**
   * Runs the function at an address, with eight arguments in registers and any more on the stack.
   *
   * @return its result, or the status with which it exits
   * @throws Trap if it does neither
   */
  public long call(long address, long... arguments) {
    int stacked = Math.max(0, arguments.length - ARGUMENTS.size());
    int stack = (memory.capacity() - stacked * Long.BYTES) & -STACK_ALIGNMENT;
    for (int i = 0; i < arguments.length; i++) {
      if (i < ARGUMENTS.size()) {
        set(ARGUMENTS.get(i), arguments[i]);
      } else {
        memory.putLong(stack + (i - ARGUMENTS.size()) * Long.BYTES, arguments[i]);
      }
    }
    set(SP, stack);
    set(RA, DONE);
    hart.pc = address;
    for (long steps = 0; hart.pc != DONE; steps++) {
      if (steps == stepLimit) {
        throw new Trap(hart.pc, "still running after " + steps + " instructions");
      }
      if (decoder.decode(memory, hart.index(hart.pc, 2), hart) <= 0) {
        throw new Trap(hart.pc, "illegal instruction");
      }
      hart.pc = hart.next;
    }
    return get(A0);
  }

  private void systemCall() {
    long number = get(A7);
    if (number == WRITE) {
      set(A0, write(get(A0), get(A1), get(A2)));
    } else if (number == EXIT || number == EXIT_GROUP) {
      set(A0, get(A0) & 0xff);
      hart.next = DONE;
    } else {
      throw new Trap(hart.pc, "system call " + number + " is not emulated");
    }
  }

  private long write(long file, long address, long length) {
    if (file != STDOUT && file != STDERR) {
      return -EBADF;
    }
    output.write(memory.array(), hart.index(address, length), (int) length);
    return length;
  }
}
