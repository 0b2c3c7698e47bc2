package dev.jtablegen.machine.intrinsics;

import dev.jtablegen.machine.types.ValueType;
import dev.jtablegen.model.DefRecord;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The type of a result or parameter.
 *
 * @param def its {@code LLVMType}
 * @param codes its {@link dev.jtablegen.llvm.TypeCodes}
 * @param name of a {@link Kind#FIXED} type: its value type's, or {@code ptr}
 * @param matched the overloaded type that it is derived from, counting from 0, or -1
 * @param number a pointer's address space, or the divisor of {@link Kind#ONE_NTH}
 * @param element that of {@link Kind#SAME_WIDTH}
 */
public record IrType(
    DefRecord def,
    List<Long> codes,
    Kind kind,
    String name,
    int matched,
    int number,
    @Nullable IrType element) {

  public static final String POINTER = "ptr";
  private static final String VOID = "isVoid";

  /** The sorts of type, with the class in LLVM's header of those that derive from another. */
  public enum Kind {
    FIXED(""),
    ANY(""),
    ANY_INTEGER(""),
    ANY_FLOAT(""),
    ANY_VECTOR(""),
    ANY_POINTER(""),
    EXTENDED("LLVMExtendedType"),
    TRUNCATED("LLVMTruncatedType"),
    SAME_WIDTH("LLVMScalarOrSameVectorWidth"),
    POINTERS_TO_ELEMENT("LLVMVectorOfAnyPointersToElt"),
    ELEMENT("LLVMVectorElementType"),
    ONE_NTH("LLVMOneNthElementsVectorType"),
    SUBDIVIDED_2("LLVMSubdivide2VectorType"),
    SUBDIVIDED_4("LLVMSubdivide4VectorType"),
    AS_INTEGERS("LLVMVectorOfBitcastsToInt"),
    SAME("LLVMMatchType");

    final String className;

    Kind(String className) {
      this.className = className;
    }
  }

  /** What its def says it is to the machine, which tells most of a {@link Kind#FIXED} type. */
  public ValueType valueType() {
    return new ValueType(def.getDef("VT"));
  }

  public boolean isAny() {
    return kind != Kind.FIXED && matched < 0;
  }

  /** Whether a mangled name spells this type. */
  public boolean isMangled() {
    return isAny() || kind == Kind.POINTERS_TO_ELEMENT;
  }

  public boolean isVoid() {
    return name.equals(VOID);
  }
}
