package dev.jtablegen.convert;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.syntax.Member;
import dev.jtablegen.syntax.Statement;
import dev.jtablegen.syntax.TypeSyntax;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the whole description declares, and in which file. */
final class DeclaredSymbols {
  private final RecordSet records;
  private final Map<String, TypeSyntax> aliases = new HashMap<>();
  private final Map<String, Location> multiclasses = new HashMap<>();
  private final Map<String, List<Symbol>> fields = new HashMap<>();

  DeclaredSymbols(Iterable<Statement> description, RecordSet records) {
    this.records = records;
    scan(description);
  }

  private void scan(Iterable<Statement> statements) {
    for (Statement statement : statements) {
      if (statement instanceof Statement.ClassDefinition definition) {
        scanMembers(definition.members());
      } else if (statement instanceof Statement.Def def) {
        scanMembers(def.members());
      } else if (statement instanceof Statement.Multiclass multiclass) {
        multiclasses.put(multiclass.name(), multiclass.location());
      } else if (statement instanceof Statement.Deftype deftype) {
        aliases.put(deftype.name(), expand(deftype.type()));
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
    return new Symbol(
        Symbol.Kind.CLASS, name, null, records.findClass(name).orElseThrow().location().file(), 0);
  }

  /** A multiclass or, as in a defm after its first parent, a class if there is one of that name. */
  Symbol parent(String name, boolean mustBeMulticlass) {
    Location multiclass = multiclasses.get(name);
    return multiclass == null || (!mustBeMulticlass && records.findClass(name).isPresent())
        ? recordClass(name)
        : new Symbol(Symbol.Kind.MULTICLASS, name, null, multiclass.file(), 0);
  }

  /** A def belongs to the file of the outermost defm that made it. */
  Symbol def(String name, Location use) {
    Optional<DefRecord> def = records.findDef(name);
    List<Location> defms = def.map(DefRecord::instantiations).orElse(List.of());
    Location made =
        defms.isEmpty() ? def.map(DefRecord::location).orElse(use) : defms.get(defms.size() - 1);
    return new Symbol(Symbol.Kind.DEF, name, null, made.file(), 0);
  }

  /** Fields that have the same name and type share a constant, in the first file that has one. */
  Symbol field(String name, TypeSyntax type, Location use) {
    List<Symbol> known = fields.computeIfAbsent(name, unused -> new ArrayList<>());
    Symbol wanted = new Symbol(Symbol.Kind.FIELD, name, type, use.file(), known.size());
    for (Symbol field : known) {
      if (field.key().equals(wanted.key())) {
        return field;
      }
    }
    known.add(wanted);
    return wanted;
  }

  List<Symbol> fields(String name) {
    return fields.getOrDefault(name, List.of());
  }
}
