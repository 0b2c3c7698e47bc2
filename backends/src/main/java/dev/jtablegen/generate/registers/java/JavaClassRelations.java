package dev.jtablegen.generate.registers.java;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;
import static javax.lang.model.element.Modifier.PRIVATE;

import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.PackedData;
import dev.jtablegen.machine.registers.RegisterClass;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.machine.registers.SubRegIndex;
import dev.jtablegen.machine.sets.BitSets;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Adds to the generated register class the queries that lead to other classes. */
record JavaClassRelations(GeneratedType type, Registers registers) {

  void add() {
    hierarchy();
    projections();
  }

  private void hierarchy() {
    int words = BitSets.wordsFor(registers.classes().size());
    List<BitSet> sets = registers.classes().stream().map(each -> each.subClasses()).toList();
    type.bind("words", words)
        .holder("Hierarchy")
        .table("SUB_CLASSES", PackedData.words(sets, words));
    type.query(BOOLEAN, "hasSubClass")
        .doc("Whether another class, or this one, can stand in wherever this one is wanted.")
        .takes(type.name, "other")
        .returns("(Hierarchy.SUB_CLASSES[id * ${words} + (other.id >>> 6)] >>> other.id & 1) != 0");
    type.query(type.name, "commonSubClass")
        .doc("The largest class that can stand in for both.")
        .takes(type.name, "other")
        .code(
            """
            for (int i = 0; i < ${words}; i++) {
              long shared = Hierarchy.SUB_CLASSES[id * ${words} + i] & Hierarchy.SUB_CLASSES[other.id * ${words} + i];
              if (shared != 0) {
                return byId(i * 64 + ${Long}.numberOfTrailingZeros(shared));
              }
            }
            return null;
            """);
    type.query(INT, "subClassCount")
        .doc("The number of classes for which {@link #hasSubClass} holds.")
        .returns("Lists.POOL[Lists.SUB_CLASSES[id] - 1]");
    type.query(type.name, "subClassAt", "position")
        .doc("One of those classes, in order of id.")
        .returns("byId(element(Lists.SUB_CLASSES[id], position))");
  }

  private void projections() {
    ListPool pool = new ListPool();
    int[] indexStarts = new int[registers.classes().size()];
    int[] havingStarts = new int[indexStarts.length];
    int[] innerStarts = new int[indexStarts.length];
    for (RegisterClass outer : registers.classes()) {
      List<SubRegIndex> indices =
          registers.indices().stream().filter(index -> outer.withIndex(index) != null).toList();
      indexStarts[outer.id()] = pool.startOf(indices);
      havingStarts[outer.id()] = pool.startOf(ids(indices, outer::withIndex));
      innerStarts[outer.id()] =
          pool.startOf(
              ids(indices, index -> registers.projections().subRegisterClass(outer, index)));
    }
    type.holder("Projections")
        .table("POOL", pool.toArray())
        .holds("For each class a list of indices, and lists of a class id for each of them.")
        .table("INDICES", indexStarts)
        .table("HAVING", havingStarts)
        .table("INNER", innerStarts);
    type.query(type.name, "subClassWith", "index")
        .doc("The largest sub-class whose members all have an index.")
        .returns("project(index, Projections.HAVING[id])");
    type.query(type.name, "subRegisterClass", "index")
        .doc("The class that best fits the members' sub-registers at an index.")
        .returns("project(index, Projections.INNER[id])");
    type.method(type.name, "project", "index", "answers")
        .is(PRIVATE)
        .code(
            """
            if (index == 0) {
              return this;
            }
            int[] pool = Projections.POOL;
            int list = Projections.INDICES[id];
            int found = ${Arrays}.binarySearch(pool, list, list + pool[list - 1], index);
            return found < 0 ? null : byId(pool[answers + found - list]);
            """);
  }

  private static int[] ids(
      List<SubRegIndex> indices, Function<SubRegIndex, @Nullable RegisterClass> answer) {
    return indices.stream()
        .map(answer)
        .mapToInt(found -> found == null ? -1 : found.id())
        .toArray();
  }
}
