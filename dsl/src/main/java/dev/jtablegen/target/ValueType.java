package dev.jtablegen.target;

import static dev.jtablegen.Td.def;
import static dev.jtablegen.Td.recordClass;

import dev.jtablegen.Expr;
import dev.jtablegen.Expressible;

/**
 * A machine value type.
 *
 * @param name the name of its def, such as {@code "nxv4i32"}
 */
public record ValueType(String name) implements Expressible, IrType {
  public static final ValueType I1 = new ValueType("i1");
  public static final ValueType I8 = new ValueType("i8");
  public static final ValueType I16 = new ValueType("i16");
  public static final ValueType I32 = new ValueType("i32");
  public static final ValueType I64 = new ValueType("i64");
  public static final ValueType I128 = new ValueType("i128");
  public static final ValueType BF16 = new ValueType("bf16");
  public static final ValueType F16 = new ValueType("f16");
  public static final ValueType F32 = new ValueType("f32");
  public static final ValueType F64 = new ValueType("f64");
  public static final ValueType F128 = new ValueType("f128");

  /** For registers that hold no value of their own; their class must state its size. */
  public static final ValueType UNTYPED = new ValueType("untyped");

  /** The vector of this type: {@code I32.vector(4)} is {@code v4i32}. */
  public ValueType vector(int length) {
    return new ValueType("v" + length + name);
  }

  @Override
  public Expr toExpr() {
    return def(name);
  }

  @Override
  public Expr toIrType() {
    return recordClass("LLVMType").of(this);
  }
}
