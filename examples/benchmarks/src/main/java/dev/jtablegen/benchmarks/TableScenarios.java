package dev.jtablegen.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.jtablegen.benchmarks.Scenario.Code;
import dev.jtablegen.benchmarks.Scenario.Part;
import dev.jtablegen.benchmarks.Scenario.Query;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Searchable tables by each sort of key. Each draws twice its rows in keys, and holds half. */
final class TableScenarios {
  private static final int LARGEST_JAVA_ENUM = 3_000;
  private static final List<String> WORDS =
      List.of("load", "store", "image", "atomic", "add", "mul", "cvt", "f32", "b64", "lds", "el1");

  enum Sort {
    INT,
    DENSE,
    ENUM,
    COMPOUND,
    STRING
  }

  private final int rows;
  private final Random random = new Random(1);

  TableScenarios(int rows) {
    this.rows = rows;
  }

  Scenario of(Sort sort) {
    return switch (sort) {
      case INT -> table(sort, List.of(Part.NUMBER), draw(i -> "" + random.nextInt(1 << 30)));
      case DENSE -> table(sort, List.of(Part.NUMBER), draw(i -> "" + i));
      case ENUM -> table(sort, List.of(Part.ENUM), shuffled(draw(i -> "" + i)));
      case COMPOUND -> table(sort, Collections.nCopies(3, Part.NUMBER), draw(i -> compoundKey()));
      case STRING -> table(sort, List.of(Part.TEXT), draw(i -> mnemonic()));
    };
  }

  private String compoundKey() {
    return random.nextInt(rows) + " " + random.nextInt(8) + " " + random.nextInt(16);
  }

  private String mnemonic() {
    return random.ints(2, 0, WORDS.size()).mapToObj(WORDS::get).collect(joining("_"))
        + random.nextInt(rows);
  }

  private List<String> draw(IntFunction<String> key) {
    return IntStream.iterate(0, i -> i + 1).mapToObj(key).distinct().limit(2L * rows).toList();
  }

  private List<String> shuffled(List<String> keys) {
    List<String> copy = new ArrayList<>(keys);
    Collections.shuffle(copy, random);
    return copy;
  }

  private Scenario table(Sort sort, List<Part> parts, List<String> keys) {
    Part part = parts.get(0);
    List<String> hits = new ArrayList<>(keys.subList(0, rows));
    String td = description(parts, hits);
    if (part == Part.TEXT) {
      keys.subList(0, rows).forEach(key -> hits.add(key.toUpperCase(Locale.ROOT)));
    }
    String key = each(parts, "key%d[i]", ", ");
    String members = each(parts, part == Part.TEXT ? "const char *K%d;" : "unsigned K%d;", " ");
    Code find =
        new Code(
            "var row = RowsTable.find(" + key + "); return row == null ? 0 : row.serial();",
            "auto row = find(" + key + "); return row ? row->Serial : 0;");
    List<Part> javaParts =
        part == Part.ENUM && 2 * rows > LARGEST_JAVA_ENUM ? List.of(Part.NUMBER) : parts;
    String firstKey =
        switch (javaParts.get(0)) {
          case NUMBER -> hits.get(0).replace(' ', ',');
          case ENUM -> "Kind.forValue(" + hits.get(0) + ")";
          case TEXT -> '"' + hits.get(0) + '"';
        };
    // With consecutive keys, llvm-tblgen's C++ indexes an array too.
    double goal = sort == Sort.DENSE ? 1 : 2;
    return new Scenario(
        "%s key, %,d rows".formatted(sort.name().toLowerCase(Locale.ROOT), rows),
        td,
        List.of(),
        "-gen-searchable-tables",
        javaParts,
        new Code(
            "",
            """
        struct Row { unsigned Serial; %s };
        #define GET_Kind_DECL
        #define GET_Rows_IMPL
        #include "out.inc"
        """
                .formatted(members)),
        "RowsTable.find(" + firstKey + ");",
        List.of(
            new Query("hits", find, generated -> hits, goal),
            new Query("misses", find, generated -> keys.subList(rows, keys.size()), goal)));
  }

  private String description(List<Part> parts, List<String> keys) {
    Part part = parts.get(0);
    String type = part == Part.TEXT ? "string" : part == Part.ENUM ? "Case" : "bits<31>";
    StringBuilder td = new StringBuilder("include \"llvm/TableGen/SearchableTable.td\"\n");
    if (part == Part.ENUM) {
      td.append("class Case<int v> { int Value = v; }\n");
      td.append("foreach v = !range(%d) in def c#v : Case<v>;\n".formatted(2 * rows));
      td.append(
          "def Kind : GenericEnum { let FilterClass = \"Case\"; let ValueField = \"Value\"; }\n");
    }
    td.append(
        "class Row<int serial, %s> { bits<31> Serial = serial; %s }\n"
            .formatted(
                each(parts, type + " k%d", ", "), each(parts, type + " K%1$d = k%1$d;", " ")));
    String value = part == Part.TEXT ? "\"%s\"" : part == Part.ENUM ? "c%s" : "%s";
    for (int i = 0; i < keys.size(); i++) {
      String values =
          Stream.of(keys.get(i).split(" ", 0)).map(value::formatted).collect(joining(", "));
      td.append("def : Row<%d, %s>;\n".formatted(i + 1, values));
    }
    String columns = each(parts, "\"K%d\"", ", ");
    td.append(
        "def Rows : GenericTable { let FilterClass = \"Row\"; let Fields = [\"Serial\", "
            + columns
            + "];\n");
    td.append(part == Part.ENUM ? "string TypeOf_K0 = \"Kind\";\n" : "");
    // llvm-tblgen takes strings only in an index.
    return td
        + (part == Part.TEXT
            ? "}\ndef find : SearchIndex { let Table = Rows; let Key = [" + columns + "]; }\n"
            : "let PrimaryKey = [" + columns + "]; let PrimaryKeyName = \"find\"; }\n");
  }

  private static String each(List<Part> parts, String format, String separator) {
    return IntStream.range(0, parts.size()).mapToObj(format::formatted).collect(joining(separator));
  }
}
