package dev.jtablegen.compiler;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Location;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.annotation.processing.Processor;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** The nested compiler. */
public final class Javac {
  private static final List<String> OPTIONS =
      List.of(
          "-proc:none",
          "-implicit:class",
          "-g:source,lines",
          "-nowarn",
          "-Xlint:none",
          // The default, invokedynamic, spins a class for each call site on its one execution.
          "-XDstringConcat=inline");

  private Javac() {}

  /** Parses text, and ignores its mistakes. */
  public static ParsedFile parse(String text) {
    JavaFileObject file = new JavaFile("Text.java", () -> text).forJavac();
    try (StandardJavaFileManager files = platformFiles()) {
      JavacTask task =
          (JavacTask)
              compiler()
                  .getTask(Writer.nullWriter(), files, ignored -> {}, OPTIONS, null, List.of(file));
      CompilationUnitTree unit = task.parse().iterator().next();
      return new ParsedFile(unit, Trees.instance(task).getSourcePositions());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Compiles the sources, given by class name, and those that they use into the program. */
  static void compile(
      Program program,
      Map<String, JavaFile> roots,
      Diagnostics diagnostics,
      Consumer<JavacTask> addListeners) {
    int earlierErrors = diagnostics.errorCount();
    StringWriter log = new StringWriter();
    boolean succeeded =
        withTask(
            program,
            roots,
            log,
            diagnostics,
            task -> {
              SilentMistakes mistakes = new SilentMistakes(task, program, diagnostics);
              afterAnalysis(task, mistakes::check);
              addListeners.accept(task);
              return task.call();
            });
    if (!succeeded && diagnostics.errorCount() == earlierErrors) {
      // javac logs its own failures, even OutOfMemoryError, and does not report them.
      String reason = log.toString().strip().lines().limit(3).reduce("", (a, b) -> a + " " + b);
      diagnostics.report(CompilerProblem.JAVA_ERROR.at(Location.NOWHERE, "javac failed:" + reason));
    }
  }

  /**
   * Compiles some sources of a workspace, given by class name.
   *
   * @return their class files by binary name, or none if they have errors
   */
  public static Map<String, byte[]> classFiles(Map<String, JavaFile> sources, Workspace workspace) {
    Program program = new Program(workspace);
    sources.forEach(program::addSource);
    boolean succeeded = quietly(program, sources, JavacTask::call);
    return succeeded ? program.compiledFrom(sources.values()) : Map.of();
  }

  /** Runs a processor over some sources, and compiles nothing. */
  public static void process(
      Processor processor,
      JavaFileManager files,
      Collection<JavaFileObject> sources,
      List<String> options,
      DiagnosticListener<JavaFileObject> listener) {
    List<String> all = new ArrayList<>(options);
    all.addAll(List.of("-proc:only", "-implicit:none", "-Xlint:none", "-Xmaxerrs", "10000"));
    var task = compiler().getTask(Writer.nullWriter(), files, listener, all, null, sources);
    task.setProcessors(List.of(processor));
    try {
      task.call();
    } catch (RuntimeException e) {
      throw unwrap(e);
    }
  }

  /** Calls back each time that javac has finished a step of some kind. */
  public static void after(JavacTask task, TaskEvent.Kind step, Consumer<TaskEvent> action) {
    task.addTaskListener(
        new TaskListener() {
          @Override
          public void finished(TaskEvent event) {
            if (event.getKind() == step) {
              action.accept(event);
            }
          }
        });
  }

  /**
   * Calls back with each top-level class, when its names are resolved and it is not yet lowered.
   */
  public static void afterAnalysis(JavacTask task, Consumer<TreePath> action) {
    Trees trees = Trees.instance(task);
    after(
        task,
        TaskEvent.Kind.ANALYZE,
        event -> Optional.ofNullable(event.getTypeElement()).map(trees::getPath).ifPresent(action));
  }

  public static boolean isFromProcessor(javax.tools.Diagnostic<?> message) {
    return message.getCode().endsWith(".proc.messager");
  }

  /** Whether a message is an error of javac's own that no generated class could cure. */
  public static boolean endsRounds(javax.tools.Diagnostic<?> message) {
    return message.getKind() == javax.tools.Diagnostic.Kind.ERROR
        && !isFromProcessor(message)
        && !JavaErrors.namesUnknownSymbol(message.getCode());
  }

  interface Work<T> {
    T apply(JavacTask task) throws IOException;
  }

  /** Shows none of javac's messages. */
  static <T> T quietly(Program program, Map<String, JavaFile> roots, Work<T> work) {
    return withTask(program, roots, Writer.nullWriter(), new Diagnostics(), work);
  }

  private static <T> T withTask(
      Program program,
      Map<String, JavaFile> roots,
      Writer log,
      Diagnostics diagnostics,
      Work<T> work) {
    try (ProgramFiles files = new ProgramFiles(platformFiles(), program)) {
      Map<JavaFile, JavaFileObject> units = new LinkedHashMap<>();
      roots.forEach((name, file) -> units.putIfAbsent(file, files.source(name, file)));
      List<String> options = new ArrayList<>(OPTIONS);
      options.addAll(program.workspace().releaseOptions());
      return work.apply(
          (JavacTask)
              compiler()
                  .getTask(log, files, new JavaErrors(diagnostics), options, null, units.values()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (RuntimeException e) {
      throw unwrap(e);
    }
  }

  /** javac wraps what a file throws. */
  private static RuntimeException unwrap(RuntimeException thrown) {
    return thrown.getCause() instanceof DiagnosticException cause ? cause : thrown;
  }

  public static StandardJavaFileManager platformFiles() {
    return compiler().getStandardFileManager(null, null, null);
  }

  private static JavaCompiler compiler() {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw CompilerProblem.NO_COMPILER.refuse(System.getProperty("java.home"));
    }
    return compiler;
  }
}
