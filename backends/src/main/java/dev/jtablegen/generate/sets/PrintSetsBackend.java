package dev.jtablegen.generate.sets;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.generate.BuiltInBackend;
import dev.jtablegen.machine.sets.SetEvaluator;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.TextOutput;
import java.util.List;

/** Prints the {@code Elements} of each def of the class {@code Set}, to try out set expressions. */
@AutoService(Backend.class)
public final class PrintSetsBackend extends BuiltInBackend {
  private static final String SET = "Set";

  public PrintSetsBackend() {
    super("print-sets", "Print the elements of each Set", Language.TEXT);
  }

  @Override
  public void run(Job job) {
    DefSets sets = new DefSets(job.records());
    TextOutput out = job.text();
    for (DefRecord set : job.records().instancesOf(SET)) {
      try {
        out.append(set.name()).append(" = [");
        for (DefRecord element : sets.elementsOf(set)) {
          out.append(' ').append(element.name());
        }
        out.append(" ]\n");
      } catch (DiagnosticException e) {
        job.diagnostics().report(e.diagnostic());
      }
    }
  }

  private static final class DefSets extends SetEvaluator<DefRecord> {
    DefSets(RecordSet records) {
      super(records);
    }

    @Override
    protected boolean isSet(DefRecord def) {
      return def.isSubclassOf(SET);
    }

    @Override
    protected List<DefRecord> expand(DefRecord set) {
      return evaluate(set.get("Elements"), set);
    }

    @Override
    protected DefRecord element(DefRecord def, DefRecord owner) {
      return def;
    }
  }
}
