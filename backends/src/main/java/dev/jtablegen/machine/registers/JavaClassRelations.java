package dev.jtablegen.machine.registers;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.emit.java.PackedData;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Adds to the generated register class the queries that lead to other classes. */
final class JavaClassRelations {
  private final JavaType type;
  private final RegisterInfo info;
  private final ClassName self;

  JavaClassRelations(JavaType type, RegisterInfo info, ClassName self) {
    this.type = type;
    this.info = info;
    this.self = self;
  }

  void add() {
    hierarchy();
    projections();
  }

  private void hierarchy() {
    int words = Bits.wordsFor(info.classes.size());
    List<BitSet> sets = info.classes.stream().map(each -> each.subClasses).toList();
    type.lazily("Hierarchy", tables -> tables.table("SUB_CLASSES", PackedData.words(sets, words)));
    withOther(
        BOOLEAN,
        "hasSubClass()",
        "Whether another class, or this one, can stand in wherever this one is wanted.",
        "return (Hierarchy.SUB_CLASSES[id * $L + (other.id >>> 6)] >>> other.id & 1) != 0;",
        words);
    withOther(
        self,
        "commonSubClass()",
        "The largest class that can stand in for both.",
        """
        for (int i = 0; i < $1L; i++) {
          long shared = Hierarchy.SUB_CLASSES[id * $1L + i] & Hierarchy.SUB_CLASSES[other.id * $1L + i];
          if (shared != 0) {
            return byId(i * 64 + $2T.numberOfTrailingZeros(shared));
          }
        }
        return null;
        """,
        words,
        Long.class);
    type.query(
        INT,
        "subClassCount()",
        "The number of classes for which {@link #hasSubClass} holds.",
        "return Lists.POOL[Lists.SUB_CLASSES[id] - 1];");
    type.query(
        self,
        "subClassAt(position)",
        "One of those classes, in order of id.",
        "return byId(element(Lists.SUB_CLASSES[id], position));");
  }

  private void withOther(
      TypeName returns, String signature, String doc, String body, Object... arguments) {
    type.spec.addMethod(
        JavaType.method(returns, signature, body, arguments)
            .addJavadoc("$L\n", doc)
            .addModifiers(PUBLIC)
            .addParameter(self, "other")
            .build());
  }

  private void projections() {
    ListPool pool = new ListPool();
    int[] indexStarts = new int[info.classes.size()];
    int[] havingStarts = new int[indexStarts.length];
    int[] innerStarts = new int[indexStarts.length];
    for (RegisterClass outer : info.classes) {
      List<SubRegIndex> indices =
          info.indices.all().stream().filter(index -> outer.withIndex(index) != null).toList();
      indexStarts[outer.id] = pool.startOf(indices.stream().mapToInt(index -> index.id).toArray());
      havingStarts[outer.id] = pool.startOf(ids(indices, outer::withIndex));
      innerStarts[outer.id] =
          pool.startOf(ids(indices, index -> info.projections.subRegisterClass(outer, index)));
    }
    type.lazily(
        "Projections",
        tables -> {
          tables.table(
              "POOL",
              "For each class a list of indices, and lists of a class id for each of them.",
              pool.toArray());
          tables.table("INDICES", indexStarts);
          tables.table("HAVING", havingStarts);
          tables.table("INNER", innerStarts);
        });
    type.query(
        self,
        "subClassWith(index)",
        "The largest sub-class whose members all have an index.",
        "return project(index, Projections.HAVING[id]);");
    type.query(
        self,
        "subRegisterClass(index)",
        "The class that best fits the members' sub-registers at an index.",
        "return project(index, Projections.INNER[id]);");
    type.spec.addMethod(
        JavaType.method(
                self,
                "project(index, answers)",
                """
                if (index == 0) {
                  return this;
                }
                int[] pool = Projections.POOL;
                int list = Projections.INDICES[id];
                int found = $T.binarySearch(pool, list, list + pool[list - 1], index);
                return found < 0 ? null : byId(pool[answers + found - list]);
                """,
                Arrays.class)
            .addModifiers(PRIVATE)
            .build());
  }

  private static int[] ids(
      List<SubRegIndex> indices, Function<SubRegIndex, @Nullable RegisterClass> answer) {
    int[] ids = new int[indices.size()];
    for (int i = 0; i < ids.length; i++) {
      RegisterClass found = answer.apply(indices.get(i));
      ids[i] = found == null ? -1 : found.id;
    }
    return ids;
  }
}
