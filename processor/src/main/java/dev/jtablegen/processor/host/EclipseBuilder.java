package dev.jtablegen.processor.host;

import static dev.jtablegen.processor.host.Internals.call;

import dev.jtablegen.compiler.JavaFile;
import java.io.File;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.tools.StandardLocation;

/**
 * The builder of Eclipse, which is also that of VS Code. It names files within a workspace, and has
 * no file manager; the project's paths are among the options that it keeps for processors.
 */
final class EclipseBuilder extends Eclipse {
  private static final Map<StandardLocation, String> OPTIONS =
      Map.of(
          StandardLocation.CLASS_PATH,
          "-classpath",
          StandardLocation.SOURCE_PATH,
          "-sourcepath",
          StandardLocation.SOURCE_OUTPUT,
          "-s",
          StandardLocation.CLASS_OUTPUT,
          "-d");

  private final Map<?, ?> options;

  EclipseBuilder(ProcessingEnvironment environment) {
    super(environment);
    this.options =
        (Map<?, ?>)
            call(
                Internals.classBeside(environment, "org.eclipse.jdt.apt.core.util.AptConfig"),
                "getProcessorOptions",
                call(environment, "getJavaProject"),
                call(environment, "isTestCode"));
  }

  @Override
  public Optional<JavaFile> sourceOf(TypeElement type) {
    if (!fileName(type).endsWith(".java")) {
      return Optional.empty();
    }
    Object file = call(environment, "getEnclosingIFile", type);
    Path path = Path.of((URI) call(file, "getLocationURI"));
    Charset charset = Charset.forName((String) call(file, "getCharset"));
    return Optional.of(
        new JavaFile(path.toString(), () -> new String(Files.readAllBytes(path), charset)));
  }

  @Override
  public boolean ownsClassFiles() {
    return true;
  }

  @Override
  public List<Path> pathsOf(StandardLocation location) {
    return options.get(OPTIONS.getOrDefault(location, "")) instanceof String paths
            && !paths.isEmpty()
        ? Stream.of(paths.split(File.pathSeparator)).map(Path::of).toList()
        : List.of();
  }
}
