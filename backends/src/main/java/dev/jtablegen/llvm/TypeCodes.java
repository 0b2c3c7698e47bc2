package dev.jtablegen.llvm;

import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The bytes in which LLVM's C++ keeps the signatures of intrinsics. Each type lists its own in
 * {@code Sig}, where a number above 255 is a placeholder for something that depends on the other
 * types. Each type that a mangled name spells has a slot, counted from 0.
 */
public final class TypeCodes {
  private static final int OWN_SLOT_AND_KIND = 1;
  private static final int MATCHED_SLOT_AS_MATCH = 2;
  private static final int MATCHED_SLOT_AND_KIND = 3;
  private static final int OWN_SLOT = 4;
  private static final int MATCHED_SLOT = 5;

  private static final int KIND_BITS = 3;
  private static final int MATCH_KIND = 7;
  public static final int MAX_SLOTS = 1 << (Byte.SIZE - KIND_BITS);

  /** A type that stands for any of several, and its slot. */
  public record Overload(DefRecord type, int slot) {}

  private TypeCodes() {}

  /** The name of each code, by its number. */
  public static SortedMap<Integer, String> names(RecordSet records) {
    SortedMap<Integer, String> names = new TreeMap<>();
    for (DefRecord code : records.instancesOf("IIT_Base")) {
      names.put(code.getInt("Number"), code.name());
    }
    return names;
  }

  /** The number of each kind of overloaded type, by its name; none if the header is missing. */
  public static Map<String, Value> argumentKinds(RecordSet records) {
    Map<String, Value> numbers = new LinkedHashMap<>();
    DefRecord kinds = records.findDef("ArgKind").orElse(null);
    for (int i = 0; kinds != null && i < kinds.fields().size(); i++) {
      numbers.put(kinds.fields().get(i).name(), kinds.valueAt(i));
    }
    return numbers;
  }

  /** The list of codes that a signature starts with, for each number of results. */
  public static List<Value> starts(RecordSet records) {
    return records.globals().get("IIT_RetNumbers") instanceof Value.ListOf list
        ? list.elements()
        : List.of();
  }

  /** The byte for an element of the {@code Sig} of the type in {@code slot}. */
  public static int fill(long code, int slot, List<Overload> overloads) {
    int low = (int) code & 0xFF;
    return switch ((int) code >> Byte.SIZE) {
      case OWN_SLOT_AND_KIND -> slot << KIND_BITS | low;
      case MATCHED_SLOT_AS_MATCH -> overloads.get(low).slot << KIND_BITS | MATCH_KIND;
      case MATCHED_SLOT_AND_KIND ->
          overloads.get(low).slot << KIND_BITS | overloads.get(low).type.getInt("ArgCode");
      case OWN_SLOT -> slot;
      case MATCHED_SLOT -> overloads.get(low).slot;
      default -> low;
    };
  }
}
