package dev.jtablegen.td;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.syntax.Statement;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;

/**
 * Statements that one thread adds while another iterates. Diagnostics travel between them and are
 * reported when the iteration gets there, so their order does not depend on which thread is ahead.
 */
final class StatementStream implements Iterable<Statement> {
  private static final int BATCH = 32;

  private final Diagnostics diagnostics;
  private final Pace pace;

  /** The producer's own. */
  private List<Object> filling = new ArrayList<>(BATCH);

  // Guarded by the pace.
  private final List<List<Object>> batches = new ArrayList<>();
  private boolean isClosed;

  StatementStream(Diagnostics diagnostics, Pace pace) {
    this.diagnostics = diagnostics;
    this.pace = pace;
  }

  StatementStream newStream() {
    return new StatementStream(diagnostics, pace);
  }

  void add(Statement statement) {
    append(statement);
  }

  void report(Diagnostic diagnostic) {
    append(diagnostic);
  }

  /** Makes the iteration throw here what the producer could not handle. */
  void fail(Throwable unchecked) {
    append(unchecked);
  }

  private void append(Object item) {
    filling.add(item);
    if (filling.size() == BATCH) {
      flush();
    }
  }

  void flush() {
    handOver(false);
  }

  void close() {
    handOver(true);
  }

  private void handOver(boolean isLast) {
    synchronized (pace) {
      batches.add(filling);
      isClosed = isLast;
      pace.produced();
    }
    filling = new ArrayList<>(BATCH);
  }

  @Override
  public Iterator<Statement> iterator() {
    return new Cursor();
  }

  private final class Cursor implements Iterator<Statement> {
    private Object[] batch = {};
    private int index;
    private int nextBatch;

    @Override
    public boolean hasNext() {
      while (index < batch.length || awaitMore()) {
        Object item = batch[index];
        if (item instanceof Diagnostic diagnostic) {
          diagnostics.report(diagnostic);
          index++;
        } else if (item instanceof RuntimeException failure) {
          throw failure;
        } else if (item instanceof Error failure) {
          throw failure;
        } else {
          return true;
        }
      }
      return false;
    }

    @Override
    public Statement next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      return (Statement) batch[index++];
    }

    private boolean awaitMore() {
      synchronized (pace) {
        while (index == batch.length && (nextBatch < batches.size() || !isClosed)) {
          if (nextBatch == batches.size()) {
            pace.awaitProducer();
          } else {
            take();
          }
        }
        return index < batch.length;
      }
    }

    private void take() {
      batch = batches.get(nextBatch).toArray();
      index = 0;
      if (pace.isOnePass) {
        batches.set(nextBatch, List.of());
      }
      nextBatch++;
      pace.consumed();
    }
  }
}
