package dev.jtablegen.backend;

import static com.google.common.truth.Truth.assertWithMessage;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Generated sources, compiled with no warning and with nothing but the JDK, and loaded. */
public final class GeneratedJava {
  private final ClassLoader loader;

  private GeneratedJava(ClassLoader loader) {
    this.loader = loader;
  }

  /** Compiles sources, given by relative path, in an empty folder. */
  public static GeneratedJava compile(Path folder, Map<String, String> sources) {
    String root = folder.toString();
    List<String> arguments =
        new ArrayList<>(List.of("-Xlint:all", "-Werror", "-proc:none", "-cp", root, "-d", root));
    arguments.addAll(List.of("-encoding", "UTF-8"));
    try {
      for (Map.Entry<String, String> source : sources.entrySet()) {
        Path file = folder.resolve(source.getKey());
        Files.createDirectories(file.resolveSibling(""));
        arguments.add(Files.writeString(file, source.getValue()).toString());
      }
      ByteArrayOutputStream log = new ByteArrayOutputStream();
      int status =
          ToolProvider.getSystemJavaCompiler()
              .run(null, log, log, arguments.toArray(String[]::new));
      assertWithMessage(log.toString(StandardCharsets.UTF_8)).that(status).isEqualTo(0);
      URL[] path = {folder.toUri().toURL()};
      return new GeneratedJava(new URLClassLoader(path, ClassLoader.getPlatformClassLoader()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A class by its binary name, such as {@code p.LoadsTable$Row}. */
  public Class<?> type(String name) {
    try {
      return loader.loadClass(name);
    } catch (ClassNotFoundException e) {
      throw new AssertionError(e);
    }
  }

  /** Calls the public static method that has this name and this many parameters. */
  public @Nullable Object call(String type, String method, Object... arguments) {
    for (Method candidate : type(type).getMethods()) {
      if (candidate.getName().equals(method) && candidate.getParameterCount() == arguments.length) {
        try {
          return candidate.invoke(null, arguments);
        } catch (InvocationTargetException | IllegalAccessException e) {
          throw new AssertionError(method + " failed", e);
        }
      }
    }
    throw new AssertionError(type + " has no method " + method);
  }

  /** Reads a public static field. */
  public Object constant(String type, String field) {
    try {
      return type(type).getField(field).get(null);
    } catch (ReflectiveOperationException e) {
      throw new AssertionError(type + " has no constant " + field, e);
    }
  }
}
