package dev.jtablegen.backend.tables;

import static dev.jtablegen.backend.java.JavaClasses.listOf;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.backend.java.JavaClasses;
import dev.jtablegen.backend.java.JavaNames;
import dev.jtablegen.backend.java.JavaText;
import dev.jtablegen.backend.java.PackedData;
import dev.jtablegen.backend.java.PerfectHash;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.stream.IntStream;

/** Builds one lookup in Java: an array if its key is one dense number, or else a perfect hash. */
final class JavaLookup {
  private static final int FREE_SLOTS = 1024;
  private static final int SLOTS_PER_KEY = 8;

  private final Table table;
  private final Lookup lookup;
  private final ClassName index;
  private final ClassName row;
  private final ClassName rows;
  private final List<JavaColumn> key = new ArrayList<>();

  /** The first row of each distinct key. */
  private final List<Row> distinct = new ArrayList<>();

  private final LongSummaryStatistics bounds;
  private final JavaNames locals = new JavaNames();

  JavaLookup(Table table, Lookup lookup, List<JavaColumn> columns, ClassName index) {
    this.table = table;
    this.lookup = lookup;
    this.index = index;
    this.row = index.peerClass(JavaTable.ROW);
    this.rows = index.peerClass(JavaTable.DATA);
    lookup.key().forEach(column -> key.add(columns.get(column.position())));
    lookup.runs().forEach(start -> distinct.add(table.rows().get(lookup.order().get(start))));
    key.forEach(column -> locals.claim(column.name()));
    Column first = lookup.key().get(0);
    bounds = distinct.stream().mapToLong(each -> each.cell(first).number()).summaryStatistics();
  }

  /** The public method, which checks the range and leaves the rest to the index. */
  MethodSpec method(String name) {
    MethodSpec.Builder method =
        signature(name)
            .addModifiers(PUBLIC)
            .addJavadoc(
                lookup.style().returnsRange()
                    ? "The rows with this key, which may be none.\n"
                    : "The first row with this key, or {@code null}.\n");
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
      return method.addStatement("return $T.BY_KEY[$L]", index, offset(key.get(0).name())).build();
    }
    List<String> arguments = key.stream().map(JavaColumn::name).toList();
    return method.addStatement("return $T.find($L)", index, String.join(", ", arguments)).build();
  }

  TypeSpec indexClass(PackedData data) {
    TypeSpec.Builder type = JavaClasses.lazyHolder(index.simpleName());
    if (isDense()) {
      addArray(type);
    } else {
      addHash(type, data);
    }
    return type.build();
  }

  private boolean isDense() {
    long span = bounds.getMax() - bounds.getMin();
    return key.size() == 1
        && !lookup.key().get(0).isString()
        && !lookup.style().returnsRange()
        && span >= 0
        && span < FREE_SLOTS + (long) SLOTS_PER_KEY * distinct.size();
  }

  private void addArray(TypeSpec.Builder type) {
    type.addField(
            FieldSpec.builder(ArrayTypeName.of(row), "BY_KEY", STATIC, FINAL)
                .initializer("spread($T.ROWS)", rows)
                .build())
        .addMethod(
            MethodSpec.methodBuilder("spread")
                .addModifiers(STATIC)
                .returns(ArrayTypeName.of(row))
                .addParameter(ArrayTypeName.of(row), "rows")
                .addStatement(
                    "$1T[] byKey = new $1T[$2L]", row, bounds.getMax() - bounds.getMin() + 1)
                .beginControlFlow("for (int i = rows.length - 1; i >= 0; i--)")
                .addStatement("byKey[$L] = rows[i]", offset("rows[i]." + key.get(0).name()))
                .endControlFlow()
                .addStatement("return byKey")
                .build());
  }

  private String offset(String value) {
    JavaColumn column = key.get(0);
    String offset = column.number(value);
    if (bounds.getMin() != 0) {
      offset += " - " + JavaText.number(bounds.getMin());
    }
    return column.numberType().equals(TypeName.INT) ? offset : "(int) (" + offset + ")";
  }

  private void addHash(TypeSpec.Builder type, PackedData data) {
    Map<JavaColumn, JavaStringKey> strings = new HashMap<>();
    for (JavaColumn column : key) {
      if (column.column().isString()) {
        strings.put(
            column,
            new JavaStringKey(
                distinct.stream().map(each -> each.cell(column.column()).foldedText()).toList()));
      }
    }
    PerfectHash perfect =
        PerfectHash.of(distinct.size(), (i, by) -> hashOf(distinct.get(i), strings, by));
    String hash = locals.claim("hash");
    MethodSpec.Builder find = signature("find").addStatement("long $L = 0", hash);
    for (JavaColumn column : key) {
      JavaStringKey string = strings.get(column);
      if (string != null) {
        find.addCode(string.hashingCode(perfect, hash, column.name(), locals, none()));
      } else {
        find.addStatement("$L = $L", hash, perfect.stepCode(hash, column.number(column.name())));
      }
    }
    boolean returnsRange = lookup.style().returnsRange();
    int[] positions =
        IntStream.range(0, distinct.size())
            .map(run -> returnsRange ? run : lookup.rowsOfRun(run).get(0))
            .toArray();
    String at = locals.claim("at");
    String found = locals.claim("row");
    String result = returnsRange ? locals.claim("range") : found;
    find.addCode(
        strings.isEmpty()
            ? CodeBlock.of("int $L = $L;\n", at, perfect.addTables(type, data, "", hash, positions))
            : perfect.addTaggedTables(type, data, hash, positions, at, none()));
    if (returnsRange) {
      type.addField(rangesField(data));
      find.addStatement("$T $L = RANGES.get($L)", listOf(row), result, at)
          .addStatement("$T $L = $L.get(0)", row, found, result);
    } else {
      find.addStatement("$T $L = $T.ROWS[$L]", row, found, rows, at);
    }
    List<CodeBlock> checks = new ArrayList<>();
    for (JavaColumn column : key) {
      String held = found + "." + column.name();
      if (column.column().isString()) {
        List<Row> candidates = returnsRange ? distinct : table.rows();
        List<String> texts = candidates.stream().map(r -> r.cell(column.column()).text()).toList();
        checks.add(JavaStringKey.comparison(type, data, column, held, texts, at));
      } else {
        checks.add(CodeBlock.of("$L == $L", column.number(column.name()), column.number(held)));
      }
    }
    find.addStatement("return $L ? $L : $L", CodeBlock.join(checks, "$W&& "), result, none());
    type.addMethod(find.build());
    if (!strings.isEmpty()) {
      type.addMethods(JavaStringKey.helpers());
    }
  }

  private long hashOf(Row each, Map<JavaColumn, JavaStringKey> strings, long multiplier) {
    long hash = 0;
    for (JavaColumn column : key) {
      Cell cell = each.cell(column.column());
      JavaStringKey string = strings.get(column);
      hash =
          string != null
              ? string.hash(hash, cell.foldedText(), multiplier)
              : PerfectHash.step(hash, cell.number(), multiplier);
    }
    return hash;
  }

  /** Only a primary lookup returns ranges, so the rows of each are side by side in the table. */
  private FieldSpec rangesField(PackedData data) {
    int[] lengths =
        IntStream.range(0, distinct.size()).map(run -> lookup.rowsOfRun(run).size()).toArray();
    return FieldSpec.builder(listOf(listOf(row)), "RANGES", STATIC, FINAL)
        .initializer(data.slices(CodeBlock.of("$T.LIST", rows), lengths))
        .build();
  }

  private MethodSpec.Builder signature(String name) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(name)
            .addModifiers(STATIC)
            .returns(lookup.style().returnsRange() ? listOf(row) : row);
    key.forEach(column -> method.addParameter(column.type(), column.name()));
    return method;
  }

  private CodeBlock none() {
    return lookup.style().returnsRange()
        ? CodeBlock.of("$T.of()", List.class)
        : CodeBlock.of("null");
  }
}
