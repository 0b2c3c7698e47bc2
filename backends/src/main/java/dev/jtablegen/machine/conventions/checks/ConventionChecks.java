package dev.jtablegen.machine.conventions.checks;

import static dev.jtablegen.machine.conventions.ConventionProblem.NARROWING;
import static dev.jtablegen.machine.conventions.ConventionProblem.NEVER_APPLIES;
import static dev.jtablegen.machine.conventions.ConventionProblem.TOO_SMALL;

import dev.jtablegen.backend.DefProblem;
import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.machine.conventions.Attribute;
import dev.jtablegen.machine.conventions.CallingConventions;
import dev.jtablegen.machine.conventions.Convention;
import dev.jtablegen.machine.conventions.ConventionAction;
import dev.jtablegen.machine.conventions.ConventionAction.Change;
import dev.jtablegen.machine.conventions.ConventionRule;
import dev.jtablegen.machine.conventions.ValueCondition;
import dev.jtablegen.machine.registers.ClassSize;
import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.registers.RegisterClass;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.machine.target.Findings;
import dev.jtablegen.machine.types.ValueType;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the rules that never apply, and those that lose bits of a value.
 *
 * <p>A rule for any type is not blamed for types that the target may never pass. Sizes are checked
 * only for types that the rule names, or that an earlier one has run out of registers for.
 */
public final class ConventionChecks {
  private final Registers registers;
  private final List<ValueType> allTypes;
  private final Findings findings = new Findings();
  private final Map<Map<Attribute, Boolean>, Flow> flows = new HashMap<>();
  private final Map<Register, Integer> widths = new HashMap<>();

  private ConventionChecks(Job job) {
    registers = Registers.of(job);
    allTypes = registers.types().all();
    for (Convention convention : CallingConventions.of(job).all()) {
      Set<ValueType> givenRegisters = new HashSet<>();
      for (int index = 0; index < convention.rules().size(); index++) {
        check(convention, index, givenRegisters);
      }
    }
    findings.reportTo(job.diagnostics());
  }

  public static void run(Job job) {
    if (CallingConventions.areIn(job.records())) {
      job.shared(ConventionChecks.class, ConventionChecks::new);
    }
  }

  /** The set has the types for which the rules so far name registers. */
  private void check(Convention convention, int index, Set<ValueType> givenRegisters) {
    ConventionRule rule = convention.rules().get(index);
    Map<Attribute, Boolean> given = new EnumMap<>(Attribute.class);
    Set<ValueType> passing = new HashSet<>(allTypes);
    boolean namesTypes = false;
    for (ValueCondition condition : rule.conditions()) {
      if (condition instanceof ValueCondition.HasType test) {
        passing.retainAll(test.types());
        namesTypes = true;
      } else if (condition instanceof ValueCondition.Has has
          && given.computeIfAbsent(has.attribute(), key -> has.holds()) != has.holds()) {
        add(NEVER_APPLIES, convention, index, "its conditions contradict each other");
        return;
      }
    }
    Map<ValueType, Set<Register>> arriving =
        flows.computeIfAbsent(given, key -> new Flow(allTypes, key)).into(convention, index);
    if (passing.isEmpty()) {
      add(NEVER_APPLIES, convention, index, "no type passes its CCIfType");
    } else if (arriving.isEmpty()) {
      add(NEVER_APPLIES, convention, index, "earlier rules place or convert all that it is for");
    } else if (rule.action() instanceof ConventionAction.ToRegister to
        && arriving.values().stream().allMatch(used -> used.containsAll(to.registers()))) {
      add(NEVER_APPLIES, convention, index, "it has no register that earlier rules leave free");
    } else {
      // C++ can ask for the type itself, as AArch64's does.
      boolean takesOverflow =
          rule.action() instanceof ConventionAction.ToStack
              && rule.conditions().stream().noneMatch(ValueCondition.Cpp.class::isInstance);
      for (ValueType type : arriving.keySet()) {
        if (namesTypes || (takesOverflow && givenRegisters.contains(type))) {
          checkSize(convention, index, type);
        }
      }
      if (namesTypes && rule.action() instanceof ConventionAction.ToRegister) {
        givenRegisters.addAll(passing);
      }
    }
  }

  /** A size of 0 is not known: it depends on the data layout, or the register is in no class. */
  private void checkSize(Convention convention, int index, ValueType type) {
    ConventionAction action = convention.rules().get(index).action();
    if (action instanceof ConventionAction.Convert to
        && (to.change() == Change.PROMOTE || to.change() == Change.PROMOTE_TO_UPPER_BITS)
        && isTooSmall(to.type().bits(), type)) {
      add(NARROWING, convention, index, type.name(), to.type().name());
    } else if (action instanceof ConventionAction.ToStack to
        && isTooSmall(to.slot().size() * Byte.SIZE, type)) {
      int bits = to.slot().size() * Byte.SIZE;
      add(TOO_SMALL, convention, index, type.bits(), type.name(), "a stack slot", bits);
    } else if (action instanceof ConventionAction.ToRegister to) {
      for (int i = 0; i < to.registers().size(); i++) {
        Register register = to.registers().get(i);
        int bits = widths.computeIfAbsent(register, this::widthOf);
        // A register and its shadow are how ARM and others write a pair.
        int more =
            to.shadows().isEmpty() ? 0 : widths.computeIfAbsent(to.shadows().get(i), this::widthOf);
        if (bits > 0 && isTooSmall(bits + more, type)) {
          add(TOO_SMALL, convention, index, type.bits(), type.name(), register.name(), bits);
        }
      }
    }
  }

  private static boolean isTooSmall(int bits, ValueType type) {
    return bits > 0 && bits < type.bits();
  }

  /** The most that any class says it holds, in any mode. */
  private int widthOf(Register register) {
    int bits = 0;
    for (RegisterClass holder : registers.classes()) {
      if (holder.isDeclared() && holder.contains(register)) {
        for (ClassSize size : holder.sizes()) {
          bits = Math.max(bits, size.bits());
        }
      }
    }
    return bits;
  }

  private void add(DefProblem problem, Convention in, int index, Object... arguments) {
    Diagnostic found = in.mistake(problem, index, arguments);
    findings.add(List.of(problem, in.rules().get(index).def()), in.def(), () -> found);
  }
}
