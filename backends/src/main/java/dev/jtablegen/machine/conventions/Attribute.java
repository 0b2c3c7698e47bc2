package dev.jtablegen.machine.conventions;

/** What a caller knows of a value besides its type, and LLVM's C++ asks in a fixed way. */
public enum Attribute {
  SIGN_EXTENDED("ArgFlags.isSExt()", "A promotion must extend the value's sign."),
  ZERO_EXTENDED("ArgFlags.isZExt()", "A promotion must extend the value with zeros."),
  BY_VALUE("ArgFlags.isByVal()", "The value points to a structure, which is copied."),
  IN_REGISTER("ArgFlags.isInReg()", "The value has LLVM's attribute inreg."),
  NEST("ArgFlags.isNest()", "The value is the static chain of a nested function."),
  POINTER("ArgFlags.isPointer()", "The value is a pointer, or a part of one."),
  SPLIT("ArgFlags.isSplit()", "The value is the first part of a larger one."),
  STRUCT_RETURN("ArgFlags.isSRet()", "The value points to where the result goes."),
  CONSECUTIVE("ArgFlags.isInConsecutiveRegs()", "The value is in a run of adjacent registers."),
  PREALLOCATED("ArgFlags.isPreallocated()", "The value has LLVM's attribute preallocated."),
  GUARD_TARGET("ArgFlags.isCFGuardTarget()", "The value has LLVM's attribute cfguardtarget."),
  SWIFT_SELF("ArgFlags.isSwiftSelf()", "The value has LLVM's attribute swiftself."),
  SWIFT_ASYNC("ArgFlags.isSwiftAsync()", "The value has LLVM's attribute swiftasync."),
  SWIFT_ERROR("ArgFlags.isSwiftError()", "The value has LLVM's attribute swifterror."),
  VARIADIC("State.isVarArg()", "The function takes any number of arguments.");

  final String cpp;
  private final String meaning;

  Attribute(String cpp, String meaning) {
    this.cpp = cpp;
    this.meaning = meaning;
  }

  /** A sentence. */
  public String meaning() {
    return meaning;
  }
}
