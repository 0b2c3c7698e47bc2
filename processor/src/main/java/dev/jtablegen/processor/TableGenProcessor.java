package dev.jtablegen.processor;

import com.google.auto.service.AutoService;
import com.sun.source.util.JavacTask;
import dev.jtablegen.Expands;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.processor.host.Host;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** Evaluates descriptions while javac compiles them, and generates what their records call for. */
@AutoService(Processor.class)
public final class TableGenProcessor extends AbstractProcessor {
  /** What the names of our annotations start with. */
  static final String ANNOTATIONS = "dev.jtablegen.";

  /** Present if this runs in the javac that works for another compiler. */
  private final Optional<Relay> employer;

  private final Map<String, String> relayed = new HashMap<>();
  private @Nullable Relay relay;
  private @Nullable Rounds rounds;
  private boolean hasStarted;
  private boolean isFirstRound = true;

  public TableGenProcessor() {
    this.employer = Optional.empty();
  }

  TableGenProcessor(Relay employer) {
    this.employer = Optional.of(employer);
  }

  /** An edited class with no annotation may be one that a description uses. */
  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Set.of("*");
  }

  @Override
  public Set<String> getSupportedOptions() {
    return JavacOptions.NAMES;
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    Set<TypeElement> ours = new HashSet<>(annotations);
    ours.removeIf(annotation -> !isOurs(annotation));
    try {
      if (!hasStarted && wasRelayed(!ours.isEmpty(), round)) {
        return false;
      }
      SkippedProcessorCheck.standDown();
      if (!hasStarted) {
        startIfNeeded(!ours.isEmpty(), round);
      }
      if (rounds != null) {
        rounds.process(ours, round);
      }
    } catch (DiagnosticException e) {
      processingEnv
          .getMessager()
          .printMessage(Diagnostic.Kind.ERROR, JavacReporter.headline(e.diagnostic()));
    }
    return false;
  }

  /** Takes the round of a compiler other than javac. */
  private boolean wasRelayed(boolean hasAnnotations, RoundEnvironment round) {
    Relay current =
        relay != null
            ? relay
            : Host.of(unwrap(processingEnv))
                .map(host -> new Relay(processingEnv, host, relayed))
                .orElse(null);
    // Eclipse's builder keeps a processor for all the compilations of a build.
    relay = round.processingOver() ? null : current;
    if (current != null) {
      current.process(hasAnnotations, round);
    }
    return current != null;
  }

  /** Also a user's own, which {@link Expands} gives a meaning. */
  static boolean isOurs(Element annotation) {
    return annotation.toString().startsWith(ANNOTATIONS)
        || annotation.getAnnotation(Expands.class) != null;
  }

  private void startIfNeeded(boolean hasAnnotations, RoundEnvironment round) {
    Uses uses =
        new Uses(
            OutputFolders.of(processingEnv.getFiler(), StandardLocation.SOURCE_OUTPUT)
                .orElse(null));
    if (isFirstRound && uses.isEmpty()) {
      isFirstRound = false;
      checkLostUses(hasAnnotations, round);
    }
    if (hasAnnotations || !uses.isEmpty()) {
      hasStarted = true;
      rounds = new Rounds(processingEnv, javac(), uses, employer);
    }
  }

  /** Only a subject, or a class that an earlier build has compiled too, is worth a search. */
  private void checkLostUses(boolean hasAnnotations, RoundEnvironment round) {
    Set<String> roots = new HashSet<>();
    ElementFilter.typesIn(round.getRootElements())
        .forEach(type -> roots.add(type.getQualifiedName().toString()));
    if (hasAnnotations || roots.stream().anyMatch(new SearchPath(processingEnv)::isInOutput)) {
      // If this fails, no later round may write a list that lacks those subjects.
      hasStarted = true;
      Freshness.requireAllSubjects(processingEnv, roots);
      hasStarted = false;
    }
  }

  private JavacTask javac() {
    try {
      return JavacTask.instance(unwrap(processingEnv));
    } catch (IllegalArgumentException notJavac) {
      throw ProcessorProblem.UNSUPPORTED_COMPILER.refuse(processingEnv.getClass().getName());
    }
  }

  /** IntelliJ hands out a proxy, which javac refuses, and documents this way through it. */
  private static ProcessingEnvironment unwrap(ProcessingEnvironment environment) {
    if (!Proxy.isProxyClass(environment.getClass())) {
      return environment;
    }
    try {
      return (ProcessingEnvironment)
          Class.forName(
                  "org.jetbrains.jps.javac.APIWrappers",
                  true,
                  environment.getClass().getClassLoader())
              .getMethod("unwrap", Class.class, Object.class)
              .invoke(null, ProcessingEnvironment.class, environment);
    } catch (ReflectiveOperationException notIntelliJ) {
      return environment;
    }
  }

  /**
   * Claims our annotations, which javac would otherwise warn of under {@code -Xlint:all}. A
   * processor of {@code "*"} can claim only all or none. By its name, this one is listed second.
   */
  @AutoService(Processor.class)
  public static final class Claimer extends AbstractProcessor {
    @Override
    public Set<String> getSupportedAnnotationTypes() {
      return Set.of(ANNOTATIONS + "*");
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    @SuppressWarnings("DoNotClaimAnnotations")
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      return true;
    }
  }
}
