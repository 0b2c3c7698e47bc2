package dev.jtablegen.machine.registers;

import static com.google.common.truth.Truth.assertThat;
import static dev.jtablegen.target.ValueType.F32;
import static dev.jtablegen.target.ValueType.F64;
import static dev.jtablegen.target.ValueType.I32;
import static dev.jtablegen.target.ValueType.I64;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.jtablegen.Description;
import dev.jtablegen.Descriptions;
import dev.jtablegen.InvalidDescriptionException;
import dev.jtablegen.Scope;
import dev.jtablegen.backend.Exports;
import dev.jtablegen.backend.GeneratedJava;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.target.RegisterSet;
import dev.jtablegen.target.Registers;
import dev.jtablegen.target.Registers.Runs;
import dev.jtablegen.target.Registers.Subset;
import dev.jtablegen.target.Target;
import dev.jtablegen.target.ValueType;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class RegisterVocabularyTest {
  private static final String PROBE =
      """
      package chip;

      public final class Probe {
        public static java.util.List<String> members(String name) {
          var found = ChipRegisterClass.all().stream().filter(c -> c.name().equals(name)).findFirst().orElseThrow();
          return java.util.stream.IntStream.range(0, found.size()).mapToObj(i -> ChipRegisters.asmName(found.register(i))).toList();
        }
      }
      """;

  @TempDir Path folder;

  /** The four register files of AMDGPU. */
  static final class Amdgpu implements Description {
    @Override
    public void describe(Scope td) {
      var target = Target.of(td, "Chip");
      var sgpr = target.registers("s", 106, I32);
      sgpr.tuples(2).alignedTo(2);
      sgpr.tuples(3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 16, 32).alignedTo(4);
      var trap = target.registers("ttmp", 16, I32).encodedFrom(108).notAllocatable();
      trap.tuples(2).alignedTo(2);
      trap.tuples(3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 16).alignedTo(4);
      int[] widths = {2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 16, 32};
      target.registers("v", 256, I32, F32).encodedFrom(256).tuples(widths);
      target.registers("a", 256, I32, F32).encodedFrom(512).tuples(widths);
    }
  }

  @Test
  void describesAmdgpu() {
    GeneratedJava java = generate(new Amdgpu());

    assertRuns(members(java, "SReg64"), 53, "s[0:1]", "s[2:3]", "s[104:105]");
    assertRuns(members(java, "SReg1024"), 19, "s[0:31]", "s[4:35]", "s[72:103]");
    assertRuns(members(java, "VReg64"), 255, "v[0:1]", "v[1:2]", "v[254:255]");
    assertRuns(members(java, "VReg1024"), 225, "v[0:31]", "v[1:32]", "v[224:255]");
    assertRuns(members(java, "AReg96"), 254, "a[0:2]", "a[1:3]", "a[253:255]");
    assertRuns(members(java, "TTMPReg128"), 4, "ttmp[0:3]", "ttmp[4:7]", "ttmp[12:15]");
    Object run = java.call("chip.ChipRegisters", "tuple", java.constant("chip.ChipReg", "V7"), 32);
    Object last =
        java.call(
            "chip.ChipRegisters",
            "subRegister",
            run,
            java.constant("chip.ChipSubReg", "sub30_sub31"));
    assertThat(last).isEqualTo(java.constant("chip.ChipReg", "V37_V38"));
  }

  @Test
  void makesIrregularTuplesAndSets() {
    GeneratedJava java =
        generate(
            td -> {
              var target = Target.of(td, "Chip");
              var d = target.registers("d", 5, F64);
              d.tuples(2).wrapping().startingAt(2);
              d.tuples(3).spacedBy(2);
              var r = target.registers("%r", 12, I32);
              r.tuples(2).startingAt(1).stride(3).alignedTo(2);
              r.tuples(3).stride(6).asmNames(numbers -> "t" + numbers.get(2));
              target
                  .tuples("Cursor", I32, r.first(2), r.range(11, 8))
                  .asmNames(List.of("c0", "c1"));
              var zero = target.register("zero").constant();
              target.registerClass(
                  "Some", I32, r.skip(6).every(2).interleave(zero, r.get(0)).minus(r.get(8)));
              target.registerClass(
                  "Rest", I32, r.rotateRight(1).and(RegisterSet.sequence("R%u", 9, 11)).plus(zero));
            });

    assertThat(members(java, "DReg128")).containsExactly("d[2:3]", "d[3:4]", "[d4,d0]").inOrder();
    assertThat(members(java, "DReg192Spaced2")).containsExactly("[d0,d2,d4]");
    assertThat(members(java, "RReg64")).containsExactly("%r[4:5]", "%r[10:11]").inOrder();
    assertThat(members(java, "RReg96")).containsExactly("t2", "t8").inOrder();
    assertThat(members(java, "Cursor")).containsExactly("c0", "c1").inOrder();
    assertThat(members(java, "Some")).containsExactly("%r6", "zero", "%r0", "%r10").inOrder();
    assertThat(members(java, "Rest")).containsExactly("%r11", "%r9", "%r10", "zero").inOrder();
    assertThat(
            java.call(
                "chip.ChipRegisters", "indexOffset", java.constant("chip.ChipSubReg", "b32_sub2")))
        .isEqualTo(64);
  }

  @Registers(
      target = "Chip",
      prefix = "s",
      count = 8,
      types = "i32",
      encodedFrom = 16,
      dwarfFrom = 32,
      tuples = {@Runs(widths = 2, alignedTo = 2), @Runs(widths = 3, wrapping = true, stride = 3)},
      classes = @Subset(name = "Low", type = "i64", members = "(trunc SReg64, 2)"),
      bank = "Scalar")
  interface Scalars {}

  @Test
  void annotationMeansWhatTheCallsDo() {
    String calls =
        Exports.toTd(
            td -> {
              var target = Target.of(td, "Chip");
              var file = target.registers("s", 8, I32).encodedFrom(16).dwarfFrom(32);
              var pairs = file.tuples(2).alignedTo(2);
              var triples = file.tuples(3).wrapping().stride(3);
              target.registerClass("Low", I64, pairs.first(2));
              target.registerBank("Scalar", file, pairs, triples);
            });
    String annotated = Exports.toTd(td -> td.include(Scalars.class));

    assertThat(Fixtures.INFO.text(annotated)).isEqualTo(Fixtures.INFO.text(calls));
    assertThat(Fixtures.BANKS.text(annotated)).isEqualTo(Fixtures.BANKS.text(calls));
    assertThat(Fixtures.INFO.text(calls)).contains("{ 39U, Chip::S7 }");
  }

  @Test
  void derivesTheTypesOfTuples() {
    RecordSet records =
        Descriptions.evaluate(
            td -> Target.of(td, "Chip").registers("v", 16, I32, F32.vector(1)).tuples(4, 13));

    assertThat(records.findDef("VReg128").orElseThrow().get("RegTypes").toString())
        .isEqualTo("[v4i32, v4f32]");
    assertThat(records.findDef("VReg416").orElseThrow().get("RegTypes").toString())
        .isEqualTo("[untyped]");
  }

  @Test
  void refusesSlipsAtTheCall() {
    assertRefused("register-argument", target -> target.registers("s", 0, I32));
    assertRefused("register-argument", target -> target.registers("s", 8, I32).get(8));
    assertRefused("register-argument", target -> target.registers("s", 8, I32).encodedFrom(65_530));
    assertRefused("register-argument", target -> target.registers("s", 99, I32).tuples(65));
    assertRefused(
        "register-argument", target -> target.registers("s", 8, I32).tuples(2).alignedTo(0));
    assertRefused("register-type", target -> target.registers("s", 8, new ValueType("i33")));
    assertRefused("register-type", target -> target.registerClass("C", ValueType.UNTYPED));
    assertRefused("no-room-for-tuple", target -> target.registers("s", 8, I32).tuples(8, 9));
    assertRefused(
        "tuple-overlaps-itself",
        target -> target.registers("s", 4, I32).tuples(3).spacedBy(2).wrapping());
    assertRefused("register-argument", target -> target.registerClass("C", I32).bits(-8));
    assertRefused("tuple-class-taken", target -> target.registers("s", 8, I32).tuples(2, 2));
    assertRefused("no-such-width", target -> target.registers("s", 8, I32).tuples(2).ofWidth(4));
    assertRefused(
        "bank-of-set", target -> target.registerBank("B", target.registers("s", 8, I32).first(2)));
    assertRefused("unfinished-builder", target -> target.registers("$", 8, I32));
  }

  private static void assertRefused(String tag, Consumer<Target> calls) {
    List<Diagnostic> reported =
        assertThrows(
                InvalidDescriptionException.class,
                () -> Descriptions.evaluate(td -> calls.accept(Target.of(td, "Chip"))))
            .diagnostics();

    assertThat(reported.stream().map(Diagnostic::tag).toList()).containsExactly(tag);
    assertThat(reported.get(0).location().file()).endsWith("RegisterVocabularyTest.java");
  }

  private static void assertRuns(
      List<?> names, int count, String first, String second, String last) {
    assertThat(names).hasSize(count);
    assertThat(List.of(names.get(0), names.get(1), names.get(count - 1)))
        .containsExactly(first, second, last)
        .inOrder();
  }

  private GeneratedJava generate(Description description) {
    String td = Exports.toTd(description);
    return GeneratedJava.compile(folder, Fixtures.javaWith(td, "Probe", PROBE));
  }

  private static List<?> members(GeneratedJava java, String className) {
    return (List<?>) java.call("chip.Probe", "members", className);
  }
}
