package dev.jtablegen.machine.patterns;

import static dev.jtablegen.machine.patterns.PatternProblem.AMBIGUOUS_TYPE;
import static dev.jtablegen.machine.patterns.PatternProblem.AMBIGUOUS_TYPE_IN_JAVA;
import static dev.jtablegen.machine.patterns.PatternProblem.CONSTANT_TOO_WIDE;
import static dev.jtablegen.machine.patterns.PatternProblem.TYPE_CONFLICT;
import static dev.jtablegen.machine.patterns.PatternProblem.TYPE_NOT_HELD;
import static dev.jtablegen.machine.patterns.PatternProblem.placed;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Severity;
import dev.jtablegen.machine.patterns.solver.Outcome;
import dev.jtablegen.machine.subtarget.Requirement;
import dev.jtablegen.machine.subtarget.Subtargets;
import dev.jtablegen.machine.target.Strictness;
import dev.jtablegen.machine.types.HwModes;
import dev.jtablegen.machine.types.ValueType;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a batch of defs into patterns, and judges those that lack types in some mode.
 *
 * <p>A conflict in one mode is how a description says that a pattern is for another, so it is a
 * mistake only if it leaves no mode in which the pattern's predicates can hold.
 */
final class PatternReader {
  final List<SelectionPattern> patterns = new ArrayList<>();
  final List<Diagnostic> mistakes = new ArrayList<>();

  private final Symbols symbols;
  private final Subtargets subtargets;
  private final ModeConditions modes;
  private final JavaWords javaWords;

  PatternReader(Symbols symbols, Subtargets subtargets, ModeConditions modes, JavaWords javaWords) {
    this.symbols = symbols;
    this.subtargets = subtargets;
    this.modes = modes;
    this.javaWords = javaWords;
  }

  PatternReader read(List<DefRecord> defs) {
    for (DefRecord def : defs) {
      boolean isPat = UntypedPatternReader.isPat(def);
      try {
        UntypedPatternReader reader = new UntypedPatternReader(symbols);
        type(def, isPat ? reader.readPat(def) : reader.readInstruction(def));
      } catch (DiagnosticException e) {
        List<Value> sources = isPat ? List.of(def.get("PatternToMatch")) : def.getList("Pattern");
        if (!TreeReader.holdsNullFragment(sources)) {
          mistakes.add(javaWords.reword(def, placed(e.diagnostic(), def)));
        }
      }
    }
    return this;
  }

  private void type(DefRecord def, List<UntypedPattern> alternatives) {
    Requirement requirement = subtargets.requirementOf(def);
    int first = patterns.size();
    List<UntypedPattern> open = new ArrayList<>(0);
    for (UntypedPattern untyped : alternatives) {
      Outcome[] outcomes = Typer.solve(symbols, untyped);
      if (has(outcomes, Outcome.Ambiguous.class)) {
        open.add(untyped);
      } else {
        judge(def, untyped, requirement, outcomes);
      }
    }
    for (UntypedPattern untyped : open) {
      Outcome[] outcomes =
          patterns.size() > first ? Typer.solveLike(symbols, untyped, patterns.get(first)) : null;
      if (outcomes == null || !has(outcomes, Outcome.Solved.class)) {
        outcomes = Typer.solve(symbols, untyped);
      }
      judge(def, untyped, requirement, outcomes);
    }
  }

  private static boolean has(Outcome[] outcomes, Class<? extends Outcome> kind) {
    for (Outcome outcome : outcomes) {
      if (kind.isInstance(outcome)) {
        return true;
      }
    }
    return false;
  }

  private void judge(
      DefRecord def, UntypedPattern untyped, Requirement requirement, Outcome[] outcomes) {
    ValueType[] @Nullable [] types = new ValueType[outcomes.length][];
    int typedModes = 0;
    for (int mode = 0; mode < outcomes.length; mode++) {
      if (outcomes[mode] instanceof Outcome.Solved solved) {
        types[mode] = solved.types;
        typedModes++;
      }
    }
    if (typedModes > 0) {
      patterns.add(
          new SelectionPattern(def, IdleBitcasts.drop(untyped, types), types, requirement));
    }
    int blamed = typedModes == outcomes.length ? -1 : modeToBlame(outcomes, requirement);
    if (blamed >= 0 || typedModes == 0) {
      int mode = Math.max(blamed, HwModes.DEFAULT);
      String inMode = typedModes == 0 && mode == HwModes.DEFAULT ? "" : modes.phrase(mode);
      Diagnostic found = javaWords.reword(def, describe(def, untyped, outcomes[mode], inMode));
      mistakes.add(
          Strictness.blaming(def, typedModes == 0 ? found : found.withSeverity(Severity.WARNING)));
    }
  }

  /** A mode that the predicates allow and that fails by mistake, or else -1. */
  private int modeToBlame(Outcome[] outcomes, Requirement requirement) {
    int firstRuledOut = -1;
    boolean applies = false;
    for (int mode = 0; mode < outcomes.length; mode++) {
      if (!modes.allow(requirement, mode)) {
        continue;
      }
      Outcome outcome = outcomes[mode];
      if (outcome instanceof Outcome.Ambiguous || outcome instanceof Outcome.TooWide) {
        return mode;
      }
      applies |= outcome instanceof Outcome.Solved;
      firstRuledOut = firstRuledOut < 0 ? mode : firstRuledOut;
    }
    return applies ? -1 : firstRuledOut;
  }

  private static Diagnostic describe(
      DefRecord def, UntypedPattern untyped, Outcome outcome, String inMode) {
    if (outcome instanceof Outcome.Conflict conflict) {
      return TYPE_CONFLICT.in(
          def,
          conflict.types(),
          conflict.origin().describe(),
          conflict.otherTypes(),
          conflict.otherOrigin().describe(),
          inMode);
    }
    if (outcome instanceof Outcome.Unheld unheld) {
      return TYPE_NOT_HELD.in(def, untyped.source().at(unheld.variable()), unheld.types(), inMode);
    }
    if (outcome instanceof Outcome.Ambiguous open) {
      Tree node = untyped.source().at(open.variable());
      String part = node.children.length == 0 ? "" : "the result of ";
      return Strictness.isFromVocabulary(def)
          ? AMBIGUOUS_TYPE_IN_JAVA.in(def, part, node, open.types(), inMode)
          : AMBIGUOUS_TYPE.in(def, node, open.types(), inMode);
    }
    Outcome.TooWide wide = (Outcome.TooWide) outcome;
    return CONSTANT_TOO_WIDE.in(def, wide.number(), wide.type().name(), inMode);
  }
}
