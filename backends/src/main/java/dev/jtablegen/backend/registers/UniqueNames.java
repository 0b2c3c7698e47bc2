package dev.jtablegen.backend.registers;

import java.util.HashSet;
import java.util.Set;

/** Keeps apart the names that the analysis makes up by pasting others together. */
final class UniqueNames {
  private final Set<String> taken = new HashSet<>();

  /** The name itself if it is free, or else the name with a number after it. */
  String claim(String name) {
    String unique = name;
    for (int n = 2; !taken.add(unique); n++) {
      unique = name + "_" + n;
    }
    return unique;
  }
}
