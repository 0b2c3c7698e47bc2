package com.example.riscv.emulator;

/** The program did what it must not, or ran for too long. */
public final class Trap extends RuntimeException {
  private static final long serialVersionUID = 1;

  Trap(long pc, String reason) {
    super("at 0x" + Long.toHexString(pc) + ": " + reason);
  }
}
