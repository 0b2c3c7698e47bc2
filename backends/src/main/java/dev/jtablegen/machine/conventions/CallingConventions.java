package dev.jtablegen.machine.conventions;

import dev.jtablegen.backend.Job;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import java.util.ArrayList;
import java.util.List;

/** The calling conventions of a target. */
public final class CallingConventions {
  private static final String CLASS = "CallingConv";

  private final List<Convention> all = new ArrayList<>();

  private CallingConventions(Job job) {
    if (areIn(job.records())) {
      ConventionReader reader = new ConventionReader(Registers.of(job), job.diagnostics());
      for (DefRecord def : job.records().instancesAsDefined(CLASS)) {
        all.add(reader.read(def));
      }
      reader.stopIfFailed();
    }
  }

  public static CallingConventions of(Job job) {
    return job.shared(CallingConventions.class, CallingConventions::new);
  }

  public static boolean areIn(RecordSet records) {
    return !records.unsortedInstancesOf(CLASS).isEmpty();
  }

  /** In order of definition. */
  public List<Convention> all() {
    return List.copyOf(all);
  }
}
