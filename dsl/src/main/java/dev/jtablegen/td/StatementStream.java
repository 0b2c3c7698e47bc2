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

  private record Batch(List<Object> items, int statements) {}

  private final Diagnostics diagnostics;
  private final Pace pace;

  // The producer's own.
  private List<Object> filling = new ArrayList<>(BATCH);
  private int statementsFilled;

  // Guarded by the pace.
  private final List<Batch> batches = new ArrayList<>();
  private boolean isClosed;

  StatementStream(Diagnostics diagnostics, Pace pace) {
    this.diagnostics = diagnostics;
    this.pace = pace;
  }

  StatementStream newStream() {
    return new StatementStream(diagnostics, pace);
  }

  /** Takes a statement that counts as {@code size}, with those inside it. */
  void add(Statement statement, int size) {
    append(statement, size);
  }

  void report(Diagnostic diagnostic) {
    append(diagnostic, 1);
  }

  /** Makes the iteration throw here what the producer could not handle. */
  void fail(Throwable unchecked) {
    append(unchecked, 1);
  }

  private void append(Object item, int size) {
    filling.add(item);
    statementsFilled += size;
    if (statementsFilled >= BATCH) {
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
      batches.add(new Batch(filling, statementsFilled));
      isClosed = isLast;
      pace.produced(statementsFilled);
    }
    filling = new ArrayList<>(BATCH);
    statementsFilled = 0;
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
      Batch next = batches.get(nextBatch);
      batch = next.items.toArray();
      index = 0;
      if (pace.isOnePass) {
        batches.set(nextBatch, new Batch(List.of(), 0));
      }
      nextBatch++;
      pace.consumed(next.statements);
    }
  }
}
