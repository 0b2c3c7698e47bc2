package dev.jtablegen.emit.rules;

import dev.jtablegen.machine.rules.Demand;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Neighbouring candidates that all ask one question, by the answer that they want. Those that want
 * different answers cannot both match, so only the order within each way matters.
 *
 * @param question the first test of the first candidate, which is therefore safe to make
 * @param count how many candidates there are on all the ways
 */
record Fork(Demand question, List<Way> ways, int count) {
  /** The candidates that want one answer. */
  record Way(Demand answer, List<Candidate> candidates) {
    /** The same, once that answer has been given. */
    List<Candidate> answered() {
      return Candidate.after(answer, candidates);
    }
  }

  /** The fork at the start of a list, whose first candidate has a test. */
  static Fork first(List<Candidate> candidates) {
    Demand question = candidates.get(0).tests().get(0);
    Map<Demand, Way> ways = new LinkedHashMap<>();
    int count = 0;
    for (Candidate candidate : candidates) {
      Demand answer = candidate.answerTo(question);
      if (answer == null) {
        break;
      }
      ways.computeIfAbsent(answer, first -> new Way(answer, new ArrayList<>()))
          .candidates
          .add(candidate);
      count++;
    }
    return new Fork(question, List.copyOf(ways.values()), count);
  }
}
