package dev.jtablegen.eval.terms;

import dev.jtablegen.eval.records.ClassDef;
import dev.jtablegen.model.ClassRecord;
import dev.jtablegen.model.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A type, and the rules that relate types. */
public final class TermType implements Type {
  private static final ClassDef[] NO_CLASSES = {};

  public static final TermType BIT = new TermType(Kind.BIT, 0, null, NO_CLASSES);
  public static final TermType INT = new TermType(Kind.INT, 0, null, NO_CLASSES);
  public static final TermType STRING = new TermType(Kind.STRING, 0, null, NO_CLASSES);
  public static final TermType DAG = new TermType(Kind.DAG, 0, null, NO_CLASSES);
  public static final TermType UNSET = new TermType(Kind.UNSET, 0, null, NO_CLASSES);
  public static final TermType ANY_RECORD = new TermType(Kind.RECORD, 0, null, NO_CLASSES);
  public static final TermType INTS = INT.list();
  public static final TermType STRINGS = STRING.list();

  private static final TermType[] NARROW_BITS = new TermType[129];

  static {
    for (int width = 0; width < NARROW_BITS.length; width++) {
      NARROW_BITS[width] = new TermType(Kind.BITS, width, null, NO_CLASSES);
    }
  }

  public final Kind kind;
  public final int width;
  public final ClassDef[] classes;
  private final @Nullable TermType element;

  // These compare by content, so threads may race to make them.
  private @Nullable TermType list;
  private @Nullable ListTerm emptyList;

  private TermType(Kind kind, int width, @Nullable TermType element, ClassDef[] classes) {
    this.kind = kind;
    this.width = width;
    this.element = element;
    this.classes = classes;
  }

  public static TermType bits(int width) {
    return width < NARROW_BITS.length
        ? NARROW_BITS[width]
        : new TermType(Kind.BITS, width, null, NO_CLASSES);
  }

  public static TermType record(ClassDef... classes) {
    ClassDef[] sorted = classes.clone();
    Arrays.sort(sorted);
    return new TermType(Kind.RECORD, 0, null, sorted);
  }

  public TermType list() {
    if (list == null) {
      list = new TermType(Kind.LIST, 0, this, NO_CLASSES);
    }
    return list;
  }

  /** The list with no elements of this type. */
  public ListTerm emptyList() {
    if (emptyList == null) {
      emptyList = ListTerm.of(list());
    }
    return emptyList;
  }

  public boolean isNumeric() {
    return kind == Kind.INT || kind == Kind.BIT || kind == Kind.BITS;
  }

  public boolean isList() {
    return kind == Kind.LIST;
  }

  public boolean isRecord() {
    return kind == Kind.RECORD;
  }

  /** Whether every value of this type is, as it stands, a value of {@code other}. */
  @SuppressWarnings("ReferenceEquality") // Only a shortcut.
  public boolean isA(TermType other) {
    if (this == other) {
      return true;
    }
    if (kind != other.kind) {
      return false;
    }
    if (kind == Kind.LIST) {
      return element().isA(other.element());
    }
    for (ClassDef required : other.classes) {
      if (!derivesFrom(required)) {
        return false;
      }
    }
    return width == other.width;
  }

  /** Whether some values of this type convert to {@code other}. */
  public boolean convertsTo(TermType other) {
    if (isNumeric() && other.isNumeric()) {
      return kind == Kind.INT || other.kind == Kind.INT || bitCount() == other.bitCount();
    }
    return (isList() && other.isList()) ? element().convertsTo(other.element()) : isA(other);
  }

  private int bitCount() {
    return kind == Kind.BIT ? 1 : width;
  }

  public boolean derivesFrom(ClassDef ancestor) {
    for (ClassDef own : classes) {
      if (own.isOrDerivesFrom(ancestor)) {
        return true;
      }
    }
    return false;
  }

  /** A type for values of both types, preferring {@code other}; null if there is none. */
  public @Nullable TermType join(TermType other) {
    if (kind == Kind.UNSET || equals(other)) {
      return other;
    }
    if (isRecord() && other.isRecord()) {
      return other.isA(this) ? this : nearestCommonClasses(other);
    }
    if (convertsTo(other)) {
      return other;
    }
    if (other.kind == Kind.UNSET || other.convertsTo(this)) {
      return this;
    }
    TermType joined = isList() && other.isList() ? element().join(other.element()) : null;
    return joined == null ? null : joined.list();
  }

  private TermType nearestCommonClasses(TermType other) {
    List<ClassDef> common = new ArrayList<>();
    Deque<ClassDef> candidates = new ArrayDeque<>(Arrays.asList(classes));
    while (!candidates.isEmpty()) {
      ClassDef candidate = candidates.pop();
      if (other.derivesFrom(candidate)) {
        common.add(candidate);
      } else {
        candidates.addAll(Arrays.asList(candidate.draft.ancestry.parents));
      }
    }
    return record(common.toArray(NO_CLASSES));
  }

  @Override
  public Kind kind() {
    return kind;
  }

  @Override
  public int width() {
    return width;
  }

  @Override
  public TermType element() {
    return Objects.requireNonNull(element, "not a list type");
  }

  @Override
  public List<ClassRecord> classes() {
    return List.of(classes);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof TermType that
            && kind == that.kind
            && width == that.width
            && Objects.equals(element, that.element)
            && Arrays.equals(classes, that.classes));
  }

  @Override
  public int hashCode() {
    return kind.hashCode() + width + Objects.hashCode(element) * 31 + Arrays.hashCode(classes);
  }

  @Override
  public String toString() {
    return switch (kind) {
      case BIT -> "bit";
      case BITS -> "bits<" + width + ">";
      case INT -> "int";
      case STRING -> "string";
      case LIST -> "list<" + element + ">";
      case DAG -> "dag";
      case UNSET -> "?";
      case RECORD -> classes.length == 1 ? classes[0].name() : classList();
    };
  }

  private String classList() {
    StringJoiner names = new StringJoiner(", ", "{", "}");
    for (ClassDef each : classes) {
      names.add(each.name());
    }
    return names.toString();
  }
}
