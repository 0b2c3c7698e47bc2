package dev.jtablegen.eval.records;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.terms.AnonymousName;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.model.Assignment;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.TextOutput;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A def, and the value that refers to it. */
public final class DefTerm extends Term implements DefRecord, DraftView {
  public final Draft draft;

  /** The number of an anonymous def, or -1. */
  final int serial;

  /** Null until the name of an anonymous def is first read. Threads may race to spell it. */
  private @Nullable String name;

  DefTerm(Draft draft) {
    super(draft.ancestry.type(), 0);
    this.draft = draft;
    this.serial = draft.serial();
    this.name = serial < 0 ? draft.displayName() : null;
  }

  @Override
  public Draft draft() {
    return draft;
  }

  @Override
  public String name() {
    String known = name;
    if (known == null) {
      known = AnonymousName.spell(serial);
      name = known;
    }
    return known;
  }

  @Override
  public boolean isAnonymous() {
    return serial >= 0;
  }

  @Override
  public int id() {
    return draft.id;
  }

  @Override
  public List<Location> instantiations() {
    return DefmSite.locations(draft.defms, true);
  }

  @Override
  public List<Assignment> historyOf(String field) {
    return History.of(draft, field);
  }

  @Override
  public Diagnostic trace(Diagnostic diagnostic) {
    return DefmSite.trace(draft.defms, diagnostic);
  }

  @Override
  public void printDefinitionTo(TextOutput out) {
    RecordPrinter.printBody(draft, out.append(name()));
  }

  @Override
  public void printTo(TextOutput out) {
    out.append(name());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return draft.id;
  }
}
