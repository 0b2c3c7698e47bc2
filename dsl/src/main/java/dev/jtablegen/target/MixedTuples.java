package dev.jtablegen.target;

import static dev.jtablegen.Td.def;

import dev.jtablegen.Def;
import dev.jtablegen.Expr;
import dev.jtablegen.Pending;
import dev.jtablegen.target.registers.RegisterRecords;
import java.util.List;

/** Tuples of the nth register of each of any sets, until the shortest runs out, and their class. */
public final class MixedTuples extends RegisterSet {
  private final Def name;
  private final int bits;
  private final Pending pending;
  private List<String> asmNames = List.of();

  MixedTuples(
      RegisterRecords records, String className, ValueType partType, List<RegisterSet> parts) {
    this.name = def(className);
    this.bits = records.bitsOf(partType);
    int width = records.inRange("the width of a tuple", parts.size(), 2, RegisterRecords.MAX_WIDTH);
    List<ValueType> types = records.widened(List.of(partType), width);
    this.pending =
        records.extension.pending(
            "the tuples '" + name.name() + "'",
            () -> records.tupleClass(name, types, bits, parts, asmNames));
  }

  /** A name in assembly for each tuple, in order. Without these the tuples have none. */
  public MixedTuples asmNames(List<String> names) {
    return pending.change(this, () -> asmNames = List.copyOf(names));
  }

  /** Its class. */
  @Override
  public Expr toExpr() {
    return name;
  }

  @Override
  int alignment() {
    return bits;
  }

  @Override
  List<Def> classes() {
    return List.of(name);
  }
}
