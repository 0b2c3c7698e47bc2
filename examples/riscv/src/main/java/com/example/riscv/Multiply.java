package com.example.riscv;

/** The M extension. */
final class Multiply extends Isa {
  private static final int MULDIV = 0b0000001;

  Multiply(Isa shared) {
    super(shared);
  }

  void declare() {
    register("mul", OP, 0b000, MULDIV).commutative();
    register("mulh", OP, 0b001, MULDIV).commutative();
    register("mulhsu", OP, 0b010, MULDIV);
    register("mulhu", OP, 0b011, MULDIV).commutative();
    register("div", OP, 0b100, MULDIV);
    register("divu", OP, 0b101, MULDIV);
    register("rem", OP, 0b110, MULDIV);
    register("remu", OP, 0b111, MULDIV);

    register("mulw", OP_32, 0b000, MULDIV).commutative();
    register("divw", OP_32, 0b100, MULDIV);
    register("divuw", OP_32, 0b101, MULDIV);
    register("remw", OP_32, 0b110, MULDIV);
    register("remuw", OP_32, 0b111, MULDIV);
  }
}
