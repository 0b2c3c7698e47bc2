package dev.jtablegen.backend.host;

import static dev.jtablegen.diagnostics.Problem.error;

import dev.jtablegen.diagnostics.Problem;

/** What can go wrong with the files that a backend writes. */
interface HostProblem {
  Problem BAD_JAVA_FILE_NAME =
      error("bad-java-file-name", "-%s makes a class named '%s', which is no Java name");
  Problem DUPLICATE_JAVA_FILE =
      error(
          "duplicate-java-file",
          "-%s makes two classes named '%s', ignoring case; rename the record behind one of them");
}
