package dev.jtablegen.processor;

import dev.jtablegen.Description;
import dev.jtablegen.TableGen;
import dev.jtablegen.compiler.ClassNames;
import dev.jtablegen.compiler.SourceFile;
import dev.jtablegen.compiler.Subject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Groups what is annotated in a compilation into sets of records. */
final class Subjects {
  private record AnnotatedType(String name, SourceFile file) {}

  private final Elements elements;
  private final CompilationWorkspace workspace;
  private final List<AnnotatedType> loose = new ArrayList<>();
  private final Map<String, Map<String, String>> namesByPackage = new HashMap<>();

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
        SourceFile file = workspace.sourceOf(type);
        String name = elements.getBinaryName(type).toString();
        if (file != null && type.getAnnotation(TableGen.class) != null) {
          Subject.annotationOf(type)
              .ifPresent(settings -> descriptions.add(new Subject(Map.of(name, file), settings)));
        } else if (file != null && !isInDescription(type)) {
          loose.add(new AnnotatedType(name, file));
          namesByPackage
              .computeIfAbsent(ClassNames.packageOf(name), unused -> new TreeMap<>())
              .put(name, type.getQualifiedName().toString());
        }
      }
    }
    // Build tools list files in no fixed order. Within a file the order is the source's.
    descriptions.sort(Comparator.comparing(Subject::mainClass));
    loose.sort(Comparator.comparing(type -> type.file().name()));
    return descriptions;
  }

  private static boolean isInDescription(@Nullable Element element) {
    return element instanceof TypeElement type
        && (type.getAnnotation(TableGen.class) != null
            || isDescription(type.asType())
            || isInDescription(type.getEnclosingElement()));
  }

  private static boolean isDescription(TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED
        && ((DeclaredType) type).asElement() instanceof TypeElement element
        && (element.getQualifiedName().contentEquals(Description.class.getName())
            || isDescription(element.getSuperclass())
            || element.getInterfaces().stream().anyMatch(Subjects::isDescription));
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
            .anyMatch(
                mirror ->
                    mirror.getAnnotationType().toString().startsWith(TableGenProcessor.ANNOTATIONS))
        || ElementFilter.typesIn(type.getEnclosedElements()).stream()
            .anyMatch(Subjects::isOrHoldsAnnotated);
  }

  /** The types of a package that are outside descriptions: qualified names by binary names. */
  Map<String, String> annotatedTypesOf(String packageName) {
    return namesByPackage.getOrDefault(packageName, Map.of());
  }

  /** Forgets the annotated types that a description has included. */
  void claim(Set<String> included) {
    loose.removeIf(type -> included.contains(type.name()));
  }

  /** Makes a subject for each package, of the types that nothing included or may yet include. */
  List<Subject> takeLoose(Predicate<SourceFile> mayBeIncluded) {
    Map<String, Map<String, SourceFile>> byPackage = new LinkedHashMap<>();
    for (AnnotatedType type : loose) {
      if (!mayBeIncluded.test(type.file())) {
        byPackage
            .computeIfAbsent(ClassNames.packageOf(type.name()), unused -> new LinkedHashMap<>())
            .put(type.name(), type.file());
      }
    }
    List<Subject> subjects = new ArrayList<>();
    for (Map<String, SourceFile> types : byPackage.values()) {
      claim(types.keySet());
      subjects.add(new Subject(types, null));
    }
    return subjects;
  }
}
