package dev.jtablegen.emit.rules;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.CodeBlock;
import dev.jtablegen.machine.rules.Demand;
import dev.jtablegen.machine.rules.Demand.Kind;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.stream.IntStream;

/**
 * Writes the code that finds the first match among candidates that overlap in many ways.
 *
 * <p>{@link Branches} would ask the same questions over and over, and a tree that asked each once
 * could grow exponentially. So each candidate has a bit in one of a few words, each question is
 * written once, and its answer clears the bits of all that wanted another. Those that are still
 * live are then tried from the lowest bit, so guards run just as if each were tried in turn.
 *
 * <p>An operand is read only if a live candidate tests it. All about its instruction has been asked
 * by then, so that candidate proves the operand to exist.
 */
final class Sieve {
  /** With more, HotSpot runs out of room to inline the IR's methods. */
  private static final int MOST_WORDS = 3;

  /** The {@link MethodSize} of a mask, with its share of the test that applies it. */
  private static final int MASK_SIZE = 5;

  /** Any operand answers these, in less time than it takes to see whether anyone still asks. */
  private static final Set<Kind> CHEAP =
      EnumSet.of(Kind.OPCODE, Kind.TYPE, Kind.SHAPE, Kind.CONSTANT, Kind.IMMEDIATE);

  /** These rule out little or may cost much, so they are left to each candidate that survives. */
  private static final Set<Kind> LATE =
      EnumSet.of(
          Kind.FLAG_SET,
          Kind.FLAG_CLEAR,
          Kind.SAME_VALUE,
          Kind.SAME_TYPE,
          Kind.ONLY_USE,
          Kind.MOVABLE);

  /** The {@link MethodSize} of the code that reaches an operand and looks up its opcode. */
  private static final int VISIT_SIZE = 6 * MethodSize.TEST;

  /** The tests of one kind at one path, each with the bits of the candidates that have it. */
  private record Question(Demand sample, Map<Demand, BitSet> answers) {
    BitSet askers() {
      BitSet all = new BitSet();
      answers.values().forEach(all::or);
      return all;
    }

    /** Those that fail if this is the answer, and no other can be. */
    BitSet against(Demand answer) {
      Map<Demand, BitSet> others = new HashMap<>(answers);
      others.remove(answer);
      return new Question(sample, others).askers();
    }
  }

  /** The candidates of each word, from its lowest bit. */
  private final List<List<Candidate>> words;

  /** Shorter paths come first, so that an instruction is visited before its operands. */
  private final Map<String, Map<Kind, Question>> byPath =
      new TreeMap<>(Comparator.comparing(String::length).thenComparing(Comparator.naturalOrder()));

  private final Questions spelling;

  private Sieve(List<Candidate> candidates, Questions spelling) {
    this.spelling = spelling;
    words = MethodSize.cut(candidates, Sieve::caseSize).stream().limit(MOST_WORDS).toList();
    for (int word = 0; word < words.size(); word++) {
      int bit = word * Long.SIZE;
      for (Candidate candidate : words.get(word)) {
        for (Demand test : candidate.tests()) {
          if (!LATE.contains(test.kind())) {
            askersOf(test).set(bit);
          }
        }
        bit++;
      }
    }
  }

  /** A sieve for as many of the first candidates as fit a method. */
  static Sieve first(List<Candidate> candidates, Questions spelling) {
    Sieve sieve = new Sieve(candidates, spelling);
    while (sieve.size() > MethodSize.LIMIT && sieve.count() > 1) {
      sieve = new Sieve(candidates.subList(0, sieve.count() * 2 / 3), spelling);
    }
    return sieve;
  }

  static String live(int word) {
    return "live" + word;
  }

  int count() {
    return words.stream().mapToInt(List::size).sum();
  }

  int wordCount() {
    return words.size();
  }

  /** The most {@code long} literals that its code has. */
  int maskCount() {
    int masks = byPath.size();
    for (Map<Kind, Question> questions : byPath.values()) {
      for (Question question : questions.values()) {
        masks += question.sample.kind() == Kind.OPCODE ? 0 : 1 + question.answers.size();
      }
    }
    return masks * words.size();
  }

  /** The statements that declare the words, and leave in them the candidates to try. */
  CodeBlock sifting(OpcodeMasks tables) {
    CodeBlock.Builder code = CodeBlock.builder();
    for (int word = 0; word < words.size(); word++) {
      long all = -1L >>> (Long.SIZE - words.get(word).size());
      code.addStatement("long $L = $L", live(word), mask(all));
    }
    byPath.forEach((path, questions) -> code.add(visit(path, questions, tables)));
    return code.build();
  }

  /** The loop that tries those candidates of a word whose bits are in {@code live}. */
  CodeBlock survivors(int word) {
    CodeBlock.Builder loop = CodeBlock.builder();
    loop.beginControlFlow("for (; live != 0; live &= live - 1)");
    loop.beginControlFlow("switch ($T.numberOfTrailingZeros(live))", Long.class);
    int bit = 0;
    for (Candidate candidate : words.get(word)) {
      List<CodeBlock> conditions = new ArrayList<>();
      lateTests(candidate).forEach(test -> conditions.add(spelling.condition(test)));
      conditions.addAll(candidate.guards());
      loop.beginControlFlow("case $L ->", bit++)
          .add(Paths.declaring(candidate.tests(), Branches.when(conditions, candidate.firing())))
          .endControlFlow();
    }
    return loop.add("default -> {}\n").endControlFlow().endControlFlow().build();
  }

  private BitSet askersOf(Demand test) {
    return byPath
        .computeIfAbsent(test.path(), path -> new EnumMap<>(Kind.class))
        .computeIfAbsent(test.kind(), kind -> new Question(test, new LinkedHashMap<>()))
        .answers
        .computeIfAbsent(test, answer -> new BitSet());
  }

  private int size() {
    return byPath.size() * VISIT_SIZE + maskCount() * MASK_SIZE;
  }

  /** It is never so small that more cases would fit a method than a word has bits. */
  private static int caseSize(Candidate candidate) {
    int size = (lateTests(candidate).size() + 1) * MethodSize.TEST + candidate.endingSize();
    return Math.max(size, MethodSize.LIMIT / Long.SIZE + 1);
  }

  private static List<Demand> lateTests(Candidate candidate) {
    return candidate.tests().stream().filter(test -> LATE.contains(test.kind())).toList();
  }

  /** Asks all about the root, or about an operand and the instruction that computes it. */
  private CodeBlock visit(String path, Map<Kind, Question> questions, OpcodeMasks tables) {
    CodeBlock.Builder block = CodeBlock.builder();
    if (!path.isEmpty()) {
      block.addStatement("$T operand = $L", Members.VALUE, Paths.operand(path));
    }
    if (questions.containsKey(Kind.OPCODE) || questions.containsKey(Kind.CONSTANT)) {
      block.addStatement("$T source = source(operand)", Members.VALUE);
    }
    BitSet visitors = new BitSet();
    questions.forEach(
        (kind, question) -> {
          visitors.or(question.askers());
          CodeBlock asking = ask(question, tables);
          block.add(CHEAP.contains(kind) ? asking : ifLive(question.askers(), asking));
        });
    CodeBlock.Builder code = CodeBlock.builder();
    if (questions.containsKey(Kind.OPCODE)) {
      code.addStatement("$T $L = null", Members.INSTRUCTION, Paths.instruction(path));
    }
    return code.add(path.isEmpty() ? block.build() : ifLive(visitors, block.build())).build();
  }

  /** The statements that clear the bits of those whom the answer disappoints. */
  private CodeBlock ask(Question question, OpcodeMasks tables) {
    CodeBlock.Builder code = CodeBlock.builder();
    Demand sample = question.sample;
    Set<Demand> answers = question.answers.keySet();
    CodeBlock subject =
        sample.kind() == Kind.CONSTANT
            ? CodeBlock.of("source")
            : Questions.subject(sample, CodeBlock.of("operand"));
    if (sample.kind() == Kind.OPCODE) {
      Map<DefRecord, BitSet> failing = new HashMap<>();
      answers.forEach(answer -> failing.put(Questions.defOf(answer), question.against(answer)));
      code.addStatement("$L = ir.definition(source)", Paths.instruction(sample.path()));
      code.add(tables.lookUp(subject, failing, question.askers(), words.size()));
    } else if (sample.kind().isExclusive()) {
      code.beginControlFlow("switch ($L)", subject);
      for (Demand answer : answers) {
        code.add("case $L -> $L\n", spelling.answer(answer), clearing(question.against(answer)));
      }
      code.add("default -> $L\n", clearing(question.askers())).endControlFlow();
    } else {
      question.answers.forEach(
          (answer, askers) ->
              code.add("if (!($L)) $L\n", spelling.condition(answer, subject), clearing(askers)));
    }
    return code.build();
  }

  private static CodeBlock ifLive(BitSet some, CodeBlock body) {
    String any = perWord(some, bits -> " & " + mask(bits), " | ");
    return Branches.when(List.of(CodeBlock.of("($L) != 0", any)), body);
  }

  private static String clearing(BitSet some) {
    return some.isEmpty()
        ? "{}"
        : "{ " + perWord(some, bits -> " &= ~" + mask(bits) + ";", " ") + " }";
  }

  /** Spells each word in which a set has bits, and after it an operation with those. */
  private static String perWord(BitSet some, LongFunction<String> operation, String between) {
    long[] bits = some.toLongArray();
    return IntStream.range(0, bits.length)
        .filter(word -> bits[word] != 0)
        .mapToObj(word -> live(word) + operation.apply(bits[word]))
        .collect(joining(between));
  }

  private static String mask(long bits) {
    return "0x" + Long.toHexString(bits) + "L";
  }
}
