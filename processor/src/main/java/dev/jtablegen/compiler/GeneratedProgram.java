package dev.jtablegen.compiler;

import dev.jtablegen.compiler.cache.ClassCache;
import dev.jtablegen.diagnostics.Diagnostics;
import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.tools.FileObject;
import org.jspecify.annotations.Nullable;

/** Generated Java, which needs no library, compiled and loaded in memory. */
public final class GeneratedProgram {
  private GeneratedProgram() {}

  /**
   * Compiles one class and those that it uses, and loads it.
   *
   * @param files the source of each class, by its relative path
   */
  public static Optional<Class<?>> load(
      String className,
      Map<String, String> files,
      @Nullable ClassCache cache,
      Diagnostics diagnostics)
      throws ClassNotFoundException {
    Map<String, JavaFile> sources = new HashMap<>();
    files.forEach(
        (path, text) ->
            sources.put(
                path.replaceFirst("\\.java$", "").replace('/', '.'),
                new JavaFile(path, () -> text)));
    Program program = new Program(new NoLibraries(cache));
    sources.forEach(program::addSource);
    sources.keySet().retainAll(List.of(className));
    CachingJavac.compile(program, sources, unguarded -> Map.of(), diagnostics);
    return diagnostics.hasErrors()
        ? Optional.empty()
        : Optional.of(new Loader(program).loadClass(className));
  }

  private static final class Loader extends ClassLoader {
    private final Program program;

    Loader(Program program) {
      super(getPlatformClassLoader());
      this.program = program;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      try {
        byte[] bytes = program.readClass(name);
        return defineClass(name, bytes, 0, bytes.length);
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
    }
  }

  private record NoLibraries(@Nullable ClassCache cache) implements Workspace {
    @Override
    public Map<String, JavaFile> sourcesIn(String packageName) {
      return Map.of();
    }

    @Override
    public Collection<String> classesIn(String packageName) {
      return List.of();
    }

    @Override
    public Optional<FileObject> file(String packageName, String name) {
      return Optional.empty();
    }

    @Override
    public Collection<JavaFile> sources() {
      return List.of();
    }
  }
}
