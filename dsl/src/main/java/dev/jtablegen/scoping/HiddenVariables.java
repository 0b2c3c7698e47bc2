package dev.jtablegen.scoping;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.syntax.Member;
import dev.jtablegen.syntax.Reference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the variables that a record uses and has a field of the same name for. TableGen would
 * silently take the field, whereas the Java can only have meant the variable.
 */
public final class HiddenVariables {
  /** A use of a variable or parameter. */
  public record Use(Variable variable, String name, Location location) {}

  /** A use, with how many of the record's parents and members have given it fields by then. */
  private record Sighting(Use use, int parents, int members) {}

  private final List<Sighting> sightings = new ArrayList<>();
  private final List<Variable> ownVariables = new ArrayList<>();

  public void usedInParent(Use use, int index) {
    sightings.add(new Sighting(use, index, 0));
  }

  /** A field is in scope in its own initial value. */
  public void usedInMember(Use use, int index) {
    if (!ownVariables.contains(use.variable())) {
      sightings.add(new Sighting(use, Integer.MAX_VALUE, index + 1));
    }
  }

  /** Notes a defvar of the record's body, which no field hides. */
  public void declaredInBody(Variable variable) {
    ownVariables.add(variable);
  }

  /** Throws for the first use that a field hides. */
  public void check(RecordSet records, List<Reference> parents, List<Member> members) {
    if (sightings.isEmpty()) {
      return;
    }
    Map<String, Integer> declared = declarations(members);
    for (Sighting sighting : sightings) {
      Use use = sighting.use();
      if (use.variable().isOfLoop) {
        continue;
      }
      if (inherits(use.name(), records, parents, sighting.parents())
          || declared.getOrDefault(use.name(), Integer.MAX_VALUE) < sighting.members()) {
        throw DslProblem.HIDDEN_VARIABLE
            .at(use.location(), use.name(), "a field")
            .withNote(use.variable().declaration, "it is declared here")
            .toException();
      }
    }
  }

  private static boolean inherits(
      String field, RecordSet records, List<Reference> parents, int count) {
    return parents.stream()
        .limit(count)
        .flatMap(parent -> records.findClass(parent.name().text()).stream())
        .anyMatch(parent -> parent.has(field));
  }

  private static Map<String, Integer> declarations(List<Member> members) {
    Map<String, Integer> positions = new HashMap<>();
    for (int i = 0; i < members.size(); i++) {
      if (members.get(i) instanceof Member.Declaration declared) {
        positions.putIfAbsent(declared.name().text(), i);
      }
    }
    return positions;
  }
}
