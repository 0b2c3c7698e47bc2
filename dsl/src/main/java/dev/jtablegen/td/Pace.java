package dev.jtablegen.td;

import java.util.concurrent.CancellationException;

/**
 * The lock of the streams of one reading. If their statements are wanted only once, it keeps the
 * producer just ahead, so that a statement is garbage before the collector would have to copy it.
 */
final class Pace {
  /** In statements, with those inside others. */
  private static final int MAX_AHEAD = 1024;

  final boolean isOnePass;
  private boolean holdsBack;
  private int ahead;

  Pace(boolean isOnePass) {
    this.isOnePass = isOnePass;
    this.holdsBack = isOnePass;
  }

  synchronized void produced(int statements) {
    notifyAll();
    ahead += statements;
    if (ahead >= MAX_AHEAD) {
      while (holdsBack && ahead > MAX_AHEAD / 2) {
        awaitChange();
      }
    }
  }

  synchronized void consumed(int statements) {
    boolean wasFarAhead = ahead > MAX_AHEAD / 2;
    ahead -= statements;
    if (wasFarAhead && ahead <= MAX_AHEAD / 2) {
      notifyAll();
    }
  }

  /** Whatever the producer is ahead by lies in a stream that the consumer has left unread. */
  synchronized void awaitProducer() {
    ahead = 0;
    notifyAll();
    awaitChange();
  }

  /** Lets the producer run to its end, whether or not anyone iterates. */
  synchronized void release() {
    holdsBack = false;
    notifyAll();
  }

  @SuppressWarnings("WaitNotInLoop") // The loops are the callers'.
  private void awaitChange() {
    try {
      wait();
    } catch (InterruptedException e) {
      throw interrupted();
    }
  }

  static CancellationException interrupted() {
    Thread.currentThread().interrupt();
    return new CancellationException("interrupted while reading");
  }
}
