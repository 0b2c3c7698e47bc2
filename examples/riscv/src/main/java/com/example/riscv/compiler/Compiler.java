package com.example.riscv.compiler;

import com.example.ir.Inst;
import com.example.riscv.RiscVAssembler;
import com.example.riscv.RiscVFeatures;
import com.example.riscv.RiscVLabel;
import com.example.riscv.RiscVSelector;
import java.nio.BufferOverflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Combines, selects, allocates registers and encodes. Which instructions and registers there are,
 * and where arguments go, it learns from the generated code.
 *
 * <p>A program has at most 1 MiB of code, which one call can span. A function has under 2 KiB of
 * stack with its parameters, which one load can span.
 */
public final class Compiler {
  private static final int MAX_CODE = 1 << 20;
  private static final int MAX_STACK = 2047;

  private final RiscVFeatures features;
  private final Library library = new Library();
  private final Set<Function> seen = new HashSet<>();
  private final List<LinearScan> allocations = new ArrayList<>();

  private Compiler(RiscVFeatures features) {
    this.features = features;
  }

  /**
   * The code of a function, followed by all that it calls. It runs at any address. The functions
   * are rewritten on the way, so each can be compiled once.
   *
   * @throws IllegalArgumentException if the program needs too much code or stack
   */
  public static byte[] compile(Function first, RiscVFeatures features) {
    var compiler = new Compiler(features);
    compiler.add(first);
    return compiler.encode();
  }

  private void add(Function function) {
    if (seen.add(function)) {
      new Optimizer(function).run();
      select(function);
      allocations.add(allocate(function));
      function.callees().forEach(this::add);
    }
  }

  /** Arithmetic that no rule takes on this processor becomes a call. */
  private void select(Function function) {
    var selector = new RiscVSelector<>(function, features);
    for (Inst inst : function.instructions()) {
      if (library.has(inst.opcode()) && !selector.select(inst)) {
        library.replace(function, inst);
      }
    }
    selector.run();
  }

  private static LinearScan allocate(Function function) {
    var allocation = new LinearScan(function);
    int stack = allocation.frame.size() + allocation.copies.incomingBytes();
    if (stack > MAX_STACK) {
      throw new IllegalArgumentException(
          "'" + function + "' needs " + stack + " bytes of stack, but the limit is " + MAX_STACK);
    }
    return allocation;
  }

  /** A draft in which every branch is far shows which functions are small enough for near ones. */
  private byte[] encode() {
    int[] sizes = new int[allocations.size()];
    Arrays.fill(sizes, MAX_CODE);
    ByteBuffer buffer = ByteBuffer.allocate(MAX_CODE);
    try {
      encode(buffer, sizes);
    } catch (BufferOverflowException e) {
      throw new IllegalArgumentException("the program needs more than 1 MiB of code", e);
    }
    return Arrays.copyOf(buffer.array(), encode(buffer.clear(), sizes));
  }

  /** Takes a bound on the size of each function, and leaves the true one. */
  private int encode(ByteBuffer buffer, int[] sizes) {
    var code = new RiscVAssembler(buffer, features).shrinking(true);
    Map<Object, RiscVLabel> labels = new HashMap<>();
    for (int i = 0; i < sizes.length; i++) {
      sizes[i] = new Emitter(allocations.get(i), code, labels, sizes[i]).emit();
    }
    return code.finish();
  }
}
