package dev.jtablegen.generate.conventions;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.backend.GeneratedJava;
import dev.jtablegen.backend.Language;
import dev.jtablegen.generate.registers.RegisterInfoBackend;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The generated Java agrees with a walk over the records, and no rule that fires is called dead.
 */
final class RandomConventionsTest {
  private static final int CONVENTIONS = 40;
  private static final List<String> TYPES = List.of("i8", "i32", "i64", "f32", "f64");
  private static final List<String> SINGLES = List.of("R0", "R1", "R2", "R3", "R4", "R5");
  private static final List<String> PAIRS = List.of("\"R0_R1\"", "\"R2_R3\"", "\"R4_R5\"");
  private static final List<String> FLAGS =
      List.of("", "SIGN_EXTENDED", "ZERO_EXTENDED", "IN_REGISTER", "BY_VALUE");
  private static final String TARGET =
      """
      include "llvm/Target/Target.td"
      def T : Target;
      foreach i = 0...5 in def R#i : Register<"r"#i>;
      def low : SubRegIndex<32>;
      def high : SubRegIndex<32, 32>;
      def Word : RegisterClass<"T", [i32], 32, (sequence "R%u", 0, 5)>;
      def Pairs : RegisterTuples<[low, high], [(add R0, R2, R4), (add R1, R3, R5)]>;
      def Pair : RegisterClass<"T", [i64], 64, (add Pairs)>;
      def Hooks : CallingConv<[CCIf<"isOdd()", CCCustom<"lastResort">>]>;
      """;
  private static final String MAIN =
      """
      package p;
      public final class Main extends TConventions {
        private static final Main CALL = new Main();
        @Override protected boolean ifIsOdd() { return index() % 2 == 1; }
        @Override protected boolean lastResort() { return toRegister(TReg.R5); }
        public static void start(String name, boolean isVariadic) {
          CALL.begin(Convention.valueOf(name), isVariadic ? VARIADIC : 0);
        }
        public static String place(String name, String flag) throws Exception {
          Type type = Type.valueOf(name.toUpperCase(java.util.Locale.ROOT));
          boolean isPlaced = flag.equals("BY_VALUE") ? CALL.nextStructure(type, 10, 2)
              : CALL.next(type, flag.isEmpty() ? 0 : Main.class.getField(flag).getInt(null));
          return !isPlaced ? "nowhere" : (CALL.inRegister() ? TRegisters.name(CALL.register()) : "")
              + (CALL.slotOffset() < 0 ? "" : "@" + CALL.slotOffset() + ":" + CALL.slotSize())
              + " " + CALL.type().name().toLowerCase(java.util.Locale.ROOT) + " " + CALL.conversion()
              + " " + CALL.stackSize();
        }
      }
      """;

  private final Random random = new Random(Long.getLong("seed", 19));
  private final Set<String> fired = new HashSet<>();

  @TempDir Path folder;

  @Test
  void valuesGoWhereTheRulesSay() {
    StringBuilder td = new StringBuilder(TARGET);
    for (int i = 0; i < CONVENTIONS; i++) {
      int earlier = i;
      List<String> rules = Stream.generate(() -> rule(earlier)).limit(8).toList();
      td.append("def C%d : CallingConv<%s>;\n".formatted(i, rules));
    }
    BackendTester tester = BackendTester.of(new ConventionsBackend());
    Map<String, String> sources = new HashMap<>(tester.java("p", td.toString()));
    sources.putAll(BackendTester.of(new RegisterInfoBackend()).java("p", td.toString()));
    sources.put("p/Main.java", MAIN);
    GeneratedJava java = GeneratedJava.compile(folder, sources);
    RecordSet records = BackendTester.records(td.toString());

    for (int round = 0; round < 50 * CONVENTIONS; round++) {
      DefRecord convention = records.findDef("C" + round % CONVENTIONS).orElseThrow();
      Walk walk = new Walk(random.nextBoolean());
      java.call("p.Main", "start", convention.name(), walk.isVariadic);
      for (; walk.index < 8; walk.index++) {
        walk.type = pick(TYPES);
        walk.flag = pick(FLAGS);
        walk.conversion = "NONE";
        Object actual = java.call("p.Main", "place", walk.type, walk.flag);
        String place = walk.through(convention);
        assertWithMessage(convention.name())
            .that(actual)
            .isEqualTo(
                place.isEmpty()
                    ? "nowhere"
                    : String.join(" ", place, walk.type, walk.conversion, "" + walk.stack));
      }
    }

    List<String> dead =
        tester.diagnostics(Language.JAVA, td.toString()).stream()
            .filter(found -> found.tag().equals("rule-never-applies"))
            .map(found -> found.message().split(" never", 2)[0])
            .toList();
    assertThat(dead).isNotEmpty();
    assertThat(fired).containsNoneIn(dead);
  }

  private String rule(int earlier) {
    int count = 1 + random.nextInt(3);
    String slot = (4 << random.nextInt(3)) + ", " + (1 << random.nextInt(5));
    String rule =
        pick(
            List.of(
                "CCPromoteToType<" + pick(TYPES) + ">",
                "CCBitConvertToType<" + pick(TYPES) + ">",
                "CCPassIndirect<i32>",
                "CCAssignToReg<" + some(SINGLES, count) + ">",
                "CCAssignToRegTuple<" + some(PAIRS, count) + ">",
                "CCAssignToRegWithShadow<"
                    + some(SINGLES, count)
                    + ", "
                    + some(SINGLES, count)
                    + ">",
                "CCAssignToRegAndStack<" + some(SINGLES, count) + ", " + slot + ">",
                "CCAssignToStack<" + slot + ">",
                "CCAssignToStackWithShadow<" + slot + ", " + some(SINGLES, count) + ">",
                "CCIfByVal<CCPassByVal<" + slot + ">>",
                "CCCustom<\"lastResort\">",
                "CCDelegateTo<" + (earlier == 0 ? "Hooks" : "C" + random.nextInt(earlier)) + ">"));
    List<String> tests =
        List.of("CCIfInReg<", "CCIfVarArg<", "CCIfNotVarArg<", "CCIf<\"isOdd()\", ");
    rule = random.nextInt(3) == 0 ? pick(tests) + rule + ">" : rule;
    return random.nextInt(8) == 0 ? rule : "CCIfType<" + some(TYPES, count) + ", " + rule + ">";
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private String some(List<String> choices, int count) {
    List<String> shuffled = new ArrayList<>(choices);
    Collections.shuffle(shuffled, random);
    return shuffled.subList(0, count).toString();
  }

  /** One call, straight from the records. A place is text, which is empty for none. */
  private final class Walk {
    final boolean isVariadic;
    final Set<String> used = new HashSet<>();
    int index;
    int stack;
    String type = "";
    String flag = "";
    String conversion = "";

    Walk(boolean isVariadic) {
      this.isVariadic = isVariadic;
    }

    String through(DefRecord convention) {
      List<DefRecord> rules = convention.getDefs("Actions");
      String typeBefore = type;
      String conversionBefore = conversion;
      String place = "";
      for (int i = 0; i < rules.size() && place.isEmpty(); i++) {
        String before = type;
        place = apply(rules.get(i));
        if (!place.isEmpty() || !before.equals(type)) {
          fired.add("rule " + (i + 1) + " of '" + convention.name() + "'");
        }
      }
      if (place.isEmpty()) {
        type = typeBefore;
        conversion = conversionBefore;
      }
      return place;
    }

    private String apply(DefRecord rule) {
      if (rule.has("SubAction")) {
        return holds(rule) ? apply(rule.getDef("SubAction")) : "";
      } else if (rule.has("DestTy")) {
        type = rule.getDef("DestTy").name();
        String extension = flag.endsWith("EXTENDED") ? flag.replace("ED", "") : "ANY_EXTEND";
        conversion =
            rule.isSubclassOf("CCPromoteToType")
                ? (type.startsWith("f") ? "FLOAT_EXTEND" : extension)
                : (rule.isSubclassOf("CCPassIndirect") ? "INDIRECT" : "REINTERPRET");
        return "";
      } else if (rule.has("CC")) {
        return through(rule.getDef("CC"));
      } else if (rule.has("FuncName")) {
        return used.add("R5") ? "R5" : "";
      }
      List<String> shadows = rule.has("ShadowRegList") ? names(rule, "ShadowRegList") : List.of();
      if (!rule.has("RegList")) {
        used.addAll(shadows);
        return slot(rule);
      }
      List<String> registers =
          rule.isSubclassOf("CCAssignToRegTuple")
              ? rule.getStrings("RegList")
              : names(rule, "RegList");
      for (int i = 0; i < registers.size(); i++) {
        List<String> parts = List.of(registers.get(i).split("_", 0));
        if (Collections.disjoint(used, parts)) {
          used.addAll(parts);
          used.addAll(shadows.isEmpty() ? shadows : shadows.subList(i, i + 1));
          return registers.get(i) + (rule.has("Size") ? slot(rule) : "");
        }
      }
      return "";
    }

    private boolean holds(DefRecord rule) {
      if (rule.has("VTs")) {
        return names(rule, "VTs").contains(type);
      }
      return switch (rule.getString("Predicate")) {
        case "ArgFlags.isInReg()" -> flag.equals("IN_REGISTER");
        case "ArgFlags.isByVal()" -> flag.equals("BY_VALUE");
        case "State.isVarArg()" -> isVariadic;
        case "!State.isVarArg()" -> !isVariadic;
        default -> index % 2 == 1;
      };
    }

    private String slot(DefRecord rule) {
      int size = rule.getInt("Size");
      int alignment = rule.getInt("Align");
      if (rule.isSubclassOf("CCPassByVal")) {
        size = roundUp(Math.max(size, 10), alignment);
        alignment = Math.max(alignment, 2);
      }
      int offset = roundUp(stack, alignment);
      stack = offset + size;
      return "@" + offset + ":" + size;
    }

    private static int roundUp(int value, int step) {
      return (value + step - 1) / step * step;
    }

    private static List<String> names(DefRecord rule, String field) {
      return rule.getDefs(field).stream().map(DefRecord::name).toList();
    }
  }
}
