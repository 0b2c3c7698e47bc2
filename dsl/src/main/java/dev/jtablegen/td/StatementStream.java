package dev.jtablegen.td;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.syntax.Statement;
import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Statements that one thread adds while another iterates. Diagnostics travel between them and are
 * reported when the iteration gets there, so their order does not depend on which thread is ahead.
 */
final class StatementStream implements Iterable<Statement> {
  private static final int BATCH = 32;

  private final Diagnostics diagnostics;

  // The producer's own.
  private Object[] items = new Object[BATCH];
  private int size;

  // Guarded by this.
  private Object[] sharedItems = items;
  private int sharedSize;
  private boolean isClosed;

  StatementStream(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  StatementStream newStream() {
    return new StatementStream(diagnostics);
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
    if (size == items.length) {
      items = Arrays.copyOf(items, size * 2);
    }
    items[size++] = item;
    if (size % BATCH == 0) {
      flush();
    }
  }

  synchronized void flush() {
    sharedItems = items;
    sharedSize = size;
    notifyAll();
  }

  synchronized void close() {
    isClosed = true;
    flush();
  }

  @Override
  public Iterator<Statement> iterator() {
    return new Cursor();
  }

  static CancellationException interrupted() {
    Thread.currentThread().interrupt();
    return new CancellationException("interrupted while reading");
  }

  private final class Cursor implements Iterator<Statement> {
    private @Nullable Object[] seen = {};
    private int seenSize;
    private int index;

    @Override
    public boolean hasNext() {
      while (index < seenSize || awaitMore()) {
        Object item = seen[index];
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
      if (hasNext() && seen[index++] instanceof Statement statement) {
        return statement;
      }
      throw new NoSuchElementException();
    }

    private boolean awaitMore() {
      synchronized (StatementStream.this) {
        try {
          while (index == sharedSize && !isClosed) {
            StatementStream.this.wait();
          }
        } catch (InterruptedException e) {
          throw interrupted();
        }
        seen = sharedItems;
        seenSize = sharedSize;
        return index < seenSize;
      }
    }
  }
}
