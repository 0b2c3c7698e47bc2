package dev.jtablegen.machine.registers;

/** The size of a class's registers and of their spill slots, in bits. */
public record ClassSize(int bits, int spillBits, int spillAlignment)
    implements Comparable<ClassSize> {
  /** Whether registers of another size can stand in wherever those of this size are wanted. */
  boolean admits(ClassSize other) {
    return bits <= other.bits
        && spillBits <= other.spillBits
        && spillAlignment != 0
        && other.spillAlignment % spillAlignment == 0;
  }

  int compareSpill(ClassSize other) {
    return spillBits != other.spillBits
        ? Integer.compare(spillBits, other.spillBits)
        : Integer.compare(spillAlignment, other.spillAlignment);
  }

  @Override
  public int compareTo(ClassSize other) {
    return bits != other.bits ? Integer.compare(bits, other.bits) : compareSpill(other);
  }
}
