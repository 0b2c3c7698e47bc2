package dev.jtablegen.annotated;

import dev.jtablegen.Computed;
import dev.jtablegen.Named;
import dev.jtablegen.RecordClass;
import dev.jtablegen.diagnostics.DeclarationSite;
import dev.jtablegen.td.Names;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A member of a Java type that is a field of its class.
 *
 * @param isStored whether it is a component or an instance field, and not a method alone
 * @param declarations its own, and then those of the interfaces that it implements
 */
record Property(Member accessor, Type type, boolean isStored, List<Declaration> declarations) {
  private static final Set<String> OBJECT_METHODS = Set.of("toString", "hashCode");

  /** Something that annotations are written on. */
  record Declaration(AnnotatedElement element, DeclarationSite site) {}

  /** The stored ones first, and each sort in source order. */
  static List<Property> allOf(Class<?> type) {
    Map<String, Property> found = new LinkedHashMap<>();
    if (type.isRecord()) {
      for (RecordComponent component : type.getRecordComponents()) {
        found.put(
            component.getName(),
            of(component.getAccessor(), component.getGenericType(), true, component));
      }
    } else if (type.isEnum() && type.isAnnotationPresent(RecordClass.class)) {
      for (Field field : type.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
          found.put(field.getName(), of(field));
        }
      }
    }
    for (Method method : ownMethods(type)) {
      found.putIfAbsent(method.getName(), of(method, method.getGenericReturnType(), false, method));
    }
    for (Class<?> parent : parentsOf(type)) {
      for (Property inherited : allOf(parent)) {
        Property own = found.putIfAbsent(inherited.accessor.getName(), inherited);
        if (own != null) {
          own.declarations.addAll(inherited.declarations);
        }
      }
    }
    return List.copyOf(found.values());
  }

  static Property of(Field field) {
    return of(field, field.getGenericType(), true, field);
  }

  /** The nearest interfaces of a type that are record classes. */
  static List<Class<?>> parentsOf(Class<?> type) {
    List<Class<?>> parents = new ArrayList<>();
    for (Class<?> each : type.getInterfaces()) {
      parents.addAll(each.isAnnotationPresent(RecordClass.class) ? List.of(each) : parentsOf(each));
    }
    return parents.stream().distinct().toList();
  }

  private static Property of(Member member, Type type, boolean isStored, AnnotatedElement element) {
    DeclarationSite site = DeclarationSite.of(member.getDeclaringClass()).member(member.getName());
    return new Property(
        member, type, isStored, new ArrayList<>(List.of(new Declaration(element, site))));
  }

  private static List<Method> ownMethods(Class<?> type) {
    List<Method> methods =
        Arrays.stream(type.getDeclaredMethods())
            .filter(Property::isGetter)
            .filter(
                method ->
                    method.isAnnotationPresent(Computed.class)
                        || (type.isInterface() && Modifier.isPublic(method.getModifiers())))
            .toList();
    List<String> order = methods.size() > 1 ? ClassOutline.of(type).methods() : List.of();
    return methods.stream()
        .sorted(
            Comparator.comparing((Method method) -> order.indexOf(method.getName()))
                .thenComparing(Method::getName))
        .toList();
  }

  static boolean isGetter(Method method) {
    return method.getParameterCount() == 0
        && method.getReturnType() != void.class
        && !Modifier.isStatic(method.getModifiers())
        && !method.isSynthetic()
        && !OBJECT_METHODS.contains(method.getName());
  }

  String name() {
    return annotation(Named.class).map(Named::value).orElse(fieldName(accessor.getName()));
  }

  /** TableGen reserves words that are good names in Java, such as {@code code} and {@code in}. */
  static String fieldName(String javaName) {
    return Names.isKeyword(javaName) ? javaName + "_" : javaName;
  }

  DeclarationSite site() {
    return declarations.get(0).site();
  }

  <A extends Annotation> Optional<A> annotation(Class<A> wanted) {
    return declarationWith(wanted).map(found -> found.element().getAnnotation(wanted));
  }

  /** Where an annotation is written, or else the name. */
  DeclarationSite siteOf(Class<? extends Annotation> wanted) {
    return declarationWith(wanted).map(found -> found.site().annotation(wanted)).orElse(site());
  }

  private Optional<Declaration> declarationWith(Class<? extends Annotation> wanted) {
    return declarations.stream()
        .filter(each -> each.element().isAnnotationPresent(wanted))
        .findFirst();
  }
}
