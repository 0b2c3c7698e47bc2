package dev.jtablegen.machine.subtarget;

import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** All the features of a description, and what each implies. */
public final class Features {
  private final List<Feature> all = new ArrayList<>();
  private final Map<DefRecord, Feature> byDef = new HashMap<>();
  private final List<List<Feature>> implications = new ArrayList<>();

  Features(RecordSet records) {
    for (DefRecord def : records.instancesOf("SubtargetFeature")) {
      Feature feature = new Feature(all.size(), def);
      all.add(feature);
      byDef.put(def, feature);
    }
    for (Feature feature : all) {
      implications.add(listedIn(feature.def(), "Implies"));
    }
  }

  /** In the order of their defs' names. */
  public List<Feature> all() {
    return Collections.unmodifiableList(all);
  }

  /** The feature that a feature string names so. */
  public Optional<Feature> withKey(String key) {
    return all.stream().filter(feature -> feature.key().equals(key)).findFirst();
  }

  Optional<Feature> find(Value value) {
    return value instanceof DefRecord def ? Optional.ofNullable(byDef.get(def)) : Optional.empty();
  }

  /** The features in a field as they are written; none if the def lacks the field. */
  public List<Feature> listedIn(DefRecord def, String field) {
    List<Feature> listed = new ArrayList<>();
    if (def.has(field) && def.get(field) instanceof Value.ListOf list) {
      for (Value element : list.elements()) {
        find(element).ifPresent(listed::add);
      }
    }
    return listed;
  }

  /** What a feature implies directly. */
  public List<Feature> impliedBy(Feature feature) {
    return implications.get(feature.index());
  }

  /** These features and all that they imply, in any number of steps. */
  public BitSet closure(Collection<Feature> features) {
    BitSet closure = new BitSet();
    Deque<Feature> waiting = new ArrayDeque<>(features);
    while (!waiting.isEmpty()) {
      Feature next = waiting.pop();
      if (!closure.get(next.index())) {
        closure.set(next.index());
        waiting.addAll(impliedBy(next));
      }
    }
    return closure;
  }

  public List<Feature> in(BitSet set) {
    return set.stream().mapToObj(all::get).toList();
  }
}
