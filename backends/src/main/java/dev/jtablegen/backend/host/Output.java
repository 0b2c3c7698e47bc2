package dev.jtablegen.backend.host;

import java.io.IOException;
import java.io.OutputStream;

/** Where the files of one job go. */
public interface Output {
  /** The name under which a job opens its one stream of text. */
  String TEXT = "";

  /** Opens {@link #TEXT}, or a relative path such as {@code com/acme/LoadsTable.java}. */
  OutputStream open(String name) throws IOException;
}
