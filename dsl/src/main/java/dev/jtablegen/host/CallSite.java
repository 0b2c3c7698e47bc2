package dev.jtablegen.host;

import dev.jtablegen.Bindings;
import dev.jtablegen.diagnostics.DeferredLocation;
import dev.jtablegen.diagnostics.FixedLocation;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.scoping.Locals;
import java.lang.StackWalker.StackFrame;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A place where a description calls this API. It holds a stack frame, which the JVM turns into a
 * name and a line only when asked. A host that has the source narrows it to a column.
 *
 * <p>The place is the first frame outside the API, the vocabulary and the JDK. An argument's place
 * is known only if no frame of the last two came between, since they pass arguments of their own.
 * What is made later on behalf of a call has that call {@link DslRun#pin pinned}, and walks no
 * stack.
 */
public final class CallSite implements DeferredLocation {
  /** The JDK would test each frame to hide those of reflection, where we test each class once. */
  private static final StackWalker WALKER =
      StackWalker.getInstance(
          EnumSet.of(
              StackWalker.Option.RETAIN_CLASS_REFERENCE, StackWalker.Option.SHOW_REFLECT_FRAMES),
          8);

  private static final String API_PACKAGE = Bindings.class.getPackageName();
  private static final String VOCABULARY_PREFIX = API_PACKAGE + ".target.";
  private static final String ANNOTATED_PACKAGE = API_PACKAGE + ".annotated";
  private static final String SCOPING_PACKAGE = Locals.class.getPackageName();
  private static final int WHOLE_CALL = -1;
  private static final int MAX_CALLERS = 4;

  /** What a class on the stack has to do with a call. */
  private enum Role {
    API,
    /** Calls the API with arguments of its own: the vocabulary, an annotation's reader, the JDK. */
    GO_BETWEEN,
    CALLER
  }

  /** Asked of several frames for each call, and a protection domain is slow to get. */
  private static final ClassValue<Role> ROLES =
      new ClassValue<>() {
        @Override
        protected Role computeValue(Class<?> type) {
          return isApi(type) ? Role.API : isGoBetween(type) ? Role.GO_BETWEEN : Role.CALLER;
        }
      };

  private final StackFrame caller;
  private final boolean isDirect;
  private final int argument;
  private final @Nullable DslRun dslRun;

  private CallSite(StackFrame caller, boolean isDirect, int argument, @Nullable DslRun dslRun) {
    this.caller = caller;
    this.isDirect = isDirect;
    this.argument = argument;
    this.dslRun = dslRun;
  }

  /** The frame of the description's code that made the call. */
  public StackFrame caller() {
    return caller;
  }

  /** Which argument is meant, counted from 0 as written, or -1 for the call itself. */
  public int argument() {
    return argument;
  }

  /** The caller's source file below its source root, such as {@code com/example/Ops.java}. */
  private String sourcePath() {
    Class<?> type = caller.getDeclaringClass();
    String name = caller.getFileName();
    if (name == null) {
      return type.getNestHost().getName().replace('.', '/') + ".java";
    }
    String folder = type.getPackageName().replace('.', '/');
    return folder.isEmpty() ? name : folder + "/" + name;
  }

  /** As much of this place as the class file tells: the path of its source, and the line. */
  public Location approximate() {
    return new FixedLocation(sourcePath(), Math.max(caller.getLineNumber(), 1), 0, "");
  }

  @Override
  public Location placed() {
    return dslRun == null ? approximate() : dslRun.places.apply(this);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CallSite that
        && argument == that.argument
        && caller.getByteCodeIndex() == that.caller.getByteCodeIndex()
        && caller.getDeclaringClass() == that.caller.getDeclaringClass()
        && caller.getMethodName().equals(that.caller.getMethodName())
        && caller.getDescriptor().equals(that.caller.getDescriptor());
  }

  @Override
  public int hashCode() {
    return Objects.hash(caller.getClassName(), caller.getByteCodeIndex(), argument);
  }

  @Override
  public String toString() {
    return file() + ":" + line();
  }

  /** The description's call that is now running. */
  public static Location here() {
    DslRun dslRun = DslRun.current();
    Location pinned = dslRun == null ? null : dslRun.pinnedLocation;
    return pinned != null ? pinned : WALKER.walk(frames -> firstOutsideApi(frames, dslRun));
  }

  /** The description's calls that are now running, from the innermost; at least one. */
  static List<Location> stack() {
    DslRun dslRun = DslRun.current();
    List<Location> calls = new ArrayList<>(List.of(here()));
    if (calls.get(0) instanceof CallSite site) {
      ClassLoader description = site.caller.getDeclaringClass().getClassLoader();
      WALKER.walk(
          frames ->
              calls.addAll(
                  frames
                      .filter(frame -> isInDescription(frame.getDeclaringClass(), description))
                      .skip(1)
                      .limit(MAX_CALLERS)
                      .map(frame -> new CallSite(frame, false, WHOLE_CALL, dslRun))
                      .toList()));
    }
    return calls;
  }

  private static boolean isInDescription(Class<?> type, @Nullable ClassLoader description) {
    return type.getClassLoader() == description && ROLES.get(type) == Role.CALLER;
  }

  /** An argument of {@code call}, if that call went straight to the method that asks. */
  public static Location argument(Location call, int index) {
    return call instanceof CallSite site && site.isDirect
        ? new CallSite(site.caller, false, index, site.dslRun)
        : call;
  }

  /** The same place, for statements that are made on behalf of a call and not by its arguments. */
  static Location indirect(Location call) {
    return argument(call, WHOLE_CALL);
  }

  /** Whether neither a vocabulary nor the JDK stands between the description and the API. */
  public static boolean isDirect(Location call) {
    return call instanceof CallSite site && site.isDirect;
  }

  private static Location firstOutsideApi(Stream<StackFrame> stack, @Nullable DslRun dslRun) {
    Iterator<StackFrame> frames = stack.iterator();
    boolean isDirect = true;
    while (frames.hasNext()) {
      StackFrame frame = frames.next();
      Role role = ROLES.get(frame.getDeclaringClass());
      if (role == Role.CALLER) {
        return new CallSite(frame, isDirect, WHOLE_CALL, dslRun);
      }
      isDirect &= role == Role.API;
    }
    return NOWHERE;
  }

  private static boolean isApi(Class<?> type) {
    return isOurs(type, API_PACKAGE)
        || isOurs(type, SCOPING_PACKAGE)
        || isOurs(type, CallSite.class.getPackageName())
        || Bindings.class.isAssignableFrom(type)
        // A host may call lambdas, even those of bindings, through a class of its own.
        || type.isSynthetic();
  }

  private static boolean isGoBetween(Class<?> type) {
    return type.getClassLoader() == null
        // Java 17 gives each accessor that it generates for reflection a loader of its own.
        || type.getPackageName().equals("jdk.internal.reflect")
        || isOurs(type, ANNOTATED_PACKAGE)
        || (type.getName().startsWith(VOCABULARY_PREFIX) && isOurs(type, type.getPackageName()));
  }

  private static boolean isOurs(Class<?> type, String packageName) {
    return type.getPackageName().equals(packageName)
        && Objects.equals(type.getProtectionDomain(), CallSite.class.getProtectionDomain());
  }
}
