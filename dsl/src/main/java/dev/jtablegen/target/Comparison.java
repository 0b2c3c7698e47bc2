package dev.jtablegen.target;

import dev.jtablegen.Expr;
import dev.jtablegen.Td;

/**
 * For selection: a {@code G_ICMP} or {@code G_FCMP} with its predicate. Its operands are the result
 * and the two values that are compared.
 */
public enum Comparison implements Operation {
  EQ("SETEQ"),
  NE("SETNE"),
  SLT("SETLT"),
  SLE("SETLE"),
  SGT("SETGT"),
  SGE("SETGE"),
  /** Of integers, unsigned. Of floating-point numbers, true also if one is not a number. */
  ULT("SETULT"),
  ULE("SETULE"),
  UGT("SETUGT"),
  UGE("SETUGE"),
  /** Of floating-point numbers, and false if one is not a number. */
  OEQ("SETOEQ"),
  ONE("SETONE"),
  OLT("SETOLT"),
  OLE("SETOLE"),
  OGT("SETOGT"),
  OGE("SETOGE"),
  /** Of floating-point numbers, and true if one is not a number. */
  UEQ("SETUEQ"),
  UNE("SETUNE");

  private final String code;

  Comparison(String code) {
    this.code = code;
  }

  /** Its {@code CondCode}. */
  @Override
  public Expr toExpr() {
    return Td.def(code);
  }
}
