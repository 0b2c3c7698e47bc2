package dev.jtablegen.convert;

import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.jtablegen.convert.code.JavaCode;
import dev.jtablegen.convert.code.LineBreaker;
import dev.jtablegen.emit.java.JavaNames;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The static method that gives a class or multiclass its arguments, so that javac checks them.
 *
 * @param required the parameters up to the last one that has no default
 * @param optional the others, which it takes by position or by name
 */
record Factory(String name, List<Parameter> required, List<Parameter> optional) {
  /** Below the 255 of a Java method. */
  static final int MAX_REQUIRED = 250;

  /** The types that have no Java literal, so that every value of theirs has one Java type. */
  private static final List<DslType> EXACT =
      List.of(DslType.DAG, DslType.REC, DslType.DAG_LIST, DslType.REC_LIST);

  private static final TypeName ANY = WildcardTypeName.subtypeOf(Object.class);

  record Parameter(String name, DslType dslType) {
    /** A number or string may be a literal or an expression, which share only {@code Object}. */
    TypeName javaType() {
      if (EXACT.contains(dslType)) {
        return dslType.javaType();
      }
      return dslType.isList()
          ? ParameterizedTypeName.get(ApiType.LIST_EXPR.className(), ANY, ANY)
          : ClassName.OBJECT;
    }

    /** A value with the Java type that this takes. */
    JavaCode accept(JavaValue value, boolean isEmptyList) {
      if (isEmptyList && (dslType == DslType.REC_LIST || dslType == DslType.DAG_LIST)) {
        return JavaCode.function(dslType == DslType.REC_LIST ? "noDefs" : "noDags");
      }
      boolean needsType =
          EXACT.contains(dslType) || (dslType.isList() && !value.dslType().isList());
      return (needsType ? value.as(dslType) : value).code();
    }
  }

  /** Its declaration, beside the constant of its class or multiclass. */
  MethodSpec method(String constant, boolean isMulticlass) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(name)
            .addModifiers(STATIC)
            .returns((isMulticlass ? ApiType.PARENT : ApiType.INSTANCE).className());
    JavaNames names = new JavaNames(constant);
    List<JavaCode> arguments = new ArrayList<>();
    for (Parameter parameter : required) {
      String javaName = names.claim(JavaNames.identifier(parameter.name()));
      method.addParameter(parameter.javaType(), javaName);
      arguments.add(new JavaCode.Text(javaName));
    }
    if (!optional.isEmpty()) {
      String listed = optional.stream().map(Parameter::name).collect(Collectors.joining(", "));
      String rest = names.claim(optional.size() == 1 ? JavaNames.identifier(listed) : "more");
      if (optional.size() > 1) {
        method.addJavadoc("More: $L.\n", listed);
      }
      method.addParameter(Object[].class, rest).varargs();
      arguments.add(0, new JavaCode.Text(rest));
      arguments =
          required.isEmpty() ? arguments : List.of(JavaCode.function("arguments", arguments));
    }
    JavaCode call = new JavaCode.Text(constant).call("of", arguments);
    return method.addCode("return $L;\n", LineBreaker.of(call)).build();
  }
}
