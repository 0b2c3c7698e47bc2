package com.example.riscv.compiler;

/** Where a value is kept while the program runs. */
sealed interface Place {
  record Register(int id) implements Place {}

  /** At an offset in the function's own frame. */
  record Slot(int offset) implements Place {}

  /** At an offset in its caller's. */
  record Incoming(int offset) implements Place {}
}
