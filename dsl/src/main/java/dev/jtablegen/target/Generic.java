package dev.jtablegen.target;

import dev.jtablegen.Expr;
import dev.jtablegen.Td;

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
  G_INTRINSIC_CONVERGENT_W_SIDE_EFFECTS;

  /** An instruction or intrinsic by the name of its def, such as one from an included file. */
  public static Operation named(String def) {
    Expr operation = Td.def(def);
    return () -> operation;
  }

  @Override
  public Expr toExpr() {
    return Td.def(name());
  }
}
