package dev.jtablegen.machine.subtarget;

/** Whether something exists on a processor and, if that is unknown, what it depends on. */
public record Availability(Formula condition) {
  /** The three answers. */
  public enum Answer {
    YES,
    NO,
    UNKNOWN
  }

  static final Availability YES = new Availability(Formula.TRUE);
  static final Availability NO = new Availability(Formula.FALSE);

  public Answer answer() {
    return switch (condition.kind()) {
      case TRUE -> Answer.YES;
      case FALSE -> Answer.NO;
      default -> Answer.UNKNOWN;
    };
  }

  /** Whether the answer is the same for the same reason, however that is spelt. */
  public boolean isSameAs(Availability other, Prover prover) {
    return prover.areEquivalent(condition, other.condition);
  }

  /** The C++ that decides an unknown answer. */
  public String reason() {
    return condition.toString();
  }
}
