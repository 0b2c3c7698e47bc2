package dev.jtablegen.processor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.compiler.JavaFile;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.processor.host.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javax.annotation.processing.Filer;
import javax.lang.model.element.Element;
import javax.tools.StandardLocation;

/** Hands generated files to a compiler other than javac, which takes each only once in a build. */
final class Delivery {
  private final Filer filer;
  private final Host host;
  private final Uses earlier;
  private final Map<String, String> written;
  private final Map<String, JavaFile> handedBack = new HashMap<>();

  Delivery(Filer filer, Host host, Uses earlier, Map<String, String> written) {
    this.filer = filer;
    this.host = host;
    this.earlier = earlier;
    this.written = written;
  }

  /** Whether a source is our output, of this build or an earlier one. */
  boolean isOutput(String className, JavaFile source) {
    String path = GeneratedFile.ofClass(className, "").path();
    if (earlier.isOutput(path, source)) {
      handedBack.put(path, source);
    }
    return written.containsKey(path) || handedBack.containsKey(path);
  }

  /** Returns why it could not. */
  Optional<Diagnostic> write(GeneratedFile file, Element[] origins, Uses uses) {
    if (file.content().equals(written.put(file.path(), file.content()))) {
      return Optional.empty();
    }
    try {
      Optional<String> className = file.className();
      if (className.isPresent()) {
        host.createSource(filer, className.get(), file.content(), origins);
      } else {
        Outputs.fill(
            filer.createResource(StandardLocation.SOURCE_OUTPUT, "", file.path(), origins),
            file.content().getBytes(UTF_8));
      }
      return Optional.empty();
    } catch (IOException | IllegalArgumentException e) {
      return Outputs.explain(e, file, Optional.ofNullable(handedBack.get(file.path())), uses);
    }
  }

  /** Gives the host what a subject generated in an earlier build, as far as that is still there. */
  void writeAgain(String subject, Element[] origins) {
    for (String path : earlier.outputsOf(subject).keySet()) {
      try {
        if (!written.containsKey(path)) {
          String content = Files.readString(earlier.resolve(path).orElseThrow());
          write(new GeneratedFile(path, content, Location.NOWHERE), origins, earlier);
        }
      } catch (IOException gone) {
        // The error that has stopped the subject is reported.
      }
    }
  }
}
