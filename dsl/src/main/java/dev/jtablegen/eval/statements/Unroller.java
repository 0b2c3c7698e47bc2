package dev.jtablegen.eval.statements;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.Evaluation;
import dev.jtablegen.eval.records.Assertion;
import dev.jtablegen.eval.records.DefmSite;
import dev.jtablegen.eval.records.Draft;
import dev.jtablegen.eval.records.Entry;
import dev.jtablegen.eval.records.HistoryStep;
import dev.jtablegen.eval.terms.ArgumentPass;
import dev.jtablegen.eval.terms.Binder;
import dev.jtablegen.eval.terms.Frame;
import dev.jtablegen.eval.terms.ListTerm;
import dev.jtablegen.eval.terms.Pass;
import dev.jtablegen.eval.terms.Term;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Copies the entries of a multiclass or loop with their variables filled in.
 *
 * <p>A loop's list may not be known yet, as in a multiclass. Such a loop is copied as a loop, and
 * is unrolled by the first expansion that knows the list. The entries themselves never change.
 */
final class Unroller {
  private final Evaluation evaluation;
  private final DefFinisher finisher;

  /** Whether every loop must be unrolled now, since nothing around it is left to bind. */
  private final boolean isFinal;

  private final @Nullable Location defm;
  private @Nullable DefmSite lastSite;

  Unroller(Evaluation evaluation, DefFinisher finisher, boolean isFinal, @Nullable Location defm) {
    this.evaluation = evaluation;
    this.finisher = finisher;
    this.isFinal = isFinal;
    this.defm = defm;
  }

  /** Adds the copies to {@code target}; with none, each takes effect as it is made. */
  void expand(List<Entry> entries, @Nullable Frame bindings, @Nullable List<Entry> target) {
    expand(entries, bindings, target, true);
  }

  private void expand(
      List<Entry> entries,
      @Nullable Frame bindings,
      @Nullable List<Entry> target,
      boolean isOutsideLoops) {
    // The defs share one pass, and so the work on what they share, until one of them takes effect.
    Pass shared = null;
    for (int i = 0; i < entries.size(); i++) {
      Entry entry = entries.get(i);
      if (entry instanceof Draft template) {
        Draft copy = template.copy(evaluation);
        if (defm != null) {
          copy.defms = siteAround(copy.defms, defm, isOutsideLoops);
        }
        HistoryStep.expanded(copy, defm, bindings);
        Pass pass =
            shared != null && target != null
                ? shared
                : new ArgumentPass(evaluation, copy, bindings);
        shared = pass;
        evaluation.reporter.attempt(copy, pass);
        deliver(copy, target);
      } else if (entry instanceof Assertion check) {
        Assertion copy = check.substitute(new ArgumentPass(evaluation, null, bindings));
        deliver(defm == null ? copy : copy.through(defm), target);
      } else {
        unroll((Entry.Block) entry, bindings, target);
      }
    }
  }

  /** Neighbouring defs mostly came through the same defms, and so can share the chain. */
  @SuppressWarnings("ReferenceEquality")
  private DefmSite siteAround(@Nullable DefmSite inner, Location at, boolean isListed) {
    if (lastSite == null || lastSite.inner() != inner || lastSite.isListed() != isListed) {
      lastSite = new DefmSite(at, isListed, inner);
    }
    return lastSite;
  }

  private void unroll(Entry.Block block, @Nullable Frame bindings, @Nullable List<Entry> target) {
    Binder binder = block.binder();
    Term control = new ArgumentPass(evaluation, null, bindings).visit(block.control());
    if (isFinal && !isKnown(block, control)) {
      control = evaluation.finalValueOf(control);
    }
    if (isKnown(block, control)) {
      if (binder != null && control instanceof ListTerm values) {
        for (int i = 0; i < values.size && !block.entries().isEmpty(); i++) {
          expand(
              block.entries(),
              new Frame(binder, new Term[] {values.get(i)}, bindings),
              target,
              false);
        }
      } else if (control.isTrue() == block.wanted()) {
        expand(block.entries(), bindings, target, false);
      }
    } else if (isFinal || target == null) {
      String role = binder == null ? "this if" : "this foreach";
      Diagnostic cause =
          control.explain(block.location()).withNote(block.location(), role + " needs that value");
      throw DefmSite.trace(defm == null ? null : new DefmSite(defm, true, null), cause)
          .toException();
    } else {
      List<Entry> entries = new ArrayList<>();
      target.add(new Entry.Block(block.location(), binder, control, block.wanted(), entries));
      expand(block.entries(), bindings, entries, false);
    }
  }

  private static boolean isKnown(Entry.Block block, Term control) {
    return block.binder() == null
        ? control.isNumber()
        : control instanceof ListTerm && !control.hasFailed();
  }

  /** Adds a def or check to {@code target}; with none, makes it take effect. */
  void deliver(Entry entry, @Nullable List<Entry> target) {
    if (target != null) {
      target.add(entry);
    } else if (entry instanceof Draft def) {
      finisher.finish(def);
    } else if (entry instanceof Assertion check) {
      Diagnostic broken =
          check.substitute(new Pass(evaluation, null, 0, true, false)).perform(evaluation.reporter);
      if (broken != null) {
        evaluation.reporter.report(DefmSite.trace(check.defms(), broken));
      }
    }
  }
}
