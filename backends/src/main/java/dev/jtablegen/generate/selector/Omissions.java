package dev.jtablegen.generate.selector;

import dev.jtablegen.machine.selection.Selections.LeftOut;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The patterns that a selector lacks, beside the number that it has. */
record Omissions(long kept, List<LeftOut> leftOut) {
  String summary() {
    return "%d of %d patterns are left out.".formatted(leftOut.size(), kept + leftOut.size());
  }

  /** Each reason with its count, the commonest first, and under it the patterns. */
  String report() {
    Map<String, List<LeftOut>> byReason =
        leftOut.stream()
            .sorted(Comparator.comparingInt(left -> left.pattern().def().id()))
            .collect(Collectors.groupingBy(LeftOut::reason, TreeMap::new, Collectors.toList()));
    StringBuilder text = new StringBuilder(summary()).append('\n');
    for (List<LeftOut> group :
        byReason.values().stream().sorted(Comparator.comparingInt(it -> -it.size())).toList()) {
      text.append('\n').append(group.size()).append(": ").append(group.get(0).reason());
      for (LeftOut left : group) {
        text.append("\n  ").append(left.pattern().def().location());
        text.append(": ").append(NearMisses.sourceOf(left.pattern()));
      }
      text.append('\n');
    }
    return text.toString();
  }
}
