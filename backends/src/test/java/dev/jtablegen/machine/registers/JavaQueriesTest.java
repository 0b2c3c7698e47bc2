package dev.jtablegen.machine.registers;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.backend.GeneratedJava;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

final class JavaQueriesTest {
  /** Each line is a Java expression over the classes generated from Chip.td, and its value. */
  private static final List<String> EXPECTATIONS =
      """
      asmName(S4_S5_S6_S7)                                  -> s[4:7]
      name(byAsmName("v[3:4]"))                             -> V3_V4
      byAsmName("v[3:5]") + byAsmName("")                   -> 0
      asmName(S7, ChipAltName.abi) + asmName(S6, ChipAltName.abi) -> sps6
      name(byAsmName("sp"))                                 -> S7
      name(byAsmName("flags")) + name(Mask.byAsmName("flags")) -> CARRYFLAGS
      SReg32.byAsmName("v0")                                -> 0
      encoding(V5_V6)                                       -> 261
      name(SReg64.byEncoding(4))                            -> S4_S5
      SReg64.byEncoding(5) + SReg64.byEncoding(-1) + SReg64.byEncoding(99) -> 0
      name(subRegister(V2_V3_V4_V5, sub1_sub2))             -> V3_V4
      name(subRegister(V2_V3_V4_V5, compose(sub3, lo)))     -> L5
      subRegister(S0_S1_S2_S3, sub1_sub2) + subRegister(S0, sub0) -> 0
      indexName(subRegisterIndex(S0_S1_S2_S3, S2_S3))       -> sub2_sub3
      subRegisterCount(S0_S1_S2_S3)                         -> 6
      superRegisterCount(S5) + name(superRegisterAt(S5, 0)) -> 2S4_S5
      name(VReg128.superRegister(V4_V5, sub2_sub3))         -> V2_V3_V4_V5
      indexName(compose(sub2_sub3, sub1))                   -> sub3
      compose(sub2_sub3, sub2)                              -> 0
      indexOffset(sub2_sub3) + "+" + indexSize(sub2_sub3, ChipHwMode.Wide) -> 64+64
      laneMask(sub1_sub2) == (laneMask(sub1) | laneMask(sub2)) -> true
      laneMask(sub1) & laneMask(sub2)                       -> 0
      unitCount(V0_V1)                                      -> 4
      unitLanesAt(V0_V1, 0) == laneMask(hi)                 -> true
      overlap(V0_V5, V4_V5) && overlap(FLAGS, CARRY) && overlap(L1, V0_V1) -> true
      overlap(V0_V5, V1_V2) || overlap(S0, V0) || overlap(0, CARRY) || overlap(0, 0) -> false
      name(tuple(V3, 2)) + " " + name(tuple(V7, 2))         -> V3_V4 V7_V4
      name(tuple(S4, 4)) + " " + name(tuple(S4, 1))         -> S4_S5_S6_S7 S4
      tuple(S2, 4) + tuple(S0, 3)                           -> 0
      SReg32.size() + name(SReg32.register(0))              -> 8S2
      VReg32.orderCount() + name(VReg32.register(1, 3))     -> 2V6
      VReg64.contains(V0_V1) + " " + VReg64.contains(V0_V5) + " " + VReg64.contains(-1) -> true false false
      Source.hasSubClass(Low) + " " + Low.hasSubClass(Source) -> true false
      Source.commonSubClass(VReg32) + " " + SReg32.commonSubClass(Low) -> VReg32 null
      VReg32.subClassCount() + " " + VReg32.subClassAt(1)   -> 2 Low
      Source.subClassWith(lo) + " " + SReg32.subClassWith(lo) -> VReg32 null
      SReg128.subRegisterClass(sub2_sub3)                   -> SReg64
      Mask.bits() + " " + Mask.bits(ChipHwMode.Wide) + " " + Mask.copyCost() -> 32 64 -1
      VReg64.allocationPriority() + " " + Source.isAllocatable() -> 3 false
      isConstant(ZERO) + " " + isArtificial(H0) + " " + isAllocatable(ZERO) -> true true false
      costPerUse(S4_S5, 0) + " " + costPerUse(V0, 1)        -> 1 0
      dwarfNumber(V3, 0) + " " + dwarfNumber(FLAGS, 1) + " " + dwarfNumber(S0, 0) -> 103 0 -1
      ChipRegisterBank.of(SReg32.id()) + " " + ChipRegisterBank.of(Mask.id()) -> Scalar null
      ChipRegisterBank.Vector.covers(Low.id()) + " " + ChipRegisterBank.Vector.bits() -> true 128
      name(Call.savedAt(0)) + Call.savedCount()             -> S53
      Call.preserves(S4_S5) && Call.preserves(L2) && Call.preserves(ZERO) -> true
      Call.preserves(V2_V3)                                 -> false
      """
          .lines()
          .toList();

  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> answers() {
    StringBuilder probe = new StringBuilder("package chip;\n");
    for (String type : List.of("Reg", "SubReg", "Registers", "RegisterClass", "CalleeSaved")) {
      probe.append("import static chip.Chip").append(type).append(".*;\n");
    }
    probe.append("public class Probe { public static Object ask(int i) { return switch (i) {\n");
    for (int i = 0; i < EXPECTATIONS.size(); i++) {
      probe.append("case ").append(i).append(" -> ").append(half(i, 0)).append(";\n");
    }
    probe.append("default -> null; }; } }");
    Map<String, String> sources = Fixtures.javaWith(Fixtures.CHIP, "Probe", probe.toString());
    sources.putAll(Fixtures.BANKS.java("chip", Fixtures.CHIP));
    GeneratedJava java = GeneratedJava.compile(folder, sources);

    return IntStream.range(0, EXPECTATIONS.size())
        .mapToObj(
            i ->
                DynamicTest.dynamicTest(
                    half(i, 0),
                    () ->
                        assertThat(String.valueOf(java.call("chip.Probe", "ask", i)))
                            .isEqualTo(half(i, 1))));
  }

  /** Rings that wrap have units far apart, and the two widths give more than 32 indices. */
  @Test
  void shortcutsAgreeWithTheListsOfPartsAndUnits() {
    String td =
        """
        include "llvm/Target/Target.td"
        def Chip : Target;
        foreach i = 0...39 in def sub#i : SubRegIndex<32, !mul(i, 32)>;
        foreach i = 0...69 in def R#i : Register<"r"#i>;
        def Singles : RegisterClass<"", [i32], 32, (sequence "R%u", 0, 69)>;
        foreach width = [2, 40] in
          def Rings#width : RegisterTuples<!foreach(i, !range(width), !cast<SubRegIndex>("sub"#i)),
                                           !foreach(i, !range(width), (rotl Singles, i))>;
        def lo : SubRegIndex<16>;
        def HALF : Register<"half">;
        def SMALL : Register<"small"> { let SubRegs = [HALF]; let SubRegIndices = [lo]; }
        def BIG : Register<"big"> { let SubRegs = [SMALL]; let SubRegIndices = [sub0]; }
        def Mixed : RegisterClass<"", [i64], 32, (add BIG, SMALL)>;
        """;
    String probe =
        """
        package chip;
        import static chip.ChipRegisters.*;
        import java.util.*;
        public class Probe {
          public static Object ask() {
            List<String> wrong = new ArrayList<>();
            List<BitSet> units = new ArrayList<>();
            for (int a = 0; a <= REGISTER_COUNT; a++) {
              units.add(new BitSet());
              for (int i = 0; i < unitCount(a); i++) units.get(a).set(unitAt(a, i));
              for (int b = 0; b <= a; b++) {
                boolean shared = units.get(a).intersects(units.get(b));
                if (overlap(a, b) != shared || overlap(b, a) != shared) wrong.add(a + " with " + b);
              }
              int[] parts = new int[INDEX_COUNT + 40];
              for (int i = 0; i < subRegisterCount(a); i++) {
                parts[subRegisterIndexAt(a, i)] = subRegisterAt(a, i);
              }
              for (int index = 1; index < parts.length; index++) {
                if (subRegister(a, index) != parts[index]) wrong.add(a + " at " + index);
              }
            }
            for (ChipRegisterClass outer : ChipRegisterClass.all()) {
              BitSet members = new BitSet();
              for (int i = 0; i < outer.size(); i++) members.set(outer.register(i));
              for (int a = 0; a <= REGISTER_COUNT + 70; a++) {
                if (outer.contains(a) != members.get(a)) wrong.add(a + " in " + outer);
              }
            }
            return wrong + name(ChipRegisterClass.Mixed.superRegister(ChipReg.HALF, ChipSubReg.lo));
          }
        }
        """;
    GeneratedJava java = GeneratedJava.compile(folder, Fixtures.javaWith(td, "Probe", probe));
    assertThat(java.call("chip.Probe", "ask")).isEqualTo("[]SMALL");
  }

  @Test
  void namesThatJavaUsesOrForbidsStillCompile() {
    String td =
        """
        include "llvm/Target/Target.td"
        def Chip : Target;
        def NONE : Register<"\\"; /* \\\\u000a $L é">;
        def "int" : Register<"">;
        def "a b" : Register<"">;
        def a_b : Register<"">;
        foreach name = ["ALL", "Lists", "Members", "Hierarchy", "String", "Long", "id", "ChipRegisters", "java"] in
          def "" # name : RegisterClass<"", [i32], 32, (add NONE)>;
        def Tables : CalleeSavedRegs<(add NONE)>;
        """;

    GeneratedJava java = GeneratedJava.compile(folder, Fixtures.INFO.java("chip", td));

    assertThat(java.call("chip.ChipRegisters", "byAsmName", "\"; /* \\u000a $L é"))
        .isEqualTo(java.constant("chip.ChipReg", "NONE_2"));
    assertThat(java.constant("chip.ChipRegisterClass", "Lists_2").toString()).isEqualTo("Lists");
  }

  private static String half(int line, int side) {
    return EXPECTATIONS.get(line).split(" -> ", -1)[side].strip();
  }
}
