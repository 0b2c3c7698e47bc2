package dev.jtablegen.eval.terms;

/**
 * The bits of a term's summary, which says what is anywhere beneath it. A pass skips every term
 * whose summary shares no bit with its mask, and a constant's summary is 0.
 */
public final class Summary {
  /** So many depths of lambdas have a bit each, which a lambda can clear for what is around it. */
  private static final int LAMBDA_DEPTH = 28;

  private static final int PARAMETER_BITS = 30;

  static final long LAMBDA_VARIABLES = (1L << LAMBDA_DEPTH) - 1;

  /** Refers to a field of the record that holds it, or to that record's provisional name. */
  public static final long FIELD = 1L << 58;

  /** Any variable: of a lambda, a loop, a class or a multiclass, or a field. */
  public static final long VARIABLES = (FIELD << 1) - 1;

  /** Instantiates a class, so evaluating it can use up an anonymous name. */
  public static final long INSTANTIATES = 1L << 59;

  /** Looks records up by name, which the last pass does once more. */
  public static final long LOOKS_UP = 1L << 60;

  /** Is simplified by the next pass, whatever that pass binds. */
  public static final long RESTLESS = 1L << 61;

  /** Is an expression rather than a value. */
  public static final long UNRESOLVED = 1L << 62;

  /** Needs the value of a {@link Failure}. */
  public static final long FAILED = 1L << 63;

  private Summary() {}

  public static long lambdaBit(int depth) {
    return 1L << Math.min(depth, LAMBDA_DEPTH - 1);
  }

  /** The deepest lambdas share a bit, which only the outermost of them can clear. */
  public static long ownLambdaBit(int depth) {
    return depth < LAMBDA_DEPTH ? lambdaBit(depth) : 0;
  }

  /** Classes, multiclasses and loops take turns; sharing a bit only costs a needless visit. */
  public static long parameterBit(int serial) {
    return 1L << (LAMBDA_DEPTH + serial % PARAMETER_BITS);
  }

  public static long of(Term[] terms) {
    long summary = 0;
    for (Term term : terms) {
      summary |= term.summary;
    }
    return summary;
  }

  /** The summary of a term that may never be needed, such as an arm of {@code !if}. */
  public static long guarded(Term term) {
    return term.summary & ~FAILED;
  }
}
