package dev.jtablegen.processor;

import dev.jtablegen.TableGen;
import dev.jtablegen.compiler.JavaFile;
import dev.jtablegen.compiler.Subject;
import dev.jtablegen.compiler.classes.ClassNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** Groups what is annotated in a compilation into sets of records. */
final class Subjects {
  private record AnnotatedType(String name, JavaFile file) {}

  private final Elements elements;
  private final CompilationWorkspace workspace;
  private final List<AnnotatedType> loose = new ArrayList<>();

  Subjects(Elements elements, CompilationWorkspace workspace) {
    this.elements = elements;
    this.workspace = workspace;
  }

  /** Returns the descriptions of a round, and keeps its other annotated types for later. */
  List<Subject> collect(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    List<Subject> descriptions = new ArrayList<>();
    if (!annotations.isEmpty()) {
      Set<? extends Element> annotated =
          round.getElementsAnnotatedWithAny(annotations.toArray(new TypeElement[0]));
      for (TypeElement type : ElementFilter.typesIn(annotated)) {
        JavaFile file = workspace.sourceOf(type);
        String name = elements.getBinaryName(type).toString();
        if (file != null && type.getAnnotation(TableGen.class) != null) {
          Subject.annotationOf(type)
              .ifPresent(settings -> descriptions.add(new Subject(Map.of(name, file), settings)));
        } else if (file != null && Subject.descriptionAround(type).isEmpty()) {
          loose.add(new AnnotatedType(name, file));
        }
      }
    }
    // Build tools list files in no fixed order. Within a file the order is the source's.
    descriptions.sort(Comparator.comparing(Subject::mainClass));
    loose.sort(Comparator.comparing(type -> type.file().name()));
    return descriptions;
  }

  /**
   * A type that may add to the set of a package's annotated types, or take some for itself, and
   * that javac was not given. An IDE compiles only what was edited.
   */
  Optional<String> missingFrom(Subject subject) {
    return subject.annotation() != null
        ? Optional.empty()
        : workspace.leftOutOf(subject.packageName()).stream()
            .filter(Subjects::isOrHoldsAnnotated)
            .map(type -> type.getQualifiedName().toString())
            .sorted()
            .findFirst();
  }

  private static boolean isOrHoldsAnnotated(TypeElement type) {
    return type.getAnnotationMirrors().stream()
            .anyMatch(mirror -> TableGenProcessor.isOurs(mirror.getAnnotationType().asElement()))
        || ElementFilter.typesIn(type.getEnclosedElements()).stream()
            .anyMatch(Subjects::isOrHoldsAnnotated);
  }

  /** Forgets the annotated types that a description has included. */
  void claim(Set<String> included) {
    loose.removeIf(type -> included.contains(type.name()));
  }

  /** Makes a subject for each package, of the types that nothing included or may yet include. */
  List<Subject> takeLoose(Predicate<JavaFile> mayBeIncluded) {
    Map<String, Map<String, JavaFile>> byPackage = new LinkedHashMap<>();
    for (AnnotatedType type : loose) {
      if (!mayBeIncluded.test(type.file())) {
        byPackage
            .computeIfAbsent(ClassNames.packageOf(type.name()), unused -> new LinkedHashMap<>())
            .put(type.name(), type.file());
      }
    }
    List<Subject> subjects = new ArrayList<>();
    for (Map<String, JavaFile> types : byPackage.values()) {
      claim(types.keySet());
      subjects.add(new Subject(types, null));
    }
    return subjects;
  }
}
