package dev.jtablegen.machine.intrinsics;

import static java.util.Objects.requireNonNull;

import dev.jtablegen.backend.Job;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Numbers the intrinsics from 1 as LLVM does: those of no target by name, then all others by name.
 * It needs no {@code Target}, and checks nothing.
 */
public final class IntrinsicIds {
  /** How the name of every intrinsic's def starts. */
  public static final String DEF_PREFIX = "int_";

  /** How the name of every intrinsic starts. */
  public static final String NAME_PREFIX = "llvm.";

  /**
   * One intrinsic.
   *
   * @param name as in {@code llvm.warp.load}
   * @param enumerator the name in C++, as in {@code warp_load}
   * @param target the target prefix, or the empty string
   */
  public record Entry(DefRecord def, int id, String name, String enumerator, String target) {}

  private final List<Entry> entries;
  private final Map<DefRecord, Entry> byDef;

  private IntrinsicIds(RecordSet records) {
    List<Entry> sorted = new ArrayList<>();
    for (DefRecord def : records.unsortedInstancesOf("Intrinsic")) {
      String name = def.getString("LLVMName");
      String enumerator = enumeratorOf(def);
      if (name.isEmpty()) {
        name = NAME_PREFIX.concat(enumerator.replace('_', '.'));
      }
      sorted.add(new Entry(def, 0, name, enumerator, def.getString("TargetPrefix")));
    }
    sorted.sort(IntrinsicIds::compare);
    byDef = new HashMap<>(2 * sorted.size());
    for (int i = 0; i < sorted.size(); i++) {
      Entry entry = sorted.get(i);
      sorted.set(i, new Entry(entry.def, i + 1, entry.name, entry.enumerator, entry.target));
      byDef.put(entry.def, sorted.get(i));
    }
    entries = List.copyOf(sorted);
  }

  public static IntrinsicIds of(Job job) {
    return job.shared(IntrinsicIds.class, asker -> new IntrinsicIds(asker.records()));
  }

  /** Every intrinsic, in order of id. */
  public List<Entry> entries() {
    return entries;
  }

  public Entry entryOf(DefRecord intrinsic) {
    return requireNonNull(byDef.get(intrinsic), intrinsic.name());
  }

  /** The name of an intrinsic in C++. */
  public static String enumeratorOf(DefRecord def) {
    return def.name().substring(def.name().startsWith(DEF_PREFIX) ? DEF_PREFIX.length() : 0);
  }

  private static int compare(Entry a, Entry b) {
    if (a.target.isEmpty() != b.target.isEmpty()) {
      return a.target.isEmpty() ? -1 : 1;
    }
    int byName = a.name.compareTo(b.name);
    return byName != 0 ? byName : Integer.compare(a.def.id(), b.def.id());
  }
}
