package dev.jtablegen.machine.encoding.checks;

import dev.jtablegen.machine.encoding.BitPattern;
import dev.jtablegen.machine.encoding.DecodeTree;
import dev.jtablegen.machine.subtarget.Features;
import dev.jtablegen.machine.subtarget.Requirement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Finds for each of many things the first earlier one that it clashes with, without trying all
 * pairs. Two can clash only if their bit patterns meet and their requirements can hold together.
 *
 * <p>One {@link DecodeTree} parts them by their patterns. In a crowded leaf they are grouped by
 * requirement, and a second tree parts the groups by what they ask for and refuse. Neither tree
 * parts two that can clash, so none is missed. Only those that both leave together are compared.
 */
public final class Rivals {
  /** So few are compared sooner than a tree is built. */
  private static final int FEW = 8;

  private final Features features;
  private final IntFunction<Requirement> requirements;
  private final BiPredicate<Integer, Integer> clash;
  private final int[] firsts;

  private Rivals(
      Features features,
      int count,
      IntFunction<Requirement> requirements,
      BiPredicate<Integer, Integer> clash) {
    this.features = features;
    this.requirements = requirements;
    this.clash = clash;
    firsts = IntStream.range(0, count).toArray();
  }

  /**
   * For each thing the position of its first rival, or else its own.
   *
   * @param clash the whole test of an earlier and a later one
   */
  public static int[] among(
      Features features,
      int count,
      IntFunction<BitPattern> patterns,
      IntFunction<Requirement> requirements,
      BiPredicate<Integer, Integer> clash) {
    Rivals rivals = new Rivals(features, count, requirements, clash);
    List<Integer> all = IntStream.range(0, count).boxed().toList();
    if (count <= FEW) {
      rivals.search(all);
    } else {
      DecodeTree.of(all.stream().map(patterns::apply).toList())
          .forEachLeaf(leaf -> rivals.search(leaf.patterns()));
    }
    return rivals.firsts;
  }

  private void search(List<Integer> things) {
    if (things.size() <= FEW) {
      things.forEach(later -> compare(things, later));
      return;
    }
    Map<Requirement, List<Integer>> byRequirement = new LinkedHashMap<>();
    for (int thing : things) {
      byRequirement.computeIfAbsent(requirements.apply(thing), key -> new ArrayList<>()).add(thing);
    }
    List<List<Integer>> groups = List.copyOf(byRequirement.values());
    DecodeTree.of(RequirementBits.of(byRequirement.keySet(), features))
        .forEachLeaf(leaf -> searchGroups(leaf.patterns().stream().map(groups::get).toList()));
  }

  /** Takes groups in the order of their first members. */
  private void searchGroups(List<List<Integer>> groups) {
    for (List<Integer> group : groups) {
      for (int later : group) {
        for (int i = 0; i < groups.size() && groups.get(i).get(0) < firsts[later]; i++) {
          List<Integer> others = groups.get(i);
          // A proof is worth its price only if it spares many comparisons.
          if (others.size() <= FEW
              || requirements.apply(others.get(0)).canHoldWith(requirements.apply(later))) {
            compare(others, later);
          }
        }
      }
    }
  }

  private void compare(List<Integer> ascending, int later) {
    for (int i = 0; i < ascending.size() && ascending.get(i) < firsts[later]; i++) {
      if (clash.test(ascending.get(i), later)) {
        firsts[later] = ascending.get(i);
      }
    }
  }
}
