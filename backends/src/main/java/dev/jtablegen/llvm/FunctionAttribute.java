package dev.jtablegen.llvm;

/** What can be true of a whole intrinsic, in the order that the C++ lists it. */
public enum FunctionAttribute {
  NO_UNWIND("", "NoUnwind"),
  NO_RETURN("IntrNoReturn", "NoReturn"),
  NO_CALLBACK("IntrNoCallback", "NoCallback"),
  NO_SYNC("IntrNoSync", "NoSync"),
  NO_FREE("IntrNoFree", "NoFree"),
  WILL_RETURN("IntrWillReturn", "WillReturn"),
  COLD("IntrCold", "Cold"),
  NO_DUPLICATE("IntrNoDuplicate", "NoDuplicate"),
  NO_MERGE("IntrNoMerge", "NoMerge"),
  CONVERGENT("IntrConvergent", "Convergent"),
  SPECULATABLE("IntrSpeculatable", "Speculatable"),
  STRICT_FP("IntrStrictFP", "StrictFP"),
  HAS_SIDE_EFFECTS("IntrHasSideEffects", ""),
  COMMUTATIVE("Commutative", ""),
  NO_CREATE_UNDEF_OR_POISON("IntrNoCreateUndefOrPoison", "NoCreateUndefOrPoison");

  /** The def that asks for it. */
  public final String property;

  /** Its name in LLVM's IR, or the empty string if it is no attribute there. */
  public final String cppName;

  FunctionAttribute(String property, String cppName) {
    this.property = property;
    this.cppName = cppName;
  }

  @SuppressWarnings("EnumOrdinal") // The generated enum is made from this one, in its order.
  public int bit() {
    return 1 << ordinal();
  }
}
