package dev.jtablegen.machine.registers;

import java.util.ArrayList;
import java.util.List;

/** Numbers the classes, and finds which can stand in for which. */
final class ClassHierarchy {
  private ClassHierarchy() {}

  /** Returns the classes in order of id. */
  static List<RegisterClass> arrange(List<RegisterClass> unordered) {
    List<RegisterClass> classes = new ArrayList<>(unordered);
    classes.sort(ClassHierarchy::compare);
    for (int id = 0; id < classes.size(); id++) {
      classes.get(id).id = id;
    }
    for (RegisterClass outer : classes) {
      outer.subClasses.set(outer.id);
      if (!outer.artificial) {
        findSubClasses(outer, classes);
      }
    }
    for (RegisterClass inferred : classes) {
      if (!inferred.declared) {
        inherit(inferred);
      }
    }
    return List.copyOf(classes);
  }

  private static int compare(RegisterClass a, RegisterClass b) {
    int order = a.size().compareTo(b.size());
    order = order != 0 ? order : Integer.compare(b.members.size(), a.members.size());
    return order != 0 ? order : a.name.compareTo(b.name);
  }

  /** Relies on the order of ids: only classes that tie with {@code outer} can precede it. */
  private static void findSubClasses(RegisterClass outer, List<RegisterClass> classes) {
    int first = outer.id;
    while (first > 0 && admits(outer, classes.get(first - 1))) {
      first--;
    }
    for (int id = first; id < classes.size(); id++) {
      RegisterClass inner = classes.get(id);
      if (inner != outer && admits(outer, inner)) {
        outer.subClasses.set(id);
        inner.superClasses.add(outer);
      }
    }
  }

  private static boolean admits(RegisterClass outer, RegisterClass inner) {
    return outer.members.containsAll(inner.members) && outer.size().admits(inner.size());
  }

  /** Traits and orders must be those of the last super-class, with allocatable ones preferred. */
  private static void inherit(RegisterClass inferred) {
    RegisterClass model = null;
    for (RegisterClass candidate : inferred.superClasses) {
      if (model == null || candidate.traits.allocatable() || !model.traits.allocatable()) {
        model = candidate;
      }
    }
    if (model == null) {
      // A spill alignment of 0 admits nothing, so such a class has no super-class.
      inferred.orders = List.of(List.of(inferred.registers));
      return;
    }
    inferred.traits = model.traits;
    inferred.orders = new ArrayList<>();
    for (List<Register> order : model.orders) {
      List<Register> kept = new ArrayList<>(inferred.registers.length);
      for (Register register : order) {
        if (inferred.members.contains(register.id)) {
          kept.add(register);
        }
      }
      inferred.orders.add(List.copyOf(kept));
    }
  }
}
