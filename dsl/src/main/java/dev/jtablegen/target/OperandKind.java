package dev.jtablegen.target;

import dev.jtablegen.Expr;
import dev.jtablegen.Expressible;
import dev.jtablegen.Td;

/** The kinds of operand that LLVM's headers define. */
public enum OperandKind implements Expressible, Kind {
  /** A value of any type. All the {@code TYPE0} operands of an instruction have the same one. */
  TYPE0("type0"),
  TYPE1("type1"),
  TYPE2("type2"),
  /** A number that the instruction holds. */
  IMM8("i8imm"),
  IMM16("i16imm"),
  IMM32("i32imm"),
  IMM64("i64imm");

  private final String def;

  OperandKind(String def) {
    this.def = def;
  }

  @Override
  public Expr toExpr() {
    return Td.def(def);
  }

  @Override
  public Expr toKind() {
    return toExpr();
  }
}
