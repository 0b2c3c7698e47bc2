package dev.jtablegen.target;

import dev.jtablegen.Def;
import dev.jtablegen.Rec;
import dev.jtablegen.target.instructions.CompoundRecords;
import java.util.List;
import java.util.stream.Stream;

/**
 * The kind of operand that is made of others, as an address is of a base and an offset. Each method
 * returns another kind, and a kind is defined when an instruction first has it.
 */
public final class CompoundKind implements Kind {
  private final CompoundRecords records;
  private final List<Kind> kinds;
  private final List<String> names;

  /** What an instruction calls the parts. */
  final List<String> fields;

  CompoundKind(CompoundRecords records) {
    this(records, List.of(), List.of(), List.of());
  }

  private CompoundKind(
      CompoundRecords records, List<Kind> kinds, List<String> names, List<String> fields) {
    this.records = records;
    this.kinds = kinds;
    this.names = names;
    this.fields = fields;
  }

  /** Adds a part, by its name in the text. An encoding places it by that name too. */
  public CompoundKind part(Kind kind, String name) {
    return new CompoundKind(records, plus(kinds, kind), plus(names, name), plus(fields, name));
  }

  /** Adds a part whose kind is a def. */
  public CompoundKind part(Rec kind, String name) {
    return part(() -> kind, name);
  }

  /** The same kind, for an instruction whose encoding has other names for the parts. */
  public CompoundKind as(String... partNames) {
    records.checkCount(names.size(), partNames.length);
    return new CompoundKind(records, kinds, names, List.of(partNames));
  }

  @Override
  public Def toKind() {
    return records.define(kinds, names);
  }

  private static <T> List<T> plus(List<T> list, T last) {
    return Stream.concat(list.stream(), Stream.of(last)).toList();
  }
}
