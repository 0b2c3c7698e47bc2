package dev.jtablegen.machine.types;

import dev.jtablegen.model.DefRecord;
import org.jspecify.annotations.Nullable;

/** A machine value type, such as {@code i32} or {@code nxv4f32}. */
public record ValueType(DefRecord def) {
  /** Null if the def is no value type. */
  public static @Nullable ValueType find(DefRecord def) {
    return def.isSubclassOf("ValueType") ? new ValueType(def) : null;
  }

  public String name() {
    return def.name();
  }

  /** Its enumerator in LLVM's {@code MVT}. */
  public String llvmName() {
    return def.getString("LLVMName");
  }

  /** The value of that enumerator. */
  public int number() {
    return def.getInt("Value");
  }

  /** The size of the whole value; of a scalable vector, the least. */
  public int bits() {
    return def.getInt("Size");
  }

  /** Whether it is an integer or a vector of them. */
  public boolean isInteger() {
    return def.getBoolean("isInteger");
  }

  /** Whether it is a floating-point number or a vector of them. */
  public boolean isFloat() {
    return def.getBoolean("isFP");
  }

  public boolean isVector() {
    return def.getBoolean("isVector");
  }

  public boolean isScalable() {
    return def.getBoolean("isScalable");
  }

  /** The number of elements: 1 for a scalar, and the least for a scalable vector. */
  public int count() {
    return Math.max(1, def.getInt("nElem"));
  }

  /** A scalar is its own element. */
  public ValueType element() {
    return def.isUnset("ElementType") ? this : new ValueType(def.getDef("ElementType"));
  }

  // A record's own equals and hashCode are linked at run time, which a short run would notice.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ValueType type && def.equals(type.def);
  }

  @Override
  public int hashCode() {
    return def.hashCode();
  }
}
