package dev.jtablegen.inspect;

import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Field;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds which anonymous def that came is one that went, changed.
 *
 * <p>One edit to a multiclass changes thousands of patterns, so we cannot compare each with each. A
 * clue is a field's whole value, or a word in one. One that just one def has on each side suggests
 * that pair, which is taken if the two are of one family and share most of their words. Of those
 * that are left, as many of a kind as went and came are paired in their order.
 */
final class Pairing {
  private static final Pattern WORD = Pattern.compile("\\w+");

  private record Pair(DefRecord before, DefRecord after) {}

  private final Map<DefRecord, Set<String>> words = new HashMap<>();
  private final Map<DefRecord, DefRecord> earlier = new HashMap<>();
  private final Set<DefRecord> taken = new HashSet<>();

  private Pairing() {}

  /** The old self of each added def that has one. */
  static Map<DefRecord, DefRecord> of(List<DefRecord> removed, List<DefRecord> added) {
    Pairing pairing = new Pairing();
    pairing.byClues(removed, added);
    pairing.byOrder(removed, added);
    return pairing.earlier;
  }

  private void byClues(List<DefRecord> removed, List<DefRecord> added) {
    Map<List<String>, List<DefRecord>> before = holders(removed);
    Map<Pair, Double> suggested = new LinkedHashMap<>();
    holders(added)
        .forEach(
            (clue, after) -> {
              List<DefRecord> old = before.getOrDefault(clue, List.of());
              if (old.size() == 1 && after.size() == 1) {
                suggested.computeIfAbsent(new Pair(old.get(0), after.get(0)), this::likeness);
              }
            });
    suggested.entrySet().stream()
        .filter(entry -> entry.getValue() > 0.5)
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .forEachOrdered(entry -> take(entry.getKey().before, entry.getKey().after));
  }

  private Map<List<String>, List<DefRecord>> holders(List<DefRecord> defs) {
    Map<List<String>, List<DefRecord>> holders = new LinkedHashMap<>();
    for (DefRecord def : defs) {
      String family = def.superclasses().isEmpty() ? "" : def.superclasses().get(0).name();
      List<List<String>> clues = new ArrayList<>();
      Set<String> own = new HashSet<>();
      for (Field field : def.fields()) {
        String text = Digests.withoutNumbers(def.get(field.name()).toString());
        clues.add(List.of(family, field.name(), text));
        WORD.matcher(text).results().map(MatchResult::group).forEach(own::add);
      }
      words.put(def, own);
      own.forEach(word -> clues.add(List.of(family, word)));
      clues.forEach(clue -> holders.computeIfAbsent(clue, first -> new ArrayList<>()).add(def));
    }
    return holders;
  }

  /** The share of their words that both have, from 0 to 1. */
  private double likeness(Pair pair) {
    Set<String> before = words.getOrDefault(pair.before, Set.of());
    Set<String> after = words.getOrDefault(pair.after, Set.of());
    long shared = before.stream().filter(after::contains).count();
    return 2.0 * shared / Math.max(1, before.size() + after.size());
  }

  private void byOrder(List<DefRecord> removed, List<DefRecord> added) {
    Map<String, List<DefRecord>> gone = leftByKind(removed);
    leftByKind(added)
        .forEach(
            (kind, come) -> {
              List<DefRecord> old = gone.getOrDefault(kind, List.of());
              if (old.size() == come.size()) {
                for (int i = 0; i < old.size(); i++) {
                  take(old.get(i), come.get(i));
                }
              }
            });
  }

  private Map<String, List<DefRecord>> leftByKind(List<DefRecord> defs) {
    return defs.stream()
        .filter(def -> !taken.contains(def))
        .collect(
            Collectors.groupingBy(
                def -> Digests.withoutNumbers(def.name()) + Spellings.shape(def)));
  }

  private void take(DefRecord before, DefRecord after) {
    if (!taken.contains(before) && !taken.contains(after)) {
      taken.addAll(List.of(before, after));
      earlier.put(after, before);
    }
  }
}
