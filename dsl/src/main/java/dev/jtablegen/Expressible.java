package dev.jtablegen;

/** An object of your own, such as a handle on a def, that can be passed wherever a value can. */
public interface Expressible {
  /** The value that this object stands for. */
  Expr toExpr();
}
