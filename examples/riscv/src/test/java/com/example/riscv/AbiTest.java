package com.example.riscv;

import static com.example.riscv.RiscVConventions.Type.F32;
import static com.example.riscv.RiscVConventions.Type.F64;
import static com.example.riscv.RiscVConventions.Type.I128;
import static com.example.riscv.RiscVConventions.Type.I32;
import static com.example.riscv.RiscVConventions.Type.I64;
import static com.google.common.truth.Truth.assertThat;

import com.example.riscv.RiscVConventions.Convention;
import com.example.riscv.RiscVConventions.Conversion;
import com.example.riscv.RiscVConventions.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

final class AbiTest {
  private final RiscVConventions call = new RiscVConventions();

  private String places(Convention convention, List<Type> types) {
    call.begin(convention);
    List<String> places = new ArrayList<>();
    for (Type type : types) {
      if (!call.next(type)) {
        places.add("none");
      } else {
        places.add(
            call.inRegister() ? RiscVRegisters.name(call.register()) : "sp+" + call.slotOffset());
      }
    }
    return String.join(" ", places);
  }

  @Test
  void integersAndFloatsHaveRegistersOfTheirOwn() {
    assertThat(places(Convention.LP64D, List.of(I32, F64, I64, F32))).isEqualTo("X10 F10 X11 F11");
    assertThat(places(Convention.LP64, List.of(I32, F64, I64, F32))).isEqualTo("X10 X11 X12 X13");
  }

  @Test
  void floatsOverflowIntoIntegerRegistersAndThenOntoTheStack() {
    assertThat(places(Convention.LP64D, Collections.nCopies(18, F32)))
        .endsWith("F17 X10 X11 X12 X13 X14 X15 X16 X17 sp+0 sp+8");
    assertThat(call.stackSize()).isEqualTo(16);
  }

  @Test
  void whatDoesNotFitHasNoPlace() {
    assertThat(places(Convention.RetLP64D, List.of(I64, F64, I64, I64)))
        .isEqualTo("X10 F10 X11 none");
    assertThat(places(Convention.LP64D, List.of(I128))).isEqualTo("none");
  }

  @Test
  void narrowIntegersAreExtended() {
    call.begin(Convention.LP64D);

    assertThat(call.next(I32, RiscVConventions.SIGN_EXTENDED)).isTrue();
    assertThat(call.type()).isEqualTo(I64);
    assertThat(call.conversion()).isEqualTo(Conversion.SIGN_EXTEND);
  }
}
