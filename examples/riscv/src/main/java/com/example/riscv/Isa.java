package com.example.riscv;

import static dev.jtablegen.target.ValueType.F32;
import static dev.jtablegen.target.ValueType.F64;
import static dev.jtablegen.target.ValueType.I64;

import dev.jtablegen.Def;
import dev.jtablegen.target.Format;
import dev.jtablegen.target.Immediate;
import dev.jtablegen.target.Instruction;
import dev.jtablegen.target.Kind;
import dev.jtablegen.target.RegisterFile;
import dev.jtablegen.target.Target;
import java.util.List;
import java.util.Locale;

/**
 * What the extensions share: the registers, the formats, and the commonest instructions' shapes.
 * Each extension is a subclass, so that it can write {@code x} and {@code load(...)} bare.
 */
class Isa {
  // The major opcodes.
  static final int LOAD = 0b00_000_11;
  static final int LOAD_FP = 0b00_001_11;
  static final int OP_IMM = 0b00_100_11;
  static final int AUIPC = 0b00_101_11;
  static final int OP_IMM_32 = 0b00_110_11;
  static final int STORE = 0b01_000_11;
  static final int STORE_FP = 0b01_001_11;
  static final int OP = 0b01_100_11;
  static final int LUI = 0b01_101_11;
  static final int OP_32 = 0b01_110_11;
  static final int BRANCH = 0b11_000_11;
  static final int JALR = 0b11_001_11;
  static final int JAL = 0b11_011_11;

  // The formats, by their letters in the RISC-V manual.
  static final String R = "funct7:7 rs2:5 rs1:5 funct3:3 rd:5 opcode:7";
  static final String I = "imm[11:0] rs1:5 funct3:3 rd:5 opcode:7";
  static final String S = "imm[11:5] rs2:5 rs1:5 funct3:3 imm[4:0] opcode:7";
  static final String B = "imm[12|10:5] rs2:5 rs1:5 funct3:3 imm[4:1|11] opcode:7";
  static final String U = "imm:20 rd:5 opcode:7";
  static final String J = "imm[20|10:1|11|19:12] rd:5 opcode:7";

  private static final String X_NAMES =
      "zero ra sp gp tp t0 t1 t2 s0 s1 a0 a1 a2 a3 a4 a5 "
          + "a6 a7 s2 s3 s4 s5 s6 s7 s8 s9 s10 s11 t3 t4 t5 t6";
  private static final String F_NAMES =
      "ft0 ft1 ft2 ft3 ft4 ft5 ft6 ft7 fs0 fs1 fa0 fa1 fa2 fa3 fa4 fa5 "
          + "fa6 fa7 fs2 fs3 fs4 fs5 fs6 fs7 fs8 fs9 fs10 fs11 ft8 ft9 ft10 ft11";

  final Target rv;
  final RegisterFile x;
  final RegisterFile f;
  final Def zero;
  final Def ra;

  /** Declares the registers. */
  Isa(Target rv) {
    this.rv = rv;
    x = rv.registers("x", 32, I64).alsoCalled(List.of(X_NAMES.split(" "))).alsoCalled(8, "fp");
    x.constant(0).reserved(0, 2, 3, 4).dwarfFrom(0);
    f = rv.registers("f", 32, F64, F32).alsoCalled(List.of(F_NAMES.split(" "))).dwarfFrom(32);
    zero = x.get(0);
    ra = x.get(1);
  }

  /** Starts an extension, which has the same registers. */
  Isa(Isa shared) {
    rv = shared.rv;
    x = shared.x;
    f = shared.f;
    zero = shared.zero;
    ra = shared.ra;
  }

  /** Declares an instruction by its text. The def of {@code fence.i} is {@code FENCE_I}. */
  final Instruction instruction(String text) {
    String mnemonic = text.split(" ", 2)[0];
    return rv.instruction(mnemonic.toUpperCase(Locale.ROOT).replace('.', '_')).assembly(text);
  }

  final Format format(String drawing, int opcode, int funct3) {
    return rv.format(drawing).with("opcode", opcode).with("funct3", funct3);
  }

  /** A signed distance in bytes to another instruction. */
  final Immediate offset(int bits) {
    return rv.signed(bits).multipleOf(2).pcRelative();
  }

  final Instruction register(String mnemonic, int opcode, int funct3, int funct7) {
    return instruction(mnemonic + " $rd, $rs1, $rs2")
        .out(x, "rd")
        .in(x, "rs1", "rs2")
        .encoding(format(R, opcode, funct3).with("funct7", funct7));
  }

  final Instruction load(String mnemonic, Kind file, int opcode, int width) {
    return instruction(mnemonic + " $rd, $imm($rs1)")
        .out(file, "rd")
        .in(x, "rs1")
        .in(rv.signed(12), "imm")
        .mayLoad()
        .encoding(format(I, opcode, width));
  }

  final Instruction store(String mnemonic, Kind file, int opcode, int width) {
    return instruction(mnemonic + " $rs2, $imm($rs1)")
        .in(file, "rs2")
        .in(x, "rs1")
        .in(rv.signed(12), "imm")
        .mayStore()
        .encoding(format(S, opcode, width));
  }
}
