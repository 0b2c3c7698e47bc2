package dev.jtablegen.emit.features;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;

import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.machine.instructions.Opcodes;
import dev.jtablegen.machine.subtarget.Formula;
import dev.jtablegen.machine.subtarget.Requirement;
import dev.jtablegen.machine.subtarget.Subtargets;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The part of the feature-set class that knows instructions. A set judges each predicate once, when
 * it is made, and an instruction is a list of the numbers of predicates.
 */
final class AvailabilityMethods {
  /** Keeps each method that judges predicates small enough for the JIT compiler. */
  private static final int FEATURE_TESTS_PER_METHOD = 400;

  private static final int END = -1;

  private final GeneratedType type;
  private final FeatureEnums enums;
  private final Subtargets subtargets;
  private final Opcodes opcodes;
  private final Map<DefRecord, Integer> predicateNumbers = new LinkedHashMap<>();

  AvailabilityMethods(Job job, GeneratedType type, FeatureEnums enums) {
    this.type = type;
    this.enums = enums;
    this.subtargets = Subtargets.of(job);
    this.opcodes = Opcodes.of(job);
  }

  void add(GeneratedMethod constructor) {
    addTables();
    addBitSet("failing", "The predicates that do not hold, by number.");
    addBitSet("undecided", "The predicates that depend on more than features.");
    type.staticQuery(BOOLEAN, "isAvailable", "opcode")
        .doc("Whether the features allow an instruction. As in an assembler, a condition that")
        .doc("they do not decide is taken to hold.")
        .takes(type.name, "features")
        .returns("!needsAny(opcode, features.failing)");
    type.staticQuery(BOOLEAN, "isDecided", "opcode")
        .doc("Whether the features decide every predicate of an instruction.")
        .takes(type.name, "features")
        .returns("!needsAny(opcode, features.undecided)");
    type.helper(BOOLEAN, "needsAny", "opcode")
        .takes(BitSet.class, "predicates")
        .code(
            """
            for (int i = LIST_OF_OPCODE[opcode]; PREDICATE_LISTS[i] >= 0; i++) {
              if (predicates.get(PREDICATE_LISTS[i])) {
                return true;
              }
            }
            return false;
            """);
    addJudgements(constructor);
  }

  private void addTables() {
    int[] listOfOpcode = new int[Math.max(opcodes.limit(), opcodes.firstTargetOpcode())];
    List<Integer> lists = new ArrayList<>(List.of(END));
    Map<Requirement, Integer> starts = new HashMap<>(Map.of(subtargets.requirement(List.of()), 0));
    for (DefRecord instruction : opcodes.instructions()) {
      listOfOpcode[opcodes.opcodeOf(instruction)] =
          starts.computeIfAbsent(
              subtargets.requirementOf(instruction), needed -> append(needed, lists));
    }
    type.table("LIST_OF_OPCODE", listOfOpcode);
    type.table("PREDICATE_LISTS", lists.stream().mapToInt(i -> i).toArray());
  }

  private int append(Requirement requirement, List<Integer> lists) {
    int start = lists.size();
    for (DefRecord predicate : requirement.predicates()) {
      predicateNumbers.putIfAbsent(predicate, predicateNumbers.size());
      lists.add(predicateNumbers.get(predicate));
    }
    lists.add(END);
    return start;
  }

  private void addJudgements(GeneratedMethod constructor) {
    GeneratedMethod judge = constructor;
    int methods = 0;
    int room = 0;
    for (Map.Entry<DefRecord, Integer> entry : predicateNumbers.entrySet()) {
      Formula meaning = subtargets.meaningOf(entry.getKey());
      if (room <= 0) {
        String name = "judgePredicates" + (++methods == 1 ? "" : methods);
        judge = type.method(TypeName.VOID, name).is(PRIVATE);
        constructor.code(name + "();");
        room = FEATURE_TESTS_PER_METHOD;
      }
      room -= meaning.atoms().size() + 1;
      judge.spec.addCode("// $L\n", JavaText.comment(entry.getKey().name()));
      judge.spec.addStatement(
          "failing.set($L, $L)", entry.getValue(), enums.test(meaning.possibly().not(), ""));
      if (meaning.hasTerms()) {
        Formula open = meaning.possibly().and(meaning.surely().not());
        judge.spec.addStatement("undecided.set($L, $L)", entry.getValue(), enums.test(open, ""));
      }
    }
  }

  private void addBitSet(String name, String javadoc) {
    type.spec.addField(
        FieldSpec.builder(BitSet.class, name, PRIVATE, FINAL)
            .addJavadoc(javadoc + "\n")
            .initializer("new $T()", BitSet.class)
            .build());
  }
}
