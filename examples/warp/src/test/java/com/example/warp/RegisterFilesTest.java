package com.example.warp;

import static com.example.warp.WarpRegisters.asmName;
import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

class RegisterFilesTest {
  @Test
  void assemblesAndDisassemblesAnOperand() {
    int quad = WarpRegisterClass.VReg128.byAsmName("v[5:8]");

    assertThat(quad).isEqualTo(WarpReg.V5_V6_V7_V8);
    assertThat(WarpRegisters.encoding(quad)).isEqualTo(261);
    assertThat(WarpRegisterClass.VReg128.byEncoding(261)).isEqualTo(quad);
    assertThat(asmName(WarpRegisterClass.LaneMask.byEncoding(126))).isEqualTo("exec");
  }

  @Test
  void scalarRunsAreAligned() {
    assertThat(asmName(WarpRegisters.tuple(WarpReg.S4, 4))).isEqualTo("s[4:7]");
    assertThat(WarpRegisters.tuple(WarpReg.S2, 4)).isEqualTo(WarpReg.NONE);
  }

  @Test
  void allocatesAroundALiveTuple() {
    WarpRegisterClass pairs = WarpRegisterClass.VReg64;
    int position = 0;
    while (WarpRegisters.overlap(pairs.register(position), WarpReg.V1_V2_V3)) {
      position++;
    }

    assertThat(asmName(pairs.register(position))).isEqualTo("v[4:5]");
    assertThat(WarpRegisterBank.of(pairs.id())).isEqualTo(WarpRegisterBank.VectorRegBank);
    assertThat(WarpCalleeSaved.Kept.preserves(WarpReg.S16_S17)).isTrue();
  }
}
