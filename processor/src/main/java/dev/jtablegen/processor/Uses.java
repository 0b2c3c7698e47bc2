package dev.jtablegen.processor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.compiler.ClassNames;
import dev.jtablegen.diagnostics.Location;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.annotation.processing.Filer;
import javax.tools.StandardLocation;

/**
 * Which classes each subject used when it was last evaluated. It is kept beside the generated
 * sources, as a line for each subject: the name of its class, and then theirs.
 */
final class Uses {
  private static final String FILE = "jtablegen-uses.txt";

  private final Filer filer;
  private final String earlierText;
  private final Map<String, Set<String>> bySubject = new TreeMap<>();

  Uses(Filer filer) {
    this.filer = filer;
    this.earlierText = read(filer);
    for (String line : earlierText.lines().toList()) {
      List<String> names = List.of(line.split(" ", -1));
      bySubject.put(names.get(0), new TreeSet<>(names.subList(1, names.size())));
    }
  }

  private static String read(Filer filer) {
    try (InputStream in =
        filer.getResource(StandardLocation.SOURCE_OUTPUT, "", FILE).openInputStream()) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException firstBuild) {
      return "";
    }
  }

  boolean isEmpty() {
    return bySubject.isEmpty();
  }

  /** The subjects that used any of some top-level classes. */
  List<String> usersOf(Set<String> classNames) {
    return bySubject.keySet().stream()
        .filter(subject -> !Collections.disjoint(of(subject), classNames))
        .toList();
  }

  Set<String> of(String subject) {
    return bySubject.getOrDefault(subject, Set.of());
  }

  /** Keeps what the attempts used, in place of what the {@code compiled} classes did before. */
  void save(Set<String> compiled, List<Attempt> attempts) {
    Map<String, Set<String>> next = new TreeMap<>(bySubject);
    next.keySet().removeIf(subject -> compiled.contains(ClassNames.topLevel(subject)));
    for (Attempt attempt : attempts) {
      String subject = attempt.subject().mainClass();
      Set<String> used = new TreeSet<>(attempt.source().usedClasses());
      used.removeIf(ClassNames::comesWithTableGen);
      // A class file does not say whose constants it holds, and a failure stops short of its uses.
      if (attempt.source().readsBeyondSources() || attempt.hasFailed()) {
        used.addAll(of(subject));
      }
      next.put(subject, used);
    }
    StringBuilder text = new StringBuilder();
    next.forEach(
        (subject, used) ->
            text.append(used.isEmpty() ? "" : subject + " " + String.join(" ", used) + "\n"));
    if (!earlierText.contentEquals(text)) {
      try (OutputStream out =
          filer.createResource(StandardLocation.SOURCE_OUTPUT, "", FILE).openOutputStream()) {
        out.write(text.toString().getBytes(UTF_8));
      } catch (IOException e) {
        throw ProcessorProblem.CANNOT_GENERATE
            .at(Location.NOWHERE, FILE, String.valueOf(e.getMessage()))
            .toException();
      }
    }
  }
}
