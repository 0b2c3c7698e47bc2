package dev.jtablegen.machine.registers;

import static com.palantir.javapoet.TypeName.INT;
import static com.palantir.javapoet.TypeName.LONG;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;

/** Adds the queries on sub-register indices. */
final class JavaIndices {
  private final JavaType type;
  private final RegisterInfo info;

  JavaIndices(JavaType type, RegisterInfo info) {
    this.type = type;
    this.info = info;
  }

  void add() {
    List<String> names = new ArrayList<>(List.of("NoSubRegister"));
    long[] lanes = new long[info.indices.idLimit()];
    lanes[0] = Lanes.ALL;
    for (SubRegIndex index : info.indices.all()) {
      names.add(index.name);
      lanes[index.id] = info.lanes.of(index);
    }
    type.lazily(
        "Indices",
        tables -> {
          tables.table("NAMES", names);
          tables.table("LANES", lanes);
          tables.table("OFFSETS", byMode(index -> index.offsets));
          tables.table("SIZES", byMode(index -> index.sizes));
        });
    type.query(
        JavaType.STRING,
        "indexName(index)",
        "The declared or inferred name of an index.",
        "return Indices.NAMES[index];");
    type.queryByMode(
        INT,
        "indexOffset(index)",
        "The first bit of an index, or -1 if it has none.",
        "Indices.OFFSETS[$L]",
        "index",
        info.modes);
    type.queryByMode(
        INT,
        "indexSize(index)",
        "The number of bits of an index, or -1 if it is not known.",
        "Indices.SIZES[$L]",
        "index",
        info.modes);
    type.query(
        LONG,
        "laneMask(index)",
        "The lanes of an index. Two indices overlap only if they share one.",
        "return Indices.LANES[index];");
    compose();
  }

  private int[] byMode(Function<SubRegIndex, int[]> bits) {
    int modes = info.modes.count();
    int[] table = new int[info.indices.idLimit() * modes];
    Arrays.fill(table, -1);
    for (SubRegIndex index : info.indices.all()) {
      for (int mode = 0; mode < modes; mode++) {
        int value = bits.apply(index)[mode];
        table[index.id * modes + mode] = value == SubRegIndex.UNKNOWN ? -1 : value;
      }
    }
    return table;
  }

  /**
   * A shared row has answers for other indices too, so each index also lists what can follow it.
   */
  private void compose() {
    CompositionRows table = new CompositionRows(info.indices);
    ListPool inners = new ListPool();
    int[] innerStarts = new int[info.indices.idLimit()];
    for (SubRegIndex outer : info.indices.all()) {
      BitSet certain = Bits.of(outer.innerIds());
      certain.andNot(outer.ambiguousInners);
      innerStarts[outer.id] = inners.startOf(certain.stream().toArray());
    }
    type.lazily(
        "Compositions",
        tables -> {
          tables.table("STARTS", innerStarts);
          tables.table(
              "INNERS",
              "Lists of the indices that can follow an index, each after its length.",
              inners.toArray());
          tables.table("ROW_OF", table.rowOf);
          tables.table(
              "ROWS",
              "Composites by inner index, in rows that outer indices share.",
              table.rows.stream().flatMapToInt(Arrays::stream).toArray());
        });
    type.query(
        INT,
        "compose(outer, inner)",
        "The one index that leads where {@code outer} and then {@code inner} do.",
        """
        if (outer == 0 || inner == 0) {
          return outer + inner;
        }
        int[] inners = Compositions.INNERS;
        int list = Compositions.STARTS[outer];
        if ($T.binarySearch(inners, list, list + inners[list - 1], inner) < 0) {
          return 0;
        }
        return Compositions.ROWS[Compositions.ROW_OF[outer] * (INDEX_COUNT + 1) + inner];
        """,
        Arrays.class);
  }
}
