package dev.jtablegen.eval;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.diagnostics.Problem;
import dev.jtablegen.eval.records.ClassDef;
import dev.jtablegen.eval.records.MulticlassDef;
import dev.jtablegen.eval.records.RecordStore;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Words the errors for names that are not found, and hushes those that an earlier error lost. */
public final class UnknownNames {
  /** Each suggestion looks at every name, so a flood of errors goes without. */
  private static final int MAX_SEARCHES = 50;

  private final RecordStore records;
  private final Set<String> lost = new HashSet<>();
  private final Set<String> lostPrefixes = new HashSet<>();
  private int searches;

  UnknownNames(RecordStore records) {
    this.records = records;
  }

  /** Notes that the statement that declares this name has failed. */
  public void lose(String name) {
    lost.add(name);
  }

  /** Notes the failure of a statement of whose names only the start is known. */
  public void loseAllStartingWith(String prefix) {
    lostPrefixes.add(prefix);
  }

  Diagnostic value(Location at, String name, Collection<String> inScope) {
    return unknown(
        EvalProblem.UNKNOWN_NAME,
        at,
        name,
        () ->
            Stream.of(inScope, records.defNames(), records.variables.keySet())
                .flatMap(Collection::stream)
                .toList());
  }

  public Diagnostic def(Location at, String name) {
    return unknown(EvalProblem.UNKNOWN_DEF, at, name, records::defNames);
  }

  Diagnostic recordClass(Location at, String name) {
    Diagnostic unknown = unknown(EvalProblem.UNKNOWN_CLASS, at, name, records.classes::keySet);
    MulticlassDef namesake = records.multiclasses.get(name);
    return namesake == null
        ? unknown
        : unknown.withNote(namesake.signature.location, "this is a multiclass; use it with defm");
  }

  public Diagnostic multiclass(Location at, String name) {
    Diagnostic unknown =
        unknown(EvalProblem.UNKNOWN_MULTICLASS, at, name, records.multiclasses::keySet);
    ClassDef namesake = records.classes.get(name);
    return namesake == null
        ? unknown
        : unknown.withNote(namesake.location(), "this is a class; use it with def");
  }

  private Diagnostic unknown(
      Problem problem, Location at, String name, Supplier<Collection<String>> known) {
    if (lost.contains(name) || lostPrefixes.stream().anyMatch(name::startsWith)) {
      return EvalProblem.CONSEQUENCE.at(at);
    }
    Diagnostic unknown = problem.at(at, name);
    return searches++ < MAX_SEARCHES ? unknown.suggesting(name, known.get()) : unknown;
  }
}
