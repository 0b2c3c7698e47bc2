package dev.jtablegen.model;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.function.Predicate;

/** Keeps made-up names apart, by a number after each that is taken. */
public final class UniqueNames {
  private final Predicate<String> tryToTake;

  /** The last number tried after each name, so that many claims of one take linear time. */
  private final Map<String, Integer> numbers = new HashMap<>();

  /** A scope in which every name is free at first. */
  public UniqueNames() {
    this(new HashSet<String>()::add);
  }

  /** A scope that the caller keeps: {@code tryToTake} takes a name, or says that it is not free. */
  public UniqueNames(Predicate<String> tryToTake) {
    this.tryToTake = tryToTake;
  }

  /**
   * Takes {@code wanted}, or else the first that is free of {@code wanted_2}, {@code wanted_3}....
   */
  public String claim(String wanted) {
    String name = wanted;
    while (!tryToTake.test(name)) {
      int number = numbers.getOrDefault(wanted, 1) + 1;
      numbers.put(wanted, number);
      name = wanted + "_" + number;
    }
    return name;
  }
}
