package dev.jtablegen.eval;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.model.NameOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ListPropertiesTest {
  /** Lists share their buffers, so building one must never change another. */
  @Test
  void listsBuiltFromOneAnotherEqualJavasLists() {
    for (int seed = 0; seed < 20; seed++) {
      Random random = new Random(seed);
      List<List<Integer>> lists = new ArrayList<>(List.of(List.of(0)));
      StringBuilder td = new StringBuilder("defvar l0 = [0];\n");
      for (int i = 1; i < 200; i++) {
        int from = Math.max(0, i - 1 - random.nextInt(3));
        td.append("defvar l")
            .append(i)
            .append(" = ")
            .append(derive(random, "l" + from, lists.get(from), lists))
            .append(";\n");
      }
      var globals = Evaluated.cleanly(td.toString()).records().globals();
      for (int i = 0; i < lists.size(); i++) {
        assertThat(String.valueOf(globals.get("l" + i))).isEqualTo(lists.get(i).toString());
      }
    }
  }

  private static String derive(
      Random random, String name, List<Integer> list, List<List<Integer>> results) {
    List<Integer> more = random.ints(1 + random.nextInt(9), 0, 50).boxed().toList();
    switch (list.isEmpty() ? 0 : random.nextInt(12)) {
      case 0, 1, 2, 3 -> {
        results.add(Stream.concat(list.stream(), more.stream()).toList());
        return "!listconcat(" + name + ", " + more + ")";
      }
      case 4, 5, 6, 7 -> {
        results.add(Stream.concat(more.stream(), list.stream()).toList());
        return "!listconcat(" + more + ", " + name + ")";
      }
      case 8 -> {
        results.add(list.subList(1, list.size()));
        return "!tail(" + name + ")";
      }
      case 9 -> {
        results.add(list.stream().filter(n -> !more.contains(n)).toList());
        return "!listremove(" + name + ", " + more + ")";
      }
      case 10 -> {
        results.add(list.stream().filter(n -> (n & 15) != 0).map(n -> n ^ 1).toList());
        return "!foreach(y, !filter(x, " + name + ", !and(x, 15)), !xor(y, 1))";
      }
      default -> {
        results.add(Stream.concat(list.stream(), more.stream().map(n -> n + 1)).toList());
        return "!foldl(" + name + ", " + more + ", all, x, !listconcat(all, [!add(x, 1)]))";
      }
    }
  }

  @Test
  void numericOrderSortsByPrefixThenNumber() {
    Random random = new Random(1);
    List<int[]> parts =
        Stream.generate(() -> new int[] {random.nextInt(120), random.nextInt(12)})
            .limit(500)
            .collect(Collectors.toList());
    List<String> shuffled = parts.stream().map(ListPropertiesTest::name).toList();
    parts.sort(Comparator.<int[]>comparingInt(part -> part[0]).thenComparingInt(part -> part[1]));
    assertThat(shuffled.stream().sorted(NameOrder.NUMERIC).toList())
        .isEqualTo(parts.stream().map(ListPropertiesTest::name).toList());
  }

  private static String name(int[] parts) {
    return "R" + parts[0] + "_" + parts[1];
  }
}
