package dev.jtablegen.machine.subtarget.checks;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.Assignment;
import dev.jtablegen.model.DefRecord;
import java.util.List;

/** Where a user would look for a list of predicates. */
final class ListOrigins {
  /** The class through which a requires() scope of the vocabulary gives defs their list. */
  private static final String SCOPE = "RequiresScope";

  private ListOrigins() {}

  /** The assignment that gives a field the value that it ends with. */
  static Assignment lastOf(DefRecord def, String field) {
    List<Assignment> history = def.historyOf(field);
    return history.get(history.size() - 1);
  }

  /** A class's declaration serves all its heirs, so its place is where it is named as a parent. */
  static Location of(Assignment assignment) {
    if (!assignment.isInherited() || assignment.kind() != Assignment.Kind.DECLARATION) {
      return assignment.location();
    }
    List<Assignment.Inheritance> classes = assignment.inheritance();
    return classes.get(isRequires(assignment) ? 0 : classes.size() - 1).location();
  }

  /** Whether the list is the argument of {@code Requires}, or is that of a scope. */
  static boolean isRequires(Assignment assignment) {
    String owner = ownerOf(assignment);
    return owner.equals("Requires") || owner.equals(SCOPE);
  }

  static boolean isScope(Assignment assignment) {
    return ownerOf(assignment).equals(SCOPE);
  }

  private static String ownerOf(Assignment assignment) {
    return assignment.kind() == Assignment.Kind.DECLARATION ? assignment.className() : "";
  }

  /** Adds a note for the statement that makes a def, unless its line is already shown. */
  static Diagnostic showing(DefRecord def, Diagnostic diagnostic) {
    List<Location> defms = def.instantiations();
    Location made = defms.isEmpty() ? def.location() : defms.get(defms.size() - 1);
    boolean isShown =
        isSameLine(made, diagnostic.location())
            || diagnostic.notes().stream().anyMatch(note -> isSameLine(made, note.location()));
    return isShown ? diagnostic : diagnostic.withNote(made, "'" + def.name() + "' is defined here");
  }

  private static boolean isSameLine(Location a, Location b) {
    return a.line() == b.line() && a.file().equals(b.file());
  }
}
