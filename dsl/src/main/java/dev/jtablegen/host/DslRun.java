package dev.jtablegen.host;

import dev.jtablegen.Scope;
import dev.jtablegen.annotated.AnnotatedTypes;
import dev.jtablegen.diagnostics.DeclarationSite;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.Evaluator;
import dev.jtablegen.syntax.Statement;
import dev.jtablegen.td.TdReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One evaluation of a description. Expressions find it by their thread: they are built without a
 * {@link Scope} at hand, yet must report misuse and be checked if they are never used.
 */
public final class DslRun {
  private static final ThreadLocal<@Nullable DslRun> CURRENT = new ThreadLocal<>();

  public final Evaluator evaluator;
  public final TdReader reader;

  /** The statements of the top level, in order. */
  public final List<Statement> statements = new ArrayList<>();

  /** The classes whose instances have been asked for, and so may be the rows of a later table. */
  public final Set<String> listedClasses = new TreeSet<>();

  final Function<CallSite, Location> places;
  Function<DeclarationSite, Optional<Location>> declarations = site -> Optional.empty();
  @Nullable Location pinnedLocation;

  private final Diagnostics diagnostics;
  private final Map<Class<?>, Object> states = new HashMap<>();
  private Runnable ending = () -> {};

  private int openLambdas;

  DslRun(
      Evaluator evaluator,
      TdReader reader,
      Diagnostics diagnostics,
      Function<CallSite, Location> places) {
    this.evaluator = evaluator;
    this.reader = reader;
    this.diagnostics = diagnostics;
    this.places = places;
  }

  public static @Nullable DslRun current() {
    return CURRENT.get();
  }

  /** Reports to the running evaluation, or throws where there is none. */
  public static void reportOrThrow(Diagnostic diagnostic) {
    DslRun dslRun = current();
    if (dslRun == null) {
      throw diagnostic.toException();
    }
    dslRun.report(diagnostic);
  }

  public void report(Diagnostic diagnostic) {
    diagnostics.report(diagnostic);
  }

  /** The one object of this class that the evaluation has, made on first use. */
  public <T> T state(Class<T> type, Supplier<T> first) {
    Object state = states.get(type);
    if (state == null) {
      state = first.get();
      states.put(type, state);
    }
    return type.cast(state);
  }

  public AnnotatedTypes annotatedTypes(Scope td) {
    return state(AnnotatedTypes.class, () -> new AnnotatedTypes(td, reader));
  }

  /** A place in the declaration of a class. */
  public Location locate(DeclarationSite site) {
    return new DeclarationLocation(site, declarations);
  }

  /** The place of something that the running call declares. */
  public Location ownCall() {
    return new OwnCall(CallSite.stack(), state(OwnCall.Counts.class, OwnCall.Counts::new));
  }

  /** Says what is left to do after the description's last statement. */
  public void endWith(Runnable step) {
    ending = step;
  }

  void end() {
    ending.run();
  }

  /** Makes this the thread's run while {@code work} runs. */
  void activate(Runnable work) {
    DslRun outer = current();
    CURRENT.set(this);
    try {
      work.run();
    } finally {
      if (outer == null) {
        CURRENT.remove();
      } else {
        CURRENT.set(outer);
      }
    }
  }

  /** Locates every call that {@code work} makes at one place. */
  public void pin(Location location, Runnable work) {
    Location outer = pinnedLocation;
    pinnedLocation = CallSite.indirect(location);
    try {
      work.run();
    } finally {
      pinnedLocation = outer;
    }
  }

  /** Runs the lambda of an expression or of a record's body, where statements have no place. */
  public <T> T inLambda(Supplier<T> lambda) {
    openLambdas++;
    try {
      return lambda.get();
    } finally {
      openLambdas--;
    }
  }

  public boolean isInLambda() {
    return openLambdas > 0;
  }
}
