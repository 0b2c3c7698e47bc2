package com.example.riscv;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.example.riscv.emulator.Emulator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class TextAssemblerTest {
  private static final RiscVFeatures FEATURES = RiscVFeatures.parse("+c");

  private final Emulator emulator = new Emulator(1 << 13, FEATURES);
  private final RiscVAssembler code =
      new RiscVAssembler(emulator.memory(), FEATURES).shrinking(true);

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void aTextRuns(String lineEnd) {
    String text =
        """
        \uFEFF# Adds the numbers up to a0.
        data: .byte 1, -1, 0xff   # é
          .balign 2
        sum:  start: li a1, 0
          .p2align 4
        .loop:
          BEQZ a0, done$   # forward: in full length

          add a1, a1, a0
          addi a0, a0, -1
          j .loop
        done$: mv a0, a1
          ret
          .8byte 0xfffffffffffffffe""";
    Map<String, RiscVLabel> labels = assemble(text.replace("\n", lineEnd));

    assertThat(labels.keySet()).containsExactly("data", "sum", "start", ".loop", "done$");
    assertThat(emulator.call(labels.get("sum").position(), 100)).isEqualTo(5050);
    assertThat(emulator.memory().getInt(0)).isEqualTo(0xffff01);
    assertThat(code.finish()).isEqualTo(38);
    assertThat(emulator.memory().getLong(30)).isEqualTo(-2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          nop/a:  addi a0, a0, 4000 | 2:18: | from -2048 to 2047
          nop/  mul a0, a0, a0 | 2:3: | needs the features m
          adid a0, a0, 1 | 1:1: | did you mean
          j there/nop/j there | 1:3: | unknown symbol 'there'
          a: nop/ a: nop | 2:2: | defined twice
          1: nop | 1:1: | cannot name a label
          j far/beqz a0, far/.zero 4096/far: | 2:10: | it is 4100
          back: .zero 4098/beqz a0, back | 2:10: | it is -4098
          .byte 1, 256 | 1:10: | from -128 to 255
          .byte 1, | 1:9: | expected a number
          .zero 1, 2 | 1:8: | the end of the line
          .balign 3 | 1:9: | a power of two
          .zero 9000 | 1:7: | the buffer is full
          .word 1 | 1:1: | unknown mnemonic
          """)
  void aMistakeHasALineAndAColumn(String lines, String place, String words) {
    var mistake =
        assertThrows(
            RiscVTextAssembler.SyntaxException.class, () -> assemble(lines.replace('/', '\n')));
    assertThat(mistake).hasMessageThat().startsWith(place);
    assertThat(mistake.reason()).contains(words);
  }

  @Test
  void noTextThrowsAnythingElse() {
    List<String> words =
        List.of(
            "a",
            "b",
            ":",
            ".",
            ",",
            " ",
            "\n",
            "\r",
            "#",
            "-",
            "1",
            "0x",
            "j ",
            "beqz a0, ",
            "nop",
            ".byte ",
            ".p2align ",
            ".zero ");
    Random random = new Random(18);
    int accepted = 0;
    for (int i = 0; i < 10_000; i++) {
      String text =
          random.ints(random.nextInt(8), 0, words.size()).mapToObj(words::get).collect(joining());
      try {
        var fresh = new RiscVAssembler(emulator.memory(), FEATURES);
        RiscVTextAssembler.assemble(text, new RiscVParser(FEATURES), fresh);
        fresh.finish();
        accepted++;
      } catch (RiscVTextAssembler.SyntaxException e) {
        assertThat(e.line()).isAtMost((int) text.lines().count());
      }
    }
    assertThat(accepted).isGreaterThan(1_000);
  }

  private Map<String, RiscVLabel> assemble(String text) {
    return RiscVTextAssembler.assemble(text, new RiscVParser(FEATURES), code);
  }
}
