package dev.jtablegen.machine.patterns;

import dev.jtablegen.backend.Job;
import dev.jtablegen.llvm.Differences;
import dev.jtablegen.machine.instructions.OperandKind;
import dev.jtablegen.machine.patterns.solver.Bound;
import dev.jtablegen.machine.patterns.solver.TypeSets;
import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.registers.RegisterClass;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.machine.types.HwModes;
import dev.jtablegen.machine.types.ValueType;
import dev.jtablegen.machine.types.ValueTypes;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Says which types a type's def, a register, a class or an operand's kind allows in each mode. */
final class AllowedTypes {
  final TypeSets sets;

  /** The type of what is no value, such as a label or a condition code. */
  final @Nullable Bound other;

  /** The type of a class or a sub-register index as an operand. */
  final @Nullable Bound index;

  /** The types that some class holds in some mode. */
  final Set<ValueType> held = new HashSet<>();

  private final Registers registers;
  private final ValueTypes types;
  private final HwModes modes;
  private final Map<DefRecord, Bound> known = new ConcurrentHashMap<>();

  AllowedTypes(Job job) {
    RecordSet records = job.records();
    types = ValueTypes.of(job);
    modes = HwModes.of(job);
    registers = Registers.of(job);
    for (RegisterClass declared : registers.classes()) {
      if (declared.isDeclared()) {
        for (List<ValueType> inMode : declared.traits().types()) {
          held.addAll(inMode);
        }
      }
    }
    List<ValueType> all = new ArrayList<>(types.all());
    all.sort((a, b) -> Integer.compare(a.def().id(), b.def().id()));
    Optional<DefRecord> pointer = records.findDef("iPTR");
    sets =
        new TypeSets(
            all, pointer.isEmpty() ? null : types.underlying(pointer.get()), held, modes.count());
    other = records.findDef("OtherVT").map(this::ofType).orElse(null);
    index = records.findDef("i32").map(this::ofType).orElse(null);
  }

  Bound ofType(DefRecord type) {
    if (Differences.isAnyPointer(type)) {
      return sets.pointer;
    }
    return switch (type.name()) {
      case "iAny" -> sets.integer;
      case "fAny" -> sets.floatingPoint;
      case "vAny" -> sets.vector;
      default -> known.computeIfAbsent(type, this::readType);
    };
  }

  /** Null if the kind says nothing of types, as {@code unknown} does not. */
  @Nullable Bound ofOperand(OperandKind kind) {
    Optional<DefRecord> stated = kind.registerClass();
    if (stated.isPresent()) {
      return known.computeIfAbsent(stated.get(), this::readClass);
    }
    Optional<DefRecord> type = kind.valueType();
    if (type.isPresent()) {
      return ofType(type.get());
    }
    return kind.isPointerRegister() ? sets.pointer : null;
  }

  /** The types of all the classes that hold a register; null if none does. */
  @Nullable Bound ofRegister(DefRecord def) {
    Register register = registers.find(def);
    List<List<ValueType>> byMode = noTypes();
    boolean isHeld = false;
    for (RegisterClass holder : registers.classes()) {
      if (holder.isDeclared() && register != null && holder.contains(register)) {
        isHeld = true;
        for (int mode = 0; mode < byMode.size(); mode++) {
          byMode.get(mode).addAll(holder.traits().types().get(mode));
        }
      }
    }
    return isHeld ? sets.anyOf(byMode) : null;
  }

  private Bound readType(DefRecord def) {
    List<List<ValueType>> byMode = new ArrayList<>();
    for (ValueType type : types.byMode(def)) {
      byMode.add(type == null ? List.of() : List.of(type));
    }
    return sets.anyOf(byMode);
  }

  /** Since LLVM 22 a class may be another one in each mode. */
  private Bound readClass(DefRecord def) {
    List<List<ValueType>> byMode = noTypes();
    for (int mode = 0; mode < byMode.size(); mode++) {
      RegisterClass found = registers.classIn(mode, def);
      if (found != null) {
        byMode.get(mode).addAll(found.traits().types().get(mode));
      }
    }
    return sets.anyOf(byMode);
  }

  private List<List<ValueType>> noTypes() {
    List<List<ValueType>> byMode = new ArrayList<>();
    for (int mode = 0; mode < modes.count(); mode++) {
      byMode.add(new ArrayList<>());
    }
    return byMode;
  }
}
