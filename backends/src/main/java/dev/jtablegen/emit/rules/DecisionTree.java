package dev.jtablegen.emit.rules;

import com.palantir.javapoet.CodeBlock;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.machine.rules.Demand;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Writes the code that tries candidates in order. Neighbours that ask the same question share it,
 * and those that want different answers become the cases of a switch. No test is ever written for
 * more candidates than have it, so the code grows only with the rules.
 */
public final class DecisionTree {
  private final Members members;
  private final CodeBlock.Builder code = CodeBlock.builder();

  private DecisionTree(Members members) {
    this.members = members;
  }

  /** Statements that return the number of the first candidate to fire, or else fall through. */
  public static CodeBlock of(List<Candidate> candidates, Members members) {
    DecisionTree tree = new DecisionTree(members);
    tree.block(candidates, Set.of(""));
    return tree.code.build();
  }

  /** {@code outer} has the paths of the instructions that are already in variables. */
  private void block(List<Candidate> candidates, Set<String> outer) {
    Set<String> loaded = new HashSet<>(outer);
    int start = 0;
    while (start < candidates.size()) {
      Candidate first = candidates.get(start);
      if (first.tests().isEmpty()) {
        branch(List.of(), List.of(first), loaded);
        start++;
        continue;
      }
      Demand question = first.tests().get(0);
      if (question.kind() == Demand.Kind.OPCODE && loaded.add(question.path())) {
        code.addStatement(Paths.declaration(question.path()));
      }
      Map<String, Demand> answers = new LinkedHashMap<>();
      Map<String, List<Candidate>> takers = new HashMap<>();
      for (; start < candidates.size(); start++) {
        Demand answer = candidates.get(start).testOn(question.subject());
        if (answer == null) {
          break;
        }
        answers.put(answer.key(), answer);
        takers
            .computeIfAbsent(answer.key(), key -> new ArrayList<>())
            .add(candidates.get(start).after(answer));
      }
      if (answers.size() == 1) {
        branch(
            List.of(condition(question)),
            Objects.requireNonNull(takers.get(question.key())),
            loaded);
        continue;
      }
      code.beginControlFlow("switch ($L)", subject(question));
      for (Demand answer : answers.values()) {
        code.beginControlFlow("case $L ->", expected(answer));
        block(Objects.requireNonNull(takers.get(answer.key())), loaded);
        code.endControlFlow();
      }
      code.add("default -> {}\n").endControlFlow();
    }
  }

  /** One {@code if}, which takes in all the further tests that the candidates have in common. */
  private void branch(List<CodeBlock> first, List<Candidate> candidates, Set<String> loaded) {
    List<CodeBlock> conditions = new ArrayList<>(first);
    List<Candidate> rest = candidates;
    while (!rest.get(0).tests().isEmpty()) {
      Demand next = rest.get(0).tests().get(0);
      if ((next.kind() == Demand.Kind.OPCODE && !loaded.contains(next.path()))
          || !rest.stream().allMatch(candidate -> candidate.has(next))) {
        break;
      }
      conditions.add(condition(next));
      rest = rest.stream().map(candidate -> candidate.after(next)).toList();
    }
    boolean decided = rest.size() == 1 && rest.get(0).tests().isEmpty();
    if (decided) {
      conditions.addAll(rest.get(0).guards());
    }
    code.beginControlFlow("if ($L)", CodeBlock.join(conditions, "\n    && "));
    if (decided) {
      code.add(rest.get(0).firing());
    } else {
      block(rest, loaded);
    }
    code.endControlFlow();
  }

  private CodeBlock condition(Demand test) {
    String instruction = Paths.instruction(test.path());
    String number = JavaText.number(test.number());
    return switch (test.kind()) {
      case OPCODE, INTRINSIC, OPERAND_COUNT, TYPE ->
          CodeBlock.of("$L == $L", subject(test), expected(test));
      case MIN_OPERANDS -> CodeBlock.of("ir.operandCount($L) >= $L", instruction, number);
      case MAX_OPERANDS -> CodeBlock.of("ir.operandCount($L) <= $L", instruction, number);
      case FLAG_SET ->
          CodeBlock.of("(ir.flags($L) & $L) != 0", instruction, members.flag(defOf(test)));
      case FLAG_CLEAR ->
          CodeBlock.of("(ir.flags($L) & $L) == 0", instruction, members.flag(defOf(test)));
      case IMMEDIATE -> CodeBlock.of("ir.isImmediate($L, $L)", Paths.operand(test.path()), number);
      case CONSTANT ->
          CodeBlock.of("ir.isConstant(source($L), $L)", Paths.operand(test.path()), number);
      case SAME_VALUE ->
          CodeBlock.of("same($L, $L)", Paths.operand(test.path()), Paths.operand(test.other()));
      case SAME_TYPE ->
          CodeBlock.of(
              "ir.type($L) == ir.type($L)",
              Paths.operand(test.path()),
              Paths.operand(test.other()));
      case MOVABLE -> CodeBlock.of("ir.canMove($L, root)", instruction);
    };
  }

  private static CodeBlock subject(Demand test) {
    String instruction = Paths.instruction(test.path());
    return switch (test.kind()) {
      case OPCODE -> CodeBlock.of("opcodeOf($L)", instruction);
      case INTRINSIC -> CodeBlock.of("ir.intrinsic($L)", instruction);
      case TYPE -> CodeBlock.of("ir.type($L)", Paths.operand(test.path()));
      default -> CodeBlock.of("ir.operandCount($L)", instruction);
    };
  }

  private String expected(Demand test) {
    return switch (test.kind()) {
      case OPCODE -> members.opcode(defOf(test));
      case INTRINSIC -> members.intrinsic(defOf(test));
      case TYPE -> members.type((int) test.number());
      default -> JavaText.number(test.number());
    };
  }

  private static DefRecord defOf(Demand test) {
    return Objects.requireNonNull(test.def());
  }
}
