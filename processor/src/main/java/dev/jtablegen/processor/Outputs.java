package dev.jtablegen.processor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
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
import javax.tools.StandardLocation;

/** Hands generated files to javac. */
final class Outputs {
  private record Written(String owner, String content) {}

  private final Filer filer;
  private final Map<String, Written> written = new HashMap<>();

  Outputs(Filer filer) {
    this.filer = filer;
  }

  /**
   * Writes bindings even if their description does not compile, since it is with them that its
   * author mends it. Returns the attempt, or its failure.
   */
  Attempt writeBindings(Attempt attempt) {
    List<GeneratedFile> files = new ArrayList<>();
    attempt
        .source()
        .bindings()
        .forEach((name, text) -> files.add(GeneratedFile.ofClass(name, text)));
    files.removeIf(
        file -> {
          Written earlier = written.get(file.path());
          return earlier != null && earlier.owner().equals(attempt.subject().mainClass());
        });
    return write(attempt, files);
  }

  /** Returns the attempt, or its failure. */
  Attempt write(Attempt attempt) {
    return write(attempt, attempt.files());
  }

  private Attempt write(Attempt attempt, List<GeneratedFile> files) {
    List<Diagnostic> errors = new ArrayList<>();
    for (GeneratedFile file : files) {
      write(attempt.subject().mainClass(), file)
          .map(
              reason ->
                  ProcessorProblem.CANNOT_GENERATE.at(
                      Location.NOWHERE, file.className().orElse(file.path()), reason))
          .ifPresent(errors::add);
    }
    return errors.isEmpty() ? attempt : attempt.failingWith(errors);
  }

  /** Returns why it could not. */
  private Optional<String> write(String owner, GeneratedFile file) {
    Written earlier = written.putIfAbsent(file.path(), new Written(owner, file.content()));
    if (earlier != null) {
      return earlier.content().equals(file.content())
          ? Optional.empty()
          : Optional.of(earlier.owner() + " generates another of that name");
    }
    try {
      create(file);
      return Optional.empty();
    } catch (FilerException taken) {
      return Optional.of("this compilation already has one of that name");
    } catch (IOException | IllegalArgumentException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }

  private void create(GeneratedFile file) throws IOException {
    Optional<String> className = file.className();
    if (className.isPresent()) {
      // In the encoding that javac will read it in.
      try (Writer out = filer.createSourceFile(className.get()).openWriter()) {
        out.write(file.content());
      }
    } else {
      try (OutputStream out =
          filer
              .createResource(StandardLocation.SOURCE_OUTPUT, "", file.path())
              .openOutputStream()) {
        out.write(file.content().getBytes(UTF_8));
      }
    }
  }
}
