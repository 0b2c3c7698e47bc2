package dev.jtablegen.annotated;

import dev.jtablegen.Computed;
import dev.jtablegen.Default;
import dev.jtablegen.Extension;
import dev.jtablegen.RecordClass;
import dev.jtablegen.diagnostics.DeclarationSite;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.scoping.Locals;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Identifier;
import dev.jtablegen.syntax.Member;
import dev.jtablegen.syntax.Reference;
import dev.jtablegen.syntax.Statement;
import dev.jtablegen.syntax.TypeSyntax;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Defines the class of each Java type once, after the classes that it mentions. */
final class RecordClasses {
  private final Extension extension;
  private final Texts texts;
  private final Consumer<Class<?>> whenDefined;
  private final PropertyTypes types;
  private final Map<Class<?>, List<Property>> properties = new HashMap<>();
  private final Map<String, Class<?>> typesByName = new HashMap<>();
  private final Set<Class<?>> undeclared = new HashSet<>();

  RecordClasses(Extension extension, Texts texts, Consumer<Class<?>> whenDefined) {
    this.extension = extension;
    this.texts = texts;
    this.whenDefined = whenDefined;
    this.types = new PropertyTypes(texts, this::mention);
  }

  static boolean isRecordClass(Class<?> type) {
    return type.isEnum()
        || (type.isAnnotationPresent(RecordClass.class) && (type.isRecord() || type.isInterface()));
  }

  static String nameOf(Class<?> type) {
    RecordClass annotation = type.getAnnotation(RecordClass.class);
    return annotation == null || annotation.name().isEmpty()
        ? type.getSimpleName()
        : annotation.name();
  }

  /** Returns the fields that Java gives values to, in the order of the class's parameters. */
  List<Property> define(Class<?> type) {
    List<Property> known = properties.get(type);
    if (known != null) {
      return known;
    }
    List<Property> all = new ArrayList<>(Property.allOf(type));
    properties.put(type, all);
    undeclared.add(type);
    Location at = texts.locate(DeclarationSite.of(type));
    List<Statement> made = new ArrayList<>();
    extension.independently(() -> made.add(definition(type, all, at)));
    undeclared.remove(type);
    if (made.isEmpty()) {
      // So that neither the uses of the class nor their values are reported too.
      made.add(new Statement.Invalid(at, nameOf(type)));
      all.clear();
    }
    extension.add(made.get(0));
    whenDefined.accept(type);
    return all;
  }

  /** The TableGen type of a member, whose classes are defined if they are not yet. */
  TypeSyntax typeOf(Property property) {
    return types.of(property);
  }

  Set<Class<?>> defined() {
    return properties.keySet();
  }

  /** A class that is mentioned while it is being defined is declared ahead. */
  private String mention(Class<?> type) {
    if (undeclared.remove(type)) {
      Location at = texts.locate(DeclarationSite.of(type));
      extension.add(
          new Statement.ClassDefinition(at, nameOf(type), List.of(), List.of(), List.of()));
    }
    define(type);
    return nameOf(type);
  }

  private Statement definition(Class<?> type, List<Property> all, Location at) {
    if (!isRecordClass(type)) {
      throw AnnotationProblem.NOT_A_RECORD_CLASS.failure(at, type.getSimpleName());
    }
    checkComputedMethods(type);
    // TableGen would take a first class that has no fields for a declaration of the second.
    Class<?> first = typesByName.putIfAbsent(nameOf(type), type);
    if (first != null) {
      throw AnnotationProblem.DUPLICATE_NAME.failure(
          at, type.getName(), first.getName(), nameOf(type));
    }
    // Where fields are out of scope, in the header, their names stand for their parameters.
    Substitution inHeader =
        new Substitution(
            name -> !type.isInterface() && all.stream().map(Property::name).anyMatch(name::equals),
            name -> new Expression.Name(name.location(), Locals.parameterFor(name.text())));
    List<Reference> parents = parents(type, at).stream().map(inHeader::inArguments).toList();
    List<Member.Declaration> parameters = new ArrayList<>();
    List<Member> members = new ArrayList<>();
    for (Property property : all) {
      if (type.isInterface() && property.accessor().getDeclaringClass() != type) {
        continue;
      }
      Location place = texts.locate(property.site());
      Identifier name = Locals.declare(property.name(), "field", place);
      TypeSyntax fieldType = types.of(property);
      DeclarationSite site = property.siteOf(Default.class).attribute("value", 0);
      Optional<Default> given = property.annotation(Default.class);
      Expression value =
          given.map(text -> inHeader.in(texts.expression(text.value(), site))).orElse(null);
      if (!type.isInterface()) {
        String parameter = Locals.parameterFor(name.text());
        parameters.add(
            new Member.Declaration(fieldType, new Identifier(place, parameter), value, false));
        value = new Expression.Name(place, parameter);
      }
      members.add(new Member.Declaration(fieldType, name, value, false));
    }
    members.addAll(texts.computed(type));
    members.addAll(texts.checks(type));
    String name = Locals.declare(nameOf(type), "class", at).text();
    return new Statement.ClassDefinition(at, name, parameters, parents, members);
  }

  private List<Reference> parents(Class<?> type, Location at) {
    List<Reference> parents = new ArrayList<>();
    for (Class<?> parent : Property.parentsOf(type)) {
      define(parent);
      parents.add(new Reference(new Identifier(at, nameOf(parent)), List.of()));
    }
    RecordClass annotation = type.getAnnotation(RecordClass.class);
    String[] written = annotation == null ? new String[0] : annotation.parents();
    DeclarationSite site = DeclarationSite.of(type).annotation(RecordClass.class);
    for (int i = 0; i < written.length; i++) {
      parents.addAll(texts.parents(written[i], site.attribute("parents", i)));
    }
    return parents;
  }

  private void checkComputedMethods(Class<?> type) {
    for (Method method : type.getDeclaredMethods()) {
      Computed computed = method.getAnnotation(Computed.class);
      if (computed != null
          && !method.isSynthetic()
          && (!Property.isGetter(method) || computed.value().length > 0)) {
        DeclarationSite site = DeclarationSite.of(type).member(method.getName());
        throw AnnotationProblem.MISPLACED_ANNOTATION.failure(
            texts.locate(site.annotation(Computed.class)),
            "on a method, @Computed has no text, and the method takes nothing and is not static");
      }
    }
  }
}
