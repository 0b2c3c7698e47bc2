package com.example.warp;

import static dev.jtablegen.Td.def;
import static dev.jtablegen.target.Condition.atLeast;
import static dev.jtablegen.target.Condition.between;
import static dev.jtablegen.target.Condition.not;
import static dev.jtablegen.target.Condition.only;

import dev.jtablegen.Description;
import dev.jtablegen.Scope;
import dev.jtablegen.target.Instruction;
import dev.jtablegen.target.Target;
import java.util.Locale;

/**
 * The vector instructions. Each is a pseudo-instruction for the compiler, and an encoding for each
 * family of generations that has it. An encoding needs its family on top of what the pseudo needs.
 */
final class VectorAlu implements Description {
  private final Chips chips;

  VectorAlu(Chips chips) {
    this.chips = chips;
  }

  @Override
  public void describe(Scope td) {
    Target warp = Target.of(td, "Warp");
    inBothFamilies(warp, "v_add", 0x01);
    inBothFamilies(warp, "v_mul", 0x02);
    warp.requires(chips.mad(), () -> inBothFamilies(warp, "v_mac", 0x03));
    warp.requires(
        only(chips.gen1()),
        () -> {
          operation(warp, "v_mul_legacy", "").pseudo();
          narrow(warp, "v_mul_legacy", 0x04);
        });
    warp.requires(
        chips.dot(),
        () -> {
          operation(warp, "v_dot4", "").pseudo();
          wide(warp, "v_dot4", 0x40);
        });
    warp.requires(
        atLeast(chips.gen2()).and(not(chips.gen4())),
        () -> inBothFamilies(warp, "v_swizzle", 0x05));
  }

  private void inBothFamilies(Target warp, String mnemonic, int opcode) {
    operation(warp, mnemonic, "").pseudo();
    narrow(warp, mnemonic, opcode);
    wide(warp, mnemonic, opcode);
  }

  private void narrow(Target warp, String mnemonic, int opcode) {
    warp.requires(
        between(chips.gen1(), chips.gen2()),
        "Narrow",
        () ->
            operation(warp, mnemonic, "_narrow")
                .encoding(32)
                .bits(31, 24, opcode)
                .bits(23, 16, "dst")
                .bits(15, 8, "a")
                .bits(7, 0, "b"));
  }

  private void wide(Target warp, String mnemonic, int opcode) {
    warp.requires(
        atLeast(chips.gen3()),
        "Wide",
        () ->
            operation(warp, mnemonic, "_wide")
                .encoding(64)
                .bits(63, 48, opcode)
                .bits(47, 32, "dst")
                .bits(31, 16, "a")
                .bits(15, 0, "b"));
  }

  private static Instruction operation(Target warp, String mnemonic, String suffix) {
    return warp.instruction(mnemonic.toUpperCase(Locale.ROOT) + suffix)
        .out(def("VReg32"), "dst")
        .in(def("VReg32"), "a", "b")
        .assembly(mnemonic + " $dst, $a, $b");
  }
}
