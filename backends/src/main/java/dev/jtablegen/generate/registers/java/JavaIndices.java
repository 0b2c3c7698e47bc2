package dev.jtablegen.generate.registers.java;

import static com.palantir.javapoet.TypeName.INT;
import static com.palantir.javapoet.TypeName.LONG;
import static dev.jtablegen.emit.java.GeneratedType.STRING;

import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.machine.registers.CompositionRows;
import dev.jtablegen.machine.registers.Lanes;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.machine.registers.SubRegIndex;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntBiFunction;

/** Adds the queries on sub-register indices. */
record JavaIndices(GeneratedType type, Registers registers) {

  void add() {
    List<String> names = new ArrayList<>(List.of("NoSubRegister"));
    long[] lanes = new long[registers.indexLimit()];
    lanes[0] = Lanes.ALL;
    for (SubRegIndex index : registers.indices()) {
      names.add(index.name());
      lanes[index.id()] = registers.lanes().of(index);
    }
    type.holder("Indices")
        .table("NAMES", names)
        .table("LANES", lanes)
        .table("OFFSETS", byMode(SubRegIndex::offset))
        .table("SIZES", byMode(SubRegIndex::size));
    type.query(STRING, "indexName", "index")
        .doc("The declared or inferred name of an index.")
        .returns("Indices.NAMES[index]");
    ByMode byMode = new ByMode(type, registers.modes());
    byMode
        .query("indexOffset", "Indices.OFFSETS", "index", "index")
        .doc("The first bit of an index, or -1 if it has none.");
    byMode
        .query("indexSize", "Indices.SIZES", "index", "index")
        .doc("The number of bits of an index, or -1 if it is not known.");
    type.query(LONG, "laneMask", "index")
        .doc("The lanes of an index. Two indices overlap only if they share one.")
        .returns("Indices.LANES[index]");
    compose();
  }

  private int[] byMode(ToIntBiFunction<SubRegIndex, Integer> bits) {
    int modes = registers.modes().count();
    int[] table = new int[registers.indexLimit() * modes];
    Arrays.fill(table, -1);
    for (SubRegIndex index : registers.indices()) {
      for (int mode = 0; mode < modes; mode++) {
        int value = bits.applyAsInt(index, mode);
        table[index.id() * modes + mode] = value == SubRegIndex.UNKNOWN ? -1 : value;
      }
    }
    return table;
  }

  /**
   * A shared row has answers for other indices too, so each index also lists what can follow it.
   */
  private void compose() {
    CompositionRows table = new CompositionRows(registers);
    ListPool inners = new ListPool();
    int[] innerStarts = new int[registers.indexLimit()];
    for (SubRegIndex outer : registers.indices()) {
      innerStarts[outer.id()] = inners.startOf(outer.certainInnerIds());
    }
    type.holder("Compositions")
        .table("STARTS", innerStarts)
        .table("INNERS", inners.toArray())
        .holds("Lists of the indices that can follow an index, each after its length.")
        .table("ROW_OF", table.rowOf)
        .table("ROWS", table.rows.stream().flatMapToInt(Arrays::stream).toArray())
        .holds("Composites by inner index, in rows that outer indices share.");
    type.query(INT, "compose", "outer", "inner")
        .doc("The one index that leads where {@code outer} and then {@code inner} do.")
        .code(
            """
            if (outer == 0 || inner == 0) {
              return outer + inner;
            }
            int[] inners = Compositions.INNERS;
            int list = Compositions.STARTS[outer];
            if (${Arrays}.binarySearch(inners, list, list + inners[list - 1], inner) < 0) {
              return 0;
            }
            return Compositions.ROWS[Compositions.ROW_OF[outer] * (INDEX_COUNT + 1) + inner];
            """);
  }
}
