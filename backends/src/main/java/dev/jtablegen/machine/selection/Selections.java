package dev.jtablegen.machine.selection;

import dev.jtablegen.backend.Job;
import dev.jtablegen.machine.instructions.Instructions;
import dev.jtablegen.machine.instructions.Opcodes;
import dev.jtablegen.machine.patterns.Patterns;
import dev.jtablegen.machine.patterns.SelectionPattern;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.machine.registers.SubRegIndex;
import dev.jtablegen.machine.rules.Demand;
import dev.jtablegen.machine.rules.Mnemonic;
import dev.jtablegen.machine.target.Strictness;
import dev.jtablegen.machine.types.HwModes;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The patterns of a target as rules over generic instructions, in the order to try them. */
public final class Selections {
  /** Each commutative node doubles the rules of a pattern. */
  private static final int MOST_SWAPS = 8;

  /** A pattern that generic instructions cannot express. The reason is a clause about "it". */
  public record LeftOut(SelectionPattern pattern, String reason) {}

  /** What the readers of all patterns share. */
  record Context(
      RecordSet records, Equivalents equivalents, Instructions instructions, Registers registers) {
    DefRecord copy() {
      return records.findDef("COPY").orElseThrow(() -> new Inexpressible("there is no COPY"));
    }

    int indexOf(DefRecord subRegisterIndex) {
      for (SubRegIndex index : registers.indices()) {
        if (index.name().equals(subRegisterIndex.name())) {
          return index.id();
        }
      }
      throw new Inexpressible("no register has its sub-register index");
    }
  }

  private record Read(SelectionPattern pattern, SourceReader source, ResultReader result) {}

  private final List<SelectionRule> rules = new ArrayList<>();
  private final List<LeftOut> leftOut = new ArrayList<>();
  private final List<DefRecord> generic = new ArrayList<>();

  private Selections(Job job) {
    List<SelectionPattern> patterns = new ArrayList<>(Patterns.of(job).all());
    patterns.sort(SelectionPattern.PRIORITY);
    Context context =
        new Context(job.records(), new Equivalents(job), Instructions.of(job), Registers.of(job));
    int modeCount = HwModes.of(job).count();
    List<Read> all = new ArrayList<>();
    for (SelectionPattern pattern : patterns) {
      try {
        all.addAll(read(context, new NodeTypeCodes(pattern, modeCount)));
      } catch (Inexpressible e) {
        leftOut.add(new LeftOut(pattern, e.reason));
        if (Strictness.isFromVocabulary(pattern.def())) {
          job.diagnostics().report(SelectionProblem.NOT_EXPRESSIBLE.in(pattern.def(), e.reason));
        }
      }
    }
    // A rule for integers takes pointers too, so it yields to one for pointers that covers as much.
    all.sort(
        Comparator.<Read>comparingLong(read -> -read.pattern.complexity())
            .thenComparing(read -> !read.source.wantsPointer));
    tellFloatsApart(all);
    all.forEach(read -> rules.add(ruleOf(read)));
    for (DefRecord def : Opcodes.of(job).instructions()) {
      if (def.isSubclassOf("GenericInstruction")
          && !List.of("COPY", "G_PHI", "G_IMPLICIT_DEF").contains(def.name())) {
        generic.add(def);
      }
    }
  }

  public static Selections of(Job job) {
    return job.shared(Selections.class, Selections::new);
  }

  /** Whether the vocabulary has made some pattern. This checks nothing. */
  public static boolean areWrittenIn(RecordSet records) {
    return records.unsortedInstancesOf("Pat").stream().anyMatch(Strictness::isFromVocabulary);
  }

  public List<SelectionRule> rules() {
    return List.copyOf(rules);
  }

  public List<LeftOut> leftOut() {
    return List.copyOf(leftOut);
  }

  /** The opcodes that selection must not leave. Copies, phis and undefined values may stay. */
  public List<DefRecord> genericOpcodes() {
    return List.copyOf(generic);
  }

  private static List<Read> read(Context context, NodeTypeCodes types) {
    if (types.pattern().isForSelectionDagOnly()) {
      throw new Inexpressible("it sets GISelShouldIgnore");
    }
    List<Read> orders = new ArrayList<>(1);
    for (int swaps = 0, count = 1; swaps < count; swaps++) {
      SourceReader source = new SourceReader(context, types, swaps);
      if (source.swappable > MOST_SWAPS) {
        throw new Inexpressible("it has more than " + MOST_SWAPS + " commutative nodes");
      }
      count = 1 << source.swappable;
      orders.add(new Read(types.pattern(), source, new ResultReader(context, types, source)));
    }
    return orders;
  }

  /**
   * An IR has one type for integers and floating-point numbers of a size. So where rules want both
   * for one operand of an operation, as those for a load do, the host is asked which it is.
   */
  private static void tellFloatsApart(List<Read> all) {
    Set<List<Object>> seen = new HashSet<>();
    for (Read read : all) {
      for (SourceReader.Typed operand : read.source.typed) {
        operand
            .codes()
            .forEach(code -> seen.add(List.of(operand.place(), code, operand.isFloat())));
      }
    }
    for (Read read : all) {
      for (SourceReader.Typed operand : read.source.typed) {
        if (operand.codes().stream()
            .anyMatch(code -> seen.contains(List.of(operand.place(), code, !operand.isFloat())))) {
          read.source.guards.add(new Guard.IsFloat(operand.path(), operand.isFloat()));
        }
      }
    }
  }

  private static SelectionRule ruleOf(Read read) {
    Mnemonic root = read.source.root;
    List<Guard> guards = new ArrayList<>(read.source.guards);
    // The user's methods may count on the types being right.
    guards.sort((a, b) -> Boolean.compare(!isOnType(a), !isOnType(b)));
    List<Demand> tests = List.copyOf(read.source.tests);
    return new SelectionRule(
        read.pattern,
        root.instruction().def(),
        root.intrinsic(),
        tests,
        guards,
        read.result.steps,
        read.result.fixedResults,
        read.source.absorbed);
  }

  private static boolean isOnType(Guard guard) {
    return guard instanceof Guard.TypeByMode
        || guard instanceof Guard.IsFloat
        || guard instanceof Guard.Pointer;
  }
}
