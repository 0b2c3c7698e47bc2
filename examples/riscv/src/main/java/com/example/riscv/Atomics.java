package com.example.riscv;

import dev.jtablegen.target.Format;
import dev.jtablegen.target.Instruction;
import java.util.List;

/** The A extension: each operation in two widths and four orderings. */
final class Atomics extends Isa {
  /** The suffixes, by the value of the bits aq and rl. */
  private static final List<String> ORDERINGS = List.of("", ".rl", ".aq", ".aqrl");

  Atomics(Isa shared) {
    super(shared);
  }

  void declare() {
    Format amo = rv.format("funct5:5 aqrl:2 rs2:5 rs1:5 width:3 rd:5 0101111");
    for (int aqrl = 0; aqrl < ORDERINGS.size(); aqrl++) {
      declare(".w" + ORDERINGS.get(aqrl), amo.with("width", 0b010).with("aqrl", aqrl));
      declare(".d" + ORDERINGS.get(aqrl), amo.with("width", 0b011).with("aqrl", aqrl));
    }
  }

  private void declare(String suffix, Format format) {
    instruction("lr" + suffix + " $rd, ($rs1)")
        .out(x, "rd")
        .in(x, "rs1")
        .mayLoad()
        .hasSideEffects()
        .encoding(format.with("funct5", 0b00010).with("rs2", 0));
    update("sc" + suffix, format, 0b00011).hasSideEffects();
    update("amoswap" + suffix, format, 0b00001).mayLoad();
    update("amoadd" + suffix, format, 0b00000).mayLoad();
    update("amoxor" + suffix, format, 0b00100).mayLoad();
    update("amoand" + suffix, format, 0b01100).mayLoad();
    update("amoor" + suffix, format, 0b01000).mayLoad();
    update("amomin" + suffix, format, 0b10000).mayLoad();
    update("amomax" + suffix, format, 0b10100).mayLoad();
    update("amominu" + suffix, format, 0b11000).mayLoad();
    update("amomaxu" + suffix, format, 0b11100).mayLoad();
  }

  private Instruction update(String mnemonic, Format format, int funct5) {
    return instruction(mnemonic + " $rd, $rs2, ($rs1)")
        .out(x, "rd")
        .in(x, "rs2", "rs1")
        .mayStore()
        .encoding(format.with("funct5", funct5));
  }
}
