package dev.jtablegen.host;

import dev.jtablegen.Description;
import dev.jtablegen.Descriptions;
import dev.jtablegen.Extension;
import dev.jtablegen.Scope;
import dev.jtablegen.diagnostics.DeclarationSite;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.Evaluator;
import dev.jtablegen.syntax.Statement;
import dev.jtablegen.td.TdReader;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Feeds a description to an evaluator, for hosts such as the annotation processor. Tests call
 * {@link Descriptions#evaluate} instead.
 */
public final class DescriptionRunner {
  private final DslRun dslRun;
  private final Scope scope;

  /**
   * Prepares one evaluation.
   *
   * @param places finds a call in its source file, when a message needs it; a host without the
   *     sources passes {@link CallSite#approximate}
   */
  public DescriptionRunner(
      Evaluator evaluator,
      TdReader reader,
      Diagnostics diagnostics,
      Function<CallSite, Location> places) {
    dslRun = new DslRun(evaluator, reader, diagnostics, places);
    scope = Extension.scopeOf(dslRun);
  }

  /** Executes a statement before the description, such as the include of an import. */
  public void execute(Statement statement) {
    dslRun.activate(() -> scope.extension().add(statement));
  }

  /**
   * Includes those imports of the description that are not included yet, and runs it on this
   * thread, which needs a large stack. Mistakes are reported; whatever else it throws passes
   * through.
   */
  public void run(Description description) {
    run(() -> scope.include(description));
  }

  /** As {@link #run(Description)}, for the classes of descriptions or annotated types. */
  public void run(List<Class<?>> types) {
    Location first = locate(DeclarationSite.of(types.get(0).getName()));
    run(() -> dslRun.annotatedTypes(scope).include(types, first));
  }

  /** Gives the means to find a declaration in its source file, where the host has that. */
  public void locateDeclarationsWith(Function<DeclarationSite, Optional<Location>> places) {
    dslRun.declarations = places;
  }

  /** The place of a declaration, for a message of the host's own. */
  public Location locate(DeclarationSite site) {
    return dslRun.locate(site);
  }

  /** The binary names of the annotated types that are part of the records. */
  public Set<String> annotatedTypes() {
    return dslRun.annotatedTypes(scope).names();
  }

  /** The Java classes whose defs some table lists, each with the place of one such table. */
  public Map<Class<?>, Location> tabledClasses() {
    return dslRun.annotatedTypes(scope).tabledClasses();
  }

  private void run(Runnable include) {
    Runnable whole =
        () -> {
          include.run();
          dslRun.end();
        };
    dslRun.activate(() -> scope.extension().independently(whole));
  }

  /** The statements so far, in order. */
  public List<Statement> statements() {
    return List.copyOf(dslRun.statements);
  }
}
