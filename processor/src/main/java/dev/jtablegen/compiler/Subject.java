package dev.jtablegen.compiler;

import dev.jtablegen.Description;
import dev.jtablegen.TableGen;
import dev.jtablegen.compiler.classes.ClassNames;
import dev.jtablegen.diagnostics.DeclarationSite;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * What makes one set of records: a description, or some annotated types.
 *
 * @param classes the file of each class by its binary name, in the order of evaluation
 * @param annotation that of the first class
 */
public record Subject(Map<String, JavaFile> classes, @Nullable TableGen annotation) {
  /** Carries the annotation's defaults. */
  @TableGen
  private static final class Plain {}

  /** The annotation on a class, unless it holds a mistake, which javac reports itself. */
  public static Optional<TableGen> annotationOf(TypeElement type) {
    boolean isSound =
        type.getAnnotationMirrors().stream()
            .filter(
                mirror -> mirror.getAnnotationType().toString().equals(TableGen.class.getName()))
            .allMatch(Subject::isSound);
    return isSound ? Optional.ofNullable(type.getAnnotation(TableGen.class)) : Optional.empty();
  }

  private static boolean isSound(Object value) {
    if (value instanceof AnnotationMirror mirror) {
      return mirror.getElementValues().values().stream().allMatch(each -> isSound(each.getValue()));
    }
    if (value instanceof List<?> elements) {
      return elements.stream().allMatch(each -> isSound(((AnnotationValue) each).getValue()));
    }
    return !value.equals("<error>");
  }

  /** The innermost description or class with {@link TableGen} that a type is, or is nested in. */
  public static Optional<TypeElement> descriptionAround(@Nullable Element element) {
    if (!(element instanceof TypeElement type)) {
      return Optional.empty();
    }
    return type.getAnnotation(TableGen.class) != null
            || derivesFrom(type.asType(), Description.class.getName())
        ? Optional.of(type)
        : descriptionAround(type.getEnclosingElement());
  }

  static boolean derivesFrom(TypeMirror type, String qualifiedName) {
    return type.getKind() == TypeKind.DECLARED
        && ((DeclaredType) type).asElement() instanceof TypeElement element
        && (element.getQualifiedName().contentEquals(qualifiedName)
            || derivesFrom(element.getSuperclass(), qualifiedName)
            || element.getInterfaces().stream().anyMatch(each -> derivesFrom(each, qualifiedName)));
  }

  public String mainClass() {
    return classes.keySet().iterator().next();
  }

  public JavaFile mainFile() {
    return classes.values().iterator().next();
  }

  public String packageName() {
    return ClassNames.packageOf(mainClass());
  }

  /** The annotation, or its defaults. */
  public TableGen settings() {
    return annotation != null ? annotation : Plain.class.getAnnotation(TableGen.class);
  }

  /** An element of an attribute of the annotation. */
  public DeclarationSite site(String attribute, int element) {
    return DeclarationSite.of(mainClass()).annotation(TableGen.class).attribute(attribute, element);
  }
}
