package dev.jtablegen;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.host.CallSite;
import dev.jtablegen.scoping.Locals;
import dev.jtablegen.syntax.Identifier;
import dev.jtablegen.syntax.Reference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The name of a class or multiclass, with the arguments that a call gave it. */
final class ParentCall {
  private record Argument(@Nullable String name, Passed value) {}

  private final String name;
  private final @Nullable Location call;
  private final List<Argument> arguments = new ArrayList<>();

  /** No arguments, and so no call. */
  ParentCall(String name) {
    this.name = name;
    this.call = null;
  }

  /** The arguments of the running call, where a {@link Setting} is a named one. */
  ParentCall(String name, Object @Nullable [] values) {
    Location here = CallSite.here();
    this.name = name;
    this.call = here;
    for (Object value : values == null ? new Object[1] : values) {
      arguments.add(
          value instanceof Setting setting && setting.isWhole()
              ? new Argument(setting.name(), setting.value())
              : new Argument(null, Passed.of(value, here, arguments.size())));
    }
  }

  static ParentCall of(@Nullable Parent parent) {
    if (parent instanceof Instance instance) {
      return instance.arguments;
    } else if (parent instanceof Multiclass.Call call) {
      return call.arguments;
    }
    return new ParentCall(Require.nonNull(parent, "the class or multiclass").name());
  }

  String name() {
    return name;
  }

  Reference toSyntax(Locals locals, Location use) {
    List<Reference.Argument> written = new ArrayList<>(arguments.size());
    for (Argument argument : arguments) {
      Passed value = argument.value();
      Identifier parameter =
          argument.name() == null
              ? null
              : new Identifier(value.location(), locals.parameter(name, argument.name()));
      written.add(new Reference.Argument(parameter, value.toSyntax(locals)));
    }
    return new Reference(new Identifier(call == null ? use : call, name), written);
  }
}
