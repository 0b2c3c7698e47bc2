package dev.jtablegen.convert;

import com.palantir.javapoet.ClassName;
import dev.jtablegen.Td;
import dev.jtablegen.emit.java.JavaNames;
import java.util.Locale;

/**
 * The types of the DSL that converted code names, beside those of {@link DslType}. The converter
 * has no other way to write one, so each is sure to be kept from the class of a converted file.
 */
enum ApiType {
  BINDINGS,
  BODY,
  CLASS_BODY,
  CONVERTED_FROM,
  DEF,
  DESCRIPTION,
  HEADER,
  INSTANCE,
  LIST_EXPR,
  MULTICLASS,
  PARENT,
  REC_CLASS,
  SCOPE,
  TABLE_GEN,
  TD;

  ClassName className() {
    return named(JavaNames.upperCamel(name().toLowerCase(Locale.ROOT)));
  }

  static ClassName named(String simpleName) {
    return ClassName.get(Td.class.getPackageName(), simpleName);
  }
}
