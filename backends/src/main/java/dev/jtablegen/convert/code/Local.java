package dev.jtablegen.convert.code;

import com.palantir.javapoet.TypeName;

/** A local variable or lambda parameter of the Java being written. */
public final class Local {
  public final String name;

  /** How many scopes are open where it is declared. */
  public final int depth;

  /** Known for good only once its initialiser is converted. */
  public TypeName type;

  boolean isUsed;

  public Local(String name, TypeName type, int depth) {
    this.name = name;
    this.type = type;
    this.depth = depth;
  }

  public JavaCode use() {
    isUsed = true;
    return new JavaCode.Variable(this);
  }
}
