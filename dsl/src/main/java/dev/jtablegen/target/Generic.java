package dev.jtablegen.target;

import dev.jtablegen.Expr;
import dev.jtablegen.Td;
import dev.jtablegen.target.rules.RuleTree.Sized;

/**
 * The target-independent instructions that the prelude has. They are LLVM's, and mean what they do
 * there.
 */
public enum Generic implements Operation {
  COPY,
  G_IMPLICIT_DEF,
  G_CONSTANT,
  G_FCONSTANT,
  G_FREEZE,
  G_ABS,
  G_FNEG,
  G_FABS,
  G_FSQRT,
  G_ANYEXT,
  G_SEXT,
  G_ZEXT,
  G_TRUNC,
  G_BITCAST,
  G_ADD,
  G_SUB,
  G_MUL,
  G_SDIV,
  G_UDIV,
  G_SREM,
  G_UREM,
  G_AND,
  G_OR,
  G_XOR,
  G_SMIN,
  G_SMAX,
  G_UMIN,
  G_UMAX,
  G_UADDO,
  G_SHL,
  G_LSHR,
  G_ASHR,
  G_SEXT_INREG,
  G_FADD,
  G_FSUB,
  G_FMUL,
  G_FDIV,
  G_FMA,
  G_SELECT,
  G_BUILD_VECTOR,
  G_UNMERGE_VALUES,
  G_LOAD,
  G_STORE,
  G_INTRINSIC,
  G_INTRINSIC_W_SIDE_EFFECTS,
  G_INTRINSIC_CONVERGENT,
  G_INTRINSIC_CONVERGENT_W_SIDE_EFFECTS,
  G_SMULH,
  G_UMULH,
  G_ROTL,
  G_ROTR,
  G_BSWAP,
  G_CTLZ,
  G_CTTZ,
  G_CTPOP,
  G_ICMP,
  G_FCMP,
  G_PHI,
  G_BR,
  G_BRCOND,
  G_FRAME_INDEX,
  G_GLOBAL_VALUE,
  G_PTR_ADD,
  G_PTRTOINT,
  G_INTTOPTR,
  G_SEXTLOAD,
  G_ZEXTLOAD;

  /** An instruction or intrinsic by the name of its def, such as one from an included file. */
  public static Operation named(String def) {
    Expr operation = Td.def(def);
    return () -> operation;
  }

  /**
   * For selection: this load or store with a size in memory, or {@link #G_SEXT_INREG} from a size.
   */
  public Operation sized(ValueType size) {
    return new Sized(this, size);
  }

  @Override
  public Expr toExpr() {
    return Td.def(name());
  }
}
