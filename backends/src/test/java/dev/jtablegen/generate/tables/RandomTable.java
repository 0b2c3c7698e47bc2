package dev.jtablegen.generate.tables;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A table with awkward names and values, and queries with their right answers. Each row has a
 * {@code Serial}, which is its index in {@code rows}. The lookups are {@code findN} by the primary
 * key and {@code searchN} by an index over the same columns.
 */
record RandomTable(
    int number, List<Key> keys, List<List<Object>> rows, boolean earlyOut, boolean returnsRange) {

  static final String PREAMBLE =
      """
      include "llvm/TableGen/SearchableTable.td"
      class Small<int v> { int Value = v; }
      def Flat : Small<-1>; def Low : Small<-2>; def Zero : Small<0>; def Index : Small<1>;
      def Alias : Small<1>; def Far : Small<2000000000>;
      def SmallKind : GenericEnum { let FilterClass = "Small"; let ValueField = "Value"; }
      class Wide<int v> { int Value = v; }
      def Minus : Wide<-1>; def Ones : Wide<0xFFFFFFFF>; def Nil : Wide<0>; def Big : Wide<0x100000000>;
      def WideKind : GenericEnum { let FilterClass = "Wide"; let ValueField = "Value"; let UnderlyingType = "uint64_t"; }
      """;

  private static final List<String> NAMES =
      List.of(
          "Key",
          "Table",
          "Idx",
          "It",
          "Index",
          "IndexType",
          "KeyType",
          "Comp",
          "_index",
          "LHS",
          "ArrayRef",
          "Zero",
          "Class",
          "hashCode",
          "hash",
          "row",
          "length",
          "i",
          "Rows",
          "Java");

  private static final List<String> PIECES =
      List.of(
          "mov", "Mov", " ", "!", "\"", "\\", "_", "@", "`", "é", "É", "ﬁ", "😀", "*/", "$L", "\n");

  /** The type of a key column, in each language. */
  enum Sort {
    BIT("bit", "bool"),
    BYTE("bits<8>", "uint8_t"),
    WORD("bits<32>", "uint32_t"),
    LONG("bits<64>", "uint64_t"),
    INT("int", "int64_t"),
    STRING("string", "const char *"),
    SMALL("Small", "SmallKind"),
    WIDE("Wide", "WideKind");

    final String td;
    final String cpp;

    Sort(String td, String cpp) {
      this.td = td;
      this.cpp = cpp;
    }

    /** A Boolean, a Long, a String, or an {@link Enumerator}. */
    Object draw(Random random) {
      long near = random.nextInt(5) - 2;
      return switch (this) {
        case BIT -> random.nextBoolean();
        case BYTE -> (long) random.nextInt(random.nextBoolean() ? 4 : 256);
        case WORD -> (pick(random, List.of(0L, 1L << 31)) + near) & 0xFFFFFFFFL;
        case LONG, INT -> pick(random, List.of(0L, 0L, 1L << 32, Long.MIN_VALUE)) + near;
        case STRING ->
            IntStream.range(0, random.nextInt(4))
                .mapToObj(i -> pick(random, PIECES))
                .collect(joining());
        case SMALL -> pick(random, List.of(Enumerator.values()).subList(0, 6));
        case WIDE -> pick(random, List.of(Enumerator.values()).subList(6, 10));
      };
    }
  }

  /** The defs of the preamble. */
  enum Enumerator {
    FLAT,
    LOW,
    ZERO,
    INDEX,
    ALIAS,
    FAR,
    MINUS,
    ONES,
    NIL,
    BIG;

    @Override
    public String toString() {
      return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
    }
  }

  record Key(String name, Sort sort) {}

  static RandomTable draw(int number, Random random) {
    List<String> names = new ArrayList<>(NAMES);
    Collections.shuffle(names, random);
    List<Key> keys = new ArrayList<>();
    keys.add(new Key(names.get(0), Sort.values()[number % Sort.values().length]));
    for (int more = random.nextInt(5) - 2; more > 0; more--) {
      keys.add(new Key(names.get(more), pick(random, List.of(Sort.values()))));
    }
    boolean earlyOut = keys.get(0).sort() != Sort.STRING && random.nextBoolean();
    RandomTable table =
        new RandomTable(number, keys, new ArrayList<>(), earlyOut, random.nextInt(3) == 0);
    for (int count = 1 + random.nextInt(random.nextInt(4) == 0 ? 90 : 4); count > 0; count--) {
      table.rows.add(table.drawKey(random));
    }
    return table;
  }

  /** Every row's key, as it is and in upper case, and some that may be missing. */
  List<List<Object>> queries(Random random) {
    List<List<Object>> queries = new ArrayList<>(rows);
    rows.stream()
        .limit(5)
        .forEach(
            row ->
                queries.add(
                    row.stream().map(v -> v instanceof String ? canonical(v) : v).toList()));
    IntStream.range(0, 15).forEach(i -> queries.add(drawKey(random)));
    return queries;
  }

  /** The first row that has the key in exactly this case, or else the first that has it. */
  List<Integer> serialFound(List<Object> query) {
    List<Integer> all = serialsMatching(query);
    Stream<Integer> exact = all.stream().filter(i -> strings(rows.get(i)).equals(strings(query)));
    return Stream.concat(exact, all.stream()).limit(1).toList();
  }

  private static List<Object> strings(List<Object> key) {
    return key.stream().filter(String.class::isInstance).toList();
  }

  boolean indexReturnsRange() {
    return number % 3 == 1;
  }

  List<Integer> serialsMatching(List<Object> query) {
    List<Object> wanted = query.stream().map(RandomTable::canonical).toList();
    return IntStream.range(0, rows.size())
        .filter(i -> rows.get(i).stream().map(RandomTable::canonical).toList().equals(wanted))
        .boxed()
        .toList();
  }

  String td() {
    StringBuilder td = new StringBuilder("class Row" + number + " { bits<16> Serial;");
    keys.forEach(key -> td.append(" %s %s;".formatted(key.sort().td, key.name())));
    td.append(" }\n");
    for (int i = 0; i < rows.size(); i++) {
      td.append("def : Row%d { let Serial = %d;".formatted(number, i));
      for (int k = 0; k < keys.size(); k++) {
        Key key = keys.get(k);
        Object value = rows.get(i).get(k);
        // A cast, because a column may have an enumerator's name.
        String spelt =
            value instanceof Enumerator
                ? "!cast<%s>(\"%s\")".formatted(key.sort().td, value)
                : literal(value);
        td.append(" let %s = %s;".formatted(key.name(), spelt));
      }
      td.append(" }\n");
    }
    String names = keys.stream().map(key -> literal(key.name())).collect(joining(", "));
    String types =
        keys.stream()
            .filter(key -> key.sort() == Sort.SMALL || key.sort() == Sort.WIDE)
            .map(key -> "string TypeOf_%s = \"%s\";".formatted(key.name(), key.sort().cpp))
            .collect(joining(" "));
    return td
        + """
        def Rows%1$d : GenericTable {
          let FilterClass = "Row%1$d"; let Fields = ["Serial", %2$s]; %3$s
          let PrimaryKey = [%2$s]; let PrimaryKeyName = "find%1$d";
          let PrimaryKeyEarlyOut = %4$b; let PrimaryKeyReturnRange = %5$b;
        }
        def search%1$d : SearchIndex { let Table = Rows%1$d; let Key = [%2$s]; let EarlyOut = %4$b; bit ReturnRange = %6$b; }
        """
            .formatted(number, names, types, earlyOut, returnsRange, indexReturnsRange());
  }

  /** The spelling of a value, which is the same in TableGen and C++. */
  static String literal(Object value) {
    if (value instanceof String text) {
      return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
    }
    return value instanceof Long n ? "0x" + Long.toHexString(n) : value.toString();
  }

  private List<Object> drawKey(Random random) {
    return keys.stream().map(key -> key.sort().draw(random)).toList();
  }

  private static Object canonical(Object value) {
    if (value instanceof String text) {
      return text.replace("mov", "MOV").replace("Mov", "MOV");
    }
    return value.equals(Enumerator.ALIAS) ? Enumerator.INDEX : value;
  }

  private static <T> T pick(Random random, List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
