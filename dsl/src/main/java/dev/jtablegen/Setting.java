package dev.jtablegen;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.host.CallSite;
import dev.jtablegen.scoping.Locals;
import dev.jtablegen.syntax.Identifier;
import dev.jtablegen.syntax.Member;
import dev.jtablegen.syntax.Member.Assignment.Mode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code name = value}, in a {@code let} or as a named argument. {@code FIELD.is(value)} makes one.
 */
public final class Setting {
  /** A field, or some of its bits. */
  record Target(String name, @Nullable Span bits) {}

  private final Mode mode;
  private final Target target;
  private final Location location;
  private final Passed value;

  Setting(Target target, Location location, Passed value) {
    this(Mode.REPLACE, target, location, value);
  }

  private Setting(Mode mode, Target target, Location location, Passed value) {
    this.mode = mode;
    this.target = target;
    this.location = location;
    this.value = value;
  }

  /** Takes the value from the argument of {@code call} at {@code valueIndex}. */
  static Setting of(Assignable assignable, Object value, Location call, int valueIndex) {
    Location location = CallSite.argument(call, valueIndex - 1);
    return new Setting(targetOf(assignable), location, Passed.of(value, call, valueIndex));
  }

  /** One that adds the argument of the running call to the value that the field has. */
  static Setting joining(Mode mode, Field<?> field, Object value) {
    Location call = CallSite.here();
    return new Setting(mode, targetOf(field), call, Passed.of(value, call, 0));
  }

  String name() {
    return target.name();
  }

  Passed value() {
    return value;
  }

  boolean isWhole() {
    return target.bits() == null && mode == Mode.REPLACE;
  }

  Member.Assignment toSyntax(Locals locals) {
    Span bits = target.bits();
    return new Member.Assignment(
        mode,
        new Identifier(location, name()),
        bits == null ? List.of() : bits.toSyntax(locals),
        value.toSyntax(locals));
  }

  private static Target targetOf(Assignable assignable) {
    if (assignable instanceof BitsField.OneBit bit) {
      return bit.target;
    } else if (assignable instanceof BitsField.Slice slice) {
      return slice.target;
    }
    return new Target(((Field<?>) Require.nonNull(assignable, "the field")).name(), null);
  }
}
