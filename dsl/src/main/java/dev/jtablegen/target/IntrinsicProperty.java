package dev.jtablegen.target;

/** What can be promised, or warned of, about every call of an intrinsic. */
public enum IntrinsicProperty {
  NO_MEMORY("IntrNoMem"),
  ONLY_READS("IntrReadMem"),
  ONLY_WRITES("IntrWriteMem"),
  ARGUMENT_MEMORY_ONLY("IntrArgMemOnly"),
  INACCESSIBLE_MEMORY_ONLY("IntrInaccessibleMemOnly"),
  INACCESSIBLE_OR_ARGUMENT_MEMORY_ONLY("IntrInaccessibleMemOrArgMemOnly"),
  HAS_SIDE_EFFECTS("IntrHasSideEffects"),
  COMMUTATIVE("Commutative"),
  THROWS("Throws"),
  NO_RETURN("IntrNoReturn"),
  WILL_RETURN("IntrWillReturn"),
  NO_CALLBACK("IntrNoCallback"),
  NO_SYNC("IntrNoSync"),
  NO_FREE("IntrNoFree"),
  COLD("IntrCold"),
  NO_DUPLICATE("IntrNoDuplicate"),
  NO_MERGE("IntrNoMerge"),
  CONVERGENT("IntrConvergent"),
  SPECULATABLE("IntrSpeculatable"),
  STRICT_FP("IntrStrictFP");

  final String defName;

  IntrinsicProperty(String defName) {
    this.defName = defName;
  }
}
