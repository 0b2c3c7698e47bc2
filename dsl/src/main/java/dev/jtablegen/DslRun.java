package dev.jtablegen;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What expressions need to know of the evaluation that is running on their thread. They are built
 * without a {@link Scope} at hand, yet must report misuse and be checked if they are never used.
 */
final class DslRun {
  private static final ThreadLocal<@Nullable DslRun> CURRENT = new ThreadLocal<>();

  private final Diagnostics diagnostics;
  final Function<CallSite, Location> places;

  /** The filters, maps and folds of the open scopes, oldest first. */
  final List<LambdaNode> binders = new ArrayList<>();

  private @Nullable Location pinnedLocation;

  /** The classes whose instances have been asked for, and so may be the rows of a later table. */
  final Set<String> listedClasses = new TreeSet<>();

  private int openLambdas;

  DslRun(Diagnostics diagnostics, Function<CallSite, Location> places) {
    this.diagnostics = diagnostics;
    this.places = places;
  }

  static @Nullable DslRun current() {
    return CURRENT.get();
  }

  /** Reports to the running evaluation, or throws where there is none. */
  static void reportOrThrow(Diagnostic diagnostic) {
    DslRun dslRun = current();
    if (dslRun == null) {
      throw diagnostic.toException();
    }
    dslRun.report(diagnostic);
  }

  void report(Diagnostic diagnostic) {
    diagnostics.report(diagnostic);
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

  @Nullable Location pinnedLocation() {
    return pinnedLocation;
  }

  /** Locates every call that {@code work} makes at one place. */
  void pin(Location location, Runnable work) {
    Location outer = pinnedLocation;
    pinnedLocation = CallSite.indirect(location);
    try {
      work.run();
    } finally {
      pinnedLocation = outer;
    }
  }

  /** Runs the lambda of an expression or of a record's body, where statements have no place. */
  <T> T inLambda(Supplier<T> lambda) {
    openLambdas++;
    try {
      return lambda.get();
    } finally {
      openLambdas--;
    }
  }

  boolean isInLambda() {
    return openLambdas > 0;
  }
}
