package dev.jtablegen.machine.assembly.checks;

import static dev.jtablegen.machine.assembly.checks.AssemblyProblem.AMBIGUOUS_ASSEMBLY;

import dev.jtablegen.backend.Job;
import dev.jtablegen.machine.assembly.Form;
import dev.jtablegen.machine.assembly.OperandSource;
import dev.jtablegen.machine.assembly.Parameter;
import dev.jtablegen.machine.assembly.Piece;
import dev.jtablegen.machine.encoding.Encoding;
import dev.jtablegen.machine.encoding.Encodings;
import dev.jtablegen.machine.instructions.OperandKind;
import dev.jtablegen.machine.subtarget.Requirement;
import dev.jtablegen.machine.subtarget.Subtargets;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Finds two forms that one text could mean.
 *
 * <p>Only forms of one shape are compared: the same words and signs, with operands in the same
 * places. One whose operands are all within the other's, and not all the same, is a special case,
 * and wins. Any other two are ambiguous if each pair of operands shares a text and their features
 * can be on together. Each form is reported once.
 *
 * <p>To find two among many sets that meet takes all pairs in general. So a form is compared with
 * the latest of its shape, the latest that also have its kinds, and the latest that also have its
 * predicates. A plain copy is thus found however far away it is.
 */
final class Ambiguities {
  /** Several times what real targets have of one shape, apart from those with the same kinds. */
  private static final int MAX_RIVALS = 128;

  private static final Pattern NEEDLESS_SPACE = Pattern.compile(" (?![\\w.$])|(?<![\\w.$]) ");

  /** A form, less some optional operands. */
  private record Reading(Form form, List<Parameter> operands, Requirement needs) {}

  private final TextVerdicts verdicts;
  private final ClassMembers members;
  private final Subtargets subtargets;
  private final Encodings encodings;
  private final Map<Object, List<Reading>> seen = new HashMap<>();
  private final Map<List<OperandKind>, Overlap> overlaps = new HashMap<>();

  Ambiguities(TextVerdicts verdicts, ClassMembers members, Job job) {
    this.verdicts = verdicts;
    this.members = members;
    this.subtargets = Subtargets.of(job);
    this.encodings = Encodings.of(job);
  }

  /** The forms are of one variant, in order of definition. */
  void check(List<Form> forms) {
    seen.clear();
    for (Form form : forms) {
      if (verdicts.isWholeTruth(form.def()) || isCertain(form)) {
        long optional = form.parameters().stream().filter(Parameter::isOptional).count();
        for (long kept = optional; kept >= 0; kept--) {
          check(form, kept);
        }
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

  private void check(Form form, long optionalKept) {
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
    Reading reading = new Reading(form, operands, needs);
    List<OperandKind> kinds = operands.stream().map(Parameter::kind).toList();
    boolean isReported = false;
    for (Object key : List.of(List.of(shape, kinds), shape, List.of(shape, kinds, needs))) {
      List<Reading> rivals = seen.computeIfAbsent(key, unseen -> new ArrayList<>(1));
      isReported = isReported || reportAgainst(rivals, reading);
      rivals.add(reading);
    }
  }

  private boolean reportAgainst(List<Reading> rivals, Reading later) {
    for (int i = Math.max(0, rivals.size() - MAX_RIVALS); i < rivals.size(); i++) {
      Reading earlier = rivals.get(i);
      if (shareText(earlier, later)
          && canBeOnTogether(earlier, later)
          && !meanTheSame(earlier, later)) {
        report(earlier.form, later.form);
        return true;
      }
    }
    return false;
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

  private boolean meanTheSame(Reading a, Reading b) {
    if (!verdicts.isWholeTruth(b.form.def())) {
      return bitsOf(a.form).equals(bitsOf(b.form));
    }
    return a.form.instruction().equals(b.form.instruction()) && meaning(a).equals(meaning(b));
  }

  /** The sources, with each parameter as its place in the text, or else as its default. */
  private static List<Object> meaning(Reading reading) {
    List<Object> meaning = new ArrayList<>();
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

  /** Where C++ has a say, LLVM's preference for the one with more predicates is taken as meant. */
  private boolean canBeOnTogether(Reading a, Reading b) {
    return (verdicts.isWholeTruth(b.form.def()) || a.needs.equals(b.needs))
        && a.needs.canHoldWith(b.needs);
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
