package dev.jtablegen.compiler.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.compiler.classes.ClassNames;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * A compilation without errors: all that javac was shown besides the JDK, and all that it wrote.
 *
 * @param packages the names of the source and class files in each package that javac looked into
 * @param libraries the class files that it read, by binary name and in that order
 * @param units by their names
 */
public record Snapshot(
    Map<String, Set<String>> packages, Map<String, byte[]> libraries, Map<String, Unit> units) {
  /** This one, after some of its units and any new ones were compiled. */
  public Snapshot with(Snapshot part) {
    Snapshot all =
        new Snapshot(new HashMap<>(packages), new LinkedHashMap<>(libraries), new TreeMap<>(units));
    // What changed while javac ran must still look changed to the next run.
    part.packages.forEach(all.packages::putIfAbsent);
    part.libraries.forEach(all.libraries::putIfAbsent);
    all.units.putAll(part.units);
    return all;
  }

  /** The {@link Unit#guarded} classes of all units. */
  public Map<String, byte[]> guarded() {
    Map<String, byte[]> classes = new HashMap<>();
    units.values().forEach(unit -> classes.putAll(unit.guarded()));
    return classes;
  }

  /** The names of the units that spell any of some identifiers. */
  public Set<String> mentioning(Collection<String> words) {
    Set<String> found = new HashSet<>();
    for (Unit unit : units.values()) {
      if (words.stream().anyMatch(unit::mentions)) {
        found.add(unit.name());
      }
    }
    return found;
  }

  /** The names of the units that may compile otherwise, now that one has become {@code edited}. */
  public Set<String> affectedBy(Unit edited) {
    Set<String> affected = new HashSet<>();
    if (edited.derivesConstants()) {
      // Constants in a cycle are none, which javac sees only if it has the source of each.
      units.values().stream()
          .filter(Unit::derivesConstants)
          .forEach(unit -> affected.add(unit.name()));
    }
    Unit earlier = units.get(edited.name());
    if (earlier == null) {
      return affected;
    }
    Outline before = new Outline(earlier);
    Outline after = new Outline(edited);
    affected.addAll(mentioning(after.namesChangedFrom(before)));
    if (!after.hasShapeOf(before)) {
      Map<String, Unit> owners = owners();
      for (Unit unit : units.values()) {
        if (reached(unit.uses(), Unit::exposes, owners).contains(edited.name())) {
          affected.add(unit.name());
        }
      }
    }
    return affected;
  }

  /**
   * Whether the units tell all that ties them together, and are just those that the roots lead to.
   * Only then does compiling some of them do what compiling the roots would.
   */
  public boolean isComplete(Set<String> roots) {
    return reached(roots, Unit::uses, owners()).equals(units.keySet())
        && units.values().stream().allMatch(unit -> isFoundByName(unit, roots))
        && libraries.entrySet().stream().noneMatch(this::namesUnit);
  }

  /** javac knows a file's further top-level classes only once it has happened to read that file. */
  private boolean isFoundByName(Unit unit, Set<String> roots) {
    for (String name : unit.classes().keySet()) {
      String topLevel = ClassNames.topLevel(name);
      if (!topLevel.equals(unit.name())
          && !roots.contains(topLevel)
          && !mentioning(Set.of(ClassNames.withoutPackage(topLevel))).equals(Set.of(unit.name()))) {
        return false;
      }
    }
    return unit.classes().containsKey(unit.name());
  }

  /** A library may have been built against a class that is here as a source. */
  private boolean namesUnit(Map.Entry<String, byte[]> library) {
    if (ClassNames.comesWithTableGen(library.getKey())) {
      return false;
    }
    String text = new String(library.getValue(), UTF_8);
    return units.keySet().stream().anyMatch(name -> text.contains(name.replace('.', '/')));
  }

  private Map<String, Unit> owners() {
    Map<String, Unit> owners = new HashMap<>();
    units.values().forEach(unit -> unit.classes().keySet().forEach(name -> owners.put(name, unit)));
    return owners;
  }

  private static Set<String> reached(
      Set<String> classes, Function<Unit, Set<String>> next, Map<String, Unit> owners) {
    Set<String> reached = new HashSet<>();
    Deque<String> pending = new ArrayDeque<>(classes);
    while (!pending.isEmpty()) {
      Unit unit = owners.get(pending.remove());
      if (unit != null && reached.add(unit.name())) {
        pending.addAll(next.apply(unit));
      }
    }
    return reached;
  }
}
