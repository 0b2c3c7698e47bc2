package com.example.warp;

import static com.google.common.truth.Truth.assertThat;

import com.example.warp.WarpFeatures.Processor;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

final class ChipsTest {
  private static List<String> processorsWith(int opcode) {
    return Arrays.stream(Processor.values())
        .filter(processor -> WarpFeatures.isAvailable(opcode, WarpFeatures.of(processor)))
        .map(Processor::key)
        .toList();
  }

  @Test
  void anEncodingNeedsItsFamilyAndWhatItsPseudoNeeds() {
    assertThat(processorsWith(WarpOpcodes.V_MAC)).containsExactly("w200", "w300", "w310", "w400");
    assertThat(processorsWith(WarpOpcodes.V_MAC_narrow)).containsExactly("w200");
    assertThat(processorsWith(WarpOpcodes.V_SWIZZLE_wide)).containsExactly("w300", "w310");
    assertThat(processorsWith(WarpOpcodes.V_MUL_LEGACY_narrow)).containsExactly("w100");
    assertThat(processorsWith(WarpOpcodes.V_DOT4_wide)).containsExactly("w310", "w400");
  }

  @Test
  void featuresCanBeChangedByHand() {
    assertThat(
            WarpFeatures.isAvailable(WarpOpcodes.V_DOT4_wide, WarpFeatures.parse("w300", "+dot")))
        .isTrue();
    assertThat(WarpFeatures.parse("w400", "-dot").toString()).isEqualTo("+gen1,+gen2,+gen3,+mad");
  }
}
