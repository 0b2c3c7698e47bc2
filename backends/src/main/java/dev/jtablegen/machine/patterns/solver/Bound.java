package dev.jtablegen.machine.patterns.solver;

/** The types that a value may have, in each hardware mode. {@link TypeSets} makes these. */
public final class Bound {
  /** One set for each mode. Modes with equal sets share the object, so {@code ==} compares them. */
  final TypeSet[] byMode;

  /** Whether the value is as wide as a pointer, which the records leave to the data layout. */
  final boolean isPointer;

  /** What a message calls a whole family of types, such as "an integer"; else empty. */
  final String family;

  Bound(TypeSet[] byMode, boolean isPointer, String family) {
    for (int mode = 1; mode < byMode.length; mode++) {
      for (int earlier = 0; earlier < mode; earlier++) {
        if (byMode[earlier].hasSameMembers(byMode[mode])) {
          byMode[mode] = byMode[earlier];
          break;
        }
      }
    }
    this.byMode = byMode;
    this.isPointer = isPointer;
    this.family = family;
  }

  /** Whether it allows one type, and the same in every mode. */
  public boolean isOneType() {
    for (TypeSet types : byMode) {
      if (types != byMode[0]) {
        return false;
      }
    }
    return byMode[0].size == 1;
  }
}
