package dev.jtablegen.generate.codec;

import static java.util.stream.Collectors.joining;

import dev.jtablegen.Def;
import dev.jtablegen.Description;
import dev.jtablegen.Scope;
import dev.jtablegen.target.Feature;
import dev.jtablegen.target.Immediate;
import dev.jtablegen.target.Instruction;
import dev.jtablegen.target.Kind;
import dev.jtablegen.target.RegisterFile;
import dev.jtablegen.target.Target;
import dev.jtablegen.target.ValueType;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;

/**
 * A seeded target {@code T}, with an instruction {@code i0}, {@code i1} and so on of every size and
 * kind of operand. Some have an alias {@code a0}, or a shorter twin {@code s0}.
 */
final class RandomTypedIsa implements Description {
  static final int INSTRUCTIONS = 24;
  private static final int[] SIZES = {2, 3, 4, 4, 4, 6, 8, 9, 12, 16};

  /** An operand, with the bits of its field from the lowest that can vary. */
  private record Slot(String name, Kind kind, int low, int width, Kind narrower) {}

  /** For each mnemonic, the parameter that gives each flat operand; or -1 for the register r1. */
  final Map<String, List<Integer>> sources = new LinkedHashMap<>();

  private final Random random;
  private final boolean isBig;
  private int opcodes;

  RandomTypedIsa(long seed) {
    random = new Random(seed);
    isBig = seed % 2 == 0;
  }

  @Override
  public void describe(Scope td) {
    Target target =
        Target.of(td, "T").byteOrder(isBig ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    RegisterFile r = target.registers("r", 16, ValueType.I64);
    RegisterFile f = target.registers("f", 8, ValueType.F64);
    Kind high = target.registerClass("High", ValueType.I64, r.range(8, 15));
    Kind gappy = target.registerClass("Gappy", ValueType.I64, r.minus(r.get(3), r.get(9)));
    Feature extra = target.feature("extra");
    Feature small = target.feature("small");
    for (int i = 0; i < INSTRUCTIONS; i++) {
      int size = SIZES[random.nextInt(SIZES.length)];
      List<Slot> slots = new ArrayList<>(List.of(new Slot("d", r, 0, 4, high)));
      int left = 8 * size - 12;
      while (left >= 4 && slots.size() < 5) {
        String name = "o" + slots.size();
        Slot slot =
            switch (random.nextInt(7)) {
              case 0 -> new Slot(name, f, 0, 3, f);
              case 1 -> new Slot(name, high, 0, 3, high);
              case 2 -> new Slot(name, gappy, 0, 4, high);
              case 3 -> named(target, name);
              default -> number(target, name, 3 + random.nextInt(Math.min(left, 62) - 2));
            };
        slots.add(slot);
        left -= slot.width;
      }
      int number = i;
      Runnable declare = () -> declare(target, number, size, slots, small, r.get(1));
      if (random.nextInt(4) == 0) {
        target.requires(extra, declare);
      } else {
        declare.run();
      }
    }
  }

  private static Slot named(Target target, String name) {
    Immediate kind = target.unsigned(3).name("up", 1).name("down", 6).name("top", 1);
    return new Slot(name, kind, 0, 3, kind);
  }

  private Slot number(Target target, String name, int width) {
    int low = random.nextInt(3);
    Immediate kind =
        random.nextBoolean() ? target.signed(low + width) : target.unsigned(low + width);
    kind = random.nextInt(4) == 0 ? kind.except(0) : kind;
    kind = kind.multipleOf(1 << low);
    return new Slot(name, kind, low, width, target.signed(low + 3).multipleOf(1 << low));
  }

  private void declare(
      Target target, int number, int size, List<Slot> slots, Feature small, Def r1) {
    boolean isTied = random.nextBoolean();
    Instruction longer = instruction(target, "i" + number, size, slots, isTied);
    if (slots.size() != 3) {
      return;
    }
    List<Integer> ofAlias = new ArrayList<>(List.of(-1, 1, 0));
    ofAlias.addAll(1, isTied ? List.of(-1) : List.of());
    sources.put("a" + number, ofAlias);
    target.alias("a" + number + " $b, $a", (b, a) -> longer.of(r1, a, b));
    if (size > 3) {
      List<Slot> narrow = new ArrayList<>();
      for (Slot slot : slots) {
        narrow.add(new Slot(slot.name, slot.narrower, slot.low, 3, slot.narrower));
      }
      target.requires(
          small,
          () ->
              instruction(target, "s" + number, 3, narrow, isTied)
                  .shortens((d, a, b) -> longer.of(d, a, b)));
    }
  }

  private Instruction instruction(
      Target target, String name, int size, List<Slot> slots, boolean isTied) {
    Instruction instruction = target.instruction(name.toUpperCase(Locale.ROOT));
    List<Slot> inText = new ArrayList<>(slots);
    Collections.shuffle(inText, random);
    List<Integer> flat = new ArrayList<>();
    List<String> fields = new ArrayList<>();
    int spare = 8 * size - 8;
    for (Slot slot : slots) {
      boolean isResult = flat.isEmpty();
      if (!isResult) {
        instruction.in(slot.kind, slot.name);
      } else if (isTied) {
        instruction.inOut(slot.kind, slot.name);
        flat.add(inText.indexOf(slot));
      } else {
        instruction.out(slot.kind, slot.name);
      }
      flat.add(inText.indexOf(slot));
      int cut = slot.low + 1 + random.nextInt(slot.width - 1);
      fields.add("%s[%d:%d]".formatted(slot.name, slot.low + slot.width - 1, cut));
      fields.add("%s[%d:%d]".formatted(slot.name, cut - 1, slot.low));
      spare -= slot.width;
    }
    while (spare-- > 0) {
      fields.add(random.nextBoolean() ? "1" : "0");
    }
    Collections.shuffle(fields, random);
    // The first byte in memory tells the instructions apart.
    fields.add(isBig ? 0 : fields.size(), Integer.toBinaryString(0x100 + opcodes++).substring(1));
    sources.put(name, flat);
    return instruction
        .assembly(inText.stream().map(it -> "$" + it.name).collect(joining(", ", name + " ", "")))
        .encoding(String.join(" ", fields));
  }
}
