package dev.jtablegen.eval;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Severity;
import dev.jtablegen.eval.records.Draft;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reports each mistake once, with the record that was being evaluated when it came to light. */
public final class Reporter {
  private final Diagnostics diagnostics;
  private final Set<List<Object>> mistakes = new HashSet<>();
  private @Nullable Draft subject;
  private int errors;

  Reporter(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  /** Does some work on a record, and returns whether it got to the end. */
  public boolean attempt(Draft record, Consumer<Draft> work) {
    Draft outer = subject;
    subject = record;
    try {
      work.accept(record);
      return true;
    } catch (DiagnosticException e) {
      report(e.diagnostic());
      return false;
    } catch (Overrun e) {
      throw new Overrun(record.trace(e.diagnostic));
    } finally {
      subject = outer;
    }
  }

  public void report(Diagnostic diagnostic) {
    if (diagnostic.severity() != Severity.ERROR) {
      diagnostics.report(diagnostic);
      return;
    }
    errors++;
    boolean isConsequence =
        diagnostic.tag().equals(EvalProblem.CONSEQUENCE.tag()) && diagnostics.hasErrors();
    if (!isConsequence && mistakes.add(List.of(diagnostic.location(), diagnostic.message()))) {
      diagnostics.report(subject == null ? diagnostic : subject.trace(diagnostic));
    }
  }

  /** How often something has gone wrong, including what was not worth showing. */
  public int errorCount() {
    return errors;
  }
}
