package dev.jtablegen.processor;

import com.google.auto.service.AutoService;
import com.sun.source.util.JavacTask;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Location;
import java.lang.reflect.Proxy;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Evaluates descriptions while javac compiles them, and generates what their records call for. */
@AutoService(Processor.class)
public final class TableGenProcessor extends AbstractProcessor {
  /** What the names of our annotations start with. */
  static final String ANNOTATIONS = "dev.jtablegen.";

  private @Nullable Rounds rounds;
  private boolean hasStarted;

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Set.of(ANNOTATIONS + "*");
  }

  @Override
  public Set<String> getSupportedOptions() {
    return Options.NAMES;
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // Unclaimed, they are a warning under -Xlint:all.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    if (!hasStarted) {
      hasStarted = true;
      start();
    }
    if (rounds != null) {
      rounds.process(annotations, round);
    }
    return true;
  }

  private void start() {
    try {
      rounds = new Rounds(processingEnv, javac(), Options.read(processingEnv.getOptions()));
    } catch (DiagnosticException e) {
      Diagnostic failure = e.diagnostic();
      processingEnv
          .getMessager()
          .printMessage(javax.tools.Diagnostic.Kind.ERROR, Reporter.headline(failure));
    }
  }

  private JavacTask javac() {
    try {
      return JavacTask.instance(unwrap(processingEnv));
    } catch (IllegalArgumentException | ReflectiveOperationException notJavac) {
      throw ProcessorProblem.UNSUPPORTED_COMPILER.at(Location.NOWHERE).toException();
    }
  }

  /** IntelliJ hands out a proxy, which javac refuses, and documents this way through it. */
  private static ProcessingEnvironment unwrap(ProcessingEnvironment environment)
      throws ReflectiveOperationException {
    if (!Proxy.isProxyClass(environment.getClass())) {
      return environment;
    }
    return (ProcessingEnvironment)
        Class.forName(
                "org.jetbrains.jps.javac.APIWrappers",
                true,
                environment.getClass().getClassLoader())
            .getMethod("unwrap", Class.class, Object.class)
            .invoke(null, ProcessingEnvironment.class, environment);
  }
}
