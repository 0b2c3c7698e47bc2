package dev.jtablegen.emit.rules;

import com.palantir.javapoet.CodeBlock;
import dev.jtablegen.machine.rules.Demand;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Writes the ifs and switches that try candidates in order, as one would by hand. Each {@link Fork}
 * asks its question once, and each candidate is written once.
 */
record Branches(Questions questions) {
  /** The most candidates that the code for these can try in vain at one instruction. */
  static int attempts(List<Candidate> candidates) {
    if (candidates.size() == 1) {
      return candidates.get(0).tests().isEmpty() ? 0 : 1;
    }
    int attempts = 0;
    for (int start = 0; start < candidates.size(); ) {
      if (candidates.get(start).tests().isEmpty()) {
        start++;
        continue;
      }
      Fork fork = Fork.first(candidates.subList(start, candidates.size()));
      int most = 1;
      for (Fork.Way way : fork.ways()) {
        most = Math.max(most, attempts(way.answered()));
      }
      attempts += most;
      start += fork.count();
    }
    return attempts;
  }

  /** Statements that go on to what follows if no candidate fires. */
  CodeBlock block(List<Candidate> candidates) {
    return block(candidates, Set.of(""));
  }

  /** {@code outer} has the paths of the instructions that are already in variables. */
  private CodeBlock block(List<Candidate> candidates, Set<String> outer) {
    CodeBlock.Builder code = CodeBlock.builder();
    Set<String> loaded = new HashSet<>(outer);
    for (int start = 0; start < candidates.size(); ) {
      Candidate first = candidates.get(start);
      if (first.tests().isEmpty()) {
        code.add(when(first.guards(), first.firing()));
        start = first.isCertain() ? candidates.size() : start + 1;
        continue;
      }
      Fork fork = Fork.first(candidates.subList(start, candidates.size()));
      if (needsLoad(fork.question(), loaded)) {
        loaded.add(fork.question().path());
        code.addStatement(Paths.declaration(fork.question().path()));
      }
      code.add(
          fork.ways().size() == 1
              ? branch(candidates.subList(start, start + fork.count()), loaded)
              : cases(fork, loaded));
      start += fork.count();
    }
    return code.build();
  }

  private CodeBlock cases(Fork fork, Set<String> loaded) {
    CodeBlock.Builder code = CodeBlock.builder();
    code.beginControlFlow("switch ($L)", Questions.subject(fork.question()));
    for (Fork.Way way : fork.ways()) {
      code.beginControlFlow("case $L ->", questions.answer(way.answer()));
      code.add(block(way.answered(), loaded)).endControlFlow();
    }
    return code.add("default -> {}\n").endControlFlow().build();
  }

  /** One {@code if}, which takes in all the tests that the candidates have in common. */
  private CodeBlock branch(List<Candidate> candidates, Set<String> loaded) {
    List<CodeBlock> conditions = new ArrayList<>();
    List<Candidate> rest = candidates;
    while (!rest.get(0).tests().isEmpty()) {
      Demand next = rest.get(0).tests().get(0);
      if (needsLoad(next, loaded) || !rest.stream().allMatch(it -> it.tests().contains(next))) {
        break;
      }
      conditions.add(questions.condition(next));
      rest = Candidate.after(next, rest);
    }
    if (rest.size() > 1 || !rest.get(0).tests().isEmpty()) {
      return when(conditions, block(rest, loaded));
    }
    conditions.addAll(rest.get(0).guards());
    return when(conditions, rest.get(0).firing());
  }

  private static boolean needsLoad(Demand test, Set<String> loaded) {
    return test.kind() == Demand.Kind.OPCODE && !loaded.contains(test.path());
  }

  static CodeBlock when(List<CodeBlock> conditions, CodeBlock body) {
    return conditions.isEmpty()
        ? body
        : CodeBlock.builder()
            .beginControlFlow("if ($L)", CodeBlock.join(conditions, "\n    && "))
            .add(body)
            .endControlFlow()
            .build();
  }
}
