package dev.jtablegen.emit.features;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static dev.jtablegen.emit.java.JavaMembers.privateStatic;
import static dev.jtablegen.emit.java.JavaMembers.publicStatic;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.emit.java.PackedData;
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

  private final ClassName owner;
  private final FeatureEnums enums;
  private final Subtargets subtargets;
  private final Opcodes opcodes;
  private final Map<DefRecord, Integer> predicateNumbers = new LinkedHashMap<>();

  AvailabilityMethods(Job job, ClassName owner, FeatureEnums enums) {
    this.owner = owner;
    this.enums = enums;
    this.subtargets = Subtargets.of(job);
    this.opcodes = Opcodes.of(job);
  }

  void addTo(TypeSpec.Builder type, MethodSpec.Builder constructor, PackedData data) {
    addTables(type, data);
    type.addField(bitSet("failing", "The predicates that do not hold, by number."))
        .addField(bitSet("undecided", "The predicates that depend on more than features."))
        .addMethod(
            query(
                "isAvailable",
                "failing",
                "Whether the features allow an instruction. As in an assembler, a condition that\nthey do not decide is taken to hold."))
        .addMethod(
            query(
                "isDecided",
                "undecided",
                "Whether the features decide every predicate of an instruction."))
        .addMethod(
            privateStatic(BOOLEAN, "needsAny")
                .addParameter(int.class, "opcode")
                .addParameter(BitSet.class, "predicates")
                .addCode(
                    """
                    for (int i = LIST_OF_OPCODE[opcode]; PREDICATE_LISTS[i] >= 0; i++) {
                      if (predicates.get(PREDICATE_LISTS[i])) {
                        return true;
                      }
                    }
                    return false;
                    """)
                .build());
    addJudgements(type, constructor);
  }

  private void addTables(TypeSpec.Builder type, PackedData data) {
    int[] listOfOpcode = new int[Math.max(opcodes.limit(), opcodes.firstTargetOpcode())];
    List<Integer> lists = new ArrayList<>(List.of(END));
    Map<Requirement, Integer> starts = new HashMap<>(Map.of(subtargets.requirement(List.of()), 0));
    for (DefRecord instruction : opcodes.instructions()) {
      listOfOpcode[opcodes.opcodeOf(instruction)] =
          starts.computeIfAbsent(
              subtargets.requirementOf(instruction), needed -> append(needed, lists));
    }
    data.addTable(type, "LIST_OF_OPCODE", listOfOpcode);
    data.addTable(type, "PREDICATE_LISTS", lists.stream().mapToInt(i -> i).toArray());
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

  private void addJudgements(TypeSpec.Builder type, MethodSpec.Builder constructor) {
    List<CodeBlock.Builder> bodies = new ArrayList<>();
    int room = 0;
    for (Map.Entry<DefRecord, Integer> entry : predicateNumbers.entrySet()) {
      Formula meaning = subtargets.meaningOf(entry.getKey());
      if (room <= 0) {
        bodies.add(CodeBlock.builder());
        room = FEATURE_TESTS_PER_METHOD;
      }
      room -= meaning.atoms().size() + 1;
      CodeBlock.Builder body = bodies.get(bodies.size() - 1);
      body.add("// $L\n", JavaText.comment(entry.getKey().name()));
      body.addStatement(
          "failing.set($L, $L)", entry.getValue(), enums.test(meaning.possibly().not(), ""));
      if (meaning.hasTerms()) {
        Formula open = meaning.possibly().and(meaning.surely().not());
        body.addStatement("undecided.set($L, $L)", entry.getValue(), enums.test(open, ""));
      }
    }
    for (int i = 0; i < bodies.size(); i++) {
      String name = "judgePredicates" + (i == 0 ? "" : i + 1);
      CodeBlock body = bodies.get(i).build();
      type.addMethod(MethodSpec.methodBuilder(name).addModifiers(PRIVATE).addCode(body).build());
      constructor.addStatement("$L()", name);
    }
  }

  private static FieldSpec bitSet(String name, String javadoc) {
    return FieldSpec.builder(BitSet.class, name, PRIVATE, FINAL)
        .addJavadoc(javadoc + "\n")
        .initializer("new $T()", BitSet.class)
        .build();
  }

  private MethodSpec query(String name, String obstacles, String javadoc) {
    return publicStatic(BOOLEAN, name, javadoc)
        .addParameter(int.class, "opcode")
        .addParameter(owner, "features")
        .addStatement("return !needsAny(opcode, features.$L)", obstacles)
        .build();
  }
}
