package dev.jtablegen.convert;

import java.util.List;

/**
 * A converted expression and the type that javac gives it.
 *
 * @param isLiteral whether it is a plain Java number, boolean or string, which has no methods of
 *     the DSL
 */
record JavaValue(Code code, Sort sort, boolean isLiteral) {
  JavaValue(Code code, Sort sort) {
    this(code, sort, false);
  }

  /** This as an expression of the DSL. */
  JavaValue lifted() {
    return isLiteral ? new JavaValue(Code.function("lit", code), sort) : this;
  }

  /** This as an expression of the DSL that has the methods of {@code wanted}. */
  JavaValue as(Sort wanted) {
    boolean suits = sort == wanted || (sort.isNumber() && wanted.isNumber());
    return suits ? lifted() : call(wanted, "as" + wanted.javaName, List.of());
  }

  /** This for a method that takes either {@code wanted} or its literal. */
  JavaValue asArgument(Sort wanted) {
    return isLiteral && sort == wanted ? this : as(wanted);
  }

  JavaValue call(Sort result, String method, List<Code> arguments) {
    return new JavaValue(lifted().code().call(method, arguments), result);
  }
}
