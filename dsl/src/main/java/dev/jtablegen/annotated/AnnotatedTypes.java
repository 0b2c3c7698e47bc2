package dev.jtablegen.annotated;

import dev.jtablegen.Check;
import dev.jtablegen.Computed;
import dev.jtablegen.Defs;
import dev.jtablegen.Defvar;
import dev.jtablegen.Description;
import dev.jtablegen.Expander;
import dev.jtablegen.Expands;
import dev.jtablegen.Rec;
import dev.jtablegen.RecClass;
import dev.jtablegen.RecordClass;
import dev.jtablegen.Scope;
import dev.jtablegen.Table;
import dev.jtablegen.TableGen;
import dev.jtablegen.Td;
import dev.jtablegen.annotated.Instances.Constant;
import dev.jtablegen.diagnostics.DeclarationSite;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.scoping.Locals;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Statement;
import dev.jtablegen.td.TdReader;
import java.lang.annotation.Annotation;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The annotated types of one evaluation. {@link Scope#include(Class...)} is the way to it. */
public final class AnnotatedTypes {
  private static final Set<Class<?>> DEFINING =
      Set.of(
          RecordClass.class,
          Defs.class,
          Table.class,
          Computed.class,
          Check.class,
          Check.All.class,
          Defvar.class,
          Defvar.All.class);

  private final Scope td;
  private final Texts texts;
  private final RecordClasses classes;
  private final Instances instances;
  private final Set<Class<?>> included = new HashSet<>();
  private final Map<String, Location> tables = new LinkedHashMap<>();

  public AnnotatedTypes(Scope td, TdReader reader) {
    this.td = td;
    this.texts = new Texts(reader, td.extension());
    this.classes = new RecordClasses(td.extension(), texts, this::defineEnumConstants);
    this.instances = new Instances(td, classes);
  }

  /** The annotated types among {@code types} and nested in them, in source order. */
  public static List<Class<?>> within(List<Class<?>> types) {
    Set<Class<?>> found = new LinkedHashSet<>();
    for (Class<?> type : types) {
      if (isAnnotated(type)) {
        found.add(type);
      }
      Map<Class<?>, List<Class<?>>> nested = new HashMap<>();
      Map<Class<?>, Integer> lines = new HashMap<>();
      for (Class<?> member : type.getDeclaredClasses()) {
        List<Class<?>> inside =
            Description.class.isAssignableFrom(member) || member.isAnnotationPresent(TableGen.class)
                ? List.of()
                : within(List.of(member));
        if (!inside.isEmpty()) {
          nested.put(member, inside);
          lines.put(member, ClassOutline.of(member).firstLine());
        }
      }
      nested.keySet().stream()
          .sorted(Comparator.<Class<?>, Integer>comparing(lines::get).thenComparing(Class::getName))
          .forEach(member -> found.addAll(nested.get(member)));
    }
    return List.copyOf(found);
  }

  private static boolean isAnnotated(Class<?> type) {
    return Stream.of(type.getAnnotations())
        .map(Annotation::annotationType)
        .anyMatch(kind -> DEFINING.contains(kind) || kind.isAnnotationPresent(Expands.class));
  }

  /** Runs the descriptions among {@code types}, and includes the annotated ones. */
  public void include(List<Class<?>> types, Location call) {
    boolean hasDescription = false;
    for (Class<?> type : types) {
      if (Description.class.isAssignableFrom(type)) {
        hasDescription = true;
        td.include((Description) Reflection.instantiate(type, call));
      }
    }
    List<Class<?>> annotated = within(types);
    TableGen settings = types.isEmpty() ? null : types.get(0).getAnnotation(TableGen.class);
    boolean hasImports = settings != null && settings.imports().length > 0;
    if (annotated.isEmpty() && !hasDescription && !hasImports && !types.isEmpty()) {
      td.extension()
          .report(AnnotationProblem.NOT_A_DESCRIPTION.at(call, types.get(0).getSimpleName()));
    }
    define(annotated);
  }

  /** Defines the classes and defs of the types that are new, then their variables and tables. */
  public void define(List<Class<?>> annotated) {
    Map<Class<?>, List<Constant>> fresh = new LinkedHashMap<>();
    for (Class<?> type : annotated) {
      if (included.add(type)) {
        boolean holdsDefs = type.isAnnotationPresent(Defs.class);
        fresh.put(type, holdsDefs ? instances.register(type, false) : List.of());
      }
    }
    fresh.values().forEach(instances::registerElements);
    fresh.forEach((type, constants) -> attempt(type, () -> defineRecords(type, constants)));
    fresh.keySet().forEach(type -> attempt(type, () -> defineVariables(type)));
    fresh.keySet().forEach(type -> attempt(type, () -> defineChecksAndTable(type)));
  }

  /** The class of a Java type, which is defined if it is not yet. */
  public RecClass classOf(Class<?> type) {
    classes.define(type);
    return Td.recordClass(RecordClasses.nameOf(type));
  }

  /** The def of an enum constant or a record. */
  public Rec defOf(Object instance) {
    return instances.defOf(instance);
  }

  /**
   * The binary names of the types that have joined this set of records. A class that was only
   * mentioned has not, if it has a table or defs that are still to be made.
   */
  public Set<String> names() {
    Set<String> names = new TreeSet<>();
    included.forEach(type -> names.add(type.getName()));
    for (Class<?> type : classes.defined()) {
      if (!type.isAnnotationPresent(Table.class) && !type.isAnnotationPresent(Defs.class)) {
        names.add(type.getName());
      }
    }
    return names;
  }

  /** Notes a table whose rows are chosen from all the defs of a class. */
  public void noteTable(String className, Location table) {
    tables.putIfAbsent(className, table);
  }

  /** The Java classes whose defs some table lists, each with the place of one such table. */
  public Map<Class<?>, Location> tabledClasses() {
    Map<Class<?>, Location> tabled = new TreeMap<>(Comparator.comparing(Class::getName));
    for (Class<?> type : classes.defined()) {
      String name = RecordClasses.nameOf(type);
      tables.forEach(
          (rows, table) -> {
            if (name.equals(rows)
                || td.records().findClass(name).filter(c -> c.isSubclassOf(rows)).isPresent()) {
              tabled.putIfAbsent(type, table);
            }
          });
    }
    // A supertype stands for its subtypes.
    List<Class<?>> all = List.copyOf(tabled.keySet());
    all.forEach(type -> tabled.keySet().removeIf(sub -> sub != type && type.isAssignableFrom(sub)));
    return tabled;
  }

  private void attempt(Class<?> type, Runnable work) {
    Location at = texts.locate(DeclarationSite.of(type));
    td.extension().independently(() -> td.extension().at(at, work));
  }

  private void defineRecords(Class<?> type, List<Constant> constants) {
    if (type.isAnnotationPresent(RecordClass.class)) {
      classes.define(type);
    }
    constants.forEach(instances::define);
    for (Annotation annotation : type.getAnnotations()) {
      Expands expands = annotation.annotationType().getAnnotation(Expands.class);
      if (expands != null) {
        expand(expands.value(), annotation, type);
      }
    }
  }

  @SuppressWarnings("unchecked") // An annotation names the expander that is written for it.
  private void expand(Class<? extends Expander<?>> expander, Annotation annotation, Class<?> type) {
    Location at = texts.locate(DeclarationSite.of(type).annotation(annotation.annotationType()));
    Expander<Annotation> instance = (Expander<Annotation>) Reflection.instantiate(expander, at);
    td.extension().at(at, () -> instance.expand(annotation, type, td));
  }

  private void defineEnumConstants(Class<?> type) {
    if (type.isEnum()) {
      instances.register(type, true).forEach(instances::define);
    }
  }

  private void defineVariables(Class<?> type) {
    Defvar[] variables = type.getAnnotationsByType(Defvar.class);
    for (int i = 0; i < variables.length; i++) {
      DeclarationSite site = DeclarationSite.of(type).annotation(Defvar.class, i);
      Location at = texts.locate(site.attribute("name", 0));
      String name = Locals.declare(variables[i].name(), "variable", at).text();
      Expression value = texts.expression(variables[i].value(), site.attribute("value", 0));
      td.extension().add(new Statement.Defvar(at, name, value));
    }
  }

  private void defineChecksAndTable(Class<?> type) {
    boolean isClass = type.isAnnotationPresent(RecordClass.class);
    if (!isClass) {
      texts.checks(type).forEach(td.extension()::add);
    }
    if (type.isAnnotationPresent(Table.class)) {
      Table table = type.getAnnotation(Table.class);
      Class<?> rows = table.rows() == void.class ? type : table.rows();
      noteTable(
          table.from().isEmpty() ? RecordClasses.nameOf(rows) : table.from(),
          texts.locate(DeclarationSite.of(type).annotation(Table.class)));
      new AnnotatedTable(td, texts, classes, type).define();
    } else if (!isClass && type.isAnnotationPresent(Computed.class)) {
      throw AnnotationProblem.MISPLACED_ANNOTATION.failure(
          texts.locate(DeclarationSite.of(type).annotation(Computed.class)),
          "@Computed is for a @RecordClass or a @Table");
    }
  }
}
