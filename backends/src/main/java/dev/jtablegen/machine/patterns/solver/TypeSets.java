package dev.jtablegen.machine.patterns.solver;

import static java.util.Objects.requireNonNull;

import dev.jtablegen.machine.types.ValueType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Numbers the value types of a target, and makes sets of them. All threads share one. */
public final class TypeSets {
  private static final int MOST_TYPES_LISTED = 4;

  public final int modeCount;
  public final Bound integer;
  public final Bound floatingPoint;
  public final Bound vector;
  public final Bound pointer;

  final ValueType[] types;
  final TypeSet all;

  /** The types that some register class holds in some mode. */
  final TypeSet held;

  /** What an integer is called that is only known to be as wide as a pointer. */
  final @Nullable ValueType pointerType;

  private final Map<ValueType, Integer> indices = new HashMap<>();

  /** The partners of each type, in each relation and direction. Threads may both fill an entry. */
  private final Map<Relation, @Nullable TypeSet[]> partners = new EnumMap<>(Relation.class);

  public TypeSets(
      List<ValueType> types,
      @Nullable ValueType pointerType,
      Collection<ValueType> held,
      int modeCount) {
    this.types = types.toArray(new ValueType[0]);
    this.pointerType = pointerType;
    this.modeCount = modeCount;
    for (Relation relation : Relation.values()) {
      partners.put(relation, new TypeSet[2 * types.size()]);
    }
    List<ValueType> integers = new ArrayList<>();
    List<ValueType> scalarIntegers = new ArrayList<>();
    List<ValueType> floats = new ArrayList<>();
    List<ValueType> vectors = new ArrayList<>();
    for (ValueType type : types) {
      indices.put(type, indices.size());
      if (type.isInteger()) {
        integers.add(type);
      } else if (type.isFloat()) {
        floats.add(type);
      }
      if (type.isVector()) {
        vectors.add(type);
      } else if (type.isInteger()) {
        scalarIntegers.add(type);
      }
    }
    all = setOf(types);
    this.held = setOf(held);
    integer = family(integers, false, "an integer");
    floatingPoint = family(floats, false, "a floating-point type");
    vector = family(vectors, false, "a vector");
    pointer = family(scalarIntegers, true, "a pointer");
  }

  /** Any of the types that are listed for the mode. */
  public Bound anyOf(List<? extends Collection<ValueType>> typesByMode) {
    TypeSet[] sets = new TypeSet[modeCount];
    for (int mode = 0; mode < modeCount; mode++) {
      if (pointerType != null && typesByMode.get(mode).contains(pointerType)) {
        return pointer;
      }
      sets[mode] = setOf(typesByMode.get(mode));
    }
    return new Bound(sets, false, "");
  }

  /** The types to which some type within a bound is so related. */
  public Bound partnersOf(Bound bound, Relation relation) {
    TypeSet[] sets = new TypeSet[modeCount];
    for (int mode = 0; mode < modeCount; mode++) {
      sets[mode] = partnersOf(bound.byMode[mode], relation, true);
    }
    return new Bound(sets, false, "");
  }

  /** The types to which some member is so related, or, if not {@code forward}, the reverse. */
  TypeSet partnersOf(TypeSet members, Relation relation, boolean forward) {
    if (members.size == 1) {
      return partnersOf(members.first, relation, forward);
    }
    long[] union = noWords();
    for (int type = members.first; type >= 0; type = members.next(type + 1)) {
      partnersOf(type, relation, forward).addTo(union);
    }
    return new TypeSet(union);
  }

  private TypeSet partnersOf(int type, Relation relation, boolean forward) {
    @Nullable TypeSet[] rows = requireNonNull(partners.get(relation));
    int at = 2 * type + (forward ? 1 : 0);
    TypeSet known = rows[at];
    if (known == null) {
      List<ValueType> found = new ArrayList<>();
      for (ValueType other : types) {
        if (forward ? relation.holds(types[type], other) : relation.holds(other, types[type])) {
          found.add(other);
        }
      }
      known = setOf(found);
      rows[at] = known;
    }
    return known;
  }

  /** Such as "i32 or f32". Of a long list it shows the types that registers hold. */
  String spell(TypeSet set) {
    TypeSet shown = set.size > MOST_TYPES_LISTED && set.and(held).size > 0 ? set.and(held) : set;
    List<String> names = new ArrayList<>();
    for (int type = shown.first;
        type >= 0 && names.size() < MOST_TYPES_LISTED;
        type = shown.next(type + 1)) {
      names.add(types[type].name());
    }
    if (names.size() < set.size) {
      names.add("the like");
    }
    return names.isEmpty() ? "no type" : String.join(" or ", names);
  }

  private Bound family(List<ValueType> members, boolean isPointer, String name) {
    TypeSet[] sets = new TypeSet[modeCount];
    Arrays.fill(sets, setOf(members));
    return new Bound(sets, isPointer, name);
  }

  private TypeSet setOf(Collection<ValueType> members) {
    long[] words = noWords();
    for (ValueType member : members) {
      int index = indices.getOrDefault(member, -1);
      if (index >= 0) {
        words[index >> 6] |= 1L << index;
      }
    }
    return new TypeSet(words);
  }

  private long[] noWords() {
    return new long[(types.length >> 6) + 1];
  }
}
