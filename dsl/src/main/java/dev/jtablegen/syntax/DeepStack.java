package dev.jtablegen.syntax;

/** Threads for work that recurses over a tree, which the limits let be thousands of levels deep. */
public final class DeepStack {
  /** Only the pages that a recursion touches are committed. */
  private static final long BYTES = 512L << 20;

  private DeepStack() {}

  /** Starts a thread that does not keep the JVM alive. */
  public static Thread start(String name, Runnable work) {
    Thread thread = new Thread(null, work, "jtablegen ".concat(name), BYTES);
    thread.setDaemon(true);
    thread.start();
    return thread;
  }
}
