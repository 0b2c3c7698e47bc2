package dev.jtablegen.target;

import static dev.jtablegen.Td.def;
import static dev.jtablegen.Td.recordClass;

import dev.jtablegen.Expr;

/**
 * The type of an intrinsic's result or parameter: a {@link ValueType}, or one of those here. The
 * {@code ANY} types are overloaded, and are numbered from 0 through the results and then the
 * parameters.
 */
@FunctionalInterface
public interface IrType {
  IrType ANY = named("any");
  IrType ANY_INT = named("anyint");
  IrType ANY_FLOAT = named("anyfloat");
  IrType ANY_VECTOR = named("anyvector");
  IrType ANY_POINTER = named("anyptr");
  IrType POINTER = named("ptr");
  IrType TOKEN = named("token");
  IrType METADATA = named("metadata");

  /** Any further arguments. It can only be the last parameter. */
  IrType VARARG = named("vararg");

  /** The {@code LLVMType} that stands for this type. */
  Expr toIrType();

  /** {@code llvm_name_ty}. */
  static IrType named(String name) {
    return () -> def("llvm_" + name + "_ty");
  }

  /** {@code LLVMQualPointerType<addressSpace>}. */
  static IrType pointer(int addressSpace) {
    return instance("LLVMQualPointerType", addressSpace);
  }

  /** {@code LLVMMatchType<overload>}: the same as an overloaded type. */
  static IrType sameAs(int overload) {
    return instance("LLVMMatchType", overload);
  }

  /** {@code LLVMVectorElementType<overload>}: an element of an overloaded vector. */
  static IrType elementOf(int overload) {
    return instance("LLVMVectorElementType", overload);
  }

  /** {@code LLVMExtendedType<overload>}: an overloaded type with elements twice as wide. */
  static IrType extended(int overload) {
    return instance("LLVMExtendedType", overload);
  }

  /** {@code LLVMTruncatedType<overload>}: an overloaded type with elements half as wide. */
  static IrType truncated(int overload) {
    return instance("LLVMTruncatedType", overload);
  }

  /** {@code LLVMScalarOrSameVectorWidth<overload, element>}, such as the mask of a vector. */
  static IrType sameWidthAs(int overload, IrType element) {
    return () -> recordClass("LLVMScalarOrSameVectorWidth").of(overload, element.toIrType());
  }

  private static IrType instance(String className, int argument) {
    return () -> recordClass(className).of(argument);
  }
}
