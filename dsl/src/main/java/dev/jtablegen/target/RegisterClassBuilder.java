package dev.jtablegen.target;

import static dev.jtablegen.Td.def;

import dev.jtablegen.Assignable;
import dev.jtablegen.Def;
import dev.jtablegen.Expr;
import dev.jtablegen.Pending;
import dev.jtablegen.target.registers.RegisterRecords;
import dev.jtablegen.target.writing.Lets;
import java.util.ArrayList;
import java.util.List;

/** A class of any registers, which are allocated in the order given. */
public final class RegisterClassBuilder extends RegisterSet {
  private final RegisterRecords records;
  private final Def name;
  private final List<ValueType> types = new ArrayList<>();
  private final Lets lets;
  private final Pending pending;
  private int bits;
  private int alignment;

  RegisterClassBuilder(
      RegisterRecords records, String className, ValueType type, RegisterSet members) {
    this.records = records;
    this.lets = new Lets(records.td);
    this.name = def(className);
    this.types.add(type);
    this.alignment = members.alignment();
    this.pending =
        records.extension.pending(
            "the register class '" + name.name() + "'", () -> define(members));
  }

  /** More types that its registers can hold. */
  public RegisterClassBuilder alsoHolding(ValueType... more) {
    return pending.change(this, () -> types.addAll(List.of(more)));
  }

  /** The size of its registers, where that is not the size of the first type. */
  public RegisterClassBuilder bits(int size) {
    bits = records.inRange("the size", size, 1, Integer.MAX_VALUE);
    return let(RegisterRecords.SIZE, size);
  }

  /** The alignment of a spill slot, where that of its members' classes or its size is not it. */
  public RegisterClassBuilder spillAlignment(int inBits) {
    return pending.change(
        this, () -> alignment = records.inRange("the alignment", inBits, 1, Integer.MAX_VALUE));
  }

  /** Makes it a class for operands only, which no virtual register has. */
  public RegisterClassBuilder notAllocatable() {
    return let(RegisterRecords.ALLOCATABLE, false);
  }

  /** Sets any other field of {@code RegisterClass}. */
  public RegisterClassBuilder let(Assignable field, Object value) {
    return pending.change(this, () -> lets.add(field, value));
  }

  @Override
  public Expr toExpr() {
    return name;
  }

  @Override
  int alignment() {
    return alignment;
  }

  @Override
  List<Def> classes() {
    return List.of(name);
  }

  private void define(RegisterSet members) {
    int size = bits != 0 ? bits : records.bitsOf(types.get(0));
    alignment = alignment != 0 ? alignment : Integer.lowestOneBit(size);
    lets.applyTo(records.registerClass(name, types, alignment, members));
  }
}
