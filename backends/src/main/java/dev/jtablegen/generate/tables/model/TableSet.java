package dev.jtablegen.generate.tables.model;

import dev.jtablegen.backend.Job;
import java.util.List;

/** Every enum and table of a description, checked and in the order that they are written out. */
public record TableSet(List<Enumeration> enums, List<Table> tables) {
  /** Reads them once for all the jobs of a run. What has a mistake is reported and left out. */
  public static TableSet of(Job job) {
    return job.shared(TableSet.class, first -> new TableSetReader(first).read());
  }
}
