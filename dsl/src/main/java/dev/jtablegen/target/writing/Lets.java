package dev.jtablegen.target.writing;

import dev.jtablegen.Assignable;
import dev.jtablegen.DefBuilder;
import dev.jtablegen.Extension;
import dev.jtablegen.Scope;
import dev.jtablegen.diagnostics.Location;
import java.util.ArrayList;
import java.util.List;

/** The lets of a def that is still to be made, each at the user's call that caused it. */
public final class Lets {
  private record Let(Location call, Assignable field, Object value) {}

  private final Extension extension;
  private final List<Let> lets = new ArrayList<>();

  public Lets(Scope td) {
    this.extension = td.extension();
  }

  /** Adds one for the running call. Of two lets of a field, the later wins. */
  public void add(Assignable field, Object value) {
    add(extension.here(), field, value);
  }

  public void add(Location call, Assignable field, Object value) {
    lets.add(new Let(call, field, value));
  }

  /** Gives them to a def, in the order in which they were added. */
  public void applyTo(DefBuilder def) {
    for (Let let : lets) {
      extension.at(let.call(), () -> def.let(let.field(), let.value()));
    }
  }
}
