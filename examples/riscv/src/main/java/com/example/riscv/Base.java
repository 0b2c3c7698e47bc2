package com.example.riscv;

import dev.jtablegen.target.Immediate;
import dev.jtablegen.target.Instruction;

/** RV64I. Making this object declares its instructions, which other classes then refer to. */
final class Base extends Isa {
  final Instruction lui = upper("lui", LUI);
  final Instruction auipc = upper("auipc", AUIPC);

  final Instruction jal =
      instruction("jal $rd, $imm")
          .out(x, "rd")
          .in(offset(21), "imm")
          .call()
          .encoding(rv.format(J).with("opcode", JAL));
  final Instruction jalr =
      instruction("jalr $rd, $imm($rs1)")
          .out(x, "rd")
          .in(x, "rs1")
          .in(rv.signed(12), "imm")
          .call()
          .encoding(format(I, JALR, 0b000));

  final Instruction beq = branch("beq", 0b000);
  final Instruction bne = branch("bne", 0b001);
  final Instruction blt = branch("blt", 0b100);
  final Instruction bge = branch("bge", 0b101);
  final Instruction bltu = branch("bltu", 0b110);
  final Instruction bgeu = branch("bgeu", 0b111);

  final Instruction lb = load("lb", x, LOAD, 0b000);
  final Instruction lh = load("lh", x, LOAD, 0b001);
  final Instruction lw = load("lw", x, LOAD, 0b010);
  final Instruction ld = load("ld", x, LOAD, 0b011);
  final Instruction lbu = load("lbu", x, LOAD, 0b100);
  final Instruction lhu = load("lhu", x, LOAD, 0b101);
  final Instruction lwu = load("lwu", x, LOAD, 0b110);

  final Instruction sb = store("sb", x, STORE, 0b000);
  final Instruction sh = store("sh", x, STORE, 0b001);
  final Instruction sw = store("sw", x, STORE, 0b010);
  final Instruction sd = store("sd", x, STORE, 0b011);

  final Instruction addi = immediate("addi", OP_IMM, 0b000);
  final Instruction slti = immediate("slti", OP_IMM, 0b010);
  final Instruction sltiu = immediate("sltiu", OP_IMM, 0b011);
  final Instruction xori = immediate("xori", OP_IMM, 0b100);
  final Instruction ori = immediate("ori", OP_IMM, 0b110);
  final Instruction andi = immediate("andi", OP_IMM, 0b111);
  final Instruction addiw = immediate("addiw", OP_IMM_32, 0b000);

  final Instruction slli = shift("slli", OP_IMM, 0b001, "000000 shamt:6");
  final Instruction srli = shift("srli", OP_IMM, 0b101, "000000 shamt:6");
  final Instruction srai = shift("srai", OP_IMM, 0b101, "010000 shamt:6");
  final Instruction slliw = shift("slliw", OP_IMM_32, 0b001, "0000000 shamt:5");
  final Instruction srliw = shift("srliw", OP_IMM_32, 0b101, "0000000 shamt:5");
  final Instruction sraiw = shift("sraiw", OP_IMM_32, 0b101, "0100000 shamt:5");

  final Instruction add = register("add", OP, 0b000, 0).commutative();
  final Instruction sub = register("sub", OP, 0b000, 0b0100000);
  final Instruction sll = register("sll", OP, 0b001, 0);
  final Instruction slt = register("slt", OP, 0b010, 0);
  final Instruction sltu = register("sltu", OP, 0b011, 0);
  final Instruction xor = register("xor", OP, 0b100, 0).commutative();
  final Instruction srl = register("srl", OP, 0b101, 0);
  final Instruction sra = register("sra", OP, 0b101, 0b0100000);
  final Instruction or = register("or", OP, 0b110, 0).commutative();
  final Instruction and = register("and", OP, 0b111, 0).commutative();
  final Instruction addw = register("addw", OP_32, 0b000, 0).commutative();
  final Instruction subw = register("subw", OP_32, 0b000, 0b0100000);
  final Instruction sllw = register("sllw", OP_32, 0b001, 0);
  final Instruction srlw = register("srlw", OP_32, 0b101, 0);
  final Instruction sraw = register("sraw", OP_32, 0b101, 0b0100000);

  private final Immediate accesses =
      rv.unsigned(4)
          .name("i", 8)
          .name("o", 4)
          .name("r", 2)
          .name("w", 1)
          .asFlags()
          .named("Accesses");

  final Instruction fence =
      system("fence $pred, $succ", "0000 pred:4 succ:4 00000 000 00000 0001111")
          .in(accesses, "pred", "succ");
  final Instruction fenceTso = system("fence.tso", "1000 0011 0011 00000 000 00000 0001111");
  final Instruction ecall = system("ecall", "000000000000 00000 000 00000 1110011");
  final Instruction ebreak = system("ebreak", "000000000001 00000 000 00000 1110011");

  /** A write to the read-only {@code cycle}, which is sure to trap. */
  final Instruction unimp = system("unimp", "110000000000 00000 001 00000 1110011");

  Base(Isa shared) {
    super(shared);
  }

  /** Zifencei. */
  void declareFetchFence() {
    system("fence.i", "000000000000 00000 001 00000 0001111");
  }

  void declareAliases() {
    rv.alias("nop", () -> addi.of(zero, zero, 0)).priority(3);
    rv.alias("li $rd, $imm", (rd, imm) -> addi.of(rd, zero, imm)).priority(2);
    rv.alias("mv $rd, $rs", (rd, rs) -> addi.of(rd, rs, 0));
    rv.alias("not $rd, $rs", (rd, rs) -> xori.of(rd, rs, -1));
    rv.alias("neg $rd, $rs", (rd, rs) -> sub.of(rd, zero, rs));
    rv.alias("negw $rd, $rs", (rd, rs) -> subw.of(rd, zero, rs));
    rv.alias("sext.w $rd, $rs", (rd, rs) -> addiw.of(rd, rs, 0));
    rv.alias("zext.b $rd, $rs", (rd, rs) -> andi.of(rd, rs, 0xff));

    rv.alias("seqz $rd, $rs", (rd, rs) -> sltiu.of(rd, rs, 1));
    rv.alias("snez $rd, $rs", (rd, rs) -> sltu.of(rd, zero, rs));
    rv.alias("sltz $rd, $rs", (rd, rs) -> slt.of(rd, rs, zero)).priority(2);
    rv.alias("sgtz $rd, $rs", (rd, rs) -> slt.of(rd, zero, rs));
    rv.alias("sgt $rd, $a, $b", (rd, a, b) -> slt.of(rd, b, a)).notPrinted();
    rv.alias("sgtu $rd, $a, $b", (rd, a, b) -> sltu.of(rd, b, a)).notPrinted();

    rv.alias("beqz $rs, $to", (rs, to) -> beq.of(rs, zero, to));
    rv.alias("bnez $rs, $to", (rs, to) -> bne.of(rs, zero, to));
    rv.alias("blez $rs, $to", (rs, to) -> bge.of(zero, rs, to)).priority(2);
    rv.alias("bgez $rs, $to", (rs, to) -> bge.of(rs, zero, to));
    rv.alias("bltz $rs, $to", (rs, to) -> blt.of(rs, zero, to)).priority(2);
    rv.alias("bgtz $rs, $to", (rs, to) -> blt.of(zero, rs, to));
    rv.alias("bgt $a, $b, $to", (a, b, to) -> blt.of(b, a, to)).notPrinted();
    rv.alias("ble $a, $b, $to", (a, b, to) -> bge.of(b, a, to)).notPrinted();
    rv.alias("bgtu $a, $b, $to", (a, b, to) -> bltu.of(b, a, to)).notPrinted();
    rv.alias("bleu $a, $b, $to", (a, b, to) -> bgeu.of(b, a, to)).notPrinted();

    rv.alias("j $to", to -> jal.of(zero, to));
    rv.alias("jal $to", to -> jal.of(ra, to));
    rv.alias("ret", () -> jalr.of(zero, ra, 0)).priority(3);
    rv.alias("jr $rs", rs -> jalr.of(zero, rs, 0)).priority(2);
    rv.alias("jalr $rs", rs -> jalr.of(ra, rs, 0)).priority(2);
    rv.alias("jr $imm($rs)", (imm, rs) -> jalr.of(zero, rs, imm));
    rv.alias("jalr $imm($rs)", (imm, rs) -> jalr.of(ra, rs, imm));
    rv.alias("jalr $rd, $rs", (rd, rs) -> jalr.of(rd, rs, 0));

    rv.alias("fence", () -> fence.of(0b1111, 0b1111));
    rv.mnemonicAlias("move", "mv");
    rv.mnemonicAlias("scall", "ecall");
    rv.mnemonicAlias("sbreak", "ebreak");
  }

  /** The value is signed, as the machine extends it, though assembly shows its 20 bits. */
  private Instruction upper(String mnemonic, int opcode) {
    return instruction(mnemonic + " $rd, $imm")
        .out(x, "rd")
        .in(rv.signed(20).shownAsUnsigned(20), "imm")
        .encoding(rv.format(U).with("opcode", opcode));
  }

  private Instruction branch(String mnemonic, int funct3) {
    return instruction(mnemonic + " $rs1, $rs2, $imm")
        .in(x, "rs1", "rs2")
        .in(offset(13), "imm")
        .branch()
        .encoding(format(B, BRANCH, funct3));
  }

  private Instruction immediate(String mnemonic, int opcode, int funct3) {
    return instruction(mnemonic + " $rd, $rs1, $imm")
        .out(x, "rd")
        .in(x, "rs1")
        .in(rv.signed(12), "imm")
        .encoding(format(I, opcode, funct3));
  }

  private Instruction shift(String mnemonic, int opcode, int funct3, String highBits) {
    return instruction(mnemonic + " $rd, $rs1, $shamt")
        .out(x, "rd")
        .in(x, "rs1")
        .in(rv.unsigned(opcode == OP_IMM ? 6 : 5), "shamt")
        .encoding(format(highBits + " rs1:5 funct3:3 rd:5 opcode:7", opcode, funct3));
  }

  private Instruction system(String text, String format) {
    return instruction(text).hasSideEffects().encoding(format);
  }
}
