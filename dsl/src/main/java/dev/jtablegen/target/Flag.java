package dev.jtablegen.target;

import dev.jtablegen.Expr;
import dev.jtablegen.Expressible;
import dev.jtablegen.Td;

/** What an instruction promises of its operands, or allows the compiler to assume. */
public enum Flag implements Expressible {
  FM_NO_NANS("FmNoNans"),
  FM_NO_INFS("FmNoInfs"),
  FM_NSZ("FmNsz"),
  FM_ARCP("FmArcp"),
  FM_CONTRACT("FmContract"),
  FM_AFN("FmAfn"),
  FM_REASSOC("FmReassoc"),
  IS_EXACT("IsExact"),
  NO_S_WRAP("NoSWrap"),
  NO_U_WRAP("NoUWrap"),
  NON_NEG("NonNeg");

  private final String def;

  Flag(String def) {
    this.def = def;
  }

  @Override
  public Expr toExpr() {
    return Td.def(def);
  }
}
