package dev.jtablegen.convert;

import com.palantir.javapoet.TypeName;

/** A local variable or lambda parameter of the Java being written. */
final class Local {
  final String name;

  /** How many scopes are open where it is declared. */
  final int depth;

  /** Known for good only once its initialiser is converted. */
  TypeName type;

  boolean isUsed;

  Local(String name, TypeName type, int depth) {
    this.name = name;
    this.type = type;
    this.depth = depth;
  }

  JavaCode use() {
    isUsed = true;
    return new JavaCode.Variable(this);
  }
}
