package dev.jtablegen.eval.records;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.Evaluation;
import dev.jtablegen.eval.terms.Frame;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.model.Assignment;
import org.jspecify.annotations.Nullable;

/**
 * One thing that was done to a draft, in a chain that its copies share, newest first. Nothing is
 * evaluated for the chain: {@link History} replays it when asked what a let overrode.
 */
public sealed class HistoryStep {
  final @Nullable HistoryStep earlier;

  final History history;

  private HistoryStep(HistoryStep earlier) {
    this.earlier = earlier;
    this.history = earlier.history;
  }

  /** The start of every chain of one evaluation. */
  public HistoryStep(Evaluation evaluation) {
    this.earlier = null;
    this.history = new History(evaluation);
  }

  public static void wrote(
      Draft record, String field, Assignment.Kind kind, Location at, Term value, int[] bits) {
    if (record.steps != null) {
      record.steps = new Write(record.steps, field, kind, at, value, bits);
    }
  }

  static void inherited(Draft record, ClassDef parent, Location at, Frame arguments) {
    if (record.steps != null) {
      record.steps = new Binding(record.steps, parent, at, arguments);
    }
  }

  public static void expanded(Draft record, @Nullable Location defm, @Nullable Frame variables) {
    if (record.steps != null) {
      record.steps = new Binding(record.steps, null, defm, variables);
    }
  }

  /** A declaration or a let, with its value as it was built there. */
  static final class Write extends HistoryStep {
    final String field;
    final Assignment.Kind kind;
    final Location location;
    final Term value;
    final int[] bits;

    private Write(
        HistoryStep earlier,
        String field,
        Assignment.Kind kind,
        Location at,
        Term value,
        int[] bits) {
      super(earlier);
      this.field = field;
      this.kind = kind;
      this.location = at;
      this.value = value;
      this.bits = bits;
    }
  }

  /** A pass that put in the arguments of a parent class, or those of a defm and its loops. */
  static final class Binding extends HistoryStep {
    final @Nullable ClassDef parent;

    /** The parent's chain as it was then, since a class can be used before it is complete. */
    final @Nullable HistoryStep parentSteps;

    final @Nullable Location location;
    final @Nullable Frame bindings;

    private Binding(
        HistoryStep earlier,
        @Nullable ClassDef parent,
        @Nullable Location at,
        @Nullable Frame bindings) {
      super(earlier);
      this.parent = parent;
      this.parentSteps = parent == null ? null : parent.draft.steps;
      this.location = at;
      this.bindings = bindings;
    }
  }
}
