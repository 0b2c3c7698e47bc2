package dev.jtablegen.generate.tables.model;

import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.model.AnyRecord;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads enums. */
final class EnumReader {
  private final Job job;
  private final Map<DefRecord, Enumeration> known = new HashMap<>();

  EnumReader(Job job) {
    this.job = job;
  }

  Enumeration generic(DefRecord def) {
    return known.computeIfAbsent(def, this::read);
  }

  private Enumeration read(DefRecord def) {
    RowClass rows = RowClass.filteredBy(job.records(), def);
    String type =
        def.has(UnderlyingType.FIELD) ? def.findString(UnderlyingType.FIELD).orElse("") : "";
    List<Enumeration.Entry> entries = entries(def, rows, "NameField", "ValueField");
    Enumeration enumeration = new Enumeration(def, def.name(), UnderlyingType.of(type), entries);
    reportRepeatedNames(enumeration);
    reportUnfitValue(enumeration);
    return enumeration;
  }

  /** A {@code SearchableTable} gets its enum unasked, and so may leave it unusable. */
  Enumeration legacy(RowClass rows) {
    AnyRecord source = rows.declaration();
    List<Enumeration.Entry> entries = entries(source, rows, "EnumNameField", "EnumValueField");
    return new Enumeration(source, source.name() + "Values", UnderlyingType.NONE, entries);
  }

  private List<Enumeration.Entry> entries(
      AnyRecord source, RowClass rows, String nameSetting, String valueSetting) {
    String nameField = fieldNamedBy(source, nameSetting, rows);
    String valueField = fieldNamedBy(source, valueSetting, rows);
    List<Enumeration.Entry> entries = new ArrayList<>();
    for (DefRecord def : job.records().instancesOf(rows.declaration().name())) {
      String name = nameField.isEmpty() ? def.name() : def.getString(nameField);
      long value = valueField.isEmpty() ? 0 : def.getLong(valueField);
      int width =
          !valueField.isEmpty() && def.get(valueField) instanceof Value.Bits bits
              ? bits.width()
              : 0;
      entries.add(new Enumeration.Entry(def, name, value, width));
    }
    if (valueField.isEmpty()) {
      entries.sort(Comparator.comparing(Enumeration.Entry::name));
      for (int i = 0; i < entries.size(); i++) {
        entries.set(i, new Enumeration.Entry(entries.get(i).def(), entries.get(i).name(), i, 0));
      }
    }
    return entries;
  }

  private static String fieldNamedBy(AnyRecord source, String setting, RowClass rows) {
    String field = source.findString(setting).orElse("");
    if (!field.isEmpty()) {
      rows.requireField(field, source, setting);
    }
    return field;
  }

  private void reportUnfitValue(Enumeration enumeration) {
    UnderlyingType type = enumeration.type();
    for (Enumeration.Entry entry : enumeration.entries()) {
      if (!type.holds(entry.value())) {
        Diagnostic unfit =
            TableProblem.WIDE_ENUMERATOR
                .at(
                    entry.def().location(),
                    entry.name(),
                    entry.value(),
                    enumeration.name(),
                    type.spelling())
                .withNote(
                    enumeration.source().locationOf(UnderlyingType.FIELD), "the type is set here");
        job.diagnostics().report(entry.def().trace(unfit));
        return;
      }
    }
  }

  private void reportRepeatedNames(Enumeration enumeration) {
    List<Enumeration.Entry> inSourceOrder = new ArrayList<>(enumeration.entries());
    inSourceOrder.sort(Comparator.comparingInt(entry -> entry.def().id()));
    Map<String, DefRecord> owners = new HashMap<>();
    for (Enumeration.Entry entry : inSourceOrder) {
      DefRecord first = owners.putIfAbsent(entry.name(), entry.def());
      if (first != null) {
        Diagnostic repeat =
            TableProblem.DUPLICATE_ENUMERATOR
                .at(entry.def().location(), enumeration.name(), entry.name())
                .withNote(first.location(), "the other is here");
        job.diagnostics().report(entry.def().trace(repeat));
      }
    }
  }
}
