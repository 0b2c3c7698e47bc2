package dev.jtablegen.compiler;

import dev.jtablegen.Import;
import dev.jtablegen.compiler.classes.ClassNames;
import dev.jtablegen.diagnostics.DeclarationSite;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.driver.Settings;
import dev.jtablegen.driver.Source;
import dev.jtablegen.eval.Evaluator;
import dev.jtablegen.host.DescriptionRunner;
import dev.jtablegen.syntax.Statement;
import dev.jtablegen.td.TdReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A Java description as the input of a run. Evaluating it evaluates its imports, makes their
 * bindings, compiles it and runs it.
 */
public final class JavaSource implements Source {
  /** How long a description may run, unless the user says otherwise. */
  public static final int DEFAULT_SECONDS = 30;

  private final Subject subject;
  private final Workspace workspace;
  private final Duration timeout;
  private final Program program;
  private final ProgramLoader loader;
  private final JavaPlaces places;
  private final Map<String, String> bindings = new LinkedHashMap<>();
  private List<Statement> statements = List.of();
  private Set<String> annotatedTypes = Set.of();
  private boolean includesFiles;
  private final FileSet includes = new FileSet();
  private List<Path> includePath = List.of();

  public JavaSource(Subject subject, Workspace workspace, Duration timeout) {
    this.subject = subject;
    this.workspace = workspace;
    this.timeout = timeout;
    this.program = new Program(workspace);
    this.loader = new ProgramLoader(program);
    this.places = new JavaPlaces(program, loader);
    subject.classes().forEach((name, file) -> program.addSource(ClassNames.topLevel(name), file));
  }

  @Override
  public String name() {
    return subject.mainFile().name();
  }

  @Override
  public Settings adjust(Settings host) {
    List<String> macros = new ArrayList<>(host.macros());
    macros.addAll(List.of(subject.settings().macros()));
    Set<String> suppressed = new HashSet<>(host.suppressedTags());
    suppressed.addAll(List.of(subject.settings().suppress()));
    includePath = IncludePaths.of(subject, host.includePath());
    return new Settings(includePath, macros, suppressed, host.limits(), host.llvm());
  }

  @Override
  public Iterable<Statement> evaluate(TdReader reader, Evaluator evaluator, Diagnostics diagnostics)
      throws IOException {
    DescriptionRunner runner = new DescriptionRunner(evaluator, reader, diagnostics, places::of);
    runner.locateDeclarationsWith(places::of);
    ImportBindings importBindings =
        new ImportBindings(subject.packageName(), workspace, evaluator.records(), runner::locate);
    Import[] imports = subject.settings().imports();
    for (int i = 0; i < imports.length; i++) {
      DeclarationSite site = subject.site("imports", i);
      Statement include =
          reader.include(runner.locate(site.attribute("value", 0)), imports[i].value());
      runner.execute(include);
      if (!diagnostics.hasErrors()) {
        importBindings.add(imports[i], site, include);
      }
    }
    statements = runner.statements();
    if (!diagnostics.hasErrors()) {
      bindings.putAll(importBindings.sources());
      compile(diagnostics);
    }
    if (!diagnostics.hasErrors()) {
      run(runner, diagnostics);
    }
    if (!diagnostics.hasErrors()) {
      for (Map.Entry<Class<?>, Location> table : runner.tabledClasses().entrySet()) {
        LostRows.check(table.getKey(), table.getValue(), this, diagnostics);
      }
    }
    workspace.release();
    noteIncludes(reader);
    return statements;
  }

  private void noteIncludes(TdReader reader) {
    includesFiles = !reader.dependencies().isEmpty();
    reader.dependencies().forEach(file -> includes.add(new File(file), 0));
    for (String name : reader.includedNames()) {
      includes.add(new File(name), 0);
      includePath.forEach(
          folder -> includes.add(new File(folder.toAbsolutePath().toFile(), name), 0));
    }
  }

  private void compile(Diagnostics diagnostics) {
    Map<String, JavaFile> roots = new LinkedHashMap<>();
    subject.classes().forEach((name, file) -> roots.put(ClassNames.topLevel(name), file));
    bindings.forEach(
        (name, text) ->
            program.addSource(name, new JavaFile(name.replace('.', '/') + ".java", () -> text)));
    loader.adopt(CachingJavac.compile(program, roots, GuardWriter::guardEach, diagnostics));
  }

  private void run(DescriptionRunner runner, Diagnostics diagnostics) {
    loader.prepare();

    Location declaration = runner.locate(DeclarationSite.of(subject.mainClass()));
    new Supervisor(loader, places, declaration)
        .run(
            () -> {
              List<Class<?>> classes = new ArrayList<>();
              for (String name : subject.classes().keySet()) {
                classes.add(Class.forName(name, false, loader));
              }
              runner.run(classes);
              return classes;
            },
            timeout)
        .ifPresent(diagnostics::report);
    statements = runner.statements();
    annotatedTypes = runner.annotatedTypes();
  }

  @Override
  public Collection<String> dependencies() {
    Set<String> files = new HashSet<>(workspace.usedLibraries());
    sourceFiles().forEach(file -> files.add(file.name()));
    for (Path file : program.opened().paths()) {
      // Make stops at a prerequisite that does not exist.
      if (Files.isRegularFile(file) || Files.isDirectory(file)) {
        files.add(file.toString());
      }
    }
    files.remove(name());
    return files;
  }

  /** The user's files that were compiled, the subject's first and then by name. */
  public List<JavaFile> sourceFiles() {
    List<JavaFile> files = new ArrayList<>(program.usedSources());
    files.sort(
        Comparator.comparing((JavaFile file) -> !file.name().equals(name()))
            .thenComparing(JavaFile::name));
    bindings.keySet().forEach(name -> program.sourceOf(name).ifPresent(files::remove));
    return files;
  }

  /** Whether the records depend on an included file, a library, a resource or other data. */
  public boolean readsBeyondSources() {
    return includesFiles
        || !program.opened().paths().isEmpty()
        || !program.libraryFiles().paths().isEmpty()
        || !program.missingResources().isEmpty();
  }

  /**
   * What the records depend on, besides Java sources. Not all of it exists: a file that appears on
   * the include path can hide another, and a description may ask whether one is there.
   */
  public Set<Path> filesRead() {
    Set<Path> files = new HashSet<>(includes.paths());
    files.addAll(program.opened().paths());
    files.addAll(program.libraryFiles().paths());
    return files;
  }

  /** A place in the subject's declaration. */
  public Location locate(DeclarationSite site) {
    return places.of(site).orElse(Location.NOWHERE);
  }

  /** The source of each class of bindings, by its qualified name. */
  public Map<String, String> bindings() {
    return bindings;
  }

  /** What was executed, even if the evaluation failed. */
  public List<Statement> statements() {
    return statements;
  }

  public Program program() {
    return program;
  }

  Subject subject() {
    return subject;
  }

  /** The binary names of the annotated types that are part of the records. */
  public Set<String> annotatedTypes() {
    return annotatedTypes;
  }
}
