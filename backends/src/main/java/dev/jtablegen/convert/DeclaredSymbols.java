package dev.jtablegen.convert;

import dev.jtablegen.Bindings;
import dev.jtablegen.Description;
import dev.jtablegen.Td;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Member;
import dev.jtablegen.syntax.Statement;
import dev.jtablegen.syntax.TypeSyntax;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the whole description declares, and in which file. */
final class DeclaredSymbols {
  private final RecordSet records;
  private final Observations observations;
  private final Map<String, TypeSyntax> aliases = new HashMap<>();
  private final Map<String, Symbol> classes = new LinkedHashMap<>();
  private final Map<String, Symbol> multiclasses = new LinkedHashMap<>();

  /** By file and key, the first of each. */
  private final Map<List<String>, Symbol> fields = new LinkedHashMap<>();

  private final List<Symbol> variables = new ArrayList<>();

  /** The methods that converted code calls by their bare names, and the factories so far. */
  private final JavaNames methods = new JavaNames();

  DeclaredSymbols(ReadRoot root) {
    records = root.records;
    observations = root.observations;
    Stream.of(
            Td.class.getMethods(),
            Description.class.getMethods(),
            Bindings.class.getDeclaredMethods())
        .flatMap(Stream::of)
        .forEach(method -> methods.reserve(method.getName()));
    scan(root.description);
  }

  private void scan(Iterable<Statement> statements) {
    for (Statement statement : statements) {
      String file = statement.location().file();
      if (statement instanceof Statement.ClassDefinition definition) {
        String name = definition.name();
        Factory factory = factory(name, "class", definition.parameters());
        classes.put(name, new Symbol(Symbol.Kind.CLASS, name, null, file, factory));
        scanMembers(definition.members());
      } else if (statement instanceof Statement.Def def) {
        scanMembers(def.members());
      } else if (statement instanceof Statement.Multiclass multiclass) {
        String name = multiclass.name();
        Factory factory = factory(name, "multiclass", multiclass.parameters());
        multiclasses.put(name, new Symbol(Symbol.Kind.MULTICLASS, name, null, file, factory));
      } else if (statement instanceof Statement.Deftype deftype) {
        aliases.put(deftype.name(), expand(deftype.type()));
      } else if (statement instanceof Statement.Defset defset) {
        variables.add(new Symbol(Symbol.Kind.VARIABLE, defset.name(), expand(defset.type()), file));
      } else if (statement instanceof Statement.Defvar defvar
          && records.globals().containsKey(defvar.name())) {
        variables.add(
            new Symbol(
                Symbol.Kind.VARIABLE, defvar.name(), observations.typeOf(defvar.value()), file));
      }
      scan(statement.nested());
    }
  }

  private void scanMembers(List<Member> members) {
    for (Member member : members) {
      if (member instanceof Member.Declaration declaration) {
        field(declaration.name().text(), expand(declaration.type()), member.location());
      }
    }
  }

  private @Nullable Factory factory(String name, String kind, List<Member.Declaration> declared) {
    List<Factory.Parameter> parameters = new ArrayList<>();
    int required = 0;
    for (Member.Declaration parameter : declared) {
      parameters.add(
          new Factory.Parameter(parameter.name().text(), DslType.of(expand(parameter.type()))));
      if (parameter.value() == null || parameter.value() instanceof Expression.Unset) {
        required = parameters.size();
      }
    }
    if (parameters.isEmpty() || required > Factory.MAX_REQUIRED) {
      return null;
    }
    return new Factory(
        methods.claim(Splitter.isPartName(name) ? name + "_" + kind : name, kind),
        parameters.subList(0, required),
        parameters.subList(required, parameters.size()));
  }

  /** The type with what each {@code deftype} stands for in its place. */
  TypeSyntax expand(TypeSyntax type) {
    if (type instanceof TypeSyntax.ListOf list) {
      return new TypeSyntax.ListOf(expand(list.element()));
    }
    return type instanceof TypeSyntax.Named named
        ? aliases.getOrDefault(named.name().text(), type)
        : type;
  }

  Symbol recordClass(String name) {
    return Objects.requireNonNull(classes.get(name), name);
  }

  /** A multiclass or, as in a defm after its first parent, a class if there is one of that name. */
  Symbol parent(String name, boolean mustBeMulticlass) {
    Symbol multiclass = multiclasses.get(name);
    return multiclass == null || (!mustBeMulticlass && classes.containsKey(name))
        ? recordClass(name)
        : multiclass;
  }

  /** A def belongs to the file of the outermost defm that made it. */
  Symbol def(String name, Location use) {
    Optional<DefRecord> def = records.findDef(name);
    List<Location> defms = def.map(DefRecord::instantiations).orElse(List.of());
    Location made =
        defms.isEmpty() ? def.map(DefRecord::location).orElse(use) : defms.get(defms.size() - 1);
    return new Symbol(Symbol.Kind.DEF, name, null, made.file());
  }

  /** The fields of one file that have the same name and Java type share the first one's symbol. */
  Symbol field(String name, TypeSyntax type, Location declaration) {
    Symbol wanted = new Symbol(Symbol.Kind.FIELD, name, type, declaration.file());
    return fields.computeIfAbsent(List.of(wanted.file(), wanted.key()), unused -> wanted);
  }

  List<Symbol> fields(String name) {
    return fields.values().stream().filter(field -> field.name().equals(name)).toList();
  }

  /** Every class, multiclass, field, global variable and named def. */
  List<Symbol> all() {
    List<Symbol> all = new ArrayList<>(classes.values());
    all.addAll(multiclasses.values());
    all.addAll(fields.values());
    all.addAll(variables);
    for (DefRecord def : records.defs()) {
      if (!def.isAnonymous()) {
        all.add(def(def.name(), def.location()));
      }
    }
    return all;
  }
}
