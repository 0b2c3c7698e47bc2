package dev.jtablegen.driver;

import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.syntax.DeepStack;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * A step of a run, on a thread of its own with a deep stack. Whatever it throws is a diagnostic.
 */
final class Phase<T> implements Runnable {
  private final String name;
  private final Callable<T> work;
  private final Semaphore finished = new Semaphore(0);
  private @Nullable T result;
  private @Nullable Throwable failure;
  private long nanoseconds;

  private Phase(String name, Callable<T> work) {
    this.name = name;
    this.work = work;
  }

  static <T> Phase<T> start(String name, Callable<T> work) {
    Phase<T> phase = new Phase<>(name, work);
    DeepStack.start(name, phase);
    return phase;
  }

  @Override
  public void run() {
    long start = System.nanoTime();
    try {
      result = work.call();
    } catch (Throwable e) {
      failure = e;
    }
    nanoseconds = System.nanoTime() - start;
    finished.release();
  }

  /** Waits for the result, or else reports why there is none. */
  Optional<T> await(Diagnostics diagnostics) {
    finished.acquireUninterruptibly();
    if (failure != null) {
      diagnostics.report(Driver.explain(name, failure));
    }
    return Optional.ofNullable(result);
  }

  String timing() {
    return String.format(Locale.ROOT, "%8.3f s  %s%n", nanoseconds / 1e9, name);
  }
}
