package dev.jtablegen.machine.registers;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.backend.GeneratedJava;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks the generated Java of random targets against what follows from the names of tuples. */
final class RegisterPropertyTest {
  private static final int TARGETS = 5;
  private static final String LAWS =
      """
      import static PACKAGE.ChipRegisters.*;
      import java.util.*;

      public final class Laws {
        public static List<String> broken() {
          List<String> broken = new ArrayList<>();
          for (int a = 1; a <= REGISTER_COUNT; a++) {
            for (int b = 1; b <= REGISTER_COUNT; b++) {
              if (!isRun(a) || !isRun(b)) continue;
              int index = subRegisterIndex(a, b);
              if (overlap(a, b) == Collections.disjoint(parts(a), parts(b)))
                broken.add("overlap " + name(a) + " " + name(b));
              if (index != 0 && (subRegister(a, index) != b || !parts(a).containsAll(parts(b))))
                broken.add("inside " + name(a) + " " + name(b));
              if (index == 0 && a != b && Collections.indexOfSubList(parts(a), parts(b)) >= 0)
                broken.add("missing " + name(a) + " " + name(b));
              for (int i = 0; index != 0 && i < subRegisterCount(b); i++)
                if (subRegister(a, compose(index, subRegisterIndexAt(b, i))) != subRegisterAt(b, i))
                  broken.add("compose " + name(a) + " " + name(b));
            }
          }
          for (ChipRegisterClass a : ChipRegisterClass.all())
            for (ChipRegisterClass b : ChipRegisterClass.all())
              for (int i = 0; a.hasSubClass(b) && i < b.size(); i++)
                if (!a.contains(b.register(i))) broken.add("sub-class " + a + " " + b);
          return broken;
        }

        private static boolean isRun(int register) {
          return name(register).matches("[AB][0-9].*");
        }

        private static List<String> parts(int register) {
          return List.of(name(register).split("_"));
        }
      }
      """;

  @Test
  void structureFollowsFromTheParts(@TempDir Path folder) {
    Map<String, String> sources = new HashMap<>();
    for (int seed = 0; seed < TARGETS; seed++) {
      String name = "seed" + seed;
      sources.putAll(Fixtures.INFO.java(name, RandomTarget.describe(seed)));
      sources.put(name + "/Laws.java", "package " + name + ";\n" + LAWS.replace("PACKAGE", name));
    }
    GeneratedJava java = GeneratedJava.compile(folder, sources);

    for (int seed = 0; seed < TARGETS; seed++) {
      assertThat((Iterable<?>) java.call("seed" + seed + ".Laws", "broken")).isEmpty();
    }
  }
}
