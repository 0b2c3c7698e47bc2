package dev.jtablegen.machine.assembly.checks;

import static dev.jtablegen.machine.assembly.checks.AssemblyProblem.AMBIGUOUS_ASSEMBLY;

import dev.jtablegen.backend.Job;
import dev.jtablegen.machine.assembly.Form;
import dev.jtablegen.machine.assembly.OperandSource;
import dev.jtablegen.machine.assembly.Parameter;
import dev.jtablegen.machine.assembly.Piece;
import dev.jtablegen.machine.encoding.BitPattern;
import dev.jtablegen.machine.encoding.Encoding;
import dev.jtablegen.machine.encoding.Encodings;
import dev.jtablegen.machine.encoding.checks.Rivals;
import dev.jtablegen.machine.instructions.OperandKind;
import dev.jtablegen.machine.subtarget.Requirement;
import dev.jtablegen.machine.subtarget.Subtargets;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Finds two forms that one text could mean.
 *
 * <p>Only forms of one shape are compared: the same words and signs, with operands in the same
 * places. One whose operands are all within the other's, and not all the same, is a special case,
 * and wins. Any other two are ambiguous if each pair of operands shares a text and their features
 * can be on together. Each form is reported once, against the earliest of its {@link Rivals}.
 */
final class Ambiguities {

  private static final Pattern NEEDLESS_SPACE = Pattern.compile(" (?![\\w.$])|(?<![\\w.$]) ");

  /** A form, less some optional operands. */
  private record Reading(Form form, String shape, List<Parameter> operands, Requirement needs) {}

  private final TextVerdicts verdicts;
  private final ClassMembers members;
  private final TextBits bits;
  private final Subtargets subtargets;
  private final Encodings encodings;
  private final Map<List<OperandKind>, Overlap> overlaps = new HashMap<>();

  Ambiguities(TextVerdicts verdicts, ClassMembers members, Job job) {
    this.verdicts = verdicts;
    this.members = members;
    this.bits = new TextBits(members);
    this.subtargets = Subtargets.of(job);
    this.encodings = Encodings.of(job);
  }

  /** The forms are of one variant, in order of definition. */
  void check(List<Form> forms) {
    Map<String, List<Reading>> byShape = new HashMap<>();
    for (Form form : forms) {
      if (verdicts.isWholeTruth(form.def()) || isCertain(form)) {
        long optional = form.parameters().stream().filter(Parameter::isOptional).count();
        for (long kept = optional; kept >= 0; kept--) {
          Reading reading = read(form, kept);
          byShape.computeIfAbsent(reading.shape, shape -> new ArrayList<>(1)).add(reading);
        }
      }
    }
    Map<Form, Form> rivals = new HashMap<>();
    for (List<Reading> alike : byShape.values()) {
      if (alike.size() > 1) {
        findRivals(withoutRepeats(alike), rivals);
      }
    }
    for (Form form : forms) {
      if (rivals.containsKey(form)) {
        report(rivals.get(form), form);
      }
    }
  }

  /**
   * Where C++ has a say, only an instruction's own text is compared, and only if we know its bits
   * and read all its operands. Such targets spell many a word twice on purpose, through an alias.
   */
  private boolean isCertain(Form form) {
    return !form.isAlias() && !form.needsCpp() && !bitsOf(form).isEmpty();
  }

  private List<BigInteger> bitsOf(Form form) {
    return encodings.of(form.instruction()).stream().map(Encoding::opcode).toList();
  }

  private Reading read(Form form, long optionalKept) {
    StringBuilder text = new StringBuilder();
    List<Parameter> operands = new ArrayList<>();
    long left = optionalKept;
    for (Piece piece : form.pieces()) {
      if (piece instanceof Piece.Literal literal) {
        text.append(literal.text());
      } else if (piece instanceof Piece.Slot slot
          && (!slot.parameter().isOptional() || left-- > 0)) {
        if (!operands.contains(slot.parameter())) {
          operands.add(slot.parameter());
        }
        text.append(slot.separator()).append("$\0").append(operands.indexOf(slot.parameter()));
      }
    }
    String shape = NEEDLESS_SPACE.matcher(text).replaceAll("").toLowerCase(Locale.ROOT);
    Requirement needs = subtargets.requirementOf(form.def()).forAssembler();
    return new Reading(form, shape, operands, needs);
  }

  /** One that only says again what an earlier one does can show no further mistake. */
  private List<Reading> withoutRepeats(List<Reading> readings) {
    Map<List<?>, Reading> distinct = new LinkedHashMap<>();
    for (Reading reading : readings) {
      List<OperandKind> kinds = reading.operands.stream().map(Parameter::kind).toList();
      distinct.putIfAbsent(
          List.of(kinds, reading.needs, meaning(reading, isWholeTruth(reading))), reading);
    }
    return List.copyOf(distinct.values());
  }

  private void findRivals(List<Reading> readings, Map<Form, Form> rivals) {
    int[] firsts =
        Rivals.among(
            subtargets.features(),
            readings.size(),
            i -> patternOf(readings.get(i)),
            i -> readings.get(i).needs,
            (i, j) -> areAmbiguous(readings.get(i), readings.get(j)));
    for (int i = 0; i < firsts.length; i++) {
      if (firsts[i] != i) {
        rivals.putIfAbsent(readings.get(i).form, readings.get(firsts[i]).form);
      }
    }
  }

  private BitPattern patternOf(Reading reading) {
    return bits.of(
        reading.operands, isWholeTruth(reading) ? Optional.empty() : Optional.of(reading.needs));
  }

  /** Where C++ has a say, LLVM's preference for the one with more predicates is taken as meant. */
  private boolean areAmbiguous(Reading earlier, Reading later) {
    boolean isWholeTruth = isWholeTruth(later);
    return (isWholeTruth || earlier.needs.equals(later.needs))
        && shareText(earlier, later)
        && !meaning(earlier, isWholeTruth).equals(meaning(later, isWholeTruth))
        && earlier.needs.canHoldWith(later.needs);
  }

  private boolean isWholeTruth(Reading reading) {
    return verdicts.isWholeTruth(reading.form.def());
  }

  private boolean shareText(Reading a, Reading b) {
    Overlap overlap = Overlap.SAME;
    for (int i = 0; i < a.operands.size() && overlap != Overlap.NONE; i++) {
      Parameter left = a.operands.get(i);
      Parameter right = b.operands.get(i);
      overlap =
          overlap.and(
              overlaps.computeIfAbsent(
                  List.of(left.kind(), right.kind()), key -> Overlap.of(left, right, members)));
    }
    return overlap == Overlap.SAME || overlap == Overlap.CROSSING;
  }

  /**
   * The instruction and its sources, with each parameter as its place in the text or else as its
   * default. Where C++ has a say, only the bits count.
   */
  private List<?> meaning(Reading reading, boolean isWholeTruth) {
    if (!isWholeTruth) {
      return bitsOf(reading.form);
    }
    List<Object> meaning = new ArrayList<>(List.of(reading.form.instruction()));
    for (OperandSource source : reading.form.sources()) {
      if (!(source instanceof OperandSource.Given given)) {
        meaning.add(source);
      } else if (reading.operands.contains(given.parameter())) {
        meaning.add(List.of(reading.operands.indexOf(given.parameter()), given.part()));
      } else {
        long value = given.parameter().kind().values().orElseThrow().defaultValue().orElseThrow();
        meaning.add(new OperandSource.FixedNumber(value));
      }
    }
    return meaning;
  }

  private void report(Form earlier, Form later) {
    verdicts.add(
        List.of(AMBIGUOUS_ASSEMBLY, later.def()),
        later.def(),
        () ->
            TextVerdicts.aboutText(
                    AMBIGUOUS_ASSEMBLY, later.def(), TextVerdicts.describe(earlier), later)
                .withNote(earlier.def().location(), "the other is here"));
  }
}
