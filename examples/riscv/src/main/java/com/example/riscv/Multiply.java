package com.example.riscv;

import static dev.jtablegen.target.Generic.G_MUL;
import static dev.jtablegen.target.Generic.G_SDIV;
import static dev.jtablegen.target.Generic.G_SMULH;
import static dev.jtablegen.target.Generic.G_SREM;
import static dev.jtablegen.target.Generic.G_UDIV;
import static dev.jtablegen.target.Generic.G_UMULH;
import static dev.jtablegen.target.Generic.G_UREM;

/** The M extension. */
final class Multiply extends Isa {
  private static final int MULDIV = 0b0000001;

  Multiply(Isa shared) {
    super(shared);
  }

  void declare() {
    register("mul", OP, 0b000, MULDIV).commutative().selects(G_MUL);
    register("mulh", OP, 0b001, MULDIV).commutative().selects(G_SMULH);
    register("mulhsu", OP, 0b010, MULDIV);
    register("mulhu", OP, 0b011, MULDIV).commutative().selects(G_UMULH);
    register("div", OP, 0b100, MULDIV).selects(G_SDIV);
    register("divu", OP, 0b101, MULDIV).selects(G_UDIV);
    register("rem", OP, 0b110, MULDIV).selects(G_SREM);
    register("remu", OP, 0b111, MULDIV).selects(G_UREM);

    register("mulw", OP_32, 0b000, MULDIV).commutative();
    register("divw", OP_32, 0b100, MULDIV);
    register("divuw", OP_32, 0b101, MULDIV);
    register("remw", OP_32, 0b110, MULDIV);
    register("remuw", OP_32, 0b111, MULDIV);
  }
}
