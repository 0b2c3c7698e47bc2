package dev.jtablegen.driver;

import static dev.jtablegen.diagnostics.Location.NOWHERE;

import dev.jtablegen.backend.Backend;
import dev.jtablegen.diagnostics.DiagnosticException;
import java.util.List;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.SortedMap;
import java.util.TreeMap;

/** The backends that a class loader offers: ours and the user's. */
public final class Backends {
  private final SortedMap<String, Backend> byAction = new TreeMap<>();

  /**
   * Finds them.
   *
   * @throws DiagnosticException if one cannot be loaded, or two have the same action
   */
  public Backends(ClassLoader loader) {
    try {
      for (Backend backend : ServiceLoader.load(Backend.class, loader)) {
        Backend rival = byAction.put(backend.action(), backend);
        if (rival != null) {
          throw DriverProblem.DUPLICATE_ACTION
              .at(
                  NOWHERE,
                  rival.getClass().getName(),
                  backend.getClass().getName(),
                  backend.action())
              .toException();
        }
      }
    } catch (ServiceConfigurationError | LinkageError e) {
      throw DriverProblem.BROKEN_BACKEND.at(NOWHERE, String.valueOf(e.getMessage())).toException();
    }
  }

  public Optional<Backend> find(String action) {
    return Optional.ofNullable(byAction.get(action));
  }

  /**
   * The backend of an action that the user named.
   *
   * @throws DiagnosticException if there is none
   */
  public Backend require(String action) {
    return find(action)
        .orElseThrow(
            () ->
                DriverProblem.UNKNOWN_ACTION
                    .at(NOWHERE, action)
                    .suggesting(action, byAction.keySet())
                    .toException());
  }

  /** Every backend, sorted by action. */
  public List<Backend> all() {
    return List.copyOf(byAction.values());
  }
}
