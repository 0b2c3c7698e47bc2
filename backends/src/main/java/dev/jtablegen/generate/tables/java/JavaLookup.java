package dev.jtablegen.generate.tables.java;

import static dev.jtablegen.emit.java.JavaClasses.listOf;
import static dev.jtablegen.emit.java.JavaMembers.staticMethod;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.emit.java.PerfectHash;
import dev.jtablegen.generate.tables.model.Column;
import dev.jtablegen.generate.tables.model.Lookup;
import dev.jtablegen.generate.tables.model.Row;
import dev.jtablegen.generate.tables.model.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Builds one lookup in Java: an array if its key is one dense number, or else a perfect hash.
 *
 * <p>Either way a key leads to the first row that has it, and a call allocates nothing. A hash
 * leads any key to some row, so the key is always compared. Parameters are named after the user's
 * columns, and so every local is claimed after them.
 */
final class JavaLookup {
  private static final int FREE_SLOTS = 1024;
  private static final int SLOTS_PER_KEY = 8;

  private final Table table;
  private final Lookup lookup;
  private final GeneratedType index;
  private final ClassName row;
  private final JavaTable.Rows rows;
  private final List<JavaColumn> key = new ArrayList<>();

  /** The first row of each distinct key. */
  private final List<Row> distinct = new ArrayList<>();

  private final LongSummaryStatistics bounds;
  private final JavaNames locals = new JavaNames();

  JavaLookup(
      Table table,
      Lookup lookup,
      List<JavaColumn> columns,
      GeneratedType index,
      JavaTable.Rows rows) {
    this.table = table;
    this.lookup = lookup;
    this.index = index;
    this.row = index.name.peerClass(JavaTable.ROW);
    this.rows = rows;
    lookup.key().forEach(column -> key.add(columns.get(column.position())));
    for (int start : lookup.ranking().runs()) {
      distinct.add(table.rows().get(lookup.ranking().order().get(start)));
    }
    key.forEach(column -> locals.claim(column.name()));
    Column first = lookup.key().get(0);
    bounds = distinct.stream().mapToLong(each -> each.cell(first).number()).summaryStatistics();
  }

  /** The public method, which checks the range and leaves the rest to the index. */
  void addQuery(GeneratedType type, String name) {
    MethodSpec.Builder method =
        signature(name)
            .addModifiers(PUBLIC)
            .addJavadoc(
                lookup.style().returnsRange()
                    ? "The rows with this key, which may be none.\n"
                    : "The first row with this key, or {@code null}.\n");
    for (JavaColumn part : key) {
      Column column = part.column();
      if (column.kind() == Column.Kind.BITS) {
        LongStream values = distinct.stream().mapToLong(each -> each.cell(column).number());
        method.addCode(JavaSigns.undoExtension(part.name(), column.width(), values));
      }
    }
    if (lookup.style().earlyOut() || isDense()) {
      String number = key.get(0).number(key.get(0).name());
      String min = JavaText.number(bounds.getMin());
      String max = JavaText.number(bounds.getMax());
      method
          .beginControlFlow("if ($1L < $2L || $1L > $3L)", number, min, max)
          .addStatement("return $L", none())
          .endControlFlow();
    }
    if (isDense()) {
      method.addStatement("return $T.BY_KEY[$L]", index.name, offset(key.get(0).name()));
    } else {
      List<String> arguments = key.stream().map(JavaColumn::name).toList();
      method.addStatement("return $T.find($L)", index.name, String.join(", ", arguments));
    }
    type.add(method.build());
  }

  void addIndex() {
    if (isDense()) {
      addArray();
    } else {
      addHash();
    }
  }

  private boolean isDense() {
    long span = bounds.getMax() - bounds.getMin();
    return key.size() == 1
        && !lookup.key().get(0).isString()
        && !lookup.style().returnsRange()
        && span >= 0
        && span < FREE_SLOTS + (long) SLOTS_PER_KEY * distinct.size();
  }

  private void addArray() {
    TypeName array = ArrayTypeName.of(row);
    String body =
        """
        $1T[] byKey = new $1T[$2L];
        for (int i = rows.length - 1; i >= 0; i--) {
          byKey[$3L] = rows[i];
        }
        return byKey;
        """;
    long size = bounds.getMax() - bounds.getMin() + 1;
    index.field(array, "BY_KEY", CodeBlock.of("spread($L)", rows.array()));
    index
        .staticMethod(array, "spread")
        .addParameter(array, "rows")
        .addCode(body, row, size, offset("rows[i]." + key.get(0).name()));
  }

  private String offset(String value) {
    JavaColumn column = key.get(0);
    String offset = column.number(value);
    if (bounds.getMin() != 0) {
      offset += " - " + JavaText.number(bounds.getMin());
    }
    return column.numberType().equals(TypeName.INT) ? offset : "(int) (" + offset + ")";
  }

  private void addHash() {
    List<JavaKeyPart> parts = new ArrayList<>();
    for (JavaColumn column : key) {
      parts.add(JavaKeyPart.of(column, table.cellsOf(column.column()), locals));
    }
    PerfectHash perfect =
        PerfectHash.of(distinct.size(), (i, by) -> hashOf(distinct.get(i), parts, by));
    String hash = locals.claim("hash");
    MethodSpec.Builder find = signature("find").addStatement("long $L = 0", hash);
    CodeBlock.Builder deferred = CodeBlock.builder();
    for (JavaKeyPart part : parts) {
      if (part.readsToHash()) {
        find.addCode(part.readingCode(none()));
      } else {
        deferred.add(part.readingCode(none()));
      }
      find.addCode(part.hashingCode(perfect, hash, none()));
    }

    int[] positions =
        IntStream.range(0, distinct.size())
            .map(run -> lookup.ranking().rowsOfRun(run).get(0))
            .toArray();
    String at = locals.claim("at");
    String found = locals.claim("row");
    find.addCode(
            lookup.key().stream().anyMatch(Column::isString)
                ? perfect.addTaggedTables(index, hash, positions, at, none())
                : CodeBlock.of("int $L = $L;\n", at, perfect.addTables(index, "", hash, positions)))
        .addStatement("$T $L = $L[$L]", row, found, rows.array(), at)
        .addCode(deferred.build());

    JavaKeyPart.Candidate candidate = new JavaKeyPart.Candidate(index, at, found);
    List<CodeBlock> checks = new ArrayList<>();
    Set<MethodSpec> helpers = new LinkedHashSet<>();
    for (JavaKeyPart part : parts) {
      checks.add(part.comparison(candidate));
      helpers.addAll(part.helpers());
    }
    String result = found;
    if (lookup.style().returnsRange()) {
      addRanges();
      result = "RANGES.get(" + at + ")";
    } else if (!lookup.rivals().isEmpty()) {
      result = addPreferExact(at);
    }
    find.addStatement("return $L ? $L : $L", CodeBlock.join(checks, "$W&& "), result, none());
    index.add(find.build());
    helpers.forEach(index::add);
  }

  private long hashOf(Row each, List<JavaKeyPart> parts, long multiplier) {
    long hash = 0;
    for (int i = 0; i < parts.size(); i++) {
      hash = parts.get(i).hash(hash, each.cell(lookup.key().get(i)), multiplier);
    }
    return hash;
  }

  /**
   * Links the rows whose keys differ only in case, and returns the call that chooses among them.
   */
  private String addPreferExact(String at) {
    int[] next = new int[table.rows().size()];
    Arrays.fill(next, -1);
    for (List<Integer> rivals : lookup.rivals()) {
      for (int i = 1; i < rivals.size(); i++) {
        next[rivals.get(i - 1)] = rivals.get(i);
      }
    }
    String rival = locals.claim("rival");
    MethodSpec.Builder method = index.staticMethod(row, "preferExact", at);
    List<String> arguments = new ArrayList<>(List.of(at));
    List<CodeBlock> tests = new ArrayList<>();
    for (JavaColumn column : key) {
      if (column.column().isString()) {
        method.addParameter(column.type(), column.name());
        arguments.add(column.name());
        tests.add(CodeBlock.of("$1L.equals($2L[$3L].$1L)", column.name(), rows.array(), rival));
      }
    }
    method
        .beginControlFlow("for (int $1L = $2L; $1L >= 0; $1L = NEXT_SPELLING[$1L])", rival, at)
        .beginControlFlow("if ($L)", CodeBlock.join(tests, " && "))
        .addStatement("return $L[$L]", rows.array(), rival)
        .endControlFlow()
        .endControlFlow()
        .addStatement("return $L[$L]", rows.array(), at);
    index.table("NEXT_SPELLING", next);
    return "preferExact(" + String.join(", ", arguments) + ")";
  }

  /** Adds, for each row, the range that starts with it. */
  private void addRanges() {
    int[] lengths = new int[table.rows().size()];
    SortedMap<Integer, List<Integer>> ranges = new TreeMap<>();
    for (int run = 0; run < distinct.size(); run++) {
      List<Integer> range = lookup.ranking().rowsOfRun(run);
      lengths[range.get(0)] = range.size();
      ranges.put(range.get(0), range);
    }
    CodeBlock sideBySide = rows.list();
    if (!lookup.style().isPrimary()) {
      int[] positions =
          ranges.values().stream().flatMap(List::stream).mapToInt(Integer::intValue).toArray();
      sideBySide = CodeBlock.of("gather($L)", index.data.ints(positions));
      index
          .staticMethod(listOf(row), "gather")
          .addParameter(int[].class, "positions")
          .addStatement("$T rows = new $T<>(positions.length)", listOf(row), ArrayList.class)
          .beginControlFlow("for (int position : positions)")
          .addStatement("rows.add($L[position])", rows.array())
          .endControlFlow()
          .addStatement("return rows");
    }
    index.field(listOf(listOf(row)), "RANGES", index.data.slices(sideBySide, lengths));
  }

  private MethodSpec.Builder signature(String name) {
    MethodSpec.Builder method =
        staticMethod(lookup.style().returnsRange() ? listOf(row) : row, name);
    key.forEach(column -> method.addParameter(column.type(), column.name()));
    return method;
  }

  private CodeBlock none() {
    return lookup.style().returnsRange()
        ? CodeBlock.of("$T.of()", List.class)
        : CodeBlock.of("null");
  }
}
