package dev.jtablegen.driver;

import static dev.jtablegen.diagnostics.Location.NOWHERE;

import dev.jtablegen.backend.Backend;
import dev.jtablegen.diagnostics.DiagnosticException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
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
          throw DriverProblem.DUPLICATE_ACTION.refuse(
              rival.getClass().getName(), backend.getClass().getName(), backend.action());
        }
      }
    } catch (ServiceConfigurationError | LinkageError e) {
      throw DriverProblem.BROKEN_BACKEND.refuse(String.valueOf(e.getMessage()));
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

  /** Sees JTableGen's classes, and then those of some jars and folders. */
  public static URLClassLoader loaderOver(List<Path> entries) {
    URL[] urls = new URL[entries.size()];
    for (int i = 0; i < urls.length; i++) {
      try {
        urls[i] = entries.get(i).toUri().toURL();
      } catch (MalformedURLException e) {
        throw new UncheckedIOException(e);
      }
    }
    return new URLClassLoader(urls, Backends.class.getClassLoader());
  }
}
