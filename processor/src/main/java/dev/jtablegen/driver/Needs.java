package dev.jtablegen.driver;

import dev.jtablegen.backend.host.Request;
import java.util.List;

/** What the backends of a run need from its evaluation besides the records. Each has a cost. */
record Needs(boolean history, boolean description, boolean llvmLocations) {
  /** For backends that are chosen later. LLVM's locations would make messages less exact. */
  static final Needs UNKNOWN = new Needs(true, true, false);

  static Needs of(List<Request> requests) {
    boolean history = false;
    boolean description = false;
    boolean llvmLocations = false;
    for (Request request : requests) {
      history |= request.backend().readsHistory();
      description |= request.backend().readsDescription();
      llvmLocations |= request.backend().printsLlvmLocations();
    }
    return new Needs(history, description, llvmLocations);
  }
}
