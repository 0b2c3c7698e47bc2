package dev.jtablegen.emit.rules;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.machine.rules.Demand;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Modifier;

/**
 * Writes the code that tries candidates in order. Neighbours that ask the same question share it,
 * and those that want different answers become the cases of a switch. No test is ever written for
 * more candidates than have it, so the code grows only with the rules.
 */
public final class DecisionTree {
  /** The JIT leaves a method of more than 8,000 bytes to the interpreter; a step takes up to 30. */
  private static final int STEPS_PER_METHOD = 250;

  private final Members members;
  private final CodeBlock.Builder code = CodeBlock.builder();

  /**
   * Whether the code so far ends with a candidate that always fires, so that no more may follow.
   */
  private boolean hasReturned;

  private DecisionTree(Members members) {
    this.members = members;
  }

  /**
   * Methods that try the candidates of one opcode or intrinsic. Each calls the next if none of its
   * own fires, and the last returns {@code failure}.
   */
  public static List<MethodSpec> chain(
      DefRecord root,
      List<Candidate> candidates,
      Members members,
      TypeName result,
      String failure) {
    List<MethodSpec> methods = new ArrayList<>();
    String name = members.methodName(nameFor(root));
    int start = 0;
    while (start < candidates.size()) {
      int end = start;
      for (int steps = 0; end < candidates.size() && steps < STEPS_PER_METHOD; end++) {
        steps += candidates.get(end).steps();
      }
      DecisionTree tree = new DecisionTree(members);
      tree.block(candidates.subList(start, end), Set.of(""));
      MethodSpec.Builder method =
          MethodSpec.methodBuilder(name)
              .addModifiers(Modifier.PRIVATE)
              .returns(result)
              .addParameter(Members.INSTRUCTION, "root")
              .addCode(tree.code.build());
      if (tree.hasReturned) {
        end = candidates.size();
      } else if (end < candidates.size()) {
        name = members.methodName(nameFor(root));
        method.addStatement("return $L(root)", name);
      } else {
        method.addStatement("return $L", failure);
      }
      methods.add(method.build());
      start = end;
    }
    return methods;
  }

  /** The name that the method for an opcode or an intrinsic should have. */
  public static String nameFor(DefRecord root) {
    return "at" + JavaNames.upperCamel(root.name().toLowerCase(Locale.ROOT));
  }

  /** {@code outer} has the paths of the instructions that are already in variables. */
  private void block(List<Candidate> candidates, Set<String> outer) {
    Set<String> loaded = new HashSet<>(outer);
    int start = 0;
    while (start < candidates.size() && !hasReturned) {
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
        code.beginControlFlow("case $L ->", expected(answer, members));
        block(Objects.requireNonNull(takers.get(answer.key())), loaded);
        close();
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
    if (conditions.isEmpty()) {
      code.add(rest.get(0).firing());
      hasReturned = true;
      return;
    }
    code.beginControlFlow("if ($L)", CodeBlock.join(conditions, "\n    && "));
    if (decided) {
      code.add(rest.get(0).firing());
    } else {
      block(rest, loaded);
    }
    close();
  }

  private void close() {
    code.endControlFlow();
    hasReturned = false;
  }

  private CodeBlock condition(Demand test) {
    String instruction = Paths.instruction(test.path());
    String number = JavaText.number(test.number());
    return switch (test.kind()) {
      case OPCODE, INTRINSIC, OPERAND_COUNT, TYPE, SHAPE, COMPARISON, MEMORY_BITS ->
          CodeBlock.of("$L == $L", subject(test), expected(test, members));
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
      case ONLY_USE -> CodeBlock.of("hasOneUse($L)", Paths.operand(test.path()));
      case MOVABLE -> CodeBlock.of("ir.canMove($L, root)", instruction);
    };
  }

  static CodeBlock subject(Demand test) {
    String instruction = Paths.instruction(test.path());
    return switch (test.kind()) {
      case OPCODE -> CodeBlock.of("opcodeOf($L)", instruction);
      case INTRINSIC -> CodeBlock.of("ir.intrinsic($L)", instruction);
      case TYPE -> CodeBlock.of("ir.type($L)", Paths.operand(test.path()));
      case SHAPE -> CodeBlock.of("shape($L)", Paths.operand(test.path()));
      case COMPARISON -> CodeBlock.of("(int) ir.number($L)", Paths.operand(test.path()));
      case MEMORY_BITS -> CodeBlock.of("ir.memoryBits($L)", instruction);
      default -> CodeBlock.of("ir.operandCount($L)", instruction);
    };
  }

  static String expected(Demand test, Members members) {
    return switch (test.kind()) {
      case OPCODE -> members.opcode(defOf(test));
      case INTRINSIC -> members.intrinsic(defOf(test));
      case TYPE, SHAPE -> members.type((int) test.number());
      case COMPARISON -> members.comparison((int) test.number());
      default -> JavaText.number(test.number());
    };
  }

  private static DefRecord defOf(Demand test) {
    return Objects.requireNonNull(test.def());
  }
}
