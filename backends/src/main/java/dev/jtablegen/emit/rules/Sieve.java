package dev.jtablegen.emit.rules;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.machine.rules.Demand;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/**
 * Writes the code that tries an opcode's many candidates in order, and skips most of them.
 *
 * <p>A {@link DecisionTree} shares a test only among neighbours, and an order of priority scatters
 * the candidates that are alike. So the type of the root's first operand, and the opcode that
 * computes each input, are first looked at once. Each gives a mask with a bit for every run of
 * candidates that it allows, and only the runs in all the masks are tried, lowest bit first.
 *
 * <p>A run still makes all its own tests, so a mask need only never clear a bit wrongly. Each
 * candidate is written once.
 */
public final class Sieve {
  /** With no more runs than this, the masks save too little. */
  private static final int FEW_RUNS = 16;

  /** Neighbours that expect the same of the root's operands, by subject. */
  private record Run(Map<String, Demand> expected, List<Candidate> candidates) {}

  private final DefRecord root;
  private final Members members;
  private final List<Run> runs = new ArrayList<>();
  private final List<MethodSpec> methods = new ArrayList<>();

  private Sieve(DefRecord root, Members members) {
    this.root = root;
    this.members = members;
  }

  /** Methods of which the first tries the candidates, and tells whether one has fired. */
  public static List<MethodSpec> methods(
      DefRecord root, List<Candidate> candidates, Members members) {
    Sieve sieve = new Sieve(root, members);
    candidates.forEach(sieve::add);
    // The masks read operands before any test has counted them.
    boolean countsOperands =
        candidates.stream()
            .flatMap(candidate -> candidate.tests().stream())
            .anyMatch(test -> test.kind() == Demand.Kind.OPERAND_COUNT && test.path().isEmpty());
    if (countsOperands || sieve.runs.size() <= FEW_RUNS) {
      return sieve.trees(candidates);
    }
    sieve.write();
    return sieve.methods;
  }

  private void add(Candidate candidate) {
    Map<String, Demand> expected = new LinkedHashMap<>();
    for (Demand test : candidate.tests()) {
      if ((test.kind() == Demand.Kind.OPCODE && test.path().matches("\\d+"))
          || (test.kind() == Demand.Kind.SHAPE && test.path().equals("0"))) {
        expected.put(test.subject(), test);
      }
    }
    if (runs.isEmpty() || !runs.get(runs.size() - 1).expected.equals(expected)) {
      runs.add(new Run(expected, new ArrayList<>()));
    }
    runs.get(runs.size() - 1).candidates.add(candidate);
  }

  /** A method for each 64 runs, which ends by calling the next. */
  private void write() {
    String name = members.methodName(DecisionTree.nameFor(root));
    for (int start = 0; start < runs.size(); start += Long.SIZE) {
      List<Run> some = runs.subList(start, Math.min(runs.size(), start + Long.SIZE));
      MethodSpec.Builder method =
          MethodSpec.methodBuilder(name)
              .addModifiers(Modifier.PRIVATE)
              .returns(TypeName.BOOLEAN)
              .addParameter(Members.INSTRUCTION, "root")
              .addCode(masks(some))
              .beginControlFlow("for (; runs != 0; runs &= runs - 1)")
              .addCode("boolean fired = switch ($T.numberOfTrailingZeros(runs)) {\n$>", Long.class);
      int place = methods.size();
      for (int bit = 0; bit < some.size(); bit++) {
        List<MethodSpec> trees = trees(some.get(bit).candidates);
        method.addStatement("case $L -> $N(root)", bit, trees.get(0));
        methods.addAll(trees);
      }
      method.addCode("default -> false;\n$<};\nif (fired) {\n  return true;\n}\n").endControlFlow();
      if (start + Long.SIZE < runs.size()) {
        name = members.methodName(DecisionTree.nameFor(root));
        method.addStatement("return $L(root)", name);
      } else {
        method.addStatement("return false");
      }
      methods.add(place, method.build());
    }
  }

  private CodeBlock masks(List<Run> some) {
    Map<String, Map<Demand, Long>> bySubject = new LinkedHashMap<>();
    for (int bit = 0; bit < some.size(); bit++) {
      for (Demand test : some.get(bit).expected.values()) {
        bySubject
            .computeIfAbsent(test.subject(), subject -> new LinkedHashMap<>())
            .merge(test, 1L << bit, (a, b) -> a | b);
      }
    }
    long all = -1L >>> -some.size();
    CodeBlock.Builder code = CodeBlock.builder().addStatement("long runs = $L", mask(all));
    for (Map<Demand, Long> answers : bySubject.values()) {
      long indifferent = answers.values().stream().reduce(all, (rest, bits) -> rest & ~bits);
      Demand question = answers.keySet().iterator().next();
      code.add(
          "runs &= switch ($L) {\n$>",
          question.kind() == Demand.Kind.OPCODE
              ? CodeBlock.of("opcodeOf(definition(root, $L))", question.path())
              : DecisionTree.subject(question));
      answers.forEach(
          (answer, bits) ->
              code.addStatement(
                  "case $L -> $L",
                  DecisionTree.expected(answer, members),
                  mask(bits | indifferent)));
      code.add("default -> $L;\n$<};\n", mask(indifferent));
    }
    return code.build();
  }

  private List<MethodSpec> trees(List<Candidate> candidates) {
    return DecisionTree.chain(root, candidates, members, TypeName.BOOLEAN, "false");
  }

  private static String mask(long bits) {
    return "0x" + Long.toHexString(bits) + "L";
  }
}
