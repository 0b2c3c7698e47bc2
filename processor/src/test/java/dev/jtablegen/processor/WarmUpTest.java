package dev.jtablegen.processor;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

/** The processor drops whatever goes wrong in its warm-up, so only this would notice. */
class WarmUpTest {
  @Test
  void toyReachesTheGeneratorsOfATarget() throws IOException {
    assertThat(WarmUp.run())
        .containsAtLeast(
            "check-target",
            "gen-assembler",
            "gen-assembly",
            "gen-codec",
            "gen-conventions",
            "gen-global-isel-combiner",
            "gen-register-info",
            "gen-selector");
  }
}
