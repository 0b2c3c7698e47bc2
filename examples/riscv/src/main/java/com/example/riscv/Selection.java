package com.example.riscv;

import static dev.jtablegen.target.Comparison.EQ;
import static dev.jtablegen.target.Comparison.NE;
import static dev.jtablegen.target.Comparison.SGE;
import static dev.jtablegen.target.Comparison.SGT;
import static dev.jtablegen.target.Comparison.SLE;
import static dev.jtablegen.target.Comparison.SLT;
import static dev.jtablegen.target.Comparison.UGE;
import static dev.jtablegen.target.Comparison.UGT;
import static dev.jtablegen.target.Comparison.ULE;
import static dev.jtablegen.target.Comparison.ULT;
import static dev.jtablegen.target.Generic.G_ADD;
import static dev.jtablegen.target.Generic.G_AND;
import static dev.jtablegen.target.Generic.G_ASHR;
import static dev.jtablegen.target.Generic.G_BR;
import static dev.jtablegen.target.Generic.G_BRCOND;
import static dev.jtablegen.target.Generic.G_CONSTANT;
import static dev.jtablegen.target.Generic.G_FRAME_INDEX;
import static dev.jtablegen.target.Generic.G_LOAD;
import static dev.jtablegen.target.Generic.G_LSHR;
import static dev.jtablegen.target.Generic.G_MUL;
import static dev.jtablegen.target.Generic.G_OR;
import static dev.jtablegen.target.Generic.G_PTR_ADD;
import static dev.jtablegen.target.Generic.G_ROTL;
import static dev.jtablegen.target.Generic.G_ROTR;
import static dev.jtablegen.target.Generic.G_SDIV;
import static dev.jtablegen.target.Generic.G_SELECT;
import static dev.jtablegen.target.Generic.G_SEXTLOAD;
import static dev.jtablegen.target.Generic.G_SEXT_INREG;
import static dev.jtablegen.target.Generic.G_SHL;
import static dev.jtablegen.target.Generic.G_SMULH;
import static dev.jtablegen.target.Generic.G_SREM;
import static dev.jtablegen.target.Generic.G_STORE;
import static dev.jtablegen.target.Generic.G_SUB;
import static dev.jtablegen.target.Generic.G_UDIV;
import static dev.jtablegen.target.Generic.G_UMULH;
import static dev.jtablegen.target.Generic.G_UREM;
import static dev.jtablegen.target.Generic.G_XOR;
import static dev.jtablegen.target.Generic.G_ZEXTLOAD;
import static dev.jtablegen.target.Rule.constant;
import static dev.jtablegen.target.Rule.imm;
import static dev.jtablegen.target.Rule.match;
import static dev.jtablegen.target.ValueType.I16;
import static dev.jtablegen.target.ValueType.I32;
import static dev.jtablegen.target.ValueType.I64;
import static dev.jtablegen.target.ValueType.I8;

import dev.jtablegen.target.Comparison;
import dev.jtablegen.target.Feature;
import dev.jtablegen.target.Generic;
import dev.jtablegen.target.Instruction;
import dev.jtablegen.target.Operand;
import dev.jtablegen.target.Operation;
import java.util.List;

/**
 * Selects instructions for programs whose values all have 64 bits. A comparison gives 0 or 1, and a
 * narrower number is extended in its register, by {@code G_SEXT_INREG} or a mask.
 */
final class Selection extends Isa {
  private static final List<Generic> SUMS = List.of(G_ADD, G_PTR_ADD);

  private final Base base;

  Selection(Base base) {
    super(base);
    this.base = base;
  }

  void declare(Feature m) {
    constants();
    arithmetic();
    extensions();
    comparisons();
    branches();
    memory();

    rv.mustSelect(I64, G_CONSTANT, G_ADD, G_SUB, G_AND, G_OR, G_XOR, G_SELECT);
    rv.mustSelect(I64, G_SHL, G_LSHR, G_ASHR, G_ROTL, G_ROTR);
    rv.mustSelect(I64, EQ, NE, SLT, SLE, SGT, SGE, ULT, ULE, UGT, UGE, G_BR, G_BRCOND);
    rv.mustSelect(I64, G_PTR_ADD, G_FRAME_INDEX, G_LOAD, G_STORE);
    for (var size : List.of(I8, I16, I32)) {
      for (var opcode : List.of(G_SEXT_INREG, G_LOAD, G_SEXTLOAD, G_ZEXTLOAD, G_STORE)) {
        rv.mustSelect(I64, opcode.sized(size));
      }
    }
    rv.requires(
        m, () -> rv.mustSelect(I64, G_MUL, G_SMULH, G_UMULH, G_SDIV, G_UDIV, G_SREM, G_UREM));
  }

  /** Each rule takes the constants whose parts fit its instructions, and the shortest wins. */
  private void constants() {
    rv.select((d, n) -> match(G_CONSTANT.of(d, n)).apply(base.addi.of(d, zero, n)));
    rv.select(
        (d, n) ->
            match(G_CONSTANT.of(d, n))
                .whenEqual(low12(n), imm(0))
                .apply(base.lui.of(d, n.shiftRight(12))));
    rv.select(
        (d, n, t) ->
            match(G_CONSTANT.of(d, n))
                .whenFits(n, rv.signed(32))
                .apply(base.lui.of(t, high20(n)), base.addiw.of(d, t, low12(n))));
    rv.select(
        (d, n, a, upper, shifted, b, lower) -> {
          var high32 = n.minus(n.signedBits(31, 0)).shiftRight(32);
          return match(G_CONSTANT.of(d, n))
              .apply(
                  base.lui.of(a, high20(high32)),
                  base.addiw.of(upper, a, low12(high32)),
                  base.slli.of(shifted, upper, 32),
                  base.lui.of(b, high20(n)),
                  base.addiw.of(lower, b, low12(n)),
                  base.add.of(d, shifted, lower));
        });
  }

  private static Operand low12(Operand n) {
    return n.signedBits(11, 0);
  }

  /** It makes up for a low part that is negative. */
  private static Operand high20(Operand n) {
    return n.plus(0x800).signedBits(31, 12);
  }

  private void arithmetic() {
    for (var sum : SUMS) {
      base.add.selects(sum);
      base.addi.selects(sum);
    }
    base.sub.selects(G_SUB);
    base.and.selects(G_AND);
    base.andi.selects(G_AND);
    base.or.selects(G_OR);
    base.ori.selects(G_OR);
    base.xor.selects(G_XOR);
    base.xori.selects(G_XOR);
    base.sll.selects(G_SHL);
    base.slli.selects(G_SHL);
    base.srl.selects(G_LSHR);
    base.srli.selects(G_LSHR);
    base.sra.selects(G_ASHR);
    base.srai.selects(G_ASHR);
    rv.select((d, a) -> match(G_SUB.of(d, imm(0), a)).apply(base.sub.of(d, zero, a)));
    rv.select(
        (d, a, n) -> match(G_SUB.of(d, a, constant(n))).apply(base.addi.of(d, a, n.negate())));
    rv.select(
        (d, a, n) ->
            match(G_MUL.of(d, a, constant(n)))
                .whenEqual(n, imm(1).shiftLeft(n.trailingZeros()))
                .apply(base.slli.of(d, a, n.trailingZeros())));

    rotation(G_ROTL, base.sll, base.srl, base.slli, base.srli);
    rotation(G_ROTR, base.srl, base.sll, base.srli, base.slli);

    // The condition becomes a mask, which keeps or clears the difference between the two values.
    rv.select(
        (d, c, a, b, mask, difference, kept) ->
            match(G_SELECT.of(d, c, a, b))
                .apply(
                    base.sub.of(mask, zero, c),
                    base.xor.of(difference, a, b),
                    base.and.of(kept, difference, mask),
                    base.xor.of(d, kept, b)));
  }

  /** A shift reads only the low six bits of its count, so a negated count is 64 less the count. */
  private void rotation(
      Generic rotate, Instruction on, Instruction back, Instruction onBy, Instruction backBy) {
    rv.select(
        (d, a, count, rest, moved, wrapped) ->
            match(rotate.of(d, a, count))
                .apply(
                    on.of(moved, a, count),
                    base.sub.of(rest, zero, count),
                    back.of(wrapped, a, rest),
                    base.or.of(d, moved, wrapped)));
    rv.select(
        (d, a, n, moved, wrapped) ->
            match(rotate.of(d, a, constant(n)))
                .apply(
                    onBy.of(moved, a, n.bits(5, 0)),
                    backBy.of(wrapped, a, n.negate().bits(5, 0)),
                    base.or.of(d, moved, wrapped)));
  }

  private void extensions() {
    var word = G_SEXT_INREG.sized(I32);
    rv.select((d, a) -> match(word.of(d, a)).apply(base.addiw.of(d, a, 0)));
    rv.select((d, t, a, b) -> match(G_ADD.of(t, a, b), word.of(d, t)).apply(base.addw.of(d, a, b)));
    rv.select((d, t, a, b) -> match(G_SUB.of(t, a, b), word.of(d, t)).apply(base.subw.of(d, a, b)));
    for (int bits : List.of(8, 16)) {
      rv.select(
          (d, a, t) ->
              match(G_SEXT_INREG.of(d, a, imm(bits)))
                  .apply(base.slli.of(t, a, 64 - bits), base.srai.of(d, t, 64 - bits)));
    }
    for (int bits : List.of(16, 32)) {
      rv.select(
          (d, a, t) ->
              match(G_AND.of(d, a, imm((1L << bits) - 1)))
                  .apply(base.slli.of(t, a, 64 - bits), base.srli.of(d, t, 64 - bits)));
    }
  }

  private void comparisons() {
    rv.select((d, a) -> match(EQ.of(d, a, imm(0))).apply(base.sltiu.of(d, a, 1)));
    rv.select((d, a) -> match(NE.of(d, a, imm(0))).apply(base.sltu.of(d, zero, a)));
    rv.select(
        (d, a, b, t) -> match(EQ.of(d, a, b)).apply(base.xor.of(t, a, b), base.sltiu.of(d, t, 1)));
    rv.select(
        (d, a, b, t) ->
            match(NE.of(d, a, b)).apply(base.xor.of(t, a, b), base.sltu.of(d, zero, t)));
    base.slti.selects(SLT);
    base.sltiu.selects(ULT);
    ordering(base.slt, SLT, SGT, SGE, SLE);
    ordering(base.sltu, ULT, UGT, UGE, ULE);
  }

  private void ordering(
      Instruction less, Comparison lt, Comparison gt, Comparison ge, Comparison le) {
    less.selects(lt);
    rv.select((d, a, b) -> match(gt.of(d, a, b)).apply(less.of(d, b, a)));
    rv.select((d, a, b, t) -> match(ge.of(d, a, b)).apply(less.of(t, a, b), base.xori.of(d, t, 1)));
    rv.select((d, a, b, t) -> match(le.of(d, a, b)).apply(less.of(t, b, a), base.xori.of(d, t, 1)));
  }

  private void branches() {
    rv.select(to -> match(G_BR.of(to)).apply(base.jal.of(zero, to)));
    rv.select((c, to) -> match(G_BRCOND.of(c, to)).apply(base.bne.of(c, zero, to)));
    branch(base.beq, EQ);
    branch(base.bne, NE);
    branch(base.blt, SLT, SGT);
    branch(base.bge, SGE, SLE);
    branch(base.bltu, ULT, UGT);
    branch(base.bgeu, UGE, ULE);
  }

  private void branch(Instruction branch, Comparison test) {
    rv.select(
        (c, a, b, to) -> match(test.of(c, a, b), G_BRCOND.of(c, to)).apply(branch.of(a, b, to)));
    rv.select(
        (c, a, to) ->
            match(test.of(c, a, imm(0)), G_BRCOND.of(c, to)).apply(branch.of(a, zero, to)));
  }

  private void branch(Instruction branch, Comparison test, Comparison mirrored) {
    branch(branch, test);
    rv.select(
        (c, a, b, to) ->
            match(mirrored.of(c, a, b), G_BRCOND.of(c, to)).apply(branch.of(b, a, to)));
  }

  private void memory() {
    rv.select((d, slot) -> match(G_FRAME_INDEX.of(d, slot)).apply(base.addi.of(d, slot, 0)));
    access(base.lb, G_SEXTLOAD.sized(I8));
    access(base.lh, G_SEXTLOAD.sized(I16));
    access(base.lw, G_SEXTLOAD.sized(I32));
    for (var load : List.of(G_ZEXTLOAD, G_LOAD)) {
      access(base.lbu, load.sized(I8));
      access(base.lhu, load.sized(I16));
      access(base.lwu, load.sized(I32));
    }
    access(base.ld, G_LOAD);
    access(base.sb, G_STORE.sized(I8));
    access(base.sh, G_STORE.sized(I16));
    access(base.sw, G_STORE.sized(I32));
    access(base.sd, G_STORE);
  }

  /** Loads and stores both list the value, the base and the offset. */
  private void access(Instruction instruction, Operation access) {
    rv.select((v, p) -> match(access.of(v, p)).apply(instruction.of(v, p, 0)));
    for (var sum : SUMS) {
      rv.select(
          (v, at, p, n) ->
              match(sum.of(at, p, constant(n)), access.of(v, at)).apply(instruction.of(v, p, n)));
    }
  }
}
