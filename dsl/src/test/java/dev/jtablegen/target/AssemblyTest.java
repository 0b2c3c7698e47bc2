package dev.jtablegen.target;

import static com.google.common.truth.Truth.assertThat;
import static dev.jtablegen.target.Targets.error;
import static dev.jtablegen.target.Targets.records;
import static dev.jtablegen.target.ValueType.I32;

import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

final class AssemblyTest {
  private enum Mode {
    NEAR,
    FAR
  }

  @Test
  void anAliasTakesItsKindsFromTheInstruction() {
    List<DefRecord> aliases =
        records(
                t -> {
                  var r = t.registers("r", 4, I32);
                  var address = t.compound("Address", "$o($b)").part(r, "b").part(t.signed(4), "o");
                  var add =
                      t.instruction("ADD")
                          .inOut(r, "d")
                          .in(address, "at")
                          .in(t.unsigned(1).names(Mode.class), "m");
                  t.alias("add $n($x), $x", (n, x) -> add.of(x, x, n, Mode.FAR)).priority(2);
                  t.alias("nop", () -> add.of(r.get(0), r.get(1), -1, "near"))
                      .notPrinted()
                      .inVariant("old");
                })
            .instancesOf("InstAlias");
    assertThat(
            aliases.stream()
                .map(
                    def ->
                        def.getString("AsmString")
                            + " "
                            + def.get("ResultInst")
                            + " "
                            + def.get("EmitPriority")
                            + def.getString("AsmVariantName"))
                .toList())
        .containsExactly(
            "add ${n}(${x}), $x (ADD RReg32:$x, RReg32:$x, SImm4:$n, 1) 2",
            "nop (ADD R0, R1, -1, 0) 0old");
  }

  @Test
  void aShortInstructionExpandsByItsFirstRule() {
    List<DefRecord> rules =
        records(
                t -> {
                  var r = t.registers("r", 4, I32);
                  var low = t.registerClass("Low", I32, r.first(2));
                  var add = t.instruction("ADD").out(r, "d").in(r, "a", "b");
                  List<Instruction> shorter = new ArrayList<>();
                  var c = t.feature("c");
                  t.requires(
                      c,
                      () ->
                          shorter.add(
                              t.instruction("ADD2")
                                  .inOut(low, "d")
                                  .shortens((d, s) -> add.of(d, d, s))
                                  .in(r, "s")));
                  t.requires(c, () -> shorter.get(0).shortens((d, s) -> add.of(d, s, d)));
                })
            .instancesOf("CompressPat");
    assertThat(
            rules.stream()
                .map(
                    def ->
                        def.get("Input")
                            + " "
                            + def.get("Output")
                            + " "
                            + def.get("isCompressOnly")
                            + " "
                            + def.get("Predicates"))
                .toList())
        .containsExactly(
            "(ADD Low:$d, Low:$d, RReg32:$s) (ADD2 Low:$d, RReg32:$s) 0 [HasC]",
            "(ADD Low:$d, RReg32:$s, Low:$d) (ADD2 Low:$d, RReg32:$s) 1 [HasC]");
  }

  @Test
  void rejectsALambdaThatDoesNotFit() {
    assertThat(mistake((t, i) -> t.alias("a $x", () -> i.of(0))))
        .contains("each operand of its text, [x], but has 0");
    assertThat(mistake((t, i) -> t.alias("a $x", x -> i.of(x, x))))
        .contains("I takes the operands [m], but is given 2");
    assertThat(mistake((t, i) -> t.alias("a", () -> i.of("fat"))))
        .contains("no value called 'fat'");
    assertThat(mistake((t, i) -> t.alias("a", () -> i.of(Rule.operand("x")))))
        .contains("not the lambda's");
    assertThat(mistake((t, i) -> t.alias("a $x", x -> i.of(x.negate()))))
        .contains("'m' is given a computed number");
    assertThat(mistake((t, i) -> t.alias("a", () -> Generic.named("NONE").of())))
        .contains("NONE is no instruction");
    assertThat(mistake((t, i) -> t.instruction("S").shortens(m -> i.of(m))))
        .contains("each operand of S, [], but has 1");
    assertThat(
            mistake((t, i) -> t.combiner("C").rule("r", x -> Rule.match(i.of(Mode.FAR)).erase())))
        .contains("only be parameters and numbers");
  }

  @Test
  void theTargetStatesItsSyntax() {
    RecordSet records =
        records(
            t -> {
              t.printRegistersAs("ABI").syntaxVariants("old", "new").commentsStartWith(";");
              t.registers("r", 2, I32)
                  .alsoCalled(List.of("zero", "s0"))
                  .alsoCalled(1, "fp")
                  .constant(0)
                  .reserved(1)
                  .encodedFrom(4);
              t.byteOrder(ByteOrder.BIG_ENDIAN).mnemonicAlias("move", "mv", "old");
            });
    DefRecord target = records.findDef("T").orElseThrow();
    DefRecord settings = records.findDef("TSettings").orElseThrow();
    assertThat(settings.getString("ByteOrder")).isEqualTo("big");
    assertThat(
            target.getDefs("AssemblyParserVariants").stream()
                .map(
                    def ->
                        def.get("Variant")
                            + def.getString("Name")
                            + def.getString("CommentDelimiter"))
                .toList())
        .containsExactly("0old;", "1new;");
    assertThat(target.getDefs("AssemblyWriters")).hasSize(2);
    DefRecord zero = records.findDef("R0").orElseThrow();
    DefRecord saved = records.findDef("R1").orElseThrow();
    assertThat(saved.getStrings("AltNames")).containsExactly("s0", "fp").inOrder();
    assertThat(saved.getDefs("RegAltNameIndices"))
        .containsExactly(settings.getDef("PrintedRegisterNames"));
    assertThat(saved.getInt("HWEncoding")).isEqualTo(5);
    assertThat(
            List.of(
                zero.getBoolean("isConstant"),
                zero.has("isReserved"),
                saved.getBoolean("isConstant"),
                saved.has("isReserved")))
        .containsExactly(true, false, false, true)
        .inOrder();
    assertThat(records.instancesOf("MnemonicAlias").get(0).getString("AsmVariantName"))
        .isEqualTo("old");
  }

  @Test
  void namesMustExistAndCoverTheFile() {
    assertThat(error(t -> t.printRegistersAs("ABI")).tag()).isEqualTo("unknown-register-names");
    assertThat(error(t -> t.registers("r", 2, I32).alsoCalled(List.of("a"))).message())
        .contains("number of names is 1");
  }

  private static String mistake(BiConsumer<Target, Instruction> use) {
    return error(t -> use.accept(t, t.instruction("I").in(t.unsigned(1).names(Mode.class), "m")))
        .message();
  }
}
