package dev.jtablegen.emit.rules;

import com.palantir.javapoet.CodeBlock;
import dev.jtablegen.machine.rules.Demand;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A rule's variant on its way through a decision tree.
 *
 * @param tests those that are still to be made
 * @param guards what must hold once they have passed
 * @param firing the statements that then apply the rule and return
 */
public record Candidate(List<Demand> tests, List<CodeBlock> guards, CodeBlock firing) {
  /** How much code it takes, counted in tests. A short firing costs about as much as two. */
  int steps() {
    return tests.size() + guards.size() + Math.max(2, firing.toString().length() / 80);
  }

  /** The test that this candidate has on a subject. */
  @Nullable Demand testOn(String subject) {
    return tests.stream().filter(test -> test.subject().equals(subject)).findFirst().orElse(null);
  }

  boolean has(Demand wanted) {
    return tests.stream().anyMatch(test -> test.key().equals(wanted.key()));
  }

  Candidate after(Demand passed) {
    String key = passed.key();
    return new Candidate(
        tests.stream().filter(test -> !test.key().equals(key)).toList(), guards, firing);
  }
}
