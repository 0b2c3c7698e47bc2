package dev.jtablegen.benchmarks;

import dev.jtablegen.benchmarks.Scenario.Code;
import dev.jtablegen.benchmarks.Scenario.Query;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** A target's register queries, against {@code MCRegisterInfo}. */
final class RegisterScenario {
  private static final String JAVA_PREAMBLE =
      "static final %1$sRegisterClass[] CLASSES = %1$sRegisterClass.all().toArray(new %1$sRegisterClass[0]);\n";

  private static final String CPP_PREAMBLE =
      """
      #include "llvm/MC/MCRegisterInfo.h"
      #define GET_REGINFO_ENUM
      #define GET_REGINFO_MC_DESC
      #include "out.inc"
      MCRegisterInfo Info;
      int initialised = (Init%sMCRegisterInfo(&Info, 0), 0);
      template <class Range> uint64_t total(Range numbers) {
        uint64_t total = 0;
        for (unsigned number : numbers) total += number;
        return total;
      }
      """;

  private final String prefix;
  private final List<Query> queries = new ArrayList<>();

  private RegisterScenario(String prefix) {
    this.prefix = prefix;
    add("`encoding`", 1, "%s.encoding(key0[i])", "Info.getEncodingValue(key0[i])");
    add("`subRegister`", 1, "%s.subRegister(key0[i], key2[i])", "Info.getSubReg(key0[i], key2[i])");
    add(
        "`subRegisterIndex`",
        1,
        "%s.subRegisterIndex(key0[i], key1[i])",
        "Info.getSubRegIndex(key0[i], key1[i])");
    add(
        "`superRegister`",
        1,
        "CLASSES[key3[i]].superRegister(key1[i], key2[i])",
        "Info.getMatchingSuperReg(key1[i], key2[i], &Info.getRegClass(key3[i]))");
    add(
        "`contains`",
        1,
        "CLASSES[key3[i]].contains(key0[i]) ? 1 : 0",
        "Info.getRegClass(key3[i]).contains(key0[i])");
    add(
        "`overlap`",
        2,
        "%s.overlap(key0[i], key1[i]) ? 1 : 0",
        "Info.regsOverlap(key0[i], key1[i])");
    addWalk("units", "unit", "regunits");
    addWalk("sub-registers", "subRegister", "subregs");
    addWalk("super-registers", "superRegister", "superregs");
  }

  static Scenario of(LlvmTarget target) {
    String name = target.name();
    return new Scenario(
        name + " registers",
        "include \"" + target.mainFile() + "\"\n",
        target.includePath(),
        "-gen-register-info",
        Collections.nCopies(4, Scenario.Part.NUMBER),
        new Code(JAVA_PREAMBLE.formatted(name), CPP_PREAMBLE.formatted(name)),
        "%1$sRegisters.overlap(1, 2); %1$sRegisterClass.all().get(0).contains(1);".formatted(name),
        new RegisterScenario(name).queries);
  }

  private void add(String name, double goal, String java, String cpp) {
    Code answer =
        new Code("return " + java.formatted(prefix + "Registers") + ";", "return " + cpp + ";");
    queries.add(new Query(name, answer, this::keys, goal));
  }

  private void addWalk(String name, String element, String range) {
    String java =
        """
        int register = key0[i];
        long total = 0;
        for (int at = 0, count = %1$sRegisters.%2$sCount(register); at < count; at++) {
          total += %1$sRegisters.%2$sAt(register, at);
        }
        return total;
        """
            .formatted(prefix, element);
    queries.add(
        new Query(
            "all " + name,
            new Code(java, "return total(Info." + range + "(key0[i]));"),
            this::keys,
            1));
  }

  /**
   * A register, a second one, an index and a class. In half of the keys the class holds the
   * register, which holds the second at that index, if it has such a class and such a part.
   */
  private List<String> keys(ClassLoader generated) throws ReflectiveOperationException {
    Class<?> registers = generated.loadClass("probe." + prefix + "Registers");
    List<?> classes =
        (List<?>)
            generated.loadClass("probe." + prefix + "RegisterClass").getMethod("all").invoke(null);
    int registerCount = registers.getField("REGISTER_COUNT").getInt(null);
    int indexCount = registers.getField("INDEX_COUNT").getInt(null);
    Random random = new Random(1);
    List<String> keys = new ArrayList<>();
    while (keys.size() < ProbeBenchmark.KEYS) {
      int register = random.nextInt(registerCount) + 1;
      int second = random.nextInt(registerCount) + 1;
      int index = random.nextInt(indexCount) + 1;
      int classId = random.nextInt(classes.size());
      if (random.nextBoolean()) {
        int parts = ask(registers, "subRegisterCount", register);
        if (parts > 0) {
          int at = random.nextInt(parts);
          second = ask(registers, "subRegisterAt", register, at);
          index = ask(registers, "subRegisterIndexAt", register, at);
        }
        classId = holder(classes, classId, register);
      }
      keys.add(register + " " + second + " " + index + " " + classId);
    }
    return keys;
  }

  /** The first class from {@code start} onwards, and round, that holds the register. */
  private static int holder(List<?> classes, int start, int register)
      throws ReflectiveOperationException {
    Method contains = classes.get(0).getClass().getMethod("contains", int.class);
    for (int step = 0; step < classes.size(); step++) {
      int id = (start + step) % classes.size();
      if ((boolean) contains.invoke(classes.get(id), register)) {
        return id;
      }
    }
    return start;
  }

  private static int ask(Class<?> registers, String query, Object... numbers)
      throws ReflectiveOperationException {
    Class<?>[] types = Collections.nCopies(numbers.length, int.class).toArray(Class<?>[]::new);
    return (int) registers.getMethod(query, types).invoke(null, numbers);
  }
}
