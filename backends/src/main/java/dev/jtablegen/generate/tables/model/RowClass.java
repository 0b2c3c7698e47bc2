package dev.jtablegen.generate.tables.model;

import dev.jtablegen.model.AnyRecord;
import dev.jtablegen.model.ClassRecord;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Field;
import dev.jtablegen.model.RecordSet;
import java.util.List;

/** The class that a table or an enum takes its defs from, which are not sorted. */
record RowClass(ClassRecord declaration, List<DefRecord> defs) {
  static RowClass of(RecordSet records, ClassRecord declaration) {
    return new RowClass(declaration, records.unsortedInstancesOf(declaration.name()));
  }

  /** The class that {@code user} names as its {@code FilterClass}. */
  static RowClass filteredBy(RecordSet records, DefRecord user) {
    String name = user.getString("FilterClass");
    ClassRecord declaration = records.findClass(name).orElse(null);
    if (declaration == null) {
      throw TableProblem.UNKNOWN_FILTER_CLASS
          .at(user.locationOf("FilterClass"), user.name(), name)
          .suggesting(name, records.classes().stream().map(ClassRecord::name).toList())
          .toException();
    }
    return of(records, declaration);
  }

  /** Blames {@code user}'s {@code setting}, and not each def, for a field that none of them has. */
  void requireField(String field, AnyRecord user, String setting) {
    if (declaration.has(field) || defs.isEmpty() || defs.stream().anyMatch(def -> def.has(field))) {
      return;
    }
    throw TableProblem.UNKNOWN_COLUMN
        .at(user.locationOf(setting), user.name(), field, declaration.name())
        .suggesting(field, defs.get(0).fields().stream().map(Field::name).toList())
        .toException();
  }
}
