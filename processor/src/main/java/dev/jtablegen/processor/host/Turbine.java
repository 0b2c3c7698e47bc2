package dev.jtablegen.processor.host;

import static dev.jtablegen.processor.host.Internals.call;

import dev.jtablegen.compiler.JavaFile;
import java.io.File;
import java.net.URI;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.annotation.processing.Messager;
import javax.lang.model.element.TypeElement;
import javax.tools.StandardLocation;

/** Bazel's header compiler. It compiles a whole target each time, and writes only to memory. */
record Turbine(Messager messager) implements Host {
  @Override
  public void print(Message message, TypeElement type) {
    messager.printMessage(message.kind(), message.text(), type);
  }

  @Override
  public Optional<JavaFile> sourceOf(TypeElement type) {
    Object file = call(call(type, "info"), "source");
    String text = (String) call(file, "source");
    return Optional.of(new JavaFile((String) call(file, "path"), () -> text));
  }

  /** The processor's own path, since the jars on Turbine's class path have no code to run. */
  @Override
  public List<Path> pathsOf(StandardLocation location) {
    if (location != StandardLocation.CLASS_PATH) {
      return List.of();
    }
    return Turbine.class.getClassLoader() instanceof URLClassLoader loader
        ? Stream.of(loader.getURLs()).map(url -> Path.of(URI.create(url.toString()))).toList()
        : Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(Path::of)
            .toList();
  }
}
