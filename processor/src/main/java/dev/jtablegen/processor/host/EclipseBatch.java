package dev.jtablegen.processor.host;

import static dev.jtablegen.processor.host.Internals.call;

import dev.jtablegen.compiler.JavaFile;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.FileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/** Eclipse's compiler outside Eclipse: on the command line, or under a build tool. */
final class EclipseBatch extends Eclipse {
  private final StandardJavaFileManager files;

  EclipseBatch(ProcessingEnvironment environment) {
    super(environment);
    this.files = (StandardJavaFileManager) call(environment, "getFileManager");
  }

  @Override
  public Optional<JavaFile> sourceOf(TypeElement type) {
    String name = fileName(type);
    return name.endsWith(".java")
        ? Optional.of(
            new JavaFile(
                name, () -> files.getJavaFileObjects(name).iterator().next().getCharContent(true)))
        : Optional.empty();
  }

  @Override
  public List<Path> pathsOf(StandardLocation location) {
    List<Path> paths = new ArrayList<>();
    Iterable<? extends File> entries = files.getLocation(location);
    if (entries != null) {
      entries.forEach(entry -> paths.add(entry.toPath().toAbsolutePath().normalize()));
    }
    return paths;
  }

  /**
   * This filer refuses a class of which an earlier build left the class file. The compiler behind
   * it takes the source all the same, and starts again without that file.
   */
  @Override
  public void createSource(Filer filer, String className, String content, Element[] origins)
      throws IOException {
    TypeElement earlier = environment.getElementUtils().getTypeElement(className);
    if (earlier == null || sourceOf(earlier).isPresent()) {
      super.createSource(filer, className, content, origins);
      return;
    }
    String path = className.replace('.', '/') + ".java";
    FileObject file = filer.createResource(StandardLocation.SOURCE_OUTPUT, "", path);
    try (Writer out = file.openWriter()) {
      out.write(content);
    }
    try {
      Object unit =
          Internals.classBeside(filer, "org.eclipse.jdt.internal.compiler.batch.CompilationUnit")
              .getConstructor(char[].class, String.class, String.class)
              .newInstance(content.toCharArray(), Path.of(file.toUri()).toString(), null);
      call(filer, "addNewUnit", unit);
    } catch (ReflectiveOperationException e) {
      throw new IOException(e);
    }
  }
}
