package dev.jtablegen.compiler;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.diagnostics.Problem;
import dev.jtablegen.driver.Driver;
import dev.jtablegen.syntax.DeepStack;
import java.lang.management.ManagementFactory;
import java.lang.reflect.InvocationTargetException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Runs the user's code on a thread of its own, and says where and how it failed.
 *
 * @param fallback the place to blame when the stack holds no line of the user's
 */
record Supervisor(ProgramLoader loader, JavaPlaces places, Location fallback) {
  private static final int MAX_CALLERS_SHOWN = 5;
  private static final Duration GRACE = Duration.ofSeconds(1);

  /** A thread that uses less CPU time than this in {@link #GRACE} is waiting, not working. */
  private static final Duration IDLE = Duration.ofMillis(10);

  /** Returns what went wrong, if anything did. */
  Optional<Diagnostic> run(Callable<?> userCode, Duration timeout) {
    FutureTask<?> task = new FutureTask<>(userCode);
    Thread thread =
        DeepStack.start(
            "description",
            () -> {
              Thread.currentThread().setContextClassLoader(loader);
              task.run();
            });
    try {
      await(task, thread, timeout);
      return loader.refused().map(this::explain);
    } catch (ExecutionException e) {
      Optional<GuardCalls.Stop> exit = loader.refused();
      return Optional.of(explain(exit.isPresent() ? exit.get() : unwrap(e)));
    } catch (TimeoutException e) {
      StackTraceElement[] stack = thread.getStackTrace();
      abort(thread);
      return Optional.of(at(stack, CompilerProblem.DESCRIPTION_TIMED_OUT, timeout.toSeconds()));
    } catch (InterruptedException cancelled) {
      abort(thread);
      Thread.currentThread().interrupt();
      return Optional.of(explain(cancelled));
    } finally {
      loader.stop();
    }
  }

  /** On a busy machine, a thread that is still working gets the whole timeout in CPU time. */
  @SuppressWarnings("deprecation") // Thread.threadId is newer than Java 17.
  private static void await(FutureTask<?> task, Thread thread, Duration timeout)
      throws ExecutionException, InterruptedException, TimeoutException {
    long usedBefore = 0;
    for (Duration wait = timeout; ; wait = GRACE) {
      try {
        task.get(wait.toNanos(), TimeUnit.NANOSECONDS);
        return;
      } catch (TimeoutException late) {
        long used = ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
        if (!task.isDone() && (used >= timeout.toNanos() || used - usedBefore < IDLE.toNanos())) {
          throw late;
        }
        usedBefore = used;
      }
    }
  }

  /** A thread that is stuck where there is no guard, inside the JDK, is left behind. */
  private void abort(Thread thread) {
    loader.stop();
    thread.interrupt();
    try {
      thread.join(GRACE.toMillis());
    } catch (InterruptedException cancelled) {
      Thread.currentThread().interrupt();
    }
  }

  private static Throwable unwrap(Throwable failure) {
    boolean isWrapper =
        failure instanceof ExecutionException
            || failure instanceof InvocationTargetException
            || failure instanceof ExceptionInInitializerError;
    return isWrapper && failure.getCause() != null ? unwrap(failure.getCause()) : failure;
  }

  private Diagnostic explain(Throwable failure) {
    if (failure instanceof DiagnosticException e) {
      return e.diagnostic();
    }
    if (failure instanceof OutOfMemoryError) {
      return Driver.explain("the description", failure);
    }
    StackTraceElement[] stack = failure.getStackTrace();
    if (failure instanceof GuardCalls.Stop) {
      return at(stack, CompilerProblem.DESCRIPTION_EXITED, String.valueOf(failure.getMessage()));
    }
    if (failure instanceof StackOverflowError) {
      return at(stack, CompilerProblem.DESCRIPTION_RECURSES);
    }
    String cause = failure.getCause() == null ? "" : ", caused by " + failure.getCause();
    return at(stack, CompilerProblem.DESCRIPTION_THREW, failure + cause);
  }

  private Diagnostic at(StackTraceElement[] stack, Problem problem, Object... arguments) {
    Set<StackTraceElement> distinct = new LinkedHashSet<>(List.of(stack));
    List<Location> lines = new ArrayList<>();
    for (StackTraceElement frame : distinct) {
      if (lines.size() <= MAX_CALLERS_SHOWN) {
        places.of(frame).ifPresent(lines::add);
      }
    }
    Diagnostic diagnostic = problem.at(lines.isEmpty() ? fallback : lines.remove(0), arguments);
    for (Location caller : lines) {
      diagnostic = diagnostic.withNote(caller, "called from here");
    }
    return diagnostic;
  }
}
