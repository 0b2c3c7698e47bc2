package dev.jtablegen.convert;

import com.palantir.javapoet.ClassName;
import dev.jtablegen.model.Type;
import dev.jtablegen.syntax.TypeSyntax;

/** The Java type of an expression of the DSL. */
enum DslType {
  INT("Int"),
  BIT("Bit"),
  BITS("Bits"),
  STR("Str"),
  DAG("Dag"),
  REC("Rec"),
  ANY("Any"),
  INT_LIST("IntList"),
  BIT_LIST("BitList"),
  BITS_LIST("BitsList"),
  STR_LIST("StrList"),
  DAG_LIST("DagList"),
  REC_LIST("RecList"),
  ANY_LIST("AnyList");

  final String javaName;

  DslType(String javaName) {
    this.javaName = javaName;
  }

  ClassName javaType() {
    return ApiType.named(javaName);
  }

  ClassName fieldType() {
    return ApiType.named(javaName + "Field");
  }

  static DslType of(Type type) {
    if (type.kind() == Type.Kind.LIST) {
      return of(type.element()).list();
    }
    return type.kind() == Type.Kind.UNSET ? ANY : of(TypeSpelling.of(type));
  }

  /** Takes a type without aliases. */
  static DslType of(TypeSyntax type) {
    if (type instanceof TypeSyntax.Primitive primitive) {
      return switch (primitive) {
        case INT -> INT;
        case BIT -> BIT;
        case STRING, CODE -> STR;
        case DAG -> DAG;
      };
    } else if (type instanceof TypeSyntax.ListOf list) {
      return of(list.element()).list();
    }
    return type instanceof TypeSyntax.Bits ? BITS : REC;
  }

  boolean isList() {
    return javaName.endsWith("List");
  }

  boolean isNumber() {
    return this == INT || this == BIT || this == BITS;
  }

  DslType list() {
    return isList() ? ANY_LIST : valueOf(name() + "_LIST");
  }

  DslType element() {
    return valueOf(name().replace("_LIST", ""));
  }
}
