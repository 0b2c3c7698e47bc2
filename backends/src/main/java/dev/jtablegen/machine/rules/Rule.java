package dev.jtablegen.machine.rules;

import dev.jtablegen.model.DefRecord;
import java.util.List;

/**
 * A {@code GICombineRule}.
 *
 * @param predicates what the subtarget must satisfy: its own, and those of what it builds
 * @param keepsOrderAndFlags whether a match table must try it where it is listed, and give new
 *     instructions only the flags that it states, as generated Java does for every rule
 * @param variants one for each choice of opcode and of fragment alternatives, in order
 * @param replacement what takes the root's place, each step after those whose results it reads;
 *     empty if the rule only erases the root, or leaves the work to its actions
 */
public record Rule(
    DefRecord def,
    List<DefRecord> predicates,
    boolean keepsOrderAndFlags,
    List<Referent.Data> data,
    List<Variant> variants,
    List<Step> replacement) {

  /** Whether a def has the field by which the vocabulary asks to keep its order and flags. */
  public static boolean isMarked(DefRecord def) {
    return def.isTrue("KeepsOrderAndFlags");
  }

  public String name() {
    return def.name();
  }

  /** The predicates that it has only because of what it builds. */
  public List<DefRecord> impliedPredicates() {
    return predicates.subList(def.getDefs("Predicates").size(), predicates.size());
  }

  public List<Gate> gates() {
    return Gate.among(predicates);
  }

  /** Whether hand-written code does the rewriting, rather than {@link #replacement}. */
  public boolean hasActions() {
    return !variants.get(0).actions().isEmpty();
  }
}
