package dev.jtablegen.generate.tables.java;

import static dev.jtablegen.emit.java.JavaClasses.listOf;
import static java.util.Comparator.comparingInt;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.emit.java.GeneratedMethod;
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
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Builds one lookup in Java: an array if its key is one dense number, or else a perfect hash.
 *
 * <p>Either way a key leads to the first row that has it, and a call allocates nothing. A hash
 * leads any key to some row, so the key is always compared. Parameters are named after the user's
 * columns, and so every local is claimed after them. The table binds {@code rows} and {@code list}.
 */
final class JavaLookup {
  private static final int FREE_SLOTS = 1024;
  private static final int SLOTS_PER_KEY = 8;

  private final Table table;
  private final Lookup lookup;
  private final GeneratedType index;
  private final ClassName row;
  private final List<JavaColumn> key = new ArrayList<>();

  /** The first row of each distinct key. */
  private final List<Row> distinct = new ArrayList<>();

  private final LongSummaryStatistics bounds;
  private final JavaNames locals = new JavaNames();

  JavaLookup(Table table, Lookup lookup, List<JavaColumn> columns, GeneratedType index) {
    this.table = table;
    this.lookup = lookup;
    this.index = index;
    this.row = index.name.peerClass(JavaTable.ROW);
    lookup.key().forEach(column -> key.add(columns.get(column.position())));
    lookup.runs().forEach(run -> distinct.add(table.rows().get(run.get(0))));
    key.forEach(column -> locals.claim(column.name()));
    Column first = lookup.key().get(0);
    bounds = distinct.stream().mapToLong(each -> each.cell(first).number()).summaryStatistics();
  }

  /** The public method, which checks the range and leaves the rest to the index. */
  void addQuery(GeneratedType type, String name) {
    GeneratedMethod method = start(type, name).is(PUBLIC).bind("Index", index.name);
    method.doc(
        lookup.style().returnsRange()
            ? "The rows with this key, which may be none."
            : "The first row with this key, or {@code null}.");
    for (JavaColumn part : key) {
      Column column = part.column();
      if (column.kind() == Column.Kind.BITS) {
        LongStream values = distinct.stream().mapToLong(each -> each.cell(column).number());
        method.code(JavaSigns.undoExtension(part.name(), column.width(), values));
      }
    }
    if (lookup.style().earlyOut() || isDense()) {
      String number = key.get(0).number(key.get(0).name());
      String below = number + " < " + JavaText.number(bounds.getMin());
      method.returnsIf(
          below + " || " + number + " > " + JavaText.number(bounds.getMax()), "${none}");
    }
    List<String> arguments = key.stream().map(JavaColumn::name).toList();
    method.returns(
        isDense()
            ? "${Index}.BY_KEY[" + offset(arguments.get(0)) + "]"
            : "${Index}.find(" + String.join(", ", arguments) + ")");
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
    index.field(array, "BY_KEY", index.fill("spread(${rows})"));
    index
        .staticMethod(array, "spread")
        .takes(array, "rows")
        .bind("size", bounds.getMax() - bounds.getMin() + 1)
        .bind("offset", offset("rows[i]." + key.get(0).name()))
        .code(
            """
            ${Row}[] byKey = new ${Row}[${size}];
            for (int i = rows.length - 1; i >= 0; i--) {
              byKey[${offset}] = rows[i];
            }
            return byKey;
            """);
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
    for (String local : List.of("hash", "at", "row", "rival")) {
      index.bind(local, locals.claim(local));
    }
    GeneratedMethod find = start(index, "find").code("long ${hash} = 0;");
    for (int i = 0; i < parts.size(); i++) {
      parts.get(i).addHashing(find.bind("key", key.get(i).name()), perfect);
    }
    int[] positions = lookup.runs().stream().mapToInt(run -> run.get(0)).toArray();
    if (lookup.key().stream().anyMatch(Column::isString)) {
      perfect.addTaggedTables(index, positions, find);
    } else {
      find.bind("slot", perfect.addTables(index, "", positions)).code("int ${at} = ${slot};");
    }
    find.code("${Row} ${row} = ${rows}[${at}];");
    List<CodeBlock> checks = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      checks.add(parts.get(i).comparison(index, find.bind("key", key.get(i).name())));
    }
    String result = "${row}";
    if (lookup.style().returnsRange()) {
      result = addRanges();
    } else if (!lookup.rivals().isEmpty()) {
      result = addPreferExact();
    }
    find.bind("checks", CodeBlock.join(checks, "$W&& "))
        .returns("${checks} ? " + result + " : ${none}");
    index.placeLast(find);
    parts.forEach(part -> part.addHelpers(index));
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
  private String addPreferExact() {
    int[] next = new int[table.rows().size()];
    Arrays.fill(next, -1);
    for (List<Integer> rivals : lookup.rivals()) {
      for (int i = 1; i < rivals.size(); i++) {
        next[rivals.get(i - 1)] = rivals.get(i);
      }
    }
    index.table("NEXT_SPELLING", next);
    String[] texts =
        key.stream()
            .filter(part -> part.column().isString())
            .map(JavaColumn::name)
            .toArray(String[]::new);
    List<String> tests =
        Stream.of(texts).map(text -> text + ".equals(${rows}[${rival}]." + text + ")").toList();
    index
        .staticMethod(row, "preferExact", index.fill("${at}").toString())
        .takes(String.class, texts)
        .bind("isExact", index.fill(String.join(" && ", tests)))
        .code(
            """
            for (int ${rival} = ${at}; ${rival} >= 0; ${rival} = NEXT_SPELLING[${rival}]) {
              if (${isExact}) {
                return ${rows}[${rival}];
              }
            }
            return ${rows}[${at}];
            """);
    return "preferExact(${at}, " + String.join(", ", texts) + ")";
  }

  /** Adds, for each row, the range that starts with it, and returns the way to the candidate's. */
  private String addRanges() {
    int[] lengths = new int[table.rows().size()];
    lookup.runs().forEach(run -> lengths[run.get(0)] = run.size());
    CodeBlock sideBySide = index.fill("${list}");
    if (!lookup.style().isPrimary()) {
      Stream<List<Integer>> runs = lookup.runs().stream().sorted(comparingInt(run -> run.get(0)));
      int[] positions = runs.flatMap(List::stream).mapToInt(Integer::intValue).toArray();
      sideBySide = CodeBlock.of("gather($L)", index.data.ints(positions));
      index
          .staticMethod(listOf(row), "gather")
          .takes(int[].class, "positions")
          .code(
              """
              ${List}<${Row}> rows = new ${ArrayList}<>(positions.length);
              for (int position : positions) {
                rows.add(${rows}[position]);
              }
              return rows;
              """);
    }
    index.field(listOf(listOf(row)), "RANGES", index.data.slices(sideBySide, lengths));
    return "RANGES.get(${at})";
  }

  /** Starts a method that takes the key. */
  private GeneratedMethod start(GeneratedType type, String name) {
    boolean isRange = lookup.style().returnsRange();
    GeneratedMethod method = type.staticMethod(isRange ? listOf(row) : row, name);
    key.forEach(column -> method.takes(column.type(), column.name()));
    return method.bind("none", type.fill(isRange ? "${List}.of()" : "null"));
  }
}
