package dev.jtablegen.machine.registers;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.generate.registers.RegisterInfoBackend;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Spot checks that need no LLVM; {@link AgainstLlvmTest} compares every byte. */
final class RegisterCppTest {
  private final String cpp = Fixtures.INFO.text(Fixtures.CHIP);

  @Test
  void numbersDeclaredRegistersByNameAndThenTuples() {
    assertThat(cpp).contains("  NoRegister,\n  CARRY = 1,\n  FLAGS = 2,\n  ZERO = 3,\n  H0 = 4,\n");
    assertThat(cpp).contains("  V7 = 35,\n  S0_S1 = 36,\n");
  }

  @Test
  void longStringsAreTurnedOffByEitherSpelling() {
    for (String off : List.of("0", "false")) {
      BackendTester tester = BackendTester.of(new RegisterInfoBackend());
      assertThat(tester.option("long-string-literals", off).text(Fixtures.CHIP))
          .contains("'C', 'A', 'R', 'R', 'Y', 0,");
    }
  }

  @Test
  void infersIndicesAndClasses() {
    assertThat(cpp).contains("  { 48, 16 },\t// sub1_then_hi\n");
    assertThat(cpp).contains("  { 65535, 64 },\t// sub3_sub0\n");
    assertThat(cpp)
        .contains(
            "const MCPhysReg VReg64_with_sub1_in_Low[] = {\n    Chip::V0_V1, Chip::V1_V2, Chip::V2_V3, \n");
  }

  @Test
  void givesSizesInEachMode() {
    assertThat(cpp)
        .containsMatch(
            "(?s)\\{ 32, 32, 32, \\S+ \\}, +// Mask.*Mode = 1 \\(Wide\\).*\\{ 64, 64, 64, \\S+ \\}, +// Mask");
  }

  @Test
  void weighsClassesByTheirRealUnits() {
    assertThat(cpp).contains("    {4, 8},  \t// VReg128\n");
  }

  @Test
  void anArtificialFirstMemberDoesNotMakeAClassWeightless() {
    String td =
        """
        include "llvm/Target/Target.td"
        def Chip : Target;
        def Ghost : Register<""> { let isArtificial = true; }
        foreach i = 0...2 in def R#i : Register<"r"#i>;
        def Words : RegisterClass<"", [i32], 32, (add R0, R1, R2, Ghost)>;
        """;

    assertThat(Fixtures.INFO.text(td)).contains("    {1, 3},  \t// Words\n");
  }

  @Test
  void mapsDwarfNumbersBothWays() {
    assertThat(cpp).contains("ChipDwarfFlavour0Dwarf2L[] = {\n  { 100U, Chip::V0 },\n");
    assertThat(cpp).contains("ChipDwarfFlavour0L2Dwarf[] = {\n  { Chip::FLAGS, 100U },\n");
  }

  @Test
  void bankCoversTheClassesOfSubRegisters() {
    String banks = Fixtures.BANKS.text(Fixtures.CHIP);

    assertThat(banks)
        .containsMatch("\\(uint32_t\\(Chip::ScalarID\\) << \\d+\\) \\| // SReg32RegClassID");
    assertThat(banks)
        .containsMatch("\\(uint32_t\\(InvalidRegBankID\\) << \\d+\\) \\| // SourceRegClassID");
  }
}
