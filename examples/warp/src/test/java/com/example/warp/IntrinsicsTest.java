package com.example.warp;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

class IntrinsicsTest {
  @Test
  void aMangledNameLeadsToTheRowOfItsIntrinsic() {
    int id = Intrinsics.lookup("llvm.warp.image.store.2d.v4f32");

    assertThat(id).isEqualTo(Intrinsics.Ids.WARP_IMAGE_STORE_2D);
    assertThat(id).isEqualTo(MaskedImageOpsTable.Ids.WARP_IMAGE_STORE_2D);
    assertThat(MaskedImageOpsTable.findMasked(id))
        .isEqualTo(new MaskedImageOpsTable.Row(id, 2, true));
  }

  @Test
  void onlyOperationsWithAChannelMaskAreInTheTable() {
    assertThat(MaskedImageOpsTable.rows()).hasSize(11);
    assertThat(MaskedImageOpsTable.findMasked(Intrinsics.Ids.WARP_IMAGE_SIZE_2D)).isNull();
    assertThat(MaskedImageOpsTable.findMasked(Intrinsics.Ids.WARP_MATRIX_M8N8K32_STORE_D_ROW))
        .isNull();
  }

  @Test
  void theFiltersLeaveOutWhatIsUnsupported() {
    assertThat(Intrinsics.lookup("llvm.warp.image.sample.buffer")).isEqualTo(0);
    assertThat(Intrinsics.lookup("llvm.warp.matrix.m8n8k32.load.a.col.p0")).isEqualTo(0);
    assertThat(Intrinsics.lookup("llvm.warp.matrix.m8n8k32.load.a.row.p0")).isNotEqualTo(0);
  }

  @Test
  void aMatrixLoadReadsOnlyThroughItsPointer() {
    Intrinsics.Info load = Intrinsics.info(Intrinsics.Ids.WARP_MATRIX_M16N16K16_LOAD_C_ROW);

    assertThat(load.results().get(0).name()).isEqualTo("v8f32");
    assertThat(load.memory().arguments()).isEqualTo(Intrinsics.Access.READ);
    assertThat(load.memory().other()).isEqualTo(Intrinsics.Access.NONE);
  }
}
