package dev.jtablegen.eval.records;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.EvalProblem;
import dev.jtablegen.eval.Evaluation;
import dev.jtablegen.eval.terms.AnonymousName;
import dev.jtablegen.eval.terms.ArgumentPass;
import dev.jtablegen.eval.terms.Failure;
import dev.jtablegen.eval.terms.Frame;
import dev.jtablegen.eval.terms.Pass;
import dev.jtablegen.eval.terms.StringTerm;
import dev.jtablegen.eval.terms.Term;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The contents of a class or def, which change until it is complete. A def has hundreds of fields
 * and goes through a pass for each parent, so a pass must touch only the few that can change.
 *
 * <p>Every value has the form that {@link FieldDef#hold} gives it. Only {@code values} belongs to
 * one draft; all else is shared with its copies, and so is replaced rather than changed.
 */
public final class Draft implements Entry {
  public static final Assertion[] NO_CHECKS = {};

  /** What a draft is to become. */
  public enum Kind {
    CLASS,
    DEF,
    ANONYMOUS_DEF
  }

  public final Kind kind;
  final int id;
  public Term name;
  public Location location;
  public FieldSlots layout;
  public Ancestry ancestry = Ancestry.NONE;
  public Assertion[] checks = NO_CHECKS;
  public @Nullable Origin origins;
  public @Nullable DefmSite defms;

  /** Null unless the evaluation keeps history. */
  @Nullable HistoryStep steps;

  private Term[] values = Term.NONE;

  /** In order, at least the slots whose values are not constants; null if they must be found. */
  private int @Nullable [] openSlots;

  /** Whether {@link #openSlots} lists no constants. */
  private boolean isPruned;

  private @Nullable DefTerm def;

  public Draft(Kind kind, Term name, Location location, Evaluation evaluation) {
    this.kind = kind;
    this.name = name;
    this.location = location;
    this.id = evaluation.budget.nextRecord(location);
    this.layout = evaluation.emptyLayout;
    this.steps = evaluation.firstStep;
  }

  public Draft copy(Evaluation evaluation) {
    Draft copy = new Draft(kind, name, location, evaluation);
    copy.takeFieldsOf(this);
    copy.ancestry = ancestry;
    copy.checks = checks;
    copy.origins = origins;
    copy.defms = defms;
    copy.steps = steps;
    return copy;
  }

  private void takeFieldsOf(Draft original) {
    layout = original.layout;
    values = Term.copy(original.values, layout.size);
    openSlots =
        original.isPruned && original.openSlots != null
            ? original.openSlots
            : original.findOpenSlots();
  }

  public Term get(int slot) {
    return values[slot];
  }

  /** Stores a value, and returns whether the field's type allows it. */
  public boolean set(int slot, Term value, Location at) {
    Term held = FieldDef.hold(layout.field(slot).type, value, at);
    if (held != null) {
      put(slot, held);
    }
    return held != null;
  }

  private void put(int slot, Term held) {
    if (held.summary != 0 && (values[slot] == null || values[slot].summary == 0)) {
      openSlots = null;
    }
    values[slot] = held;
  }

  /** Adds a field that is unset, and returns its slot. */
  public int declare(FieldDef field, Location at) {
    int slot = layout.size;
    layout = layout.with(field);
    if (slot == values.length) {
      values = Term.copy(values, 0, slot, slot + slot / 8 + 4);
    }
    values[slot] = FieldDef.unset(field.type);
    origins = new Origin(field.name, at, true, origins);
    return slot;
  }

  public void addChecks(Assertion[] more) {
    if (checks.length == 0) {
      checks = more;
    } else if (more.length > 0) {
      checks = Arrays.copyOf(checks, checks.length + more.length);
      System.arraycopy(more, 0, checks, checks.length - more.length, more.length);
    }
  }

  /** Takes a class's fields and checks, and binds its parameters; with no name, not NAME. */
  public void inherit(
      ClassDef parent, Arguments arguments, @Nullable Term ownName, Evaluation evaluation) {
    Location at = arguments.location;
    if (ancestry.includes(parent)) {
      throw EvalProblem.DUPLICATE_PARENT.failure(at, displayName(), parent.name());
    }
    Draft source = parent.draft;
    if (layout.size == 0) {
      takeFieldsOf(source);
    } else if (source.layout.size > 0) {
      mergeFieldsOf(source, at);
    }
    addChecks(source.checks);
    ancestry = ancestry.with(parent);
    Frame bindings = parent.signature.bind(arguments, ownName);
    HistoryStep.inherited(this, parent, at, bindings);
    apply(new ArgumentPass(evaluation, this, bindings));
  }

  private void mergeFieldsOf(Draft source, Location at) {
    FieldSlots.Merge merge = layout.merge(source.layout);
    int oldSize = layout.size;
    layout = merge.layout();
    if (values.length < layout.size) {
      values = Term.copy(values, 0, oldSize, layout.size);
    }
    int clash = -1;
    for (int i = 0; i < merge.slots().length; i++) {
      if (merge.slots()[i] >= oldSize) {
        put(merge.slots()[i], source.values[i]);
      } else if (!set(merge.slots()[i], source.values[i], at)) {
        clash = i;
      }
    }
    if (clash >= 0) {
      throw mismatch(merge.slots()[clash], source.values[clash], at);
    }
  }

  public DiagnosticException mismatch(int slot, Term value, Location at) {
    FieldDef field = layout.field(slot);
    return value.mismatch(at, "the field '" + field.name + "'", field.type);
  }

  /** Takes the name, the fields in order, and then the checks through a pass. */
  public void apply(Pass pass) {
    name = kind == Kind.ANONYMOUS_DEF ? name : pass.visit(name);
    long mask = pass.mask;
    for (int slot : openSlots()) {
      Term value = values[slot];
      if ((value.summary & mask) != 0) {
        Term next = pass.visit(value);
        if (!next.is(value)) {
          Term held = FieldDef.hold(layout.field(slot).type, next, Location.NOWHERE);
          values[slot] =
              held != null
                  ? held
                  : new Failure(
                      next,
                      mismatch(slot, next, Origin.lastSet(this, layout.field(slot).name))
                          .diagnostic());
        }
      }
    }
    isPruned = false;
    if (checks.length > 0) {
      Assertion[] next = new Assertion[checks.length];
      for (int i = 0; i < next.length; i++) {
        next[i] = checks[i].substitute(pass);
      }
      checks = next;
    }
  }

  /** Every slot whose value is not a constant, and perhaps others. */
  public int[] openSlots() {
    return openSlots != null ? openSlots : findOpenSlots();
  }

  private int[] findOpenSlots() {
    int[] candidates = openSlots;
    int total = candidates == null ? layout.size : candidates.length;
    int[] found = layout.scratch();
    int count = 0;
    for (int i = 0; i < total; i++) {
      int slot = candidates == null ? i : candidates[i];
      if (values[slot].summary != 0) {
        found[count++] = slot;
      }
    }
    int[] open = count == total && candidates != null ? candidates : Arrays.copyOf(found, count);
    openSlots = open;
    isPruned = true;
    return open;
  }

  /** Why the value in a slot is not usable, given the part of it that is at fault. */
  public Diagnostic explain(int slot, Term culprit) {
    String field = layout.field(slot).name;
    Location set = Origin.lastSet(this, field);
    return culprit.explain(set).withNote(set, "the field '" + field + "' needs that value");
  }

  /** The first slot whose value has failed, or -1. */
  public int firstFailure() {
    for (int slot : openSlots()) {
      if (values[slot].hasFailed()) {
        return slot;
      }
    }
    return -1;
  }

  /** The value that refers to this def. Its parents must all be known. */
  public DefTerm asDef() {
    if (def == null) {
      def = new DefTerm(this);
    }
    return def;
  }

  /** Frees what only passes need. The def stands for its name from now on. */
  public void seal() {
    name = asDef();
    openSlots = null;
    checks = NO_CHECKS;
  }

  /** The number in the name of an anonymous def that is not sealed yet, or -1. */
  int serial() {
    return kind == Kind.ANONYMOUS_DEF && name instanceof AnonymousName own ? own.serial : -1;
  }

  public @Nullable String nameText() {
    if (serial() >= 0) {
      return AnonymousName.spell(serial());
    }
    return name instanceof StringTerm text
        ? text.text()
        : name instanceof DefTerm self ? self.name() : null;
  }

  public String displayName() {
    String text = nameText();
    return text != null ? text : name.brief();
  }

  /** Adds notes that name this record and the defms that made it. */
  public Diagnostic trace(Diagnostic diagnostic) {
    String note = (kind == Kind.CLASS ? "in the class '" : "in the def '") + displayName() + "'";
    return DefmSite.trace(defms, diagnostic.withNote(location, note));
  }
}
