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
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.annotation.processing.Filer;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.tools.StandardLocation;

/**
 * Which classes each subject used when it was last evaluated. It is kept beside the generated
 * sources, as a line for each subject: the name of its class, and then theirs.
 */
final class Uses {
  private static final String FILE = "jtablegen-uses.txt";

  private final Filer filer;
  private final Map<String, String> earlierTextByFolder = new TreeMap<>();
  private final Map<String, Set<String>> bySubject = new TreeMap<>();

  Uses(ProcessingEnvironment environment, Set<? extends Element> roots) {
    this.filer = environment.getFiler();
    if (!read("")) {
      roots.stream()
          .map(environment.getElementUtils()::getModuleOf)
          .filter(Objects::nonNull)
          .distinct()
          .forEach(module -> read(module.getQualifiedName() + "/"));
    }
  }

  /** Returns false if there is no such folder, as when each of several modules has its own. */
  private boolean read(String folder) {
    String text;
    try (InputStream in =
        filer.getResource(StandardLocation.SOURCE_OUTPUT, folder, FILE).openInputStream()) {
      text = new String(in.readAllBytes(), UTF_8);
    } catch (FilerException noSuchFolder) {
      return false;
    } catch (IOException firstBuild) {
      text = "";
    }
    earlierTextByFolder.put(folder, text);
    for (String line : text.lines().toList()) {
      List<String> names = List.of(line.split(" ", -1));
      bySubject
          .computeIfAbsent(names.get(0), subject -> new TreeSet<>())
          .addAll(names.subList(1, names.size()));
    }
    return true;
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
    earlierTextByFolder.forEach(
        (folder, earlier) -> {
          if (!earlier.contentEquals(text)) {
            write(folder, text.toString());
          }
        });
  }

  private void write(String folder, String text) {
    try (OutputStream out =
        filer.createResource(StandardLocation.SOURCE_OUTPUT, folder, FILE).openOutputStream()) {
      out.write(text.getBytes(UTF_8));
    } catch (IOException e) {
      throw ProcessorProblem.CANNOT_GENERATE
          .at(Location.NOWHERE, FILE, String.valueOf(e.getMessage()))
          .toException();
    }
  }
}
