package dev.jtablegen.compiler;

import org.jspecify.annotations.Nullable;

/**
 * What {@link GuardWriter} makes a description's classes call. It is public for their sake alone.
 */
@SuppressWarnings("DoNotCallSuggester") // No source calls these.
public final class GuardCalls {
  private GuardCalls() {}

  /** Unwinds a description. It is an error so that {@code catch (Exception e)} lets it pass. */
  static final class Stop extends Error {
    private static final long serialVersionUID = 1;

    Stop(String reason) {
      super(reason);
    }
  }

  /** Runs at the start of each method and of each repetition of a loop. */
  public static void poll(Class<?> caller) {
    if (((ProgramLoader) caller.getClassLoader()).isStopped()) {
      throw new Stop("the description was stopped");
    }
  }

  /** Runs before the JDK is asked to read a file, or to walk some levels of a folder. */
  public static void reads(@Nullable Object file, int depth, Class<?> caller) {
    ((ProgramLoader) caller.getClassLoader()).opened().add(file, depth);
  }

  /** Stands in for {@link System#exit}. */
  public static void exit(int status) {
    throw refuse("System.exit");
  }

  /** Stands in for {@link Runtime#exit}. */
  public static void exit(Runtime runtime, int status) {
    throw refuse("Runtime.exit");
  }

  /** Stands in for {@link Runtime#halt}. */
  public static void halt(Runtime runtime, int status) {
    throw refuse("Runtime.halt");
  }

  /** Tells the loader too, as the description may catch anything, or be on another thread. */
  private static Stop refuse(String method) {
    Stop stop = new Stop(method);
    StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
        .forEach(
            frame -> {
              if (frame.getDeclaringClass().getClassLoader() instanceof ProgramLoader loader) {
                loader.refuse(stop);
              }
            });
    return stop;
  }
}
