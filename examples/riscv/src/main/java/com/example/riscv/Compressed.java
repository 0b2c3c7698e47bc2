package com.example.riscv;

import static dev.jtablegen.target.ValueType.F32;
import static dev.jtablegen.target.ValueType.F64;
import static dev.jtablegen.target.ValueType.I64;

import dev.jtablegen.target.Immediate;
import dev.jtablegen.target.Instruction;
import dev.jtablegen.target.Kind;

/** The C extension without its hints. Each instruction says which longer ones it stands for. */
final class Compressed extends Isa {
  // A field of three bits reaches the eight registers that are used most.
  private final Kind popular = rv.registerClass("XPopular", I64, x.range(8, 15));
  private final Kind popularFloat =
      rv.registerClass("FPopular", F64, f.range(8, 15)).alsoHolding(F32);
  private final Kind notZero = rv.registerClass("XNotZero", I64, x.minus(zero));
  private final Kind notZeroOrSp = rv.registerClass("XNotZeroOrSp", I64, x.minus(zero, x.get(2)));
  private final Kind stackPointer = rv.registerClass("XSp", I64, x.get(2));
  private final Immediate small = rv.signed(6);
  private final Immediate shamt = rv.unsigned(6).except(0);

  // The offsets of 64-bit loads and stores, from a popular register and from the stack pointer.
  private final Immediate wide = rv.unsigned(8).multipleOf(8);
  private final Immediate wideSlot = rv.unsigned(9).multipleOf(8);

  private final Base base;

  Compressed(Base base) {
    super(base);
    this.base = base;
  }

  void declare() {
    declareArithmetic();
    declareControl();

    Immediate word = rv.unsigned(7).multipleOf(4);
    load(base.lw, "c.lw", popular, popular, word, "010 imm[5:3] rs1:3 imm[2|6] rd:3 00");
    store(base.sw, "c.sw", popular, popular, word, "110 imm[5:3] rs1:3 imm[2|6] rs2:3 00");
    Immediate slot = rv.unsigned(8).multipleOf(4);
    load(base.lw, "c.lwsp", notZero, stackPointer, slot, "010 imm[5] rd:5 imm[4:2|7:6] 10");
    store(base.sw, "c.swsp", x, stackPointer, slot, "110 imm[5:2|7:6] rs2:5 10");

    load(base.ld, "c.ld", popular, popular, wide, "011 imm[5:3] rs1:3 imm[7:6] rd:3 00");
    store(base.sd, "c.sd", popular, popular, wide, "111 imm[5:3] rs1:3 imm[7:6] rs2:3 00");
    load(base.ld, "c.ldsp", notZero, stackPointer, wideSlot, "011 imm[5] rd:5 imm[4:3|8:6] 10");
    store(base.sd, "c.sdsp", x, stackPointer, wideSlot, "111 imm[5:3|8:6] rs2:5 10");
  }

  /** What C adds to D. */
  void declareDoubles(Instruction fld, Instruction fsd) {
    load(fld, "c.fld", popularFloat, popular, wide, "001 imm[5:3] rs1:3 imm[7:6] rd:3 00");
    store(fsd, "c.fsd", popularFloat, popular, wide, "101 imm[5:3] rs1:3 imm[7:6] rs2:3 00");
    load(fld, "c.fldsp", f, stackPointer, wideSlot, "001 imm[5] rd:5 imm[4:3|8:6] 10");
    store(fsd, "c.fsdsp", f, stackPointer, wideSlot, "101 imm[5:3|8:6] rs2:5 10");
  }

  private void declareArithmetic() {
    instruction("c.nop")
        .encoding("000 0 00000 00000 01")
        .shortens(() -> base.addi.of(zero, zero, 0));
    instruction("c.li $rd, $imm")
        .out(notZero, "rd")
        .in(small, "imm")
        .encoding("010 imm[5] rd:5 imm[4:0] 01")
        .shortens((rd, imm) -> base.addi.of(rd, zero, imm))
        .shortens((rd, imm) -> base.addiw.of(rd, zero, imm));
    instruction("c.lui $rd, $imm")
        .out(notZeroOrSp, "rd")
        .in(small.except(0).shownAsUnsigned(20), "imm")
        .encoding("011 imm[5] rd:5 imm[4:0] 01")
        .shortens((rd, imm) -> base.lui.of(rd, imm));
    instruction("c.mv $rd, $rs2")
        .out(notZero, "rd")
        .in(notZero, "rs2")
        .encoding("1000 rd:5 rs2:5 10")
        .shortens((rd, rs) -> base.add.of(rd, zero, rs))
        .shortens((rd, rs) -> base.add.of(rd, rs, zero))
        .shortens((rd, rs) -> base.addi.of(rd, rs, 0));
    instruction("c.addi4spn $rd, $rs1, $imm")
        .out(popular, "rd")
        .in(stackPointer, "rs1")
        .in(rv.unsigned(10).multipleOf(4).except(0), "imm")
        .encoding("000 imm[5:4|9:6|2|3] rd:3 00")
        .shortens((rd, sp, imm) -> base.addi.of(rd, sp, imm));

    Immediate frame = rv.signed(10).multipleOf(16).except(0);
    update(base.addi, "c.addi", notZero, small.except(0), "000 imm[5] rd:5 imm[4:0] 01");
    update(base.addi, "c.addi16sp", stackPointer, frame, "011 imm[9] 00010 imm[4|6|8:7|5] 01");
    update(base.addiw, "c.addiw", notZero, small, "001 imm[5] rd:5 imm[4:0] 01");
    update(base.andi, "c.andi", popular, small, "100 imm[5] 10 rd:3 imm[4:0] 01");
    update(base.slli, "c.slli", notZero, shamt, "000 imm[5] rd:5 imm[4:0] 10");
    update(base.srli, "c.srli", popular, shamt, "100 imm[5] 00 rd:3 imm[4:0] 01");
    update(base.srai, "c.srai", popular, shamt, "100 imm[5] 01 rd:3 imm[4:0] 01");

    commutative(base.add, "c.add", notZero, "1001 rd:5 rs2:5 10");
    combine(base.sub, "c.sub", popular, "100011 rd:3 00 rs2:3 01");
    commutative(base.xor, "c.xor", popular, "100011 rd:3 01 rs2:3 01");
    commutative(base.or, "c.or", popular, "100011 rd:3 10 rs2:3 01");
    commutative(base.and, "c.and", popular, "100011 rd:3 11 rs2:3 01");
    combine(base.subw, "c.subw", popular, "100111 rd:3 00 rs2:3 01");
    commutative(base.addw, "c.addw", popular, "100111 rd:3 01 rs2:3 01");
  }

  private void declareControl() {
    instruction("c.j $imm")
        .in(offset(12), "imm")
        .branch()
        .barrier()
        .encoding("101 imm[11|4|9:8|10|6|7|3:1|5] 01")
        .shortens(to -> base.jal.of(zero, to));
    instruction("c.jr $rs1")
        .in(notZero, "rs1")
        .indirectBranch()
        .barrier()
        .encoding("1000 rs1:5 00000 10")
        .shortens(rs -> base.jalr.of(zero, rs, 0));
    instruction("c.jalr $rs1")
        .in(notZero, "rs1")
        .call()
        .writes(ra)
        .encoding("1001 rs1:5 00000 10")
        .shortens(rs -> base.jalr.of(ra, rs, 0));
    branch(base.beq, "c.beqz", "110 imm[8|4:3] rs1:3 imm[7:6|2:1|5] 01");
    branch(base.bne, "c.bnez", "111 imm[8|4:3] rs1:3 imm[7:6|2:1|5] 01");
    instruction("c.ebreak")
        .hasSideEffects()
        .encoding("1001 00000 00000 10")
        .shortens(() -> base.ebreak.of());
    instruction("c.unimp")
        .hasSideEffects()
        .encoding("0000000000000000")
        .shortens(() -> base.unimp.of());
  }

  private void load(
      Instruction longer, String mnemonic, Kind data, Kind from, Kind offset, String format) {
    instruction(mnemonic + " $rd, $imm($rs1)")
        .out(data, "rd")
        .in(from, "rs1")
        .in(offset, "imm")
        .mayLoad()
        .encoding(format)
        .shortens((rd, rs1, imm) -> longer.of(rd, rs1, imm));
  }

  private void store(
      Instruction longer, String mnemonic, Kind data, Kind to, Kind offset, String format) {
    instruction(mnemonic + " $rs2, $imm($rs1)")
        .in(data, "rs2")
        .in(to, "rs1")
        .in(offset, "imm")
        .mayStore()
        .encoding(format)
        .shortens((rs2, rs1, imm) -> longer.of(rs2, rs1, imm));
  }

  private void update(Instruction longer, String mnemonic, Kind rd, Kind imm, String format) {
    instruction(mnemonic + " $rd, $imm")
        .inOut(rd, "rd")
        .in(imm, "imm")
        .encoding(format)
        .shortens((value, by) -> longer.of(value, value, by));
  }

  private Instruction combine(Instruction longer, String mnemonic, Kind both, String format) {
    return instruction(mnemonic + " $rd, $rs2")
        .inOut(both, "rd")
        .in(both, "rs2")
        .encoding(format)
        .shortens((rd, rs2) -> longer.of(rd, rd, rs2));
  }

  private void commutative(Instruction longer, String mnemonic, Kind both, String format) {
    combine(longer, mnemonic, both, format)
        .commutative()
        .shortens((rd, rs2) -> longer.of(rd, rs2, rd));
  }

  private void branch(Instruction longer, String mnemonic, String format) {
    instruction(mnemonic + " $rs1, $imm")
        .in(popular, "rs1")
        .in(offset(9), "imm")
        .branch()
        .encoding(format)
        .shortens((rs, to) -> longer.of(rs, zero, to))
        .shortens((rs, to) -> longer.of(zero, rs, to));
  }
}
