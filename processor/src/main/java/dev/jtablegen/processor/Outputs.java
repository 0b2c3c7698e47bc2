package dev.jtablegen.processor;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.util.JavacTask;
import dev.jtablegen.backend.host.Clashes;
import dev.jtablegen.compiler.JavaFile;
import dev.jtablegen.compiler.Javac;
import dev.jtablegen.compiler.Subject;
import dev.jtablegen.compiler.classes.ClassNames;
import dev.jtablegen.diagnostics.Diagnostic;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.annotation.processing.Filer;
import javax.annotation.processing.FilerException;
import javax.lang.model.element.Element;
import javax.tools.FileObject;
import javax.tools.StandardLocation;

/** Hands generated files to javac. */
final class Outputs {
  private record Written(String owner, GeneratedFile file) {}

  private final Filer filer;
  private final Uses uses;
  private final CompilationWorkspace workspace;
  private final ClassFiles classOutput;
  private final Map<String, Written> written = new HashMap<>();

  Outputs(Filer filer, JavacTask javac, CompilationWorkspace workspace, Uses uses) {
    this.filer = filer;
    this.uses = uses;
    this.workspace = workspace;
    this.classOutput = new ClassFiles(filer, javac);
  }

  /**
   * Writes bindings even if their description does not compile, since it is with them that its
   * author mends it. Returns the attempt, or its failure.
   */
  Attempt writeBindings(Attempt attempt) {
    List<GeneratedFile> files = new ArrayList<>(attempt.bindings());
    files.removeIf(
        file -> {
          Written earlier = written.get(file.path());
          return earlier != null && earlier.owner().equals(attempt.subject().mainClass());
        });
    return write(attempt, files);
  }

  boolean hasWritten(String className) {
    return written.containsKey(GeneratedFile.ofClass(className, "").path());
  }

  /** Returns the attempt, or its failure. */
  Attempt write(Attempt attempt) {
    return write(attempt, attempt.files());
  }

  private Attempt write(Attempt attempt, List<GeneratedFile> files) {
    List<Diagnostic> errors = new ArrayList<>();
    Map<String, byte[]> classFiles = precompileIfNeeded(files);
    for (GeneratedFile file : files) {
      write(attempt.subject(), file, classFiles).ifPresent(errors::add);
    }
    return errors.isEmpty() ? attempt : attempt.failingWith(errors);
  }

  /**
   * javac crashes on a generated record if it has already read the copy of an earlier build, as it
   * keeps that one's components. It can take the class file instead.
   */
  private Map<String, byte[]> precompileIfNeeded(List<GeneratedFile> files) {
    Map<String, JavaFile> sources = new HashMap<>();
    boolean isNeeded = false;
    for (GeneratedFile file : files) {
      for (String name : file.className().stream().toList()) {
        sources.put(name, new JavaFile(file.path(), file::content));
        isNeeded |= workspace.hasEarlierCopy(name) && file.content().contains("record ");
      }
    }
    Map<String, byte[]> classFiles = isNeeded ? Javac.classFiles(sources, workspace) : Map.of();
    if (!classFiles.isEmpty()) {
      sources.forEach(workspace::addPrecompiled);
    }
    return classFiles;
  }

  /** Returns why it could not. */
  private Optional<Diagnostic> write(
      Subject subject, GeneratedFile file, Map<String, byte[]> classFiles) {
    String owner = subject.mainClass();
    Written earlier = written.putIfAbsent(file.path(), new Written(owner, file));
    if (earlier != null) {
      return earlier.file().content().equals(file.content())
          ? Optional.empty()
          : Optional.of(
              Clashes.between(
                  refusal(file, earlier.owner() + " generates another of that name"),
                  earlier.file().origin()));
    }
    try {
      create(subject, file, classFiles);
      return Optional.empty();
    } catch (IOException | IllegalArgumentException e) {
      return explain(e, file, file.className().flatMap(workspace::givenSource), uses);
    }
  }

  /**
   * Says why a compiler refused a file. Empty if it was given that very file as a source, as a
   * build does that compiles the folder of generated sources.
   *
   * @param given the compiler's source of the same class
   */
  static Optional<Diagnostic> explain(
      Exception failure, GeneratedFile file, Optional<JavaFile> given, Uses uses) {
    if (!(failure instanceof FilerException)) {
      return Optional.of(refusal(file, String.valueOf(failure.getMessage())));
    }
    if (given.isEmpty() || !uses.isOutput(file.path(), given.get())) {
      return Optional.of(refusal(file, "this compilation already has one of that name"));
    }
    if (given.get().code().equals(file.content())) {
      return Optional.empty();
    }
    try {
      uses.rewriteOutput(file.path(), file.content());
      return Optional.of(ProcessorProblem.HANDED_BACK.at(file.origin(), file.path()));
    } catch (IOException e) {
      return explain(e, file, given, uses);
    }
  }

  private static Diagnostic refusal(GeneratedFile file, String reason) {
    return ProcessorProblem.CANNOT_GENERATE.at(
        file.origin(), file.className().orElse(file.path()), reason);
  }

  private void create(Subject subject, GeneratedFile file, Map<String, byte[]> classFiles)
      throws IOException {
    Element[] origins = workspace.origins(subject.classes().keySet());
    String className = file.className().orElse("");
    if (!className.isEmpty() && classFiles.isEmpty()) {
      // In the encoding that javac will read it in.
      try (Writer out = filer.createSourceFile(className, origins).openWriter()) {
        out.write(file.content());
      }
      return;
    }
    String module = workspace.searchPath.modulePrefix(subject.packageName());
    FileObject text =
        filer.createResource(StandardLocation.SOURCE_OUTPUT, module, file.path(), origins);
    fill(text, file.content().getBytes(UTF_8));
    for (Map.Entry<String, byte[]> compiled : classFiles.entrySet()) {
      if (ClassNames.topLevel(compiled.getKey()).equals(className)) {
        fill(classOutput.create(compiled.getKey(), text), compiled.getValue());
      }
    }
  }

  static void fill(FileObject file, byte[] content) throws IOException {
    try (OutputStream out = file.openOutputStream()) {
      out.write(content);
    }
  }
}
