package dev.jtablegen.driver;

import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.host.Request;
import java.util.ArrayList;
import java.util.List;

/** What a run needs from its evaluation besides the records. Each has a cost. */
public record Needs(boolean history, boolean description, boolean llvmLocations) {
  public static final Needs RECORDS = new Needs(false, false, false);
  public static final Needs HISTORY = new Needs(true, false, false);

  /** What any of the backends may ask for. */
  public static Needs of(List<Backend> backends) {
    boolean history = false;
    boolean description = false;
    boolean llvmLocations = false;
    for (Backend backend : backends) {
      history |= backend.readsHistory();
      description |= backend.readsDescription();
      llvmLocations |= backend.printsLlvmLocations();
    }
    return new Needs(history, description, llvmLocations);
  }

  public static Needs toServe(List<Request> requests) {
    List<Backend> backends = new ArrayList<>();
    for (Request request : requests) {
      backends.add(request.backend());
    }
    return of(backends);
  }
}
