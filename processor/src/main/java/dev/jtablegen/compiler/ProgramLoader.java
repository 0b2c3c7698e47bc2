package dev.jtablegen.compiler;

import dev.jtablegen.Description;
import dev.jtablegen.syntax.DeepStack;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicReference;
import javax.tools.FileObject;
import org.jspecify.annotations.Nullable;

/**
 * Loads a program afresh and under guard. It shares the JDK and JTableGen with its host and nothing
 * else, so no static state outlives a run and no library of the build tool shows through.
 */
final class ProgramLoader extends ClassLoader {
  private static final String SHARED_PREFIX = Description.class.getPackageName() + ".";
  private static final String CLASS_SUFFIX = ".class";

  private final Program program;
  private final Map<String, byte[]> guarded = new ConcurrentHashMap<>();

  /** The classes that need no rewriting: those of lambdas, and those that were adopted. */
  private final Map<String, byte[]> ready = new ConcurrentHashMap<>();

  private final AtomicReference<GuardCalls.@Nullable Stop> refused = new AtomicReference<>();
  private volatile boolean isStopped;

  ProgramLoader(Program program) {
    super(ClassLoader.getPlatformClassLoader());
    this.program = program;
  }

  /** Takes classes of the program that are under guard already. */
  void adopt(Map<String, byte[]> classes) {
    ready.putAll(classes);
  }

  /**
   * Rewrites the other compiled classes on another thread, while the description gets going. A
   * failure is dropped there, and met again by whoever needs that class.
   */
  void prepare() {
    Map<String, byte[]> compiled = program.compiledFrom(program.usedSources());
    compiled.keySet().removeAll(ready.keySet());
    DeepStack.start("guards", new FutureTask<>(() -> compiled.forEach(this::guardOnce), null));
  }

  /** A class file as it runs: under guard, and if it is the program's own, with merged lambdas. */
  byte[] classFile(String className) throws IOException {
    byte[] asItRuns = ready.get(className);
    if (asItRuns != null) {
      return asItRuns;
    }
    byte[] compiled = program.readClass(className);
    return program.isCompiled(className)
        ? guardOnce(className, compiled)
        : GuardWriter.guard(compiled, null);
  }

  private byte[] guardOnce(String className, byte[] classFile) {
    return guarded.computeIfAbsent(className, first -> GuardWriter.guard(classFile, ready));
  }

  /** Makes every method and loop of the program throw, on whatever thread. */
  void stop() {
    isStopped = true;
  }

  FileSet opened() {
    return program.opened();
  }

  boolean isStopped() {
    return isStopped;
  }

  void refuse(GuardCalls.Stop exit) {
    refused.compareAndSet(null, exit);
    stop();
  }

  /** The program's first attempt to end the JVM. */
  Optional<GuardCalls.Stop> refused() {
    return Optional.ofNullable(refused.get());
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (name.startsWith(SHARED_PREFIX) && !program.isCompiled(name)) {
      try {
        return Class.forName(name, false, Description.class.getClassLoader());
      } catch (ClassNotFoundException notOurs) {
        return define(name);
      }
    }
    return define(name);
  }

  private Class<?> define(String name) throws ClassNotFoundException {
    try {
      byte[] bytes = classFile(name);
      return defineClass(name, bytes, 0, bytes.length);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }

  @Override
  public @Nullable InputStream getResourceAsStream(String path) {
    try {
      if (path.endsWith(CLASS_SUFFIX)) {
        String name = path.substring(0, path.length() - CLASS_SUFFIX.length()).replace('/', '.');
        return new ByteArrayInputStream(program.readClass(name));
      }
      Optional<FileObject> file = program.resource(path);
      return file.isPresent() ? file.get().openInputStream() : super.getResourceAsStream(path);
    } catch (IOException missing) {
      return null;
    }
  }

  @Override
  protected @Nullable URL findResource(String path) {
    try {
      Optional<FileObject> file = program.resource(path);
      return file.isPresent() ? file.get().toUri().toURL() : null;
    } catch (MalformedURLException inMemory) {
      return null;
    }
  }

  @Override
  protected Enumeration<URL> findResources(String path) {
    URL first = findResource(path);
    return Collections.enumeration(first == null ? List.of() : List.of(first));
  }
}
