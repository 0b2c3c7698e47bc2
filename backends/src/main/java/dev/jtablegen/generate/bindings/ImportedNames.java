package dev.jtablegen.generate.bindings;

import dev.jtablegen.convert.Symbol;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.model.AnyRecord;
import dev.jtablegen.model.ClassRecord;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Field;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.Type;
import dev.jtablegen.syntax.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Follows the imports of one description, and names what each adds to the records. As in converted
 * Java, a name that is taken gets a suffix: a def has first choice, then a class, then a field.
 */
public final class ImportedNames {
  /**
   * One constant.
   *
   * @param summary what it stands for, as {@code .td} would declare it
   * @param record its class or def
   */
  public record Constant(String name, Symbol symbol, String summary, @Nullable AnyRecord record) {}

  private final RecordSet records;

  /**
   * Types that users' own code often names, and a statically imported constant would hide. Nothing
   * generated relies on this list, and a change to it renames constants that users refer to.
   */
  private final JavaNames names =
      new JavaNames(
          "Td",
          "Target",
          "ValueType",
          "List",
          "Map",
          "Set",
          "String",
          "Math",
          "System",
          "Integer",
          "Long");

  private final Set<AnyRecord> seenRecords = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<Symbol> seenFields = new HashSet<>();

  /** Takes a live view of the records. */
  public ImportedNames(RecordSet records) {
    this.records = records;
    Symbol.namesOfTd().forEach(names::reserve);
  }

  /**
   * The constants for an include that has just been evaluated. Every def is named, so that a name
   * does not depend on which defs are wanted.
   */
  public List<Constant> after(Statement include) {
    List<Constant> constants = new ArrayList<>();
    List<AnyRecord> fresh = new ArrayList<>();
    for (DefRecord def : records.defs()) {
      if (!def.isAnonymous() && seenRecords.add(def)) {
        fresh.add(def);
        constants.add(constant(Symbol.of(Symbol.Kind.DEF, def.name()), "", def));
      }
    }
    for (ClassRecord type : records.classes()) {
      if (seenRecords.add(type)) {
        fresh.add(type);
        constants.add(constant(Symbol.of(Symbol.Kind.CLASS, type.name()), "", type));
      }
    }
    addMulticlasses(include, constants);
    addFields(fresh, constants);
    records.globals().forEach((name, value) -> addField("", name, value.type(), constants));
    return constants;
  }

  private Constant constant(Symbol symbol, String summary, @Nullable AnyRecord record) {
    return new Constant(names.claim(symbol.name(), symbol.exactSuffix()), symbol, summary, record);
  }

  private void addMulticlasses(Statement statement, List<Constant> constants) {
    if (statement instanceof Statement.Multiclass multiclass) {
      constants.add(constant(Symbol.of(Symbol.Kind.MULTICLASS, multiclass.name()), "", null));
    } else {
      statement.nested().forEach(inner -> addMulticlasses(inner, constants));
    }
  }

  /** Of the types that fields of one name have, the one that most records have gets that name. */
  private void addFields(List<AnyRecord> owners, List<Constant> constants) {
    Map<String, Map<String, Use>> uses = new TreeMap<>();
    Set<List<Field>> layouts = Collections.newSetFromMap(new IdentityHashMap<>());
    for (AnyRecord owner : owners) {
      if (layouts.add(owner.fields())) {
        for (Field field : owner.fields()) {
          uses.computeIfAbsent(field.name(), unused -> new LinkedHashMap<>())
              .computeIfAbsent(
                  field.type().toString(), unused -> new Use(declarer(owner, field), field))
              .count++;
        }
      }
    }
    for (Map<String, Use> types : uses.values()) {
      types.values().stream()
          .sorted(Comparator.comparingInt(use -> -use.count))
          .forEach(use -> addField(use.owner, use.field.name(), use.field.type(), constants));
    }
  }

  private static String declarer(AnyRecord record, Field field) {
    for (ClassRecord ancestor : record.superclasses()) {
      if (ancestor.has(field.name())) {
        return ancestor.name();
      }
    }
    return record.name();
  }

  /** Takes no owner for a global variable, which the DSL names as it does a field. */
  private void addField(String owner, String name, Type type, List<Constant> constants) {
    String summary = type + " " + name + (owner.isEmpty() ? "" : " in " + owner);
    Symbol.ofField(name, type)
        .filter(seenFields::add)
        .ifPresent(field -> constants.add(constant(field, summary, null)));
  }

  private static final class Use {
    final String owner;
    final Field field;
    int count;

    Use(String owner, Field field) {
      this.owner = owner;
      this.field = field;
    }
  }
}
