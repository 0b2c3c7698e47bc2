package dev.jtablegen.eval.records;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.terms.BitsTerm;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.eval.terms.UnsetTerm;
import dev.jtablegen.model.Field;
import dev.jtablegen.model.Type;
import org.jspecify.annotations.Nullable;

/** The declaration of a field, shared by all the records that inherit it. */
public final class FieldDef implements Field {
  public final String name;
  public final TermType type;
  private final boolean hasFieldKeyword;
  private final int nameHash;

  /** The innermost pass that is working out the value of this field. */
  @Nullable FieldPass inProgress;

  /** Belongs to {@link RecordPrinter}. */
  RecordPrinter.@Nullable Memory printed;

  public FieldDef(String name, TermType type, boolean hasFieldKeyword) {
    this.name = name;
    this.nameHash = name.hashCode();
    this.type = type;
    this.hasFieldKeyword = hasFieldKeyword;
  }

  /**
   * The form in which a field or parameter of this type holds a value, or null if it cannot. Bits
   * are held one by one, so that each can be set apart.
   */
  public static @Nullable Term hold(TermType type, Term value, Location location) {
    Term cast = value.castTo(type, location);
    if (cast == null || type.kind != Type.Kind.BITS || cast instanceof BitsTerm) {
      return cast;
    }
    return BitsTerm.spread(cast, type.width);
  }

  /** Mostly decides without reading the characters, which are seldom in the cache. */
  boolean isNamed(String other) {
    return nameHash == other.hashCode() && name.equals(other);
  }

  public static Term unset(TermType type) {
    return type.kind == Type.Kind.BITS
        ? BitsTerm.spread(UnsetTerm.LITERAL, type.width)
        : UnsetTerm.LITERAL;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public TermType type() {
    return type;
  }

  @Override
  public boolean hasFieldKeyword() {
    return hasFieldKeyword;
  }
}
