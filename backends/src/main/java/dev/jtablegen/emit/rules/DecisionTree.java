package dev.jtablegen.emit.rules;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.rules.Demand;
import dev.jtablegen.machine.rules.Demand.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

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
  private final List<MethodSpec.Builder> methods = new ArrayList<>();
  private int masks;

  /** The first test of each candidate is that of the root's opcode. */
  public DecisionTree(List<Candidate> candidates, Members members) {
    this.members = members;
    this.questions = new Questions(members);
    this.tables = new OpcodeMasks(candidates);
    MethodSpec.Builder match = start("match").addAnnotation(Override.class).addModifiers(FINAL);
    match.addCode(candidates.isEmpty() ? result("false") : body("match", candidates));
  }

  /** Gives a class the driver's {@code match}, and all that it calls. */
  public void addTo(TypeSpec.Builder type) {
    methods.forEach(method -> type.addMethod(method.build()));
    tables.addTo(type, Machine.of(members.job()).opcodes());
  }

  /** How many {@code long} literals the methods have, at most. */
  public int maskCount() {
    return masks;
  }

  private CodeBlock body(String stem, List<Candidate> candidates) {
    if (!candidates.get(0).tests().isEmpty()) {
      Fork fork = Fork.first(candidates);
      if (fork.count() == candidates.size()
          && (namesRoot(fork.question()) || (fork.ways().size() > 1 && !isSimple(candidates)))) {
        return split(stem, fork);
      }
    }
    return Branches.attempts(candidates) > FEW_ATTEMPTS && masks < MOST_MASKS
        ? sieves(stem, candidates)
        : branches(stem, candidates);
  }

  /** A switch that calls a method for each way, or for several ways that are simple. */
  private CodeBlock split(String stem, Fork fork) {
    List<Map.Entry<Demand, List<Candidate>>> ways = List.copyOf(fork.ways().entrySet());
    int count = Math.min(ways.size(), MethodSize.LIMIT / CASE_SIZE);
    CodeBlock.Builder cases = CodeBlock.builder();
    List<Map.Entry<Demand, List<Candidate>>> simple = new ArrayList<>();
    for (Map.Entry<Demand, List<Candidate>> way : ways.subList(0, count)) {
      Demand answer = way.getKey();
      if (!namesRoot(answer) && isSimple(way.getValue())) {
        simple.add(way);
        continue;
      }
      // The test of a lower instruction's opcode stays, as it also puts that in a variable.
      boolean stays = answer.kind() == Kind.OPCODE && !namesRoot(answer);
      List<Candidate> rest = stays ? way.getValue() : Candidate.after(answer, way.getValue());
      cases.addStatement(
          "case $L -> $L",
          questions.answer(answer),
          call(namesRoot(answer) ? stemFor(answer) : stem, rest));
    }
    for (var some : MethodSize.cut(simple, way -> MethodSize.of(way.getValue()))) {
      cases.addStatement(
          "case $L -> $L",
          some.stream().map(way -> questions.answer(way.getKey())).collect(CodeBlock.joining(", ")),
          call(stem, candidatesOn(some)));
    }
    List<Candidate> others = candidatesOn(ways.subList(count, ways.size()));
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
    List<String> calls = new ArrayList<>();
    for (int word = 0; word < sieve.wordCount(); word++) {
      String name = members.methodName(stem);
      start(name)
          .addModifiers(PRIVATE)
          .addParameter(long.class, "live")
          .addCode(sieve.survivors(word))
          .addCode(result("false"));
      calls.add(name + "(root, " + Sieve.live(word) + ")");
    }
    if (sieve.count() < candidates.size()) {
      calls.add(call(stem, candidates.subList(sieve.count(), candidates.size())));
    }
    return sieve.sifting(tables).toBuilder().add(result(String.join(" || ", calls))).build();
  }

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
  private String call(String stem, List<Candidate> candidates) {
    String name = members.methodName(stem);
    start(name).addModifiers(PRIVATE).addCode(body(stem, candidates));
    return name + "(root)";
  }

  private MethodSpec.Builder start(String name) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(name)
            .returns(boolean.class)
            .addParameter(Members.INSTRUCTION, "root");
    methods.add(method);
    return method;
  }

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

  private static List<Candidate> candidatesOn(List<Map.Entry<Demand, List<Candidate>>> ways) {
    return ways.stream().flatMap(way -> way.getValue().stream()).toList();
  }

  private static CodeBlock result(String expression) {
    return CodeBlock.of("return $L;\n", expression);
  }
}
