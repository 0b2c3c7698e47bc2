package dev.jtablegen.model;

import dev.jtablegen.diagnostics.Location;
import java.util.List;

/** One time that a field of a def was given a value, whether or not the value lasted. */
public interface Assignment {
  /** The ways to give a field a value. */
  enum Kind {
    DECLARATION,
    /** {@code let ... in}, around the record or a {@code defm}. */
    ENCLOSING_LET,
    BODY_LET
  }

  /** A class that handed the value down, and the place where it is named as a parent. */
  record Inheritance(ClassRecord parent, Location location) {}

  /** A place where a field of another def is read, as in {@code pseudo.Predicates}. */
  record Copy(DefRecord source, Location location) {}

  Kind kind();

  Location location();

  /** The bits that it sets, in the order of the value's; none if it sets the whole field. */
  List<Integer> bits();

  /** The value that the def got, or would have got had nothing overridden it. */
  Value value();

  /** Whether the value was known where it is written, without any parameter or field. */
  boolean isConstant();

  /** The fields of the same record that are named where it is written. */
  List<String> fieldsRead();

  /** The fields of other defs that the value reads, where a parameter or variable gives the def. */
  List<Copy> copies();

  /** The class in which it is written; empty if it was made on the def. */
  String className();

  default boolean isInherited() {
    return !className().isEmpty();
  }

  /** The classes that it came through, starting with its own; none if it was made on the def. */
  List<Inheritance> inheritance();

  /** The {@code defm}s that copied the def after this, innermost first. */
  List<Location> laterInstantiations();
}
