package dev.jtablegen.target;

import static com.google.common.truth.Truth.assertThat;
import static dev.jtablegen.target.Targets.error;
import static dev.jtablegen.target.Targets.records;
import static dev.jtablegen.target.ValueType.I32;

import dev.jtablegen.model.DefRecord;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class FormatTest {
  @Test
  void splitsFieldsAndFixesOthers() {
    assertThat(
            inst(
                t ->
                    t.format("imm[4|2:1] op[2] a:2 op[1:0] 01 imm[3] 00000")
                        .with("op", 0b101)
                        .with("a", "rs")))
        .isEqualTo(
            "{ imm{4}, imm{2}, imm{1}, 1, rs{1}, rs{0}, 0, 1, 0, 1, imm{3}, 0, 0, 0, 0, 0 }");
  }

  @Test
  void aWholeFieldStartsAboveTheZeroBits() {
    assertThat(inst(t -> t.format("imm:4 rs:2 11")))
        .isEqualTo("{ imm{4}, imm{3}, imm{2}, imm{1}, rs{1}, rs{0}, 1, 1 }");
  }

  @Test
  void aRegisterThatIsNotPlacedHasNoBits() {
    assertThat(instruction(t -> t.format("imm:4 0000")).getBits("rs").width()).isEqualTo(0);
  }

  @Test
  void fixedBitsLandWhereTheyAreDrawnAtAnyWidth() {
    Random random = new Random(1);
    for (int bytes = 1; bytes <= 16; bytes++) {
      StringBuilder digits = new StringBuilder();
      random.ints(8L * bytes, 0, 2).forEach(digits::append);
      int cut = 1 + random.nextInt(Math.min(62, digits.length() - 1));
      DefRecord def =
          instruction(
              t ->
                  t.format("op:" + cut + " " + digits.substring(cut))
                      .with("op", Long.parseLong(digits.substring(0, cut), 2)));
      assertThat(def.get("Inst").toString().replaceAll("[^01]", "")).isEqualTo(digits.toString());
      assertThat(def.getInt("Size")).isEqualTo(bytes);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      value = {
        "rs 000000; 'rs' is no field",
        "rs:0 00000000; 'rs:0' is no field",
        "imm[1:4] 0000; '1:4' is neither a bit",
        "imm[4||1] 000000; '' is neither a bit",
        "imm:4 rs:2; it has 6 bits, but must have whole bytes",
        "imm[5:1] 000; 'imm' has 5 bits, so it has no bit 5",
        "imn[4|3] 000000; did you mean 'imm'"
      })
  void rejectsWhatCannotBeWritten(String drawing, String message) {
    assertThat(error(t -> declare(t, t.format(drawing))).message()).contains(message);
  }

  @Test
  void aValueMustFitAFieldThatIsLeft() {
    assertThat(error(t -> t.format("op:8").with("op", 256)).message()).contains("256 does not fit");
    assertThat(error(t -> t.format("op[8:1]").with("op", 1)).message()).contains("1 does not fit");
    assertThat(error(t -> t.format("op:8").with("op", 1).with("op", 2)).message())
        .contains("no field 'op' is left");
  }

  private static String inst(Function<Target, Format> format) {
    return instruction(format).get("Inst").toString();
  }

  private static DefRecord instruction(Function<Target, Format> format) {
    return records(t -> declare(t, format.apply(t))).findDef("I").orElseThrow();
  }

  private static void declare(Target t, Format format) {
    var r = t.registers("r", 4, I32);
    t.instruction("I").in(r, "rs").in(t.signed(5).multipleOf(2), "imm").encoding(format);
  }
}
