package dev.jtablegen.annotated;

import dev.jtablegen.Code;
import dev.jtablegen.Default;
import dev.jtablegen.Expressible;
import dev.jtablegen.Extension;
import dev.jtablegen.Instance;
import dev.jtablegen.Named;
import dev.jtablegen.Rec;
import dev.jtablegen.Scope;
import dev.jtablegen.Td;
import dev.jtablegen.diagnostics.DeclarationSite;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.TypeSyntax;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes defs of Java objects. An object refers to a def by being the very object that it names. */
final class Instances {
  /** A static field, or an element of the list in one. */
  record Constant(String name, @Nullable Object value, Field field) {
    DeclarationSite site() {
      return DeclarationSite.of(field.getDeclaringClass()).member(field.getName());
    }

    String javaName() {
      return field.getDeclaringClass().getSimpleName() + "." + name;
    }
  }

  private final Scope td;
  private final Extension extension;
  private final RecordClasses classes;
  private final IdentityHashMap<Object, Constant> named = new IdentityHashMap<>();
  private final Map<String, Constant> byName = new HashMap<>();
  private final Set<Object> anonymous = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<Object> defined = Collections.newSetFromMap(new IdentityHashMap<>());

  Instances(Scope td, RecordClasses classes) {
    this.td = td;
    this.extension = td.extension();
    this.classes = classes;
  }

  /** Learns the names in a type's static fields or enum constants, and defines nothing yet. */
  List<Constant> register(Class<?> holder, boolean enumConstantsOnly) {
    List<Constant> constants = new ArrayList<>();
    for (Field field : holder.getDeclaredFields()) {
      int modifiers = field.getModifiers();
      boolean isVisible = Modifier.isStatic(modifiers) && !Modifier.isPrivate(modifiers);
      if (isVisible && !field.isSynthetic() && field.isEnumConstant() == enumConstantsOnly) {
        Named renamed = field.getAnnotation(Named.class);
        Constant constant =
            new Constant(
                renamed == null ? field.getName() : renamed.value(),
                Reflection.read(field, null),
                field);
        constants.add(constant);
        // An enum constant is named by its own enum, whatever else holds it.
        if (enumConstantsOnly || !(constant.value() instanceof Enum<?>)) {
          name(constant);
        }
      } else if (lacksStatic(field)) {
        Location at = extension.locate(DeclarationSite.of(holder).member(field.getName()));
        extension.report(
            AnnotationProblem.MISPLACED_ANNOTATION.at(
                at,
                "@Defs sees only static fields; make this one static, or private if it is no def"));
      }
    }
    return constants;
  }

  private static boolean lacksStatic(Field field) {
    return (field.getModifiers() & (Modifier.STATIC | Modifier.PRIVATE)) == 0
        && !field.isSynthetic()
        && !field.getDeclaringClass().isEnum();
  }

  /** Names the elements of lists, once every field has had its turn. */
  void registerElements(List<Constant> constants) {
    for (Constant constant : constants) {
      if (constant.value() instanceof List<?> elements) {
        int index = 0;
        for (Object element : elements) {
          if (element instanceof Record) {
            name(new Constant(constant.name() + "_" + index, element, constant.field()));
          }
          index++;
        }
      }
    }
  }

  private void name(Constant constant) {
    Object value = constant.value();
    if (value != null
        && isInstance(value)
        && named.putIfAbsent(value, constant) == null
        && anonymous.contains(value)) {
      extension.report(
          AnnotationProblem.LATE_DEFS.at(
              extension.locate(constant.site()),
              constant.name(),
              constant.field().getDeclaringClass().getSimpleName()));
    }
  }

  /** Makes a def of a constant that names an object, and a variable of any other. */
  void define(Constant constant) {
    Object value = constant.value();
    Constant owner = value == null ? null : named.get(value);
    if (value != null && owner != null && owner.field().equals(constant.field())) {
      defOf(value);
      return;
    }
    Location at = extension.locate(constant.site());
    Object converted =
        value instanceof List<?> elements
                && elements.isEmpty()
                && classes.typeOf(Property.of(constant.field())) instanceof TypeSyntax.ListOf type
            ? extension.expression(new Expression.ListLiteral(at, List.of(), type.element()))
            : convert(value, false, constant.site());
    // A variable takes its type from its value, so that of this constant is never read.
    extension.at(at, () -> td.defvar(Td.integer(constant.name()), converted));
  }

  /** The def of an object, which is anonymous if nothing has named it. */
  Rec defOf(Object value) {
    Class<?> type =
        value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
    classes.define(type);
    Constant constant = named.get(value);
    if (constant == null) {
      anonymous.add(value);
      return instance(value, type, null);
    }
    Constant first = byName.computeIfAbsent(constant.name(), unused -> constant);
    boolean isSecond = !first.field().equals(constant.field());
    // The second of a name gets another, so that its uses are not reported too.
    String name = isSecond ? constant.javaName() : constant.name();
    if (defined.add(value)) {
      Location at = extension.locate(constant.site());
      if (isSecond) {
        extension.report(
            AnnotationProblem.DUPLICATE_DEF
                .at(at, constant.javaName(), first.javaName(), first.name())
                .withNote(extension.locate(first.site()), "it was first defined here"));
      }
      extension.at(at, () -> td.def(name, instance(value, type, constant.site())));
    }
    return Td.def(name);
  }

  private Instance instance(Object value, Class<?> type, @Nullable DeclarationSite site) {
    List<Object> arguments = new ArrayList<>();
    int position = 0;
    for (Property property : classes.define(type)) {
      Object argument = Reflection.read(property.accessor(), value);
      if (argument != null || property.annotation(Default.class).isEmpty()) {
        DeclarationSite place =
            site != null && property.isStored() ? site.argument(position) : site;
        Object converted = convert(argument, property.annotation(Code.class).isPresent(), place);
        // After one that is left to its default, the arguments are named.
        arguments.add(
            arguments.size() == position ? converted : Td.named(property.name(), converted));
      }
      position++;
    }
    return Td.recordClass(RecordClasses.nameOf(type)).of(arguments.toArray());
  }

  private Object convert(@Nullable Object value, boolean isCode, @Nullable DeclarationSite site) {
    Object converted = convert(value, isCode);
    return site == null ? converted : extension.valueAt(extension.locate(site), converted);
  }

  private Object convert(@Nullable Object value, boolean isCode) {
    if (value == null) {
      return Td.UNSET;
    } else if (value instanceof List<?> elements) {
      return elements.stream().map(element -> convert(element, isCode)).toList();
    } else if (isCode && value instanceof String text) {
      return Td.code(text);
    }
    return isInstance(value) ? defOf(value) : value;
  }

  private static boolean isInstance(Object value) {
    return !(value instanceof Expressible) && (value instanceof Enum<?> || value instanceof Record);
  }
}
