package dev.jtablegen.target;

import static dev.jtablegen.Td.add;
import static dev.jtablegen.Td.def;
import static dev.jtablegen.Td.paste;
import static dev.jtablegen.Td.span;

import dev.jtablegen.Def;
import dev.jtablegen.DefBuilder;
import dev.jtablegen.Expr;
import dev.jtablegen.Pending;
import dev.jtablegen.target.registers.RegisterRecords;
import java.util.List;
import java.util.OptionalInt;

/**
 * Numbered registers of one size, and the class of them all. {@code target.registers("s", 106,
 * I32)} defines {@code S0} to {@code S105}, spelt {@code s0} to {@code s105}, and {@code SReg32}.
 */
public final class RegisterFile extends RegisterSet {
  private static final int MAX_NUMBER = 0xFFFF;

  final RegisterRecords records;
  final String prefix;
  final int count;
  final int bits;
  final List<ValueType> types;

  private final Pending pending;
  private String stem;
  private int firstEncoding;
  private OptionalInt firstDwarfNumber = OptionalInt.empty();
  private boolean allocatable = true;

  RegisterFile(RegisterRecords records, String prefix, int count, List<ValueType> types) {
    this.records = records;
    this.prefix = prefix;
    this.count = records.inRange("the number of registers", count, 1, MAX_NUMBER);
    this.types = types;
    this.bits = records.bitsOf(types.get(0));
    this.stem = RegisterRecords.defName(prefix);
    this.pending = records.td.extension().pending("the registers '" + prefix + "'", this::define);
  }

  /** Names the defs {@code SGPR0} and {@code SGPRReg32}, say, rather than after the assembly. */
  public RegisterFile named(String defPrefix) {
    if (pending.mayChange()) {
      stem = defPrefix;
    }
    return this;
  }

  /** The encoding of the first register, which is 0 by default. The others follow it. */
  public RegisterFile encodedFrom(int first) {
    if (pending.mayChange()) {
      firstEncoding = records.inRange("the first encoding", first, 0, MAX_NUMBER + 1 - count);
    }
    return this;
  }

  /** The DWARF number of the first register. The others follow it. */
  public RegisterFile dwarfFrom(int first) {
    if (pending.mayChange()) {
      firstDwarfNumber =
          OptionalInt.of(
              records.inRange("the first DWARF number", first, 0, Integer.MAX_VALUE - count));
    }
    return this;
  }

  /** Keeps these registers, and their tuples, from the register allocator. */
  public RegisterFile notAllocatable() {
    if (pending.mayChange()) {
      allocatable = false;
    }
    return this;
  }

  /** Defines the runs of each of these widths, and a class for each width. */
  public Tuples tuples(int... widths) {
    return new Tuples(this, widths);
  }

  /** The register that has a number. */
  public Def get(int number) {
    return def(stem + checked(number));
  }

  /** The registers from one number to another, with both ends. It can count down. */
  public RegisterSet range(int first, int last) {
    return sequence(stem + "%u", checked(first), checked(last));
  }

  /** Its class. */
  @Override
  public Expr toExpr() {
    return classOfWidth(1, "");
  }

  @Override
  int alignment() {
    return bits;
  }

  @Override
  List<Def> classes() {
    return List.of(classOfWidth(1, ""));
  }

  Def classOfWidth(int width, String suffix) {
    return def(stem + "Reg" + width * bits + suffix);
  }

  void passOnAllocation(DefBuilder registerClass) {
    if (!allocatable) {
      registerClass.let(RegisterRecords.ALLOCATABLE, false);
    }
  }

  private int checked(int number) {
    return records.inRange("the number of a register '" + prefix + "'", number, 0, count - 1);
  }

  private void define() {
    if (RegisterRecords.isUnnamed(stem)) {
      pending.reportUnfinished("named(...)");
    }
    records.td.foreach(
        "number",
        span(0, count - 1),
        number -> {
          DefBuilder register =
              records
                  .td
                  .def(paste(stem, number), RegisterRecords.REGISTER.of(paste(prefix, number)))
                  .let(RegisterRecords.NAMESPACE, records.namespace)
                  .let(
                      RegisterRecords.ENCODING,
                      firstEncoding == 0 ? number : add(firstEncoding, number));
          firstDwarfNumber.ifPresent(
              first -> register.let(RegisterRecords.DWARF_NUMBERS, List.of(add(first, number))));
        });
    passOnAllocation(records.registerClass(classOfWidth(1, ""), types, bits, range(0, count - 1)));
  }
}
