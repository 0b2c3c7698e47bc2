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
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A register that is in no file. {@code target.register("exec")} defines {@code EXEC}. */
public final class RegisterBuilder extends RegisterSet {
  private final RegisterRecords records;
  private final String asmName;
  private final Pending pending;
  private final List<Consumer<DefBuilder>> settings = new ArrayList<>();
  private String name;
  private List<Object> parts = List.of();
  private ValueType partType = ValueType.UNTYPED;

  RegisterBuilder(RegisterRecords records, String asmName) {
    this.records = records;
    this.asmName = asmName;
    this.name = RegisterRecords.defName(asmName);
    this.pending = records.td.extension().pending("the register '" + asmName + "'", this::define);
  }

  /** Names the def, rather than after the assembly. */
  public RegisterBuilder named(String defName) {
    if (pending.mayChange()) {
      name = defName;
    }
    return this;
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
    return let(bit("isConstant"), true);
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
    if (pending.mayChange()) {
      settings.add(register -> register.let(field, value));
    }
    return this;
  }

  @Override
  public Expr toExpr() {
    return def(name);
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
    settings.forEach(setting -> setting.accept(register));
  }
}
