package dev.jtablegen.diagnostics;

import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;

/**
 * A place in the declaration of a class, as far as reflection can tell: the way to it. A host that
 * has the source follows the way to a line and column.
 *
 * @param className a binary name
 */
public record DeclarationSite(String className, List<Step> steps) {
  /** A move from a part of a declaration to a part of that. */
  public record Step(Kind kind, String name, int index) {}

  /** The sorts of step. */
  public enum Kind {
    /** To the field, component, constant or method of that name. */
    MEMBER,
    /** To an argument of the {@code new} that initialises a field. */
    ARGUMENT,
    /** To the annotation of that simple name, or one of its repetitions. */
    ANNOTATION,
    /** To an annotation's attribute, and to one of its elements if it is an array. */
    ATTRIBUTE,
    /** To a character of a string, whose whole text is the step's name. */
    CHARACTER
  }

  /** The name of a class. */
  public static DeclarationSite of(String className) {
    return new DeclarationSite(className, List.of());
  }

  public static DeclarationSite of(Class<?> type) {
    return of(type.getName());
  }

  public DeclarationSite annotation(Class<? extends Annotation> type) {
    return annotation(type, 0);
  }

  public DeclarationSite attribute(String name, int element) {
    return then(Kind.ATTRIBUTE, name, element);
  }

  public DeclarationSite annotation(Class<? extends Annotation> type, int repetition) {
    return then(Kind.ANNOTATION, type.getSimpleName(), repetition);
  }

  public DeclarationSite member(String name) {
    return then(Kind.MEMBER, name, 0);
  }

  public DeclarationSite argument(int index) {
    return then(Kind.ARGUMENT, "", index);
  }

  public DeclarationSite character(String text, int offset) {
    return then(Kind.CHARACTER, text, offset);
  }

  private DeclarationSite then(Kind kind, String name, int index) {
    List<Step> longer = new ArrayList<>(steps);
    longer.add(new Step(kind, name, index));
    return new DeclarationSite(className, longer);
  }
}
