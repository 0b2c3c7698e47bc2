package dev.jtablegen.generate.assembly;

import static dev.jtablegen.target.ValueType.I32;

import dev.jtablegen.Description;
import dev.jtablegen.Scope;
import dev.jtablegen.target.Immediate;
import dev.jtablegen.target.Instruction;
import dev.jtablegen.target.Kind;
import dev.jtablegen.target.Target;
import java.util.List;
import java.util.Random;

/** A target of 16 instructions, each with three operands of random kinds in a random text. */
record RandomSyntax(long seed) implements Description {
  private static final List<String> TEXTS =
      List.of(" $a, $b, $c", " $c, $b($a)", " [$a + $b], #$c", " $a $b $c", ".w $b, $a, $c");

  @Override
  public void describe(Scope td) {
    Random random = new Random(seed);
    Target t = Target.of(td, "T");
    t.feature("unused");
    var r = t.registers("r", 16, I32).alsoCalled(15, "sp");
    for (int i = 0; i < 16; i++) {
      String text = TEXTS.get(random.nextInt(TEXTS.size()));
      boolean isOptional = text.endsWith(", $c") && random.nextBoolean();
      Immediate last = immediate(t, random);
      Kind second = random.nextBoolean() ? r : immediate(t, random);
      Instruction instruction =
          t.instruction("I" + i)
              .out(r, "a")
              .in(second, "b")
              .in(isOptional ? last.optional(4) : last, "c")
              .assembly("op" + i + text)
              .encoding(t.format("op:4 a:4 b:4 c:4").with("op", i));
      t.alias("short" + i + " $a, $b", (a, b) -> instruction.of(a, b, 4));
      t.alias("first" + i + " $c, $b", (c, b) -> instruction.of(r.get(0), b, c))
          .priority(random.nextInt(3));
    }
  }

  /** A kind of four bits, which can be 4. */
  private static Immediate immediate(Target t, Random random) {
    Immediate four = random.nextBoolean() ? t.signed(4) : t.unsigned(4);
    return switch (random.nextInt(8)) {
      case 0 -> four.hex();
      case 1 -> four.except(0, 3);
      case 2 -> t.signed(6).multipleOf(4).pcRelative();
      case 3 -> t.signed(4).shownAsUnsigned(4 + random.nextInt(30));
      case 4 -> four.name("l", 0).name("le", 4).name("l.e", 5).name("less", 0);
      case 5 -> four.name("four", 4).name("one", 1).orNumber();
      case 6 -> t.unsigned(4).name("i", 8).name("o", 4).name("w", 1).asFlags();
      default -> four;
    };
  }
}
