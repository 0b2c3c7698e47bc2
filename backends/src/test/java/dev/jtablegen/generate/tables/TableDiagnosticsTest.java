package dev.jtablegen.generate.tables;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.diagnostics.Diagnostic;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class TableDiagnosticsTest {
  /** Line 4 defines more records, and line 6 is the body of the table. */
  private static List<Diagnostic> diagnose(String records, String table) {
    return BackendTester.of(new SearchableTablesBackend())
        .diagnostics(
            """
            include "llvm/TableGen/SearchableTable.td"
            class Op<int k> { bits<8> Id = k; string Name = "n"; bits<70> Enc = 0; bit On = 0; list<int> L = []; dag D = (?); Op Self = !cast<Op>(NAME); }
            def First : Op<1>;
            %s
            def Ops : GenericTable { let FilterClass = "Op"; let Fields = ["Id", "Name"]; let PrimaryKeyName = "find";
              %s
            }
            """
                .formatted(records, table));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          `` | let FilterClass = "Opp";                 | unknown-filter-class | 6 | did you mean 'Op'
          `` | let Fields = ["Nmae"];                   | unknown-column | 6 | did you mean 'Name'
          `` | let FilterClassField = "Off";            | unknown-column | 6 | 'Off'
          `` | let FilterClassField = "On";             | empty-table    | 5 | sets 'On'
          `` | let Fields = ["D"];                      | column-type    | 5 | no dags
          `` | let Fields = ["Self"];                   | column-type    | 5 | TypeOf_Self
          `` | string TypeOf_Name = "cod";              | bad-type-of    | 6 | "cod"
          `` | string TypeOf_Nme = "code";              | unused-type-of | 6 | did you mean 'Name'
          `` | string TypeOf_On = "code";               | unused-type-of | 6 | no column 'On'
          `` | let PrimaryKey = [];                     | empty-key      | 6 | PrimaryKey
          `` | let PrimaryKey = ["Enc"];                | unknown-key    | 6 | 'Enc'
          `` | let PrimaryKey = ["Id", "Id"];           | bad-key        | 6 | there already
          `` | let Fields = ["L"]; let PrimaryKey = ["L"];             | bad-key | 6 | lists
          `` | let Fields = ["Enc"]; let PrimaryKey = ["Enc"];         | bad-key | 6 | 64 bits
          `` | string TypeOf_Name = "code"; let PrimaryKey = ["Name"]; | bad-key | 6 | code
          `` | let PrimaryKey = ["Name"]; let PrimaryKeyEarlyOut = 1;  | bad-key | 6 | early-out
          `` | let PrimaryKey = ["Id"]; let PrimaryKeyName = "a b";    | not-cpp-name | 6 | 'a b'
          def B : Op<2> { let Id{3} = ?; }    | ``                       | unset-cell    | 4 | 'Id'
          def B : Op<2> { let Enc{69} = 1; }  | let Fields = ["Enc"];    | wide-cell     | 4 | 'Enc'
          def B : Op<1> { let Name = "m"; }   | let PrimaryKey = ["Id"]; | duplicate-key | 4 | Id = 1
          def B : Op<2>;                      | let PrimaryKey = ["Name"]; | duplicate-key | 4 | "n"
          def B : Op<128>; def E : GenericEnum { let FilterClass = "Op"; let ValueField = "Id"; let UnderlyingType = "int8_t"; } | `` | wide-enumerator | 4 | 128
          def E : GenericEnum { let FilterClass = "Op"; let UnderlyingType = "int {}; x"; } | `` | not-cpp-name | 4 | type of the enum
          def B : Op<2>; def E : GenericEnum { let FilterClass = "Op"; let NameField = "Name"; } | `` | duplicate-enumerator | 4 | 'n'
          class K; def E : GenericEnum { let FilterClass = "K"; } | let Fields = ["Self"]; string TypeOf_Self = "E"; | column-type | 5 | enum 'E'
          """)
  void reportsOneMistakeOnce(String records, String table, String tag, int line, String words) {
    List<Diagnostic> reported = diagnose(records, table);

    assertThat(reported.stream().map(Diagnostic::tag).toList()).containsExactly(tag);
    assertThat(reported.get(0).location().line()).isEqualTo(line);
    assertThat(reported.get(0).message()).contains(words);
  }

  @Test
  void rowsMayShareAKeyIfTheyAreEqualOrTheLookupReturnsThemAll() {
    String key = "let PrimaryKey = [\"Id\"];";

    assertThat(diagnose("def B : Op<1>;", key)).isEmpty();
    assertThat(
            diagnose("def B : Op<1> { let Name = \"m\"; }", key + "let PrimaryKeyReturnRange = 1;"))
        .isEmpty();
  }
}
