package dev.jtablegen.target;

import static com.google.common.truth.Truth.assertThat;
import static dev.jtablegen.Td.integer;
import static dev.jtablegen.Td.rec;
import static dev.jtablegen.Twins.assertSameRecords;
import static dev.jtablegen.target.ArgumentProperty.IMMEDIATE;
import static dev.jtablegen.target.IntrinsicProperty.CONVERGENT;
import static dev.jtablegen.target.IntrinsicProperty.NO_MEMORY;
import static dev.jtablegen.target.ValueType.I1;
import static dev.jtablegen.target.ValueType.I32;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.jtablegen.Description;
import dev.jtablegen.Descriptions;
import dev.jtablegen.InvalidDescriptionException;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.target.IntrinsicDefs.Declare;
import dev.jtablegen.target.IntrinsicDefs.Ir;
import java.util.List;
import org.junit.jupiter.api.Test;

final class IntrinsicVocabularyTest {
  enum Shuffle {
    UP,
    DOWN,
    XOR_LANE
  }

  @IntrinsicDefs("warp")
  interface Lanes {
    @Declare(with = NO_MEMORY, clangBuiltin = "__builtin_ballot")
    long ballot(boolean vote);

    void printLine(@Ir(addressSpace = 4) Object format, Object... values);

    @Declare(
        name = "shuffle.{Shuffle}",
        over = Shuffle.class,
        except = "shuffle.down",
        rows = "Fast")
    @Ir("anyint")
    Object shuffle(@Ir(sameAs = 0) Object value, @Ir(with = IMMEDIATE) int lanes);
  }

  @IntrinsicDefs("warp")
  interface Untyped {
    String name();
  }

  @IntrinsicDefs("warp")
  interface Misspelt {
    @Declare(name = "shuffle.{Shuffle}", over = Shuffle.class, except = "shuffle.dwon")
    void shuffle();
  }

  @Test
  void anIntrinsicIsADefOfLlvmsClass() {
    assertSameRecords(
        """
        include "llvm/IR/Intrinsics.td"
        let TargetPrefix = "warp" in
        def int_warp_read_first_lane : ClangBuiltin<"__first">, DefaultAttrsIntrinsic<
            [llvm_anyint_ty], [LLVMMatchType<0>, LLVMType<i32>],
            [IntrNoMem, IntrConvergent, ImmArg<ArgIndex<1>>, Range<RetIndex, 0, 64>],
            "llvm.warp.read.first_lane">;
        """,
        td ->
            IntrinsicGroup.of(td, "warp")
                .declare("read.first_lane")
                .returns(IrType.ANY_INT)
                .takes(IrType.sameAs(0), I32)
                .with(NO_MEMORY, CONVERGENT)
                .withDefaultAttributes()
                .argument(1, IMMEDIATE)
                .range(Intrinsic.RESULT, 0, 64)
                .clangBuiltin("__first"));
  }

  @Test
  void aFamilyIsAFilteredProductWhoseMembersAddRows() {
    RecordSet records =
        Descriptions.evaluate(
            td -> {
              var warp = IntrinsicGroup.of(td, "warp");
              var cost = td.recordClass("Cost", rec("Intrinsic", "of"), integer("cycles"));
              var kind = Axis.of("kind", Shuffle.class);
              var width = Axis.of("width", List.of(32, 64)).spelt(w -> w == 32 ? "" : "w" + w);
              warp.family("shuffle.{width}.{kind}", kind, width)
                  .where(member -> member.get(kind) != Shuffle.DOWN)
                  .declare(
                      (intrinsic, member) -> intrinsic.takes(2, I1).row(cost, member.get(width)));
            });

    assertThat(
            records.instancesOf("Cost").stream()
                .map(row -> row.get("of") + "=" + row.get("cycles"))
                .toList())
        .containsExactly(
            "int_warp_shuffle_up=32",
            "int_warp_shuffle_w64_up=64",
            "int_warp_shuffle_xor_lane=32",
            "int_warp_shuffle_w64_xor_lane=64")
        .inOrder();
  }

  @Test
  void theMethodsOfAnAnnotatedInterfaceAreIntrinsics() {
    RecordSet records =
        Descriptions.evaluate(
            td -> {
              IntrinsicGroup.of(td, "warp");
              td.recordClass("Fast", rec("Intrinsic", "of"));
              td.include(Lanes.class);
            });

    assertThat(
            records.instancesOf("Intrinsic").stream()
                .map(IntrinsicVocabularyTest::summary)
                .toList())
        .containsExactly(
            "int_warp_ballot [[5]] [[1]] 1",
            "int_warp_print_line [] [[27, 4], [29]] 0",
            "int_warp_shuffle_up [[15, 257]] [[15, 512], [4]] 1",
            "int_warp_shuffle_xor_lane [[15, 257]] [[15, 512], [4]] 1");
    assertThat(records.instancesOf("Fast")).hasSize(2);
    assertThat(records.instancesOf("ClangBuiltin")).hasSize(1);
  }

  @Test
  void mistakesAreReportedWithTheirTags() {
    var dim = Axis.of("dim", List.of("1d"));

    assertThat(tags(td -> IntrinsicGroup.of(td, "w").family("a.{dims}", dim)))
        .contains("unknown-axis");
    assertThat(tags(td -> IntrinsicGroup.of(td, "w").family("a.{dim}", dim)))
        .containsExactly("unfinished-builder");
    assertThat(tags(td -> td.include(Untyped.class))).containsExactly("no-ir-type");
    assertThat(tags(td -> td.include(Misspelt.class))).containsExactly("unknown-member");
  }

  private static String summary(DefRecord intrinsic) {
    return "%s %s %s %d"
        .formatted(
            intrinsic.name(),
            intrinsic.getDefs("RetTypes").stream().map(type -> type.get("Sig")).toList(),
            intrinsic.getDefs("ParamTypes").stream().map(type -> type.get("Sig")).toList(),
            intrinsic.getList("IntrProperties").size());
  }

  private static List<String> tags(Description description) {
    return assertThrows(InvalidDescriptionException.class, () -> Descriptions.evaluate(description))
        .diagnostics()
        .stream()
        .map(Diagnostic::tag)
        .toList();
  }
}
