package dev.jtablegen.emit.rules;

import static com.palantir.javapoet.TypeName.BOOLEAN;

import com.palantir.javapoet.CodeBlock;
import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.rules.Fork.Way;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.rules.Demand;
import dev.jtablegen.machine.rules.Demand.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The methods of a combiner or a selector that fire the first candidate that matches.
 *
 * <p>Candidates are split by the root's opcode, and further as long as they all ask one question.
 * Those that are then simple to tell apart become {@link Branches}, and the others a {@link Sieve}.
 *
 * <p>Only candidates that cannot both match change places, so the same guards run, in the same
 * order, as if each were tried in turn. Each candidate is written once. Each method keeps to the
 * {@link MethodSize}, finds all it needs from the root, and tells whether a candidate has fired.
 */
public final class DecisionTree {
  /** Where branches would make more attempts than this, a sieve is quicker. */
  private static final int FEW_ATTEMPTS = 8;

  /** Each mask takes two of the 65,535 constants of a class. Past this, all are branches. */
  private static final int MOST_MASKS = 8_000;

  /** A case of a switch, and the call that it makes. */
  private static final int CASE_SIZE = 4;

  private final Members members;
  private final Questions questions;
  private final OpcodeMasks tables;
  private int masks;

  private DecisionTree(List<Candidate> candidates, Members members) {
    this.members = members;
    this.questions = new Questions(members);
    this.tables = new OpcodeMasks(candidates);
  }

  /**
   * Gives a class the driver's {@code match}, and all that it calls.
   *
   * @param candidates in order, each with the test of the root's opcode first
   * @return how many {@code long} literals the methods have, at most
   */
  public static int addTo(Members members, List<Candidate> candidates) {
    DecisionTree tree = new DecisionTree(candidates, members);
    members
        .overriding(BOOLEAN, "match")
        .takes(Members.INSTRUCTION, "root")
        .code(candidates.isEmpty() ? result("false") : tree.body("match", candidates));
    tree.tables.addTo(members.owner, Machine.of(members.job()).opcodes());
    return tree.masks;
  }

  /** The code that tries some candidates. The methods that it calls are named from {@code stem}. */
  private CodeBlock body(String stem, List<Candidate> candidates) {
    if (!candidates.get(0).tests().isEmpty()) {
      Fork fork = Fork.first(candidates);
      boolean allAsk = fork.count() == candidates.size();
      if (allAsk
          && (namesRoot(fork.question()) || (fork.ways().size() > 1 && !isSimple(candidates)))) {
        return split(stem, fork);
      }
    }
    return Branches.attempts(candidates) > FEW_ATTEMPTS && masks < MOST_MASKS
        ? sieves(stem, candidates)
        : branches(stem, candidates);
  }

  /**
   * A switch that calls a method for each way. Simple ways share a method, which asks again, and so
   * do those for which the switch has no room.
   */
  private CodeBlock split(String stem, Fork fork) {
    int room = Math.min(fork.ways().size(), MethodSize.LIMIT / CASE_SIZE);
    CodeBlock.Builder cases = CodeBlock.builder();
    List<Way> simple = new ArrayList<>();
    for (Way way : fork.ways().subList(0, room)) {
      if (namesRoot(way.answer())) {
        cases.addStatement(
            "case $L -> $L",
            questions.answer(way.answer()),
            call(stemFor(way.answer()), way.answered()));
      } else if (isSimple(way.candidates())) {
        simple.add(way);
      } else {
        // The test of a lower instruction's opcode stays, as it also puts that in a variable.
        List<Candidate> rest =
            way.answer().kind() == Kind.OPCODE ? way.candidates() : way.answered();
        cases.addStatement("case $L -> $L", questions.answer(way.answer()), call(stem, rest));
      }
    }
    for (List<Way> some : MethodSize.cut(simple, way -> MethodSize.of(way.candidates()))) {
      CodeBlock answers =
          some.stream().map(way -> questions.answer(way.answer())).collect(CodeBlock.joining(", "));
      cases.addStatement("case $L -> $L", answers, call(stem, candidatesOn(some)));
    }
    List<Candidate> others = candidatesOn(fork.ways().subList(room, fork.ways().size()));
    cases.addStatement("default -> $L", others.isEmpty() ? "false" : call(stem, others));
    return Paths.declaring(
        List.of(fork.question()),
        CodeBlock.of(
            "return switch ($L) {\n$>$L$<};\n", Questions.subject(fork.question()), cases.build()));
  }

  /** Each sieve but the last ends by calling the next. */
  private CodeBlock sieves(String stem, List<Candidate> candidates) {
    Sieve sieve = Sieve.first(candidates, questions);
    masks += sieve.maskCount();
    List<CodeBlock> calls = new ArrayList<>();
    for (int word = 0; word < sieve.wordCount(); word++) {
      GeneratedMethod survivors = members.atRoot(BOOLEAN, stem).takes(long.class, "live");
      survivors.code(sieve.survivors(word)).returns("false");
      calls.add(survivors.call("root", Sieve.live(word)));
    }
    if (sieve.count() < candidates.size()) {
      calls.add(call(stem, candidates.subList(sieve.count(), candidates.size())));
    }
    return sieve.sifting(tables).toBuilder().add(result(CodeBlock.join(calls, " || "))).build();
  }

  /** Those that fit one method, which ends by calling another for the rest. */
  private CodeBlock branches(String stem, List<Candidate> candidates) {
    List<Candidate> first = MethodSize.cut(candidates, Candidate::size).get(0);
    CodeBlock.Builder code = new Branches(questions).block(first).toBuilder();
    if (first.stream().noneMatch(Candidate::isCertain)) {
      List<Candidate> rest = candidates.subList(first.size(), candidates.size());
      code.add(result(rest.isEmpty() ? "false" : call(stem, rest)));
    }
    return code.build();
  }

  /** Adds a method that tries some candidates, and spells a call of it. */
  private CodeBlock call(String stem, List<Candidate> candidates) {
    return members.atRoot(BOOLEAN, stem).code(body(stem, candidates)).call("root");
  }

  /** Whether branches tell them apart quickly, in one method. */
  private static boolean isSimple(List<Candidate> candidates) {
    return MethodSize.of(candidates) <= MethodSize.LIMIT
        && Branches.attempts(candidates) <= FEW_ATTEMPTS;
  }

  /** Whether a test is of the root's opcode or intrinsic, after which its method is called. */
  private static boolean namesRoot(Demand test) {
    return test.path().isEmpty() && (test.kind() == Kind.OPCODE || test.kind() == Kind.INTRINSIC);
  }

  private static String stemFor(Demand test) {
    return "at" + JavaNames.upperCamel(Questions.defOf(test).name().toLowerCase(Locale.ROOT));
  }

  private static List<Candidate> candidatesOn(List<Way> ways) {
    return ways.stream().flatMap(way -> way.candidates().stream()).toList();
  }

  private static CodeBlock result(Object expression) {
    return CodeBlock.of("return $L;\n", expression);
  }
}
