package dev.jtablegen.machine.encoding;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.generate.checks.CheckTargetBackend;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;

/** Compares the conflicts that are reported with those that trying every pair finds. */
final class ConflictsPropertyTest {
  private static final int WIDTH = 16;

  private record Bits(int mask, int value) {
    boolean conflictsWith(Bits other) {
      int both = mask & other.mask;
      boolean isSpecialCase = mask != other.mask && (both == mask || both == other.mask);
      return ((value ^ other.value) & both) == 0 && !isSpecialCase;
    }
  }

  @Test
  void eachInstructionThatHasAnEarlierRivalIsReported() {
    for (int seed = 0; seed < 12; seed++) {
      Random random = new Random(seed);
      List<Bits> all = new ArrayList<>();
      List<String> expected = new ArrayList<>();
      StringBuilder td = new StringBuilder("include \"llvm/Target/Target.td\"\ndef T : Target;\n");
      for (int i = 0; i < 80; i++) {
        int mask = (random.nextInt() | random.nextInt() | 1) & ((1 << WIDTH) - 1);
        Bits bits = new Bits(mask, random.nextInt() & mask);
        if (all.stream().anyMatch(bits::conflictsWith)) {
          expected.add("'I" + i + "'");
        }
        all.add(bits);
        td.append(instruction("I" + i, bits));
      }
      List<Diagnostic> found =
          BackendTester.of(new CheckTargetBackend()).diagnostics(td.toString());
      assertWithMessage("seed %s", seed).that(expected).isNotEmpty();
      assertWithMessage("seed %s", seed)
          .that(found.stream().map(it -> it.message().split(" ", 2)[0]).toList())
          .containsExactlyElementsIn(expected);
    }
  }

  /** Levels imply each other, and each instruction is for a range of them, or for all but one. */
  @Test
  void ofManyWithTheSameBitsEachIsReportedAgainstTheFirstThatCanBeOnWithIt() {
    int levels = 60;
    for (int seed = 0; seed < 4; seed++) {
      Random random = new Random(seed);
      StringBuilder td = new StringBuilder("include \"llvm/Target/Target.td\"\ndef T : Target;\n");
      for (int level = 0; level <= levels; level++) {
        td.append(
            "def L%s : SubtargetFeature<\"l%1$s\", \"L%1$s\", \"true\", \"\", [%s]>;\n"
                .formatted(level, level == 0 ? "" : "L" + (level - 1)));
      }
      List<BitSet> all = new ArrayList<>();
      List<String> expected = new ArrayList<>();
      for (int i = 0; i < 40; i++) {
        int from = random.nextInt(levels - 2);
        int to = from + 1 + random.nextInt(2);
        BitSet on = new BitSet();
        on.set(from, to);
        String range = "(all_of L%s, (not L%s))".formatted(from, to);
        if (i == 30) {
          on.flip(0, levels + 1);
          range = "(all_of (not %s))".formatted(range);
        }
        int rival = all.stream().map(on::intersects).toList().indexOf(true);
        if (rival >= 0) {
          expected.add("'I%s' cannot be told from 'I%s'".formatted(i, rival));
        }
        all.add(on);
        td.append("def P%s : Predicate<\"p%1$s\">, AssemblerPredicate<%s>;\n".formatted(i, range));
        td.append("let Predicates = [P%s] in ".formatted(i))
            .append(instruction("I" + i, new Bits(0xffff, 7)));
      }
      List<Diagnostic> found =
          BackendTester.of(new CheckTargetBackend()).diagnostics(td.toString());
      assertWithMessage("seed %s", seed)
          .that(found.stream().map(it -> it.message().split(":", 2)[0]).toList())
          .containsExactlyElementsIn(expected);
    }
  }

  private static String instruction(String name, Bits bits) {
    StringJoiner inst = new StringJoiner(", ");
    for (int bit = WIDTH - 1; bit >= 0; bit--) {
      inst.add((bits.mask >> bit & 1) == 0 ? "?" : "" + (bits.value >> bit & 1));
    }
    return """
        def %s : Instruction {
          let OutOperandList = (outs);
          let InOperandList = (ins);
          let Size = 2;
          field bits<16> Inst;
          let Inst{15...0} = {%s};
        }
        """
        .formatted(name, inst);
  }
}
