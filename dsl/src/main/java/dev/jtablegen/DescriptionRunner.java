package dev.jtablegen;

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
  private final Blocks blocks;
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
    blocks = new Blocks(evaluator, new DslRun(diagnostics, places));
    scope = new Scope(blocks, reader);
  }

  /** Executes a statement before the description, such as the include of an import. */
  public void execute(Statement statement) {
    scope.extension().run(statement);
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
    run(() -> scope.annotatedTypes().include(types, first));
  }

  /** Gives the means to find a declaration in its source file, where the host has that. */
  public void locateDeclarationsWith(Function<DeclarationSite, Optional<Location>> places) {
    scope.extension().declarations = places;
  }

  /** The place of a declaration, for a message of the host's own. */
  public Location locate(DeclarationSite site) {
    return scope.extension().locate(site);
  }

  /** The binary names of the annotated types that are part of the records. */
  public Set<String> annotatedTypes() {
    return scope.annotatedTypes().names();
  }

  /** The Java classes whose defs some table lists, each with the place of one such table. */
  public Map<Class<?>, Location> tabledClasses() {
    return scope.annotatedTypes().tabledClasses();
  }

  private void run(Runnable include) {
    Extension extension = scope.extension();
    Runnable whole =
        () -> {
          include.run();
          extension.finish();
        };
    blocks.dslRun.activate(() -> extension.independently(whole));
  }

  /** The statements so far, in order. */
  public List<Statement> statements() {
    return List.copyOf(blocks.current().statements);
  }
}
