package dev.jtablegen.convert;

import dev.jtablegen.convert.code.JavaCode;
import java.util.List;

/**
 * A converted expression and the type that javac gives it.
 *
 * @param isLiteral whether it is a plain Java number, boolean or string, which has no methods of
 *     the DSL
 */
record JavaValue(JavaCode code, DslType dslType, boolean isLiteral) {
  JavaValue(JavaCode code, DslType dslType) {
    this(code, dslType, false);
  }

  /** This as an expression of the DSL. */
  JavaValue lifted() {
    return isLiteral ? new JavaValue(JavaCode.function("lit", code), dslType) : this;
  }

  /** This as an expression of the DSL that has the methods of {@code wanted}. */
  JavaValue as(DslType wanted) {
    boolean suits = dslType == wanted || (dslType.isNumber() && wanted.isNumber());
    return suits ? lifted() : call(wanted, "as" + wanted.javaName, List.of());
  }

  /** This for a method that takes either {@code wanted} or its literal. */
  JavaValue asArgument(DslType wanted) {
    return isLiteral && dslType == wanted ? this : as(wanted);
  }

  JavaValue call(DslType result, String method, List<JavaCode> arguments) {
    return new JavaValue(lifted().code().call(method, arguments), result);
  }
}
