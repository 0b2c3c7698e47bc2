package com.example.riscv;

import dev.jtablegen.target.Feature;
import dev.jtablegen.target.Format;
import dev.jtablegen.target.Immediate;
import dev.jtablegen.target.Instruction;
import dev.jtablegen.target.Kind;
import java.util.List;

/** The F or the D extension, which differ in little but the field fmt. */
final class FloatingPoint extends Isa {
  private enum Rounding {
    RNE(0b000),
    RTZ(0b001),
    RDN(0b010),
    RUP(0b011),
    RMM(0b100),
    DYN(0b111);

    final int code;

    Rounding(int code) {
      this.code = code;
    }
  }

  /** The suffixes of the integer types, by their value in the field rs2. */
  private static final List<String> INTEGERS = List.of(".w", ".wu", ".l", ".lu");

  private final Immediate rounding = rv.unsigned(3).names(Rounding.class, mode -> mode.code);
  private final boolean isDouble;
  private final String suffix;

  private FloatingPoint(Isa shared, boolean isDouble) {
    super(shared);
    this.isDouble = isDouble;
    this.suffix = isDouble ? ".d" : ".s";
  }

  static void declareSingles(Isa isa) {
    isa.load("flw", isa.f, LOAD_FP, 0b010);
    isa.store("fsw", isa.f, STORE_FP, 0b010);
    new FloatingPoint(isa, false).declare();
  }

  static void declareDoubles(Isa isa, Feature c, Compressed compressed) {
    Instruction fld = isa.load("fld", isa.f, LOAD_FP, 0b011);
    Instruction fsd = isa.store("fsd", isa.f, STORE_FP, 0b011);
    isa.rv.requires(c, () -> compressed.declareDoubles(fld, fsd));
    new FloatingPoint(isa, true).declare();
  }

  private void declare() {
    fused("fmadd", 0b10_000_11);
    fused("fmsub", 0b10_001_11);
    fused("fnmsub", 0b10_010_11);
    fused("fnmadd", 0b10_011_11);

    arithmetic("fadd", 0b00000);
    arithmetic("fsub", 0b00001);
    arithmetic("fmul", 0b00010);
    arithmetic("fdiv", 0b00011);
    rounded("fsqrt" + suffix, f, f, op(0b01011).with("rs2", 0));
    binary("fmin", f, op(0b00101).with("rm", 0b000)).commutative();
    binary("fmax", f, op(0b00101).with("rm", 0b001)).commutative();

    signInjection("fsgnj", "fmv", 0b000);
    signInjection("fsgnjn", "fneg", 0b001);
    signInjection("fsgnjx", "fabs", 0b010);

    binary("feq", x, op(0b10100).with("rm", 0b010)).commutative();
    comparison("flt", "fgt", 0b001);
    comparison("fle", "fge", 0b000);
    unary("fclass" + suffix, x, f, op(0b11100).with("rs2", 0).with("rm", 0b001));

    declareConversions();
  }

  private void declareConversions() {
    String bits = isDouble ? ".d" : ".w";
    unary("fmv.x" + bits, x, f, op(0b11100).with("rs2", 0).with("rm", 0));
    unary("fmv" + bits + ".x", f, x, op(0b11110).with("rs2", 0).with("rm", 0));

    for (int type = 0; type < INTEGERS.size(); type++) {
      String integer = INTEGERS.get(type);
      rounded("fcvt" + integer + suffix, x, f, op(0b11000).with("rs2", type));
      if (isDouble && integer.startsWith(".w")) {
        exact("fcvt.d" + integer, x, op(0b11010).with("rs2", type));
      } else {
        rounded("fcvt" + suffix + integer, f, x, op(0b11010).with("rs2", type));
      }
    }
    if (isDouble) {
      exact("fcvt.d.s", f, op(0b01000).with("rs2", 0));
      rounded("fcvt.s.d", f, f, rv.format("01000 00 00001 rs1:5 rm:3 rd:5 1010011"));
    } else {
      rv.mnemonicAlias("fmv.x.s", "fmv.x.w");
      rv.mnemonicAlias("fmv.s.x", "fmv.w.x");
    }
  }

  private Format op(int funct5) {
    return inPrecision("funct5:5 fmt:2 rs2:5 rs1:5 rm:3 rd:5 1010011").with("funct5", funct5);
  }

  private Format inPrecision(String drawing) {
    return rv.format(drawing).with("fmt", isDouble ? 0b01 : 0b00);
  }

  private void fused(String mnemonic, int opcode) {
    String text = mnemonic + suffix + " $rd, $rs1, $rs2, $rs3";
    Instruction fused =
        instruction(text + ", $rm")
            .out(f, "rd")
            .in(f, "rs1", "rs2", "rs3")
            .in(rounding, "rm")
            .encoding(
                inPrecision("rs3:5 fmt:2 rs2:5 rs1:5 rm:3 rd:5 opcode:7").with("opcode", opcode));
    rv.alias(text, (rd, a, b, c) -> fused.of(rd, a, b, c, Rounding.DYN));
  }

  private void arithmetic(String mnemonic, int funct5) {
    String text = mnemonic + suffix + " $rd, $rs1, $rs2";
    Instruction operation =
        binary(mnemonic, f, op(funct5)).in(rounding, "rm").assembly(text + ", $rm");
    rv.alias(text, (rd, a, b) -> operation.of(rd, a, b, Rounding.DYN));
  }

  private void signInjection(String mnemonic, String ofOneRegister, int rm) {
    Instruction injection = binary(mnemonic, f, op(0b00100).with("rm", rm));
    rv.alias(ofOneRegister + suffix + " $rd, $rs", (rd, rs) -> injection.of(rd, rs, rs));
  }

  private void comparison(String mnemonic, String mirrored, int rm) {
    Instruction compare = binary(mnemonic, x, op(0b10100).with("rm", rm));
    rv.alias(mirrored + suffix + " $rd, $a, $b", (rd, a, b) -> compare.of(rd, b, a)).notPrinted();
  }

  private void rounded(String mnemonic, Kind to, Kind from, Format format) {
    Instruction operation =
        unary(mnemonic, to, from, format).in(rounding, "rm").assembly(mnemonic + " $rd, $rs1, $rm");
    rv.alias(mnemonic + " $rd, $rs1", (rd, rs) -> operation.of(rd, rs, Rounding.DYN));
  }

  /** A conversion that never rounds, so that its mode is usually left as 0. */
  private void exact(String mnemonic, Kind from, Format format) {
    unary(mnemonic, f, from, format)
        .in(rounding.optional(Rounding.RNE), "rm")
        .assembly(mnemonic + " $rd, $rs1, $rm");
  }

  private Instruction binary(String mnemonic, Kind to, Format format) {
    return instruction(mnemonic + suffix + " $rd, $rs1, $rs2")
        .out(to, "rd")
        .in(f, "rs1", "rs2")
        .encoding(format);
  }

  private Instruction unary(String mnemonic, Kind to, Kind from, Format format) {
    return instruction(mnemonic + " $rd, $rs1").out(to, "rd").in(from, "rs1").encoding(format);
  }
}
