package dev.jtablegen.eval.records;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Limit;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.EvalProblem;
import dev.jtablegen.eval.Evaluation;
import dev.jtablegen.eval.Overrun;
import dev.jtablegen.eval.terms.Failure;
import dev.jtablegen.eval.terms.Pass;
import dev.jtablegen.eval.terms.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes the anonymous def for a class used as a value, once for each way of writing it. */
public final class Instantiator {
  /** Notes beyond these would only repeat a recursion. */
  private static final int MAX_NOTES = 12;

  private final Evaluation evaluation;
  private final Map<Arguments, Term> made = new HashMap<>();
  private int depth;
  private boolean isForgiving;
  private boolean isReplay;

  /** The instances to forget; null outside a trial. */
  private @Nullable List<Arguments> madeOnTrial;

  private @Nullable Map<String, Location> firstPlaces;

  public Instantiator(Evaluation evaluation) {
    this.evaluation = evaluation;
  }

  /**
   * An instance whose arguments have variables. LLVM keeps one of each spelling, so its dumps place
   * the def where that spelling first arose. Printing is slow, so this does so only on request.
   */
  Term waiting(ClassDef target, Arguments arguments) {
    Instantiation instance = new Instantiation(target, arguments);
    Location first =
        firstPlaces == null ? null : firstPlaces.putIfAbsent(instance.toString(), arguments.origin);
    return first == null ? instance : new Instantiation(target, arguments.from(first));
  }

  public void placeAsLlvmDoes() {
    firstPlaces = new HashMap<>();
  }

  /** The def, or a {@link Failure} if one of its fields can have no value. */
  Term get(ClassDef target, Arguments arguments) {
    Term instance = made.get(arguments);
    if (instance != null) {
      return instance;
    }
    if (depth >= evaluation.limits.get(Limit.RECURSION_DEPTH)) {
      throw new Overrun(EvalProblem.RECURSION_LIMIT.at(arguments.location, target.name(), depth));
    }
    depth++;
    try {
      instance = make(target, arguments);
    } finally {
      depth--;
    }
    made.put(arguments, instance);
    if (madeOnTrial != null) {
      madeOnTrial.add(arguments);
    }
    return instance;
  }

  private Term make(ClassDef target, Arguments arguments) {
    Draft draft =
        new Draft(
            Draft.Kind.ANONYMOUS_DEF, evaluation.nextAnonymousName(), arguments.origin, evaluation);
    draft.inherit(target, arguments, null, evaluation);
    FieldPass.run(draft, evaluation);
    int failed = draft.firstFailure();
    if (failed >= 0) {
      return new Failure(
          new Instantiation(target, arguments),
          trace(draft.explain(failed, draft.get(failed)), arguments));
    }
    for (Assertion check : draft.checks) {
      Diagnostic broken = isReplay ? null : check.perform(evaluation.reporter);
      if (broken != null && isForgiving) {
        return new Failure(new Instantiation(target, arguments), trace(broken, arguments));
      } else if (broken != null) {
        evaluation.reporter.report(trace(broken, arguments));
      }
    }
    draft.seal();
    if (madeOnTrial == null) {
      evaluation.add(draft.asDef());
    }
    return draft.asDef();
  }

  private static Diagnostic trace(Diagnostic diagnostic, Arguments arguments) {
    if (diagnostic.notes().size() >= MAX_NOTES) {
      return diagnostic;
    }
    String values =
        Arrays.stream(arguments.values).map(Term::brief).collect(Collectors.joining(", "));
    return diagnostic.withNote(
        arguments.location, "in the instance " + arguments.signature.owner + "<" + values + ">");
  }

  /**
   * Visits a term whose value is not wanted. Its assertions are held back, and a recursion in it
   * that has no end is given up.
   */
  public Term forgiving(Term unwanted, Pass pass) {
    if (isForgiving) {
      return pass.visit(unwanted);
    }
    isForgiving = true;
    try {
      return pass.visit(unwanted);
    } catch (Overrun e) {
      if (!e.diagnostic.tag().equals(EvalProblem.RECURSION_LIMIT.tag())) {
        throw e;
      }
      return new Failure(unwanted, e.diagnostic);
    } finally {
      isForgiving = false;
    }
  }

  /** Does some work, and forgets the instances that it makes and the names that they take. */
  public <T> T trial(Supplier<T> work) {
    List<Arguments> temporary = new ArrayList<>();
    int names = evaluation.anonymousNames;
    madeOnTrial = temporary;
    try {
      return work.get();
    } finally {
      for (Arguments arguments : temporary) {
        made.remove(arguments);
      }
      madeOnTrial = null;
      evaluation.anonymousNames = names;
    }
  }

  /** A trial of a value that was overridden, whose assertions and dumps therefore do not count. */
  Term replay(Supplier<Term> work) {
    isReplay = true;
    try {
      return trial(work);
    } finally {
      isReplay = false;
    }
  }
}
