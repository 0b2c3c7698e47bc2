package dev.jtablegen.eval;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.Assignment;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.td.TdReader;
import java.util.List;
import org.junit.jupiter.api.Test;

final class HistoryTest {
  private final Diagnostics diagnostics = new Diagnostics();

  private RecordSet evaluate(String td) {
    Evaluator evaluator = new Evaluator(diagnostics);
    evaluator.keepHistory();
    new TdReader(List.of(), List.of(), diagnostics)
        .read("test.td", td.getBytes(UTF_8))
        .forEach(evaluator::execute);
    return evaluator.records();
  }

  private static List<String> history(RecordSet records, String def, String field) {
    return records.findDef(def).orElseThrow().historyOf(field).stream()
        .map(each -> each.location().line() + " " + each.kind() + " " + each.value())
        .toList();
  }

  @Test
  void replaysOverriddenValuesThroughClassesLoopsAndMulticlasses() {
    RecordSet records =
        evaluate(
            """
        class A<int n> { int Base = 1; int Sum = !add(n, Base); }
        class B<int m> : A<!mul(m, 2)>;
        multiclass M<int k> { foreach i = [10] in
          let Sum = !sub(k, i) in def _x : B<!add(k, i)> { let Base = 5; } }
        let Sum = 0 in defm D : M<100>;
        """);
    assertThat(history(records, "D_x", "Sum"))
        .containsExactly("1 DECLARATION 225", "4 ENCLOSING_LET 90", "5 ENCLOSING_LET 0")
        .inOrder();
    Assignment first = records.findDef("D_x").orElseThrow().historyOf("Sum").get(0);
    assertThat(first.inheritance().stream().map(each -> each.parent().name()).toList())
        .containsExactly("A", "B")
        .inOrder();
    assertThat(first.laterInstantiations().stream().map(Location::line).toList())
        .containsExactly(5);
    assertThat(first.fieldsRead()).containsExactly("Base");
  }

  @Test
  void replayingLeavesNoRecordAndReportsNothing() {
    RecordSet records =
        evaluate(
            """
        class Half<int n> { assert !eq(!and(n, 1), 0), "odd"; dump "halving"; int ret = !div(n, 2); }
        class A { int Size = 7; int Part = Half<Size>.ret; }
        def D : A { let Part = 0; }
        """);
    assertThat(history(records, "D", "Part")).containsExactly("2 DECLARATION 3", "3 BODY_LET 0");
    assertThat(records.defs()).hasSize(1);
    assertThat(diagnostics.all()).isEmpty();
  }

  @Test
  void isKeptOnlyOnRequest() {
    DefRecord def = Evaluated.cleanly("def D { int x = 1; }").records().defs().get(0);
    assertThrows(IllegalStateException.class, () -> def.historyOf("x"));
  }
}
