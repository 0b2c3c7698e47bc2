package dev.jtablegen.processor;

import dev.jtablegen.compiler.JavaFile;
import dev.jtablegen.compiler.JavaInput;
import dev.jtablegen.compiler.Javac;
import dev.jtablegen.compiler.classes.ClassNames;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.processor.host.Host;
import dev.jtablegen.processor.host.HostFiles;
import dev.jtablegen.processor.host.Message;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic.Kind;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;

/**
 * One compilation by a compiler other than javac. The processor runs in a javac of its own, over
 * the host's sources and libraries, so that it decides everything as it does under javac. What it
 * generates and reports there is then passed to the host.
 *
 * <p>That javac runs again when a round of the host brings what the last run lacked. Files are
 * passed on at once, and messages in the host's last round.
 */
final class Relay {
  private final ProcessingEnvironment environment;
  private final Host host;
  private final Uses earlier;
  private final Delivery delivery;

  /** The file of each top-level class that the host is compiling, our own output apart. */
  private final NavigableMap<String, String> fileByClass = new TreeMap<>();

  private final Map<String, JavaFile> sources = new TreeMap<>();
  private final Map<String, Message> unparsed = new TreeMap<>();
  private final List<javax.tools.Diagnostic<? extends JavaFileObject>> messages = new ArrayList<>();
  private final List<Attempt> attempts = new ArrayList<>();
  private final List<Diagnostic> refusals = new ArrayList<>();
  private boolean hasRun;

  /**
   * @param written what the host has been given in this build, which may be many compilations
   */
  Relay(ProcessingEnvironment environment, Host host, Map<String, String> written) {
    this.environment = environment;
    this.host = host;
    this.earlier = new Uses(host.generatedFolder().orElse(null));
    this.delivery = new Delivery(environment.getFiler(), host, earlier, written);
  }

  Host host() {
    return host;
  }

  void process(boolean hasAnnotations, RoundEnvironment round) {
    if (round.processingOver()) {
      finish();
      return;
    }
    int known = sources.size();
    ElementFilter.typesIn(round.getRootElements()).forEach(this::add);
    boolean isNews = !hasRun || hasAnnotations || attempts.stream().anyMatch(Attempt::lacksNames);
    if (sources.size() > known && isNews && refusals.isEmpty()) {
      try {
        do {
          run();
        } while (withholdUnparsed() || addSiblings());
      } catch (DiagnosticException e) {
        refusals.add(e.diagnostic());
      }
    }
  }

  private void add(TypeElement root) {
    String name = root.getQualifiedName().toString();
    host.sourceOf(root)
        .filter(source -> !delivery.isOutput(name, source))
        .ifPresent(
            source -> {
              fileByClass.put(name, source.name());
              sources.put(source.name(), source);
            });
  }

  private void run() {
    hasRun = true;
    attempts.clear();
    messages.clear();
    List<String> options = new ArrayList<>(CompilationWorkspace.releaseFor(environment));
    environment.getOptions().forEach((name, value) -> addOption(name, value, options));
    Map<String, JavaFileObject> units = new TreeMap<>();
    sources.forEach((name, source) -> units.put(name, source.forJavac()));
    units.keySet().removeAll(unparsed.keySet());
    if (units.isEmpty()) {
      return;
    }
    DiagnosticCollector<JavaFileObject> all = new DiagnosticCollector<>();
    try (HostFiles files = new HostFiles(host)) {
      Javac.process(new TableGenProcessor(this), files, units.values(), options, all);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    messages.addAll(all.getDiagnostics());
  }

  private static void addOption(String name, String value, List<String> options) {
    if (JavacOptions.NAMES.contains(name)) {
      options.add("-A" + name + "=" + Objects.toString(value, ""));
    }
  }

  /** Takes an attempt that javac has finished. Returns it, or its failure to be written. */
  Attempt take(Attempt attempt, Uses uses) {
    Element[] origins = originsOf(attempt.subject().classes().keySet());
    List<Diagnostic> errors = new ArrayList<>();
    attempt.allFiles().forEach(file -> delivery.write(file, origins, uses).ifPresent(errors::add));
    attempts.add(errors.isEmpty() ? attempt : attempt.failingWith(errors));
    return attempts.get(attempts.size() - 1);
  }

  private Element[] originsOf(Set<String> binaryNames) {
    return binaryNames.stream()
        .map(ClassNames::topLevel)
        .filter(fileByClass::containsKey)
        .map(this::typeNamed)
        .toArray(Element[]::new);
  }

  /**
   * An IDE builds whatever is saved, while javac ends its rounds at a syntax error in any file. So
   * such a file is kept from it, and the class that an earlier build made of it stands in.
   */
  private boolean withholdUnparsed() {
    int known = unparsed.size();
    if (attempts.isEmpty()) {
      for (var error : messages) {
        if (Javac.endsRounds(error) && error.getSource() != null) {
          unparsed.putIfAbsent(error.getSource().getName(), Message.of(error));
        }
      }
    }
    return unparsed.size() > known;
  }

  /** An IDE builds only what was saved, while a package's annotated types belong together. */
  private boolean addSiblings() {
    int known = sources.size();
    for (Attempt attempt : attempts) {
      String partial = ProcessorProblem.PARTIAL_COMPILATION.tag();
      if (attempt.messages().stream().anyMatch(error -> error.tag().equals(partial))) {
        File main = new File(attempt.subject().mainFile().name());
        File[] siblings = main.toPath().resolveSibling(".").toFile().listFiles();
        for (File sibling : Objects.requireNonNullElse(siblings, new File[0])) {
          if (sibling.getName().endsWith(".java")) {
            JavaInput.classesIn(main.toPath().resolveSibling(sibling.getName()))
                .forEach(
                    (name, source) -> {
                      if (!fileByClass.containsKey(name) && !delivery.isOutput(name, source)) {
                        sources.putIfAbsent(source.name(), source);
                      }
                    });
          }
        }
      }
    }
    return sources.size() > known;
  }

  private void finish() {
    keepEarlierOutput();
    refusals.forEach(
        error -> print(Message.withoutPlace(Kind.ERROR, JavacReporter.headline(error))));
    // The host finds mistakes in Java itself, but does not know that they cost a description.
    unparsed.forEach(
        (file, error) -> {
          JavaFile source = sources.get(file);
          if (source == null || source.code().contains(TableGenProcessor.ANNOTATIONS)) {
            print(error);
          }
        });
    messages.stream().filter(Javac::isFromProcessor).map(Message::of).forEach(this::print);
  }

  /** An IDE shows a message only in a file that it is compiling, so any such file has to do. */
  private void print(Message message) {
    for (Map.Entry<String, String> compiled : fileByClass.entrySet()) {
      if (compiled.getValue().equals(message.file())) {
        host.print(message, typeNamed(compiled.getKey()));
        return;
      }
    }
    host.print(
        Message.withoutPlace(message.kind(), message.text()), typeNamed(fileByClass.firstKey()));
  }

  /** Elements are not kept, as a host may have started again since it gave them. */
  private TypeElement typeNamed(String className) {
    return environment.getElementUtils().getTypeElement(className);
  }

  /**
   * Eclipse deletes what a file generated before and does not generate now, and its uses turn red.
   */
  private void keepEarlierOutput() {
    for (String subject : earlier.subjects()) {
      String file = fileByClass.get(ClassNames.topLevel(subject));
      boolean hasFailed =
          attempts.stream()
              .anyMatch(each -> each.hasFailed() && each.subject().mainClass().equals(subject));
      if (file != null && (hasFailed || unparsed.containsKey(file) || !refusals.isEmpty())) {
        delivery.writeAgain(subject, originsOf(Set.of(subject)));
      }
    }
  }
}
