package dev.jtablegen.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;

/** Everything that a description defines. */
public interface RecordSet {
  /** Every class, sorted by name. */
  List<ClassRecord> classes();

  /** Every def, sorted by name. */
  List<DefRecord> defs();

  /** Every def, in the order that they were completed. */
  List<DefRecord> defsInOrder();

  /** The top-level defvars and the defsets. */
  SortedMap<String, Value> globals();

  Optional<ClassRecord> findClass(String name);

  Optional<DefRecord> findDef(String name);

  /**
   * The defs that derive from a class, in {@link NameOrder#NUMERIC} order; none if there is no such
   * class.
   */
  List<DefRecord> instancesOf(String className);

  /** The same defs, for a caller that has an order of its own or needs none. */
  List<DefRecord> unsortedInstancesOf(String className);

  /** The same defs, the earliest first: the order in which to blame the later of two. */
  default List<DefRecord> instancesAsDefined(String className) {
    List<DefRecord> defs = new ArrayList<>(unsortedInstancesOf(className));
    defs.sort((a, b) -> Integer.compare(a.id(), b.id()));
    return defs;
  }
}
