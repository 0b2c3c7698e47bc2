package dev.jtablegen.processor;

import dev.jtablegen.DeclarationSite;
import dev.jtablegen.Defs;
import dev.jtablegen.Table;
import dev.jtablegen.diagnostics.Diagnostic;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Finds a table of a package's annotated types that lost rows to a description's include. */
final class SplitTables {
  private final Elements elements;
  private final Types types;

  SplitTables(Elements elements, Types types) {
    this.elements = elements;
    this.types = types;
  }

  /** {@code ofPackage} has the qualified name of each annotated type by its binary name. */
  List<Diagnostic> in(Attempt attempt, Map<String, String> ofPackage) {
    List<TypeElement> joined = new ArrayList<>();
    List<TypeElement> taken = new ArrayList<>();
    ofPackage.forEach(
        (binaryName, name) -> {
          if (attempt.subject().classes().containsKey(binaryName)) {
            joined.add(elements.getTypeElement(name));
          } else if (!attempt.source().annotatedTypes().contains(binaryName)) {
            taken.add(elements.getTypeElement(name));
          }
        });
    // javac gives no element for a name that two modules have.
    joined.removeIf(Objects::isNull);
    taken.removeIf(Objects::isNull);
    List<Diagnostic> errors = new ArrayList<>();
    for (TypeElement type : joined) {
      Table table = type.getAnnotation(Table.class);
      if (table != null) {
        DeclarationSite site =
            DeclarationSite.of(elements.getBinaryName(type).toString()).annotation(Table.class);
        taken.stream()
            .filter(holder -> holdsRows(holder, type, table))
            .findFirst()
            .ifPresent(
                holder ->
                    errors.add(
                        ProcessorProblem.SPLIT_TABLE.at(
                            attempt.source().locate(site), holder.getSimpleName())));
      }
    }
    return errors;
  }

  private boolean holdsRows(TypeElement holder, TypeElement annotated, Table table) {
    boolean isHolder =
        holder.getAnnotation(Defs.class) != null || holder.getKind() == ElementKind.ENUM;
    return isHolder
        && ElementFilter.fieldsIn(holder.getEnclosedElements()).stream()
            .filter(field -> field.getModifiers().contains(Modifier.STATIC))
            .filter(field -> !field.getModifiers().contains(Modifier.PRIVATE))
            .anyMatch(field -> isRow(field.asType(), annotated, table));
  }

  /** Also for a list of rows. */
  private boolean isRow(TypeMirror type, TypeElement annotated, Table table) {
    if (type.getKind() != TypeKind.DECLARED) {
      return false;
    }
    DeclaredType declared = (DeclaredType) type;
    boolean isOfClass =
        table.from().isEmpty()
            ? types.isSubtype(type, rowsOf(annotated))
            : declared.asElement().getSimpleName().contentEquals(table.from());
    return isOfClass
        || declared.getTypeArguments().stream()
            .anyMatch(element -> isRow(element, annotated, table));
  }

  /** {@code rows} is the one attribute that holds a class. */
  private static TypeMirror rowsOf(TypeElement annotated) {
    return annotated.getAnnotationMirrors().stream()
        .filter(mirror -> mirror.getAnnotationType().toString().equals(Table.class.getName()))
        .flatMap(mirror -> mirror.getElementValues().values().stream())
        .map(AnnotationValue::getValue)
        .filter(DeclaredType.class::isInstance)
        .map(TypeMirror.class::cast)
        .findFirst()
        .orElse(annotated.asType());
  }
}
