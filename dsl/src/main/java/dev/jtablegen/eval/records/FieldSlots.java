package dev.jtablegen.eval.records;

import dev.jtablegen.model.Field;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Which field is in which slot. Records that gain the same fields in the same order share a layout,
 * and the first layout to extend another shares its arrays, so a record with n fields costs O(n).
 */
public final class FieldSlots {
  private static final int FIRST_CAPACITY = 8;

  final int size;

  /** Entries from {@code size} on belong to longer layouts. */
  private final FieldDef[] fields;

  /** An open-addressed table of slot + 1, which also lists the slots of those longer layouts. */
  private final int[] table;

  private @Nullable Map<String, FieldSlots> extensions;
  private @Nullable Map<FieldSlots, Merge> merges;
  private int @Nullable [] scratch;
  private @Nullable List<Field> view;

  /** The layout after inheriting, and the slot in it of each of the parent's fields. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Merge(FieldSlots layout, int[] slots) {}

  public FieldSlots() {
    this(0, new FieldDef[0], new int[1]);
  }

  private FieldSlots(int size, FieldDef[] fields, int[] table) {
    this.size = size;
    this.fields = fields;
    this.table = table;
  }

  /** Room for a number for each slot, for use within one call. */
  int[] scratch() {
    if (scratch == null) {
      scratch = new int[size];
    }
    return scratch;
  }

  public FieldDef field(int slot) {
    return fields[slot];
  }

  /** The same list for all records of this layout, unless threads race to make it. */
  List<Field> fields() {
    List<Field> known = view;
    if (known == null) {
      known = List.of(Arrays.copyOf(fields, size));
      view = known;
    }
    return known;
  }

  public List<String> names() {
    return fields().stream().map(Field::name).toList();
  }

  public boolean holds(int slot, String name) {
    return slot < size && fields[slot].isNamed(name);
  }

  /** The slot of a field, or -1. */
  public int slotOf(String name) {
    for (int probe = firstProbe(name, table);
        table[probe] != 0;
        probe = (probe + 1) & (table.length - 1)) {
      if (holds(table[probe] - 1, name)) {
        return table[probe] - 1;
      }
    }
    return -1;
  }

  /** This layout with a newly declared field at its end. */
  FieldSlots with(FieldDef field) {
    if (extensions == null) {
      extensions = new HashMap<>(2);
    }
    FieldSlots known = extensions.get(field.name);
    if (known != null
        && known.fields[size].type.equals(field.type)
        && known.fields[size].hasFieldKeyword() == field.hasFieldKeyword()) {
      return known;
    }
    FieldSlots extended = append(field);
    extensions.put(field.name, extended);
    return extended;
  }

  Merge merge(FieldSlots parent) {
    if (merges == null) {
      merges = new HashMap<>(2);
    }
    Merge known = merges.get(parent);
    if (known == null) {
      FieldSlots merged = this;
      int[] slots = new int[parent.size];
      for (int i = 0; i < slots.length; i++) {
        slots[i] = slotOf(parent.fields[i].name);
        if (slots[i] < 0) {
          slots[i] = merged.size;
          merged = merged.append(parent.fields[i]);
        }
      }
      known = new Merge(merged, slots);
      merges.put(parent, known);
    }
    return known;
  }

  private FieldSlots append(FieldDef field) {
    FieldDef[] newFields = fields;
    int[] newTable = table;
    if (size == fields.length || fields[size] != null) {
      newFields = new FieldDef[size + size / 2 + FIRST_CAPACITY];
      System.arraycopy(fields, 0, newFields, 0, size);
      newTable = new int[Integer.highestOneBit(newFields.length) * 4];
      for (int slot = 0; slot < size; slot++) {
        enter(newTable, fields[slot].name, slot);
      }
    }
    newFields[size] = field;
    enter(newTable, field.name, size);
    return new FieldSlots(size + 1, newFields, newTable);
  }

  private static void enter(int[] table, String name, int slot) {
    int probe = firstProbe(name, table);
    while (table[probe] != 0) {
      probe = (probe + 1) & (table.length - 1);
    }
    table[probe] = slot + 1;
  }

  /** Scatters the hashes of names such as F1, F2, ..., which would otherwise form long runs. */
  private static int firstProbe(String name, int[] table) {
    int hash = name.hashCode() * 0x9E3779B9;
    return (hash ^ hash >>> 16) & (table.length - 1);
  }
}
