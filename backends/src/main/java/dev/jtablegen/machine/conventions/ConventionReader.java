package dev.jtablegen.machine.conventions;

import static dev.jtablegen.machine.conventions.ConventionProblem.BAD_RULE;
import static dev.jtablegen.machine.conventions.ConventionProblem.BAD_SLOT;
import static dev.jtablegen.machine.conventions.ConventionProblem.SHADOW_COUNT;
import static dev.jtablegen.machine.conventions.ConventionProblem.UNKNOWN_REGISTER;

import dev.jtablegen.backend.DefProblem;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.machine.conventions.ConventionAction.Change;
import dev.jtablegen.machine.conventions.ConventionAction.Convert;
import dev.jtablegen.machine.conventions.ConventionAction.CopyStructure;
import dev.jtablegen.machine.conventions.ConventionAction.Custom;
import dev.jtablegen.machine.conventions.ConventionAction.Delegate;
import dev.jtablegen.machine.conventions.ConventionAction.Slot;
import dev.jtablegen.machine.conventions.ConventionAction.ToRegister;
import dev.jtablegen.machine.conventions.ConventionAction.ToStack;
import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.machine.types.ValueType;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the actions of LLVM's {@code TargetCallingConv.td}, and reports each that it cannot. */
final class ConventionReader {
  /** Of conditions in a rule, and of delegation. Real targets stay below 10. */
  private static final int MAX_NESTING = 100;

  private static final int MAX_SLOT = 1 << 24;

  private final Registers registers;
  private final Diagnostics diagnostics;
  private final Map<String, Register> byName = new HashMap<>();
  private final Map<DefRecord, Convention> known = new HashMap<>();
  private final Map<DefRecord, Integer> depths = new HashMap<>();
  private final Set<DefRecord> open = new HashSet<>();
  private @Nullable DiagnosticException failure;

  ConventionReader(Registers registers, Diagnostics diagnostics) {
    this.registers = registers;
    this.diagnostics = diagnostics;
    registers.all().forEach(register -> byName.put(register.name(), register));
  }

  Convention read(DefRecord def) {
    Convention convention = known.get(def);
    if (convention != null) {
      return convention;
    }
    open.add(def);
    List<ConventionRule> rules = new ArrayList<>();
    if (def.getBoolean("Custom")) {
      rules.add(new ConventionRule(def, List.of(), new Custom(def.name())));
    }
    List<DefRecord> actions = rules.isEmpty() ? def.getDefs("Actions") : List.of();
    for (int i = 0; i < actions.size(); i++) {
      try {
        rules.add(new RuleReader(def, i, actions.get(i)).read());
      } catch (DiagnosticException e) {
        diagnostics.report(e.diagnostic());
        failure = e;
      }
    }
    open.remove(def);
    convention = new Convention(def, rules, stackAlignmentOf(def));
    known.put(def, convention);
    return convention;
  }

  private int stackAlignmentOf(DefRecord def) {
    long alignment = def.has("StackAlignment") ? def.getLong("StackAlignment") : 1;
    if (alignment < 0 || alignment > MAX_SLOT || Long.bitCount(alignment) != 1) {
      failure = ConventionProblem.BAD_ALIGNMENT.about(def, alignment).toException();
      diagnostics.report(failure.diagnostic());
    }
    return (int) alignment;
  }

  void stopIfFailed() {
    if (failure != null) {
      throw failure;
    }
  }

  private final class RuleReader {
    private final DefRecord convention;
    private final int index;
    private final DefRecord rule;

    RuleReader(DefRecord convention, int index, DefRecord rule) {
      this.convention = convention;
      this.index = index;
      this.rule = rule;
    }

    ConventionRule read() {
      List<ValueCondition> conditions = new ArrayList<>();
      DefRecord inner = rule;
      for (; inner.isSubclassOf("CCPredicateAction"); inner = inner.getDef("SubAction")) {
        if (conditions.size() == MAX_NESTING) {
          throw mistake(BAD_RULE, "has more than " + MAX_NESTING + " conditions").toException();
        }
        conditions.add(conditionOf(inner));
      }
      return new ConventionRule(rule, List.copyOf(conditions), actionOf(inner));
    }

    private ValueCondition conditionOf(DefRecord def) {
      if (def.isSubclassOf("CCIfType")) {
        return new ValueCondition.HasType(def.getDefs("VTs").stream().map(this::typeOf).toList());
      } else if (!def.isSubclassOf("CCIf")) {
        throw mistake(BAD_RULE, "has a condition that is no CCIf or CCIfType").toException();
      }
      String code = def.getString("Predicate").strip();
      for (Attribute attribute : Attribute.values()) {
        if (code.equals(attribute.cpp) || code.equals("!" + attribute.cpp)) {
          return new ValueCondition.Has(attribute, !code.startsWith("!"));
        }
      }
      return new ValueCondition.Cpp(code);
    }

    private ConventionAction actionOf(DefRecord def) {
      for (Change change : Change.values()) {
        if (def.isSubclassOf(change.className)) {
          return new Convert(change, typeOf(def.getDef("DestTy")));
        }
      }
      if (def.isSubclassOf("CCAssignToRegAndStack")) {
        return new ToRegister(listed(def, "RegList"), List.of(), Optional.of(slotOf(def)));
      } else if (def.isSubclassOf("CCAssignToReg")) {
        return new ToRegister(listed(def, "RegList"), List.of(), Optional.empty());
      } else if (def.isSubclassOf("CCAssignToRegTuple")) {
        return new ToRegister(named(def.getStrings("RegList")), List.of(), Optional.empty());
      } else if (def.isSubclassOf("CCAssignToRegWithShadow")) {
        return withShadows(listed(def, "RegList"), listed(def, "ShadowRegList"));
      } else if (def.isSubclassOf("CCAssignToStack")) {
        return new ToStack(slotOf(def), List.of());
      } else if (def.isSubclassOf("CCAssignToStackWithShadow")) {
        return new ToStack(slotOf(def), listed(def, "ShadowRegList"));
      } else if (def.isSubclassOf("CCPassByVal")) {
        return new CopyStructure(slotOf(def));
      } else if (def.isSubclassOf("CCDelegateTo")) {
        return delegateTo(def.getDef("CC"));
      } else if (def.isSubclassOf("CCCustom")) {
        return new Custom(def.getString("FuncName"));
      }
      throw mistake(BAD_RULE, "is none of the actions of TargetCallingConv.td").toException();
    }

    private ConventionAction withShadows(List<Register> places, List<Register> shadows) {
      if (places.size() != shadows.size()) {
        throw mistake(SHADOW_COUNT, places.size(), shadows.size()).toException();
      }
      return new ToRegister(places, shadows, Optional.empty());
    }

    private ConventionAction delegateTo(DefRecord other) {
      if (open.contains(other)) {
        throw mistake(BAD_RULE, "leads back to '" + other.name() + "'").toException();
      }
      Convention target = open.size() > MAX_NESTING ? null : ConventionReader.this.read(other);
      int depth = depths.getOrDefault(other, 0) + 1;
      if (target == null || depth > MAX_NESTING) {
        throw mistake(BAD_RULE, "delegates more than " + MAX_NESTING + " deep").toException();
      }
      depths.merge(convention, depth, Math::max);
      return new Delegate(target);
    }

    private Slot slotOf(DefRecord def) {
      long size = def.getLong("Size");
      long alignment = def.getLong("Align");
      if (Math.min(size, alignment) < 0
          || Math.max(size, alignment) > MAX_SLOT
          || Long.bitCount(alignment) > 1) {
        throw mistake(BAD_SLOT, size, alignment).toException();
      }
      return new Slot((int) size, (int) alignment);
    }

    private List<Register> listed(DefRecord def, String field) {
      return named(def.getDefs(field).stream().map(DefRecord::name).toList());
    }

    private List<Register> named(List<String> names) {
      List<Register> found = new ArrayList<>();
      for (String name : names) {
        Register register = byName.get(name);
        if (register == null) {
          throw mistake(UNKNOWN_REGISTER, name).suggesting(name, byName.keySet()).toException();
        }
        found.add(register);
      }
      return List.copyOf(found);
    }

    private ValueType typeOf(DefRecord def) {
      return registers.types().underlying(def);
    }

    private Diagnostic mistake(DefProblem problem, Object... arguments) {
      return Convention.mistake(problem, convention, index, rule, arguments);
    }
  }
}
