package dev.jtablegen.generate.intrinsics;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.backend.BackendTester;
import org.junit.jupiter.api.Test;

final class CppIntrinsicsTest {
  @Test
  void aTargetsEnumGoesOnFromThoseBeforeIt() {
    String cpp =
        BackendTester.of(new IntrinsicEnumsBackend())
            .option("intrinsic-prefix", "warp")
            .text(Samples.TD);

    assertThat(cpp)
        .endsWith(
            """
            #ifndef LLVM_IR_INTRINSIC_WARP_ENUMS_H
            #define LLVM_IR_INTRINSIC_WARP_ENUMS_H
            namespace llvm::Intrinsic {
            enum WARPIntrinsics : unsigned {
            // Enum values for intrinsics.
                warp_gather = 4,                               // llvm.warp.gather
                warp_lane_id,                              // llvm.warp.lane_id
                warp_zoo,                                  // llvm.warp.zoo
            }; // enum
            } // namespace llvm::Intrinsic
            #endif

            """);
  }

  @Test
  void theImplementationHoldsSignaturesAttributesAndBuiltins() {
    String cpp = BackendTester.of(new IntrinsicImplBackend()).text(Samples.TD);

    assertThat(cpp).contains("  {\"\", 0, 3},\n  {\"warp\", 3, 3},\n  {\"weft\", 6, 1},\n");
    assertThat(cpp)
        .contains("21, 15, 3, 1, 34, 1, 0, 15, 18, 15, 23, 31, 3, 1, 30, 0, 3, 29, 0,\n");
    assertThat(cpp).contains("// ArgMem: ModRef, InaccessibleMem: NoModRef, ErrnoMem: NoModRef");
    assertThat(cpp).contains("Attribute::get(C, Attribute::Alignment, 16),");
    assertThat(cpp).contains("{\"warp\", warpNames, \"__builtin_lane\"},");
  }
}
