package dev.jtablegen.generate.tables;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.backend.GeneratedJava;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class JavaTablesTest {
  private final Path folder;

  JavaTablesTest(@TempDir Path folder) {
    this.folder = folder;
  }

  private GeneratedJava compile(String td) {
    return GeneratedJava.compile(
        folder,
        BackendTester.of(new SearchableTablesBackend())
            .java("p", "include \"llvm/TableGen/SearchableTable.td\"\n" + td));
  }

  @Test
  void rowsAreTypedAndKeepTheirText() {
    GeneratedJava java =
        compile(
            """
            class Space; def Local : Space; def Global : Space;
            def Spaces : GenericEnum { let FilterClass = "Space"; }
            class Op {
              bits<32> Mask = 0xFFFFFFFF; bit New = 1; string Text = "*/ \\\\u000a $L \\"é\\"";
              list<list<bits<4>>> Stages = [[1, 2], []]; list<Space> Reaches = [Local, Global];
              list<string> None = []; code Guard = [{isWide()}];
            }
            def : Op;
            def OpTable : GenericTable {
              let FilterClass = "Op";
              let Fields = ["Mask", "New", "Text", "Stages", "Reaches", "None", "Guard"];
              string TypeOf_Reaches = "Spaces";
            }
            """);

    assertThat(String.valueOf(java.call("p.OpTable", "rows")))
        .isEqualTo(
            "[Row[mask=4294967295, new_=true, text=*/ \\u000a $L \"é\", stages=[[1, 2], []],"
                + " reaches=[Local, Global], none=[], guard=isWide()]]");
    assertThat(java.call("p.Spaces", "forValue", 1)).isEqualTo(java.constant("p.Spaces", "Local"));
  }

  @Test
  void findsCompoundKeysThatDifferOnlyInTheirOutermostBits() {
    GeneratedJava java =
        compile(
            """
        class Pair<int a, int b> { int A = a; int B = b; }
        foreach n = 0...7 in { def : Pair<!shl(1, !sub(63, n)), 0>; def : Pair<0, !shl(1, n)>; }
        def Pairs : GenericTable {
          let FilterClass = "Pair"; let Fields = ["A", "B"];
          let PrimaryKey = ["A", "B"]; let PrimaryKeyName = "find";
        }
        """);

    assertThat(String.valueOf(java.call("p.PairsTable", "find", 0L, 16L)))
        .isEqualTo("Row[a=0, b=16]");
    assertThat(java.call("p.PairsTable", "find", Long.MIN_VALUE, 0L)).isNotNull();
    assertThat(java.call("p.PairsTable", "find", Long.MIN_VALUE, 16L)).isNull();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 8, 15, 16, 39, 40})
  void aStringKeyIgnoresTheCaseOfLettersAndNothingElse(int length) {
    String name = "z@a{A[Z`".repeat(5).substring(0, length);
    GeneratedJava java =
        compile(
            """
        class Named<string n> { string Name = n; }
        def : Named<"%s">; def : Named<"q">;
        def Names : GenericTable { let FilterClass = "Named"; let Fields = ["Name"]; }
        def find : SearchIndex { let Table = Names; let Key = ["Name"]; }
        """
                .formatted(name));

    for (int at = 0; at < length; at++) {
      for (int flip : new int[] {0, 1, 0x20, 0x80, 0x100}) {
        char[] key = name.toCharArray();
        key[at] = (char) (key[at] ^ flip);
        boolean matches = flip == 0 || (flip == 0x20 && Character.isLetter(key[at]));
        assertWithMessage(new String(key))
            .that(java.call("p.NamesTable", "find", new String(key)) != null)
            .isEqualTo(matches);
      }
    }
    for (String other : List.of("", "qq", name + "z", name.substring(0, length - 1))) {
      assertWithMessage(other).that(java.call("p.NamesTable", "find", other)).isNull();
    }
  }

  /** Each string differs from another in one place alone, so no few places tell them apart. */
  @ParameterizedTest
  @ValueSource(ints = {12, 41})
  void findsStringsThatMustBeHashedWhole(int length) {
    List<String> names =
        IntStream.range(0, length)
            .mapToObj(at -> "a".repeat(at) + "b" + "a".repeat(length - at - 1))
            .toList();
    GeneratedJava java =
        compile(
            """
        class Named<string n> { string Name = n; }
        foreach name = ["b", "%s"] in def : Named<name>;
        def Names : GenericTable { let FilterClass = "Named"; let Fields = ["Name"]; }
        def find : SearchIndex { let Table = Names; let Key = ["Name"]; }
        """
                .formatted(String.join("\", \"", names)));

    for (String name : names) {
      assertThat(String.valueOf(java.call("p.NamesTable", "find", name.toUpperCase(Locale.ROOT))))
          .isEqualTo("Row[name=" + name + "]");
    }
    assertThat(java.call("p.NamesTable", "find", "B")).isNotNull();
    assertThat(java.call("p.NamesTable", "find", "a".repeat(length))).isNull();
  }

  @Test
  void namesTheIdsOfItsIntrinsicsWithoutATarget() {
    GeneratedJava java =
        compile(
            """
            include "llvm/IR/Intrinsics.td"
            let TargetPrefix = "warp" in { def int_warp_b : Intrinsic<[]>; def int_warp_a : Intrinsic<[]>; }
            def int_z : Intrinsic<[]>;
            class Fact<Intrinsic i> { Intrinsic Intr = i; }
            def : Fact<int_warp_b>;
            def Facts : GenericTable {
              let FilterClass = "Fact"; let Fields = ["Intr"];
              let PrimaryKey = ["Intr"]; let PrimaryKeyName = "findFact";
            }
            """);

    assertThat(java.constant("p.FactsTable$Ids", "WARP_B")).isEqualTo(3);
    assertThat(String.valueOf(java.call("p.FactsTable", "findFact", 3))).isEqualTo("Row[intr=3]");
    assertThat(java.call("p.FactsTable", "findFact", 2)).isNull();
  }

  @Test
  void anEarlyOutRejectsAKeyWithoutLoadingTheRows() throws IOException {
    GeneratedJava java =
        compile(
            """
            class Op<int k> { int Id = k; }
            def : Op<10>; def : Op<9000000>;
            def Ops : GenericTable {
              let FilterClass = "Op"; let Fields = ["Id"];
              let PrimaryKey = ["Id"]; let PrimaryKeyName = "find"; let PrimaryKeyEarlyOut = true;
            }
            """);
    Files.delete(folder.resolve("p/OpsTable$Data.class"));

    assertThat(java.call("p.OpsTable", "find", 9L)).isNull();
    assertThat(java.call("p.OpsTable", "find", 9_000_001L)).isNull();
    assertThrows(AssertionError.class, () -> java.call("p.OpsTable", "find", 11L));
  }

  @Test
  void aTableAndAnEnumMayOutgrowAMethodAndAConstant() {
    int count = 22_000;
    GeneratedJava java =
        compile(
            """
            class Op<int k> { int Id = !mul(k, k); string Name = "é" # k; Op Self = !cast<Op>(NAME); }
            foreach k = !range(%d) in def op#k : Op<k>;
            def OpKind : GenericEnum { let FilterClass = "Op"; let ValueField = "Id"; }
            def Ops : GenericTable {
              let FilterClass = "Op"; let Fields = ["Id", "Name", "Self"];
              let PrimaryKey = ["Id"]; let PrimaryKeyName = "find"; string TypeOf_Self = "OpKind";
            }
            def byName : SearchIndex { let Table = Ops; let Key = ["Name"]; }
            """
                .formatted(count));

    List<?> rows = (List<?>) requireNonNull(java.call("p.OpsTable", "rows"));
    assertThat(rows).hasSize(count);
    for (int k = 0; k < count; k++) {
      assertThat(java.call("p.OpsTable", "find", (long) k * k)).isSameInstanceAs(rows.get(k));
      assertThat(java.call("p.OpsTable", "byName", "é" + k)).isSameInstanceAs(rows.get(k));
    }
    assertThat(java.call("p.OpsTable", "find", 2L)).isNull();
    assertThat(java.call("p.OpsTable", "byName", "É1")).isNull();
    assertThat(java.constant("p.OpKind", "op21000")).isEqualTo(441_000_000);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 12, 31, 32, 63})
  void theNegativeNumberThatDefinedARowFindsIt(int width) {
    long lowest = -1L << (width - 1);
    GeneratedJava java =
        compile(
            """
            class Op<bits<%d> k> { bits<%<d> Id = k; }
            def Lowest : Op<%d>; def : Op<0>;
            def Ops : GenericTable { let FilterClass = "Op"; let Fields = ["Id"]; }
            def find : SearchIndex { let Table = Ops; let Key = ["Id"]; let EarlyOut = true; }
            def Codes : GenericEnum { let FilterClass = "Op"; let ValueField = "Id"; }
            """
                .formatted(width, lowest));
    LongFunction<Object> key = number -> width < 32 ? (Object) (int) number : (Object) number;

    assertThat(String.valueOf(java.call("p.OpsTable", "find", key.apply(lowest))))
        .isEqualTo("Row[id=" + -lowest + "]");
    assertThat(java.call("p.OpsTable", "find", key.apply(2 * lowest))).isNull();
    assertThat(java.call("p.Codes", "forValue", key.apply(lowest)))
        .isEqualTo(java.constant("p.Codes", "Lowest"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Instruction", "Intrinsic<[]>"})
  void anEnumNumbersInstructionsAndIntrinsicsToo(String parent) {
    GeneratedJava java =
        compile(
            """
            include "llvm/Target/Target.td"
            class Op<int n> : %s { int Number = n; Op Self = !cast<Op>(NAME); }
            def int_a : Op<30>; def int_b : Op<10>;
            def Codes : GenericEnum {
              let FilterClass = "Op"; let ValueField = "Number"; let UnderlyingType = "uint32_t";
            }
            def Ops : GenericTable {
              let FilterClass = "Op"; let Fields = ["Self"]; string TypeOf_Self = "Codes";
              let PrimaryKey = ["Self"]; let PrimaryKeyName = "find";
            }
            """
                .formatted(parent));

    assertThat(String.valueOf(java.call("p.OpsTable", "rows")))
        .isEqualTo("[Row[self=int_b], Row[self=int_a]]");
    assertThat(
            String.valueOf(
                java.call(
                    "p.OpsTable", "find", requireNonNull(java.call("p.Codes", "forValue", 30L)))))
        .isEqualTo("Row[self=int_a]");
  }
}
