package dev.jtablegen.emit.rules;

import com.palantir.javapoet.CodeBlock;
import dev.jtablegen.machine.rules.Demand;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A rule's variant on its way through a decision tree.
 *
 * @param tests those that are still to be made, each after those that prove its operands to exist
 * @param guards what must hold once they have passed, which may call the user's methods
 * @param firing the statements that then apply the rule and return true
 * @param endingSize the {@link MethodSize} of the guards and the firing
 */
public record Candidate(
    List<Demand> tests, List<CodeBlock> guards, CodeBlock firing, int endingSize) {
  public Candidate(List<Demand> tests, List<CodeBlock> guards, CodeBlock firing) {
    this(tests, guards, firing, MethodSize.of(CodeBlock.join(guards, " ")) + MethodSize.of(firing));
  }

  /** The {@link MethodSize} of its code if it shares no test. */
  int size() {
    return tests.size() * MethodSize.TEST + endingSize;
  }

  /** Whether it is sure to fire, so that no code may follow it. */
  boolean isCertain() {
    return tests.isEmpty() && guards.isEmpty();
  }

  /** The test of its own that the same look at the program decides. */
  @Nullable Demand answerTo(Demand question) {
    return tests.stream().filter(question::isDecidedWith).findFirst().orElse(null);
  }

  Candidate after(Demand passed) {
    List<Demand> rest = tests.stream().filter(test -> !test.equals(passed)).toList();
    return new Candidate(rest, guards, firing, endingSize);
  }

  static List<Candidate> after(Demand passed, List<Candidate> candidates) {
    return candidates.stream().map(candidate -> candidate.after(passed)).toList();
  }
}
