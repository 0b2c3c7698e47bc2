package dev.jtablegen.compiler.cache;

import java.util.Map;
import java.util.Set;

/**
 * A source file that compiled without errors.
 *
 * @param name the top-level class under which javac found it
 * @param classes its class files, by binary name
 * @param guarded the class files that run in their place, which cost too much to make in each run
 * @param words every identifier in it, each between spaces
 * @param uses the top-level classes that it names
 * @param exposes those that it names in a signature or as a supertype, which its users thus see
 * @param derivesConstants whether a constant of it is computed from one of another class
 */
public record Unit(
    String name,
    String code,
    Map<String, byte[]> classes,
    Map<String, byte[]> guarded,
    String words,
    Set<String> uses,
    Set<String> exposes,
    boolean derivesConstants) {
  boolean mentions(String word) {
    return words.contains(" " + word + " ");
  }
}
