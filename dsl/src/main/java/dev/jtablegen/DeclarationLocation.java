package dev.jtablegen;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.diagnostics.SourceText;
import java.util.Optional;
import java.util.function.Function;

/** A {@link DeclarationSite}, which the host is asked to find only when it is shown. */
record DeclarationLocation(
    DeclarationSite site, Function<DeclarationSite, Optional<Location>> places)
    implements Location {
  @Override
  public String file() {
    return placed().file();
  }

  @Override
  public int line() {
    return placed().line();
  }

  @Override
  public int column() {
    return placed().column();
  }

  @Override
  public String lineText() {
    return placed().lineText();
  }

  @Override
  public String toString() {
    return file() + ":" + line();
  }

  /** Without the source there is no line to show, so the names of the class and member stand in. */
  private Location placed() {
    return places
        .apply(site)
        .orElseGet(
            () -> {
              StringBuilder name = new StringBuilder(site.className());
              site.steps().stream()
                  .filter(step -> step.kind() == DeclarationSite.Kind.MEMBER)
                  .forEach(step -> name.append('.').append(step.name()));
              return new SourceText(name.toString(), "").at(0);
            });
  }
}
