package dev.jtablegen.generate.tables;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.backend.CppProgram;
import dev.jtablegen.backend.GeneratedJava;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every lookup finds every row of its table and nothing else. */
final class LookupPropertyTest {
  private final Random random = new Random(20_270_102);
  private final BackendTester backend = BackendTester.of(new SearchableTablesBackend());

  @Test
  void inJava(@TempDir Path folder) throws ReflectiveOperationException {
    List<RandomTable> tables = draw(48);
    GeneratedJava java = GeneratedJava.compile(folder, backend.java("p", td(tables)));

    for (RandomTable table : tables) {
      String type = "p.Rows" + table.number() + "Table";
      for (List<Object> query : table.queries(random)) {
        Object[] key =
            IntStream.range(0, query.size())
                .mapToObj(i -> argument(java, table.keys().get(i).sort(), query.get(i)))
                .toArray();
        List<Integer> found = serials(java.call(type, "find" + table.number(), key));
        List<Integer> searched = serials(java.call(type, "search" + table.number(), key));
        check(table, query, found, searched);
      }
    }
  }

  @Test
  @Tag("external")
  void inCpp(@TempDir Path folder) throws Exception {
    List<RandomTable> tables = draw(96);
    List<List<List<Object>>> queries = tables.stream().map(t -> t.queries(random)).toList();
    String program = program(tables, queries, backend.text(td(tables)));

    Iterator<String> lines = CppProgram.run(folder, program, "").lines().iterator();

    for (RandomTable table : tables) {
      for (List<Object> query : queries.get(table.number())) {
        check(table, query, numbers(lines.next()), numbers(lines.next()));
      }
    }
    assertThat(lines.hasNext()).isFalse();
  }

  private static void check(
      RandomTable table, List<Object> query, List<Integer> found, List<Integer> searched) {
    List<Integer> all = table.serialsMatching(query);
    List<Integer> first = table.serialFound(query);
    var about = assertWithMessage("%s in\n%s", query, table.td());
    about.that(found).isEqualTo(table.returnsRange() ? all : first);
    about.that(searched).isEqualTo(table.indexReturnsRange() ? all : first);
  }

  private List<RandomTable> draw(int count) {
    return IntStream.range(0, count).mapToObj(i -> RandomTable.draw(i, random)).toList();
  }

  private static String td(List<RandomTable> tables) {
    return RandomTable.PREAMBLE + tables.stream().map(RandomTable::td).collect(joining());
  }

  /** A number is passed as it is, or as the negative one that has its bits. */
  private Object argument(GeneratedJava java, RandomTable.Sort sort, Object value) {
    return switch (sort) {
      case BYTE ->
          random.nextBoolean() ? ((Long) value).intValue() : (int) ((Long) value).byteValue();
      case WORD -> random.nextBoolean() ? value : (Object) ((Long) value).intValue();
      case SMALL, WIDE -> java.constant("p." + sort.cpp, value.toString());
      default -> value;
    };
  }

  private static List<Integer> serials(@Nullable Object result)
      throws ReflectiveOperationException {
    List<Integer> serials = new ArrayList<>();
    for (Object row : result instanceof List<?> rows ? rows : Stream.ofNullable(result).toList()) {
      serials.add((Integer) requireNonNull(row).getClass().getMethod("serial").invoke(row));
    }
    return serials;
  }

  private static List<Integer> numbers(String line) {
    return Stream.of(line.split(" ")).filter(s -> !s.isEmpty()).map(Integer::valueOf).toList();
  }

  private static String program(
      List<RandomTable> tables, List<List<List<Object>>> queries, String generated) {
    StringBuilder cpp =
        new StringBuilder(
            """
            #include "llvm/ADT/ArrayRef.h"
            #include "llvm/ADT/StringRef.h"
            #include <cstdio>
            using namespace llvm;
            template <class R> void show(const R *row) { row ? printf("%d\\n", row->Serial) : puts(""); }
            template <class R> void show(iterator_range<const R *> rows) {
              for (const R &row : rows) printf("%d ", row.Serial);
              puts("");
            }
            #define GET_SmallKind_DECL
            #define GET_WideKind_DECL
            """);
    cpp.append(generated);
    StringBuilder main = new StringBuilder("int main() {\n");
    for (RandomTable table : tables) {
      int n = table.number();
      cpp.append("#define GET_Rows%1$d_IMPL\nstruct Row%1$d { uint16_t Serial;".formatted(n));
      table.keys().forEach(key -> cpp.append(key.sort().cpp + " " + key.name() + ";"));
      cpp.append("};\n");
      for (List<Object> query : queries.get(n)) {
        String key = query.stream().map(RandomTable::literal).collect(joining(", "));
        main.append("show(find%1$d(%2$s)); show(search%1$d(%2$s));\n".formatted(n, key));
      }
    }
    return cpp + generated + main + "}\n";
  }
}
