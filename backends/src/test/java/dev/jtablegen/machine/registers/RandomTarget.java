package dev.jtablegen.machine.registers;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes a valid but irregular description of registers. */
final class RandomTarget {
  private final Random random;
  private final StringBuilder td = new StringBuilder();
  private final List<String> classes = new ArrayList<>();

  private RandomTarget(long seed) {
    random = new Random(seed * 0x9E3779B97F4A7C15L);
  }

  static String describe(long seed) {
    RandomTarget target = new RandomTarget(seed);
    target.write();
    return target.td.toString();
  }

  private void write() {
    line("include \"llvm/Target/Target.td\"");
    line("def Chip : Target; def Wide : HwMode<\"\", []>;");
    line("def lo : SubRegIndex<16>; def hi : SubRegIndex<16, %d>;", pick(16, 16, -1));
    line("foreach i = 0...4 in def sub#i : SubRegIndex<32, !mul(i, 32)>;");
    line("def low2 : SubRegIndex<64>; def high2 : SubRegIndex<64, 64>;");
    if (random.nextBoolean()) {
      line("def mid : SubRegIndex<64, 32> { let CoveringSubRegIndices = [sub1, sub2]; }");
    }
    if (random.nextBoolean()) {
      line("def hi1 : ComposedSubRegIndex<sub1, hi>;");
    }
    file("A");
    file("B");
    line(
        "def Both : RegisterClass<\"\", [i32], 32, (interleave A32, B32)> { let isAllocatable = %d; }",
        pick(0, 1));
    line("def Status : Register<\"status\"> { let Aliases = [%s]; }", pick("", "A1", "A0, B2"));
    line("def First : RegisterBank<\"first\", [%s]>;", anyClass());
    line("def Second : RegisterBank<\"second\", [%s, %s]>;", anyClass(), anyClass());
    line("def Call : CalleeSavedRegs<(add (shl A32, 2), (trunc %s, 1))>;", anyClass());
  }

  private void file(String name) {
    int count = 6 + random.nextInt(5);
    String halves = pick("", "lo", "lo, hi");
    line("foreach i = 0...%d in {", count - 1);
    line("  def %sL#i : Register<\"\">;", name);
    line("  def %sH#i : Register<\"\"> { let isArtificial = %d; }", name, pick(0, 1));
    line("  def %s#i : Register<\"\">, DwarfRegNum<[i]> {", name);
    line("    let HWEncoding = i; let SubRegIndices = [%s];", halves);
    line(
        "    let SubRegs = !foreach(half, !range(!size(SubRegIndices)), !cast<Register>(\"%s\"#[\"L\", \"H\"][half]#i));",
        name);
    line("    let CoveredBySubRegs = %d;", halves.length() > 2 ? pick(0, 1, 1) : 0);
    line("} }");
    if (!halves.isEmpty() && random.nextBoolean()) {
      classes(name + "16", 16, "(sequence \"" + name + "L%u\", 0, " + (count - 1) + ")");
    }
    classes(name + "32", 32, "(sequence \"" + name + "%u\", 0, " + (count - 1) + ")");
    int pairStride = pick(1, 1, 2);
    runs(name, 2, pairStride, 1, "shl");
    for (int width = 3; width <= 5; width++) {
      if (random.nextInt(3) == 0) {
        runs(name, width, pick(1, 1, 2, 3), 1, pick("shl", "shl", "rotl"));
      }
    }
    if (random.nextInt(3) == 0) {
      runs(name, pick(2, 3), 1, 2, "shl");
    }
  }

  private void runs(String file, int width, int stride, int spacing, String shift) {
    String name = file + width * 32 + "x" + spacing;
    line(
        "def %sTuples : RegisterTuples<[%s], [%s]>;",
        name,
        IntStream.range(0, width).mapToObj(i -> "sub" + i).collect(Collectors.joining(", ")),
        IntStream.range(0, width)
            .mapToObj(
                i -> "(decimate (%s %s32, %d), %d)".formatted(shift, file, i * spacing, stride))
            .collect(Collectors.joining(", ")));
    classes(name, width * 32, "(add " + name + "Tuples)");
  }

  /** Defines a class, and perhaps a part of it. */
  private void classes(String name, int bits, String members) {
    registerClass(name, bits, members);
    if (random.nextInt(3) == 0) {
      registerClass(
          name + "Part",
          bits,
          pick("(trunc %s, 3)", "(decimate %s, 2)", "(decimate (rotr %s, 1), 3)", "(add %s)")
              .formatted(name));
    }
  }

  private void registerClass(String name, int bits, String members) {
    classes.add(name);
    line("def %s : RegisterClass<\"\", [untyped], %d, %s> {", name, pick(16, 16, 32), members);
    line(
        "  let Size = %d; let isAllocatable = %d;",
        bits, name.equals("A32") ? 1 : pick(0, 1, 1, 1));
    if (random.nextInt(5) == 0) {
      line("  let AltOrders = [(shl %s, 2)]; let AltOrderSelect = [{ return 1; }];", name);
    }
    if (random.nextInt(5) == 0) {
      line("  let RegInfos = RegInfoByHwMode<[Wide], [RegInfo<%1$d, %1$d, 64>]>;", 2 * bits);
    }
    line("}");
  }

  private String anyClass() {
    return classes.get(random.nextInt(classes.size()));
  }

  @SafeVarargs
  private <T> T pick(T... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private void line(String format, Object... values) {
    td.append(format.formatted(values)).append('\n');
  }
}
