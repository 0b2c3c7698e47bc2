package dev.jtablegen.target;

import static com.google.common.truth.Truth.assertThat;
import static dev.jtablegen.target.ValueType.F32;
import static dev.jtablegen.target.ValueType.F64;
import static dev.jtablegen.target.ValueType.I128;
import static dev.jtablegen.target.ValueType.I32;
import static dev.jtablegen.target.ValueType.I64;
import static java.util.stream.Collectors.joining;

import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.target.CallingConvention.When;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class CallingConventionTest {
  private static List<String> rulesOf(RecordSet records, String convention) {
    List<DefRecord> rules = records.findDef(convention).orElseThrow().getDefs("Actions");
    return rules.stream().map(CallingConventionTest::spell).toList();
  }

  /** An action's class and the values of its fields, the action inside it last. */
  private static String spell(DefRecord action) {
    int inner = action.indexOf("SubAction");
    return IntStream.range(0, action.fields().size())
            .filter(field -> field != inner)
            .mapToObj(field -> " " + action.valueAt(field))
            .collect(joining("", action.parents().get(0).name(), ""))
        + (inner < 0 ? "" : " " + spell(action.getDef("SubAction")));
  }

  private static String errorOf(BiConsumer<CallingConvention, RegisterFile> rules) {
    return Targets.error(
            t -> {
              RegisterFile r = t.registers("r", 4, I32);
              rules.accept(t.callingConvention("C"), r);
            })
        .message();
  }

  @Test
  void eachCallIsOneOfLlvmsActions() {
    RecordSet records =
        Targets.records(
            t -> {
              RegisterFile r = t.registers("r", 4, I32);
              CallingConvention c = t.callingConvention("C");
              c.copyStructures(4, 8)
                  .promote(I32)
                  .promote(F64)
                  .reinterpret(F64, I64)
                  .indirect(I128, I32)
                  .when(When.VARIADIC, rules -> rules.stack(4, 4).shadowing(r))
                  .assign(I32, r.range(1, 0))
                  .shadowing(r.range(2, 2).plus(r.get(3)))
                  .assignTuples(I64, "R0_R1")
                  .when("isOld()", rules -> rules.custom("old"))
                  .results()
                  .stack(F32, 4, 2)
                  .delegateTo(c);
            });

    assertThat(rulesOf(records, "C"))
        .containsExactly(
            "CCIfByVal \"ArgFlags.isByVal()\" CCPassByVal 4 8",
            "CCIfType [i1, i8, i16] CCPromoteToType i32",
            "CCIfType [f16, f32] CCPromoteToType f64",
            "CCIfType [f64] CCBitConvertToType i64",
            "CCIfType [i128] CCPassIndirect i32",
            "CCIfVarArg \"State.isVarArg()\" CCAssignToStackWithShadow 4 4 [R0, R1, R2, R3]",
            "CCIfType [i32] CCAssignToRegWithShadow [R1, R0] [R2, R3]",
            "CCIfType [i64] CCAssignToRegTuple [\"R0_R1\"]",
            "CCIf \"isOld()\" CCCustom \"old\"")
        .inOrder();
    assertThat(rulesOf(records, "RetC"))
        .containsExactly("CCIfType [f32] CCAssignToStack 4 2", "CCDelegateTo C")
        .inOrder();
  }

  @Test
  void callsOutOfPlaceAreRefused() {
    assertThat(errorOf((c, r) -> c.promote(I32).shadowing(r))).contains("straight after");
    assertThat(errorOf((c, r) -> c.when(When.NEST, CallingConvention::results))).contains("inside");
    assertThat(errorOf((c, r) -> c.assign(I32, r.every(2)))).contains("files, ranges and unions");
  }
}
