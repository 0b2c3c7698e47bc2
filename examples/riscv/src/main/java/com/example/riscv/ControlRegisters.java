package com.example.riscv;

import dev.jtablegen.target.Feature;
import dev.jtablegen.target.Immediate;
import dev.jtablegen.target.Instruction;
import dev.jtablegen.target.Kind;

/** Zicsr, with names for the registers that unprivileged code can reach. */
final class ControlRegisters extends Isa {
  private enum Csr {
    FFLAGS(0x001),
    FRM(0x002),
    FCSR(0x003),
    CYCLE(0xc00),
    TIME(0xc01),
    INSTRET(0xc02);

    final int address;

    Csr(int address) {
      this.address = address;
    }
  }

  private final Immediate address = rv.unsigned(12).names(Csr.class, csr -> csr.address).orNumber();

  ControlRegisters(Isa shared) {
    super(shared);
  }

  void declare(Feature floatingPoint) {
    Instruction csrrw = access("w", x, 0b001);
    Instruction csrrs = access("s", x, 0b010);
    access("c", x, 0b011);
    Instruction csrrwi = access("wi", rv.unsigned(5), 0b101);
    access("si", rv.unsigned(5), 0b110);
    access("ci", rv.unsigned(5), 0b111);

    rv.alias("csrr $rd, $csr", (rd, csr) -> csrrs.of(rd, csr, zero)).priority(2);
    read("rdcycle", csrrs, Csr.CYCLE);
    read("rdtime", csrrs, Csr.TIME);
    read("rdinstret", csrrs, Csr.INSTRET);
    rv.requires(
        floatingPoint,
        () -> {
          read("frcsr", csrrs, Csr.FCSR);
          read("frrm", csrrs, Csr.FRM);
          read("frflags", csrrs, Csr.FFLAGS);
          swap("fscsr", csrrw, Csr.FCSR);
          swap("fsrm", csrrw, Csr.FRM);
          swap("fsflags", csrrw, Csr.FFLAGS);
          swap("fsrmi", csrrwi, Csr.FRM);
          swap("fsflagsi", csrrwi, Csr.FFLAGS);
        });
  }

  /** An instruction, and its alias that throws the old value away. */
  private Instruction access(String suffix, Kind source, int funct3) {
    Instruction access =
        instruction("csrr" + suffix + " $rd, $csr, $src")
            .out(x, "rd")
            .in(address, "csr")
            .in(source, "src")
            .hasSideEffects()
            .encoding(rv.format("csr:12 src:5 funct3:3 rd:5 1110011").with("funct3", funct3));
    rv.alias("csr" + suffix + " $csr, $src", (csr, src) -> access.of(zero, csr, src));
    return access;
  }

  private void read(String mnemonic, Instruction csrrs, Csr csr) {
    rv.alias(mnemonic + " $rd", rd -> csrrs.of(rd, csr, zero)).priority(3);
  }

  private void swap(String mnemonic, Instruction write, Csr csr) {
    rv.alias(mnemonic + " $rd, $src", (rd, src) -> write.of(rd, csr, src)).priority(2);
    rv.alias(mnemonic + " $src", src -> write.of(zero, csr, src)).priority(3);
  }
}
