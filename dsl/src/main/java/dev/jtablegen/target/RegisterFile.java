package dev.jtablegen.target;

import static dev.jtablegen.Td.add;
import static dev.jtablegen.Td.def;
import static dev.jtablegen.Td.lit;
import static dev.jtablegen.Td.paste;
import static dev.jtablegen.Td.recList;
import static dev.jtablegen.Td.span;

import dev.jtablegen.Def;
import dev.jtablegen.DefBuilder;
import dev.jtablegen.Expr;
import dev.jtablegen.Pending;
import dev.jtablegen.Str;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.target.registers.RegisterRecords;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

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

  private final Target target;
  private final Pending pending;
  private final Map<String, List<String>> nameSets = new LinkedHashMap<>();
  private final Map<Integer, List<String>> extraNames = new HashMap<>();
  private final BitSet constant = new BitSet();
  private final BitSet reserved = new BitSet();
  private Location naming;
  private String stem;
  private int firstEncoding;
  private OptionalInt firstDwarfNumber = OptionalInt.empty();
  private boolean allocatable = true;

  RegisterFile(Target target, String prefix, int count, List<ValueType> types) {
    this.target = target;
    this.records = new RegisterRecords(target);
    this.prefix = prefix;
    this.count = records.inRange("the number of registers", count, 1, MAX_NUMBER);
    this.types = types;
    this.bits = records.bitsOf(types.get(0));
    this.stem = RegisterRecords.defName(prefix);
    this.pending = records.extension.pending("the register file '" + prefix + "'", this::define);
    this.naming = pending.location();
  }

  /** Names the defs {@code SGPR0} and {@code SGPRReg32}, say, rather than after the assembly. */
  public RegisterFile named(String defPrefix) {
    return pending.change(this, () -> stem = defPrefix);
  }

  /** The encoding of the first register, which is 0 by default. The others follow it. */
  public RegisterFile encodedFrom(int first) {
    int last = MAX_NUMBER + 1 - count;
    return pending.change(
        this, () -> firstEncoding = records.inRange("the first encoding", first, 0, last));
  }

  /** The DWARF number of the first register. The others follow it. */
  public RegisterFile dwarfFrom(int first) {
    if (pending.mayChange()) {
      records.inRange("the first DWARF number", first, 0, Integer.MAX_VALUE - count);
      firstDwarfNumber = OptionalInt.of(first);
    }
    return this;
  }

  /** Keeps these registers, and their tuples, from the register allocator. */
  public RegisterFile notAllocatable() {
    return pending.change(this, () -> allocatable = false);
  }

  /** Another name for each register, in the set of names "ABI". */
  public RegisterFile alsoCalled(List<String> names) {
    return alsoCalled("ABI", names);
  }

  /** Another name for each register, in a set that {@link Target#printRegistersAs} can choose. */
  public RegisterFile alsoCalled(String nameSet, List<String> names) {
    if (pending.mayChange()) {
      records.inRange("the number of names", names.size(), count, count);
      nameSets.put(nameSet, List.copyOf(names));
      naming = records.extension.here();
    }
    return this;
  }

  /** One more name for one register, which is read and never printed. */
  public RegisterFile alsoCalled(int number, String name) {
    if (pending.mayChange()) {
      extraNames.computeIfAbsent(checked(number), first -> new ArrayList<>()).add(name);
      naming = records.extension.here();
    }
    return this;
  }

  /** Says that these registers always hold the same value, as a zero register does. */
  public RegisterFile constant(int... numbers) {
    return mark(constant, numbers);
  }

  /** Keeps these registers from the register allocator, in whatever class they are. */
  public RegisterFile reserved(int... numbers) {
    return mark(reserved, numbers);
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
  Optional<List<Def>> listed() {
    return range(0, count - 1).listed();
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

  private RegisterFile mark(BitSet marked, int[] numbers) {
    return pending.change(
        this, () -> Arrays.stream(numbers).map(this::checked).forEach(marked::set));
  }

  private int checked(int number) {
    return records.inRange("the number of a register '" + prefix + "'", number, 0, count - 1);
  }

  private void define() {
    if (RegisterRecords.isUnnamed(stem)) {
      pending.reportUnfinished("named(...)");
    }
    if (nameSets.isEmpty() && extraNames.isEmpty() && constant.isEmpty() && reserved.isEmpty()) {
      records.td.foreach(
          "number",
          span(0, count - 1),
          number ->
              register(
                  paste(stem, number), paste(prefix, number), first -> add(first, number), number));
    } else {
      List<Def> sets =
          nameSets.keySet().stream()
              .map(set -> target.records.nameSet(set, records.namespace))
              .toList();
      IntStream.range(0, count).forEach(number -> defineAlone(number, sets));
    }
    passOnAllocation(records.registerClass(classOfWidth(1, ""), types, bits, range(0, count - 1)));
  }

  /** Defines a register of a file whose members differ in more than their numbers. */
  private void defineAlone(int number, List<Def> sets) {
    DefBuilder register =
        register(lit(stem + number), lit(prefix + number), first -> first + number, number);
    List<String> names = new ArrayList<>();
    nameSets.values().forEach(set -> names.add(set.get(number)));
    names.addAll(extraNames.getOrDefault(number, List.of()));
    if (!names.isEmpty()) {
      records.extension.at(naming, () -> register.let(RegisterRecords.OTHER_NAMES, names));
      register.let(recList("RegAltNameIndex", "RegAltNameIndices"), sets);
    }
    if (constant.get(number)) {
      register.let(RegisterRecords.CONSTANT, true);
    }
    if (reserved.get(number)) {
      register.field(RegisterRecords.RESERVED, true);
    }
  }

  private DefBuilder register(Str name, Str asmName, IntFunction<Object> counted, Object number) {
    DefBuilder register =
        records
            .td
            .def(name, RegisterRecords.REGISTER.of(asmName))
            .let(RegisterRecords.NAMESPACE, records.namespace)
            .let(
                RegisterRecords.ENCODING,
                firstEncoding == 0 ? number : counted.apply(firstEncoding));
    firstDwarfNumber.ifPresent(
        first -> register.let(RegisterRecords.DWARF_NUMBERS, List.of(counted.apply(first))));
    return register;
  }
}
