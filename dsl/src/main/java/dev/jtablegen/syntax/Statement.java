package dev.jtablegen.syntax;

import dev.jtablegen.diagnostics.Location;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A statement as written. Its location is that of the name it declares, or else its keyword. */
public sealed interface Statement {
  Location location();

  /** The statements directly inside this one, in order. */
  default Iterable<Statement> nested() {
    if (this instanceof Include include) {
      return include.body();
    } else if (this instanceof Let let) {
      return let.body();
    } else if (this instanceof Loop loop) {
      return loop.body();
    } else if (this instanceof Multiclass multiclass) {
      return multiclass.body();
    } else if (this instanceof Defset defset) {
      return defset.body();
    } else if (this instanceof If conditional) {
      return Stream.concat(conditional.then().stream(), conditional.otherwise().stream()).toList();
    }
    return List.of();
  }

  /** {@code class name<parameters> : parents { members }}. */
  record ClassDefinition(
      Location location,
      String name,
      List<Member.Declaration> parameters,
      List<Reference> parents,
      List<Member> members)
      implements Statement {}

  /**
   * {@code def name : parents { members }}. It is located at the first token of its name if that is
   * an identifier, and otherwise at its keyword. An identifier that starts the name and is not a
   * local variable or parameter stands for its own spelling.
   */
  record Def(
      Location location, @Nullable Expression name, List<Reference> parents, List<Member> members)
      implements Statement {}

  /** {@code multiclass name<parameters> : parents { body }}. */
  record Multiclass(
      Location location,
      String name,
      List<Member.Declaration> parameters,
      List<Reference> parents,
      List<Statement> body)
      implements Statement {}

  /** {@code defm name : parents}, where multiclasses come first and classes may follow. */
  record Defm(Location location, @Nullable Expression name, List<Reference> parents)
      implements Statement {}

  /** {@code defset type name = { body }}. */
  record Defset(Location location, TypeSyntax type, String name, List<Statement> body)
      implements Statement {}

  /** {@code deftype name = type}. */
  record Deftype(Location location, String name, TypeSyntax type) implements Statement {}

  /** {@code defvar name = value}. */
  record Defvar(Location location, String name, Expression value) implements Statement, Member {}

  /** {@code let assignments in body}. Only braces give the body a scope for its defvars. */
  record Let(
      Location location,
      List<Member.Assignment> assignments,
      List<Statement> body,
      boolean hasBraces)
      implements Statement {}

  /**
   * {@code foreach variable = values in body}. The values are ranges of ints, or a single range
   * with no end whose start is a list.
   */
  record Loop(Location location, Identifier variable, List<Range> values, List<Statement> body)
      implements Statement {}

  /** {@code if condition then ... else ...}. */
  record If(
      Location location, Expression condition, List<Statement> then, List<Statement> otherwise)
      implements Statement {}

  /** {@code assert condition, message}, located at the start of its condition. */
  record Assert(Location location, Expression condition, Expression message)
      implements Statement, Member {}

  /** {@code dump message}. */
  record Dump(Location location, Expression message) implements Statement, Member {}

  /**
   * {@code include "name"}, with the statements of the file that it found. They can be iterated
   * while the reader is still producing them. The {@code macros} are those that the command line
   * and the including files had defined by then. Statements that come from Java have an empty
   * {@code file}.
   */
  record Include(
      Location location, String name, String file, Iterable<Statement> body, List<String> macros)
      implements Statement {
    public Include(Location location, String name, String file, Iterable<Statement> body) {
      this(location, name, file, body, List.of());
    }
  }

  /** A comment with its markers, or a blank line if {@code text} is empty. It has no effect. */
  record Comment(Location location, String text, boolean endsPreviousLine)
      implements Statement, Member {}

  /**
   * Stands for a statement whose error is already reported. Uses of the {@code name} that it would
   * have declared are then not reported as well; with no name, as for a missing include, no unknown
   * name is.
   */
  record Invalid(Location location, @Nullable String name) implements Statement {}
}
