package dev.jtablegen.syntax;

import dev.jtablegen.diagnostics.Location;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** An item in the body of a class or def. */
public sealed interface Member
    permits Member.Declaration,
        Member.Assignment,
        Statement.Defvar,
        Statement.Assert,
        Statement.Dump,
        Statement.Comment {
  Location location();

  /**
   * {@code type name = value}: a field, or a parameter of a class or multiclass. One marked with
   * the {@code field} keyword may stay unresolved in a def.
   */
  record Declaration(
      TypeSyntax type, Identifier name, @Nullable Expression value, boolean hasFieldKeyword)
      implements Member {
    @Override
    public Location location() {
      return name.location();
    }
  }

  /** <code>let mode field{bits} = value</code>; with no {@code bits} it sets the whole field. */
  record Assignment(Mode mode, Identifier field, List<Range> bits, Expression value)
      implements Member {
    /** What becomes of the value that the field has. */
    public enum Mode {
      REPLACE,
      APPEND,
      PREPEND;

      /** The word after {@code let}, if there is one. */
      public String keyword() {
        return this == REPLACE ? "" : name().toLowerCase(Locale.ROOT);
      }
    }

    public Assignment(Identifier field, List<Range> bits, Expression value) {
      this(Mode.REPLACE, field, bits, value);
    }

    @Override
    public Location location() {
      return field.location();
    }
  }
}
