package dev.jtablegen.target;

import static dev.jtablegen.Td.bit;
import static dev.jtablegen.Td.def;
import static dev.jtablegen.Td.recList;

import dev.jtablegen.Assignable;
import dev.jtablegen.Def;
import dev.jtablegen.DefBuilder;
import dev.jtablegen.Expr;
import dev.jtablegen.Pending;
import dev.jtablegen.target.registers.RegisterRecords;
import dev.jtablegen.target.writing.Lets;
import java.util.List;
import java.util.Optional;

/** A register that is in no file. {@code target.register("exec")} defines {@code EXEC}. */
public final class RegisterBuilder extends RegisterSet {
  private final RegisterRecords records;
  private final String asmName;
  private final Pending pending;
  private final Lets lets;
  private boolean isReserved;
  private String name;
  private List<Object> parts = List.of();
  private ValueType partType = ValueType.UNTYPED;

  RegisterBuilder(Target target, String asmName) {
    this.records = new RegisterRecords(target);
    this.lets = new Lets(records.td);
    this.asmName = asmName;
    this.name = RegisterRecords.defName(asmName);
    this.pending = records.extension.pending("the register '" + asmName + "'", this::define);
  }

  /** Names the def, rather than after the assembly. */
  public RegisterBuilder named(String defName) {
    return pending.change(this, () -> name = defName);
  }

  /** {@code let HWEncoding = encoding}. */
  public RegisterBuilder encoding(int encoding) {
    return let(RegisterRecords.ENCODING, encoding);
  }

  /** {@code let DwarfNumbers = [number]}. */
  public RegisterBuilder dwarfNumber(int number) {
    return let(RegisterRecords.DWARF_NUMBERS, List.of(number));
  }

  /** Says that it always holds the same value, as a zero register does. */
  public RegisterBuilder constant() {
    return let(RegisterRecords.CONSTANT, true);
  }

  /** Keeps it from the register allocator, in whatever class it is. */
  public RegisterBuilder reserved() {
    return pending.change(this, () -> isReserved = true);
  }

  /** Other names that assembly may use for it. */
  public RegisterBuilder alsoCalled(String... names) {
    return let(RegisterRecords.OTHER_NAMES, List.of(names));
  }

  /** Makes it of single registers of one type, lowest first, with the indices that tuples have. */
  public RegisterBuilder madeOf(ValueType type, Object... registers) {
    if (pending.mayChange()) {
      records.inRange("the number of parts", registers.length, 2, RegisterRecords.MAX_WIDTH);
      partType = type;
      parts = List.of(registers);
    }
    return this;
  }

  /** Sets any other field of {@code Register}. */
  public RegisterBuilder let(Assignable field, Object value) {
    return pending.change(this, () -> lets.add(field, value));
  }

  @Override
  public Expr toExpr() {
    return def(name);
  }

  @Override
  Optional<List<Def>> listed() {
    return Optional.of(List.of(def(name)));
  }

  private void define() {
    if (RegisterRecords.isUnnamed(name)) {
      pending.reportUnfinished("named(...)");
    }
    List<Def> indices =
        parts.isEmpty() ? List.of() : records.indices(records.bitsOf(partType), parts.size());
    DefBuilder register =
        records
            .td
            .def(name, RegisterRecords.REGISTER.of(asmName))
            .let(RegisterRecords.NAMESPACE, records.namespace);
    if (!parts.isEmpty()) {
      register
          .let(recList(RegisterRecords.REGISTER, "SubRegs"), parts)
          .let(recList("SubRegIndex", "SubRegIndices"), indices)
          .let(bit("CoveredBySubRegs"), true);
    }
    if (isReserved) {
      register.field(RegisterRecords.RESERVED, true);
    }
    lets.applyTo(register);
  }
}
