package dev.jtablegen.emit.cpp;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.model.TextOutput;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

final class SequenceTableTest {
  @Test
  void sharesTails() {
    SequenceTable table =
        new SequenceTable(List.of(new int[] {2, 3}, new int[] {1, 2, 3}, new int[] {3, -1}), "0");

    assertThat(TextOutput.capture(out -> table.write(new CppWriter(out, ""), out::append)))
        .isEqualTo("  /* 0 */ 3, -1, 0,\n  /* 3 */ 1, 2, 3, 0,\n");
    assertThat(table.offsetOf(0)).isEqualTo(4);
  }

  @Test
  void holdsEverySequenceAtItsOffset() {
    Random random = new Random(1);
    List<int[]> sequences = new ArrayList<>();
    for (int i = 0; i < 300; i++) {
      sequences.add(random.ints(random.nextInt(6), -1, 2).toArray());
    }
    SequenceTable table = new SequenceTable(sequences, "");
    List<Integer> written = new ArrayList<>();
    TextOutput.capture(out -> table.write(new CppWriter(out, ""), written::add));

    assertThat(written).hasSize(table.size());
    for (int i = 0; i < sequences.size(); i++) {
      assertThat(written.subList(table.offsetOf(i), table.offsetOf(i) + sequences.get(i).length))
          .isEqualTo(Arrays.stream(sequences.get(i)).boxed().toList());
    }
  }
}
