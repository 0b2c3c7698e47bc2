package dev.jtablegen.host;

import dev.jtablegen.diagnostics.DeclarationSite;
import dev.jtablegen.diagnostics.DeferredLocation;
import dev.jtablegen.diagnostics.FixedLocation;
import dev.jtablegen.diagnostics.Location;
import java.util.Optional;
import java.util.function.Function;

/** A {@link DeclarationSite}, which the host is asked to find only when it is shown. */
record DeclarationLocation(
    DeclarationSite site, Function<DeclarationSite, Optional<Location>> places)
    implements DeferredLocation {
  @Override
  public Location placed() {
    return places.apply(site).orElseGet(this::byName);
  }

  @Override
  public String toString() {
    return file() + ":" + line();
  }

  /** Without the source there is no line to show, so the names of the class and member stand in. */
  private Location byName() {
    StringBuilder name = new StringBuilder(site.className());
    for (DeclarationSite.Step step : site.steps()) {
      if (step.kind() == DeclarationSite.Kind.MEMBER) {
        name.append('.').append(step.name());
      }
    }
    return new FixedLocation(name.toString(), 1, 1, "");
  }
}
