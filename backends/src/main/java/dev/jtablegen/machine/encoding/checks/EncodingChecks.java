package dev.jtablegen.machine.encoding.checks;

import dev.jtablegen.backend.Job;
import dev.jtablegen.machine.encoding.Encoding;
import dev.jtablegen.machine.encoding.Encodings;

/** Runs the checks of encodings, once for all jobs. The records must have their history. */
public final class EncodingChecks {
  private EncodingChecks(Job job) {
    Encodings encodings = Encodings.of(job);
    EncodingVerdicts verdicts = new EncodingVerdicts(encodings);
    WordChecks words = new WordChecks(verdicts);
    OperandFieldChecks operands = new OperandFieldChecks(verdicts);
    // Where no def has a size and operands have no bits, Inst is only an opcode for C++ to use.
    boolean areOpcodes =
        encodings.all().isEmpty()
            && encodings.sizeless().stream().anyMatch(EncodingChecks::isOpcode);
    for (Encoding encoding : encodings.sizeless()) {
      if (encoding.isDecoded() && !areOpcodes) {
        verdicts.slip(EncodingProblem.MISSING_SIZE, encoding, "Size");
        operands.check(encoding);
      }
    }
    for (Encoding encoding : encodings.all()) {
      if (encoding.isDecoded() || verdicts.isWholeTruth(encoding)) {
        words.check(encoding);
        operands.check(encoding);
      }
    }
    new Conflicts(job, verdicts).check(encodings.all());
    verdicts.reportTo(job.diagnostics());
  }

  private static boolean isOpcode(Encoding encoding) {
    return encoding.stated().runs().isEmpty() && !encoding.instruction().operands().isEmpty();
  }

  public static void run(Job job) {
    job.shared(EncodingChecks.class, EncodingChecks::new);
  }
}
