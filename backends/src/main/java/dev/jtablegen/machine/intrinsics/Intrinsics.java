package dev.jtablegen.machine.intrinsics;

import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.llvm.Headers;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The intrinsics of a description, as one job sees them.
 *
 * <p>LLVM's headers declare some 15,000, and most jobs need a few. So {@link #signatureOf} and
 * {@link #propertiesOf} read one def and no other, {@link #ids} reads only names, and only {@link
 * #all} and {@link #byTarget} read and check everything, once for all the jobs of a run.
 */
public final class Intrinsics {
  private record Checked(List<Intrinsic> all, Map<String, List<Intrinsic>> byTarget) {}

  private final Job job;
  private final SignatureReader signatures;
  private final PropertyReader properties;

  /** Keep it while you ask: it remembers what it has read, and is for one thread. */
  public Intrinsics(Job job) {
    this.job = job;
    signatures = new SignatureReader(job.records());
    properties = new PropertyReader(job);
  }

  /** Whether the description, beyond LLVM's headers, declares an intrinsic or names one. */
  public static boolean areUsedIn(RecordSet records) {
    if (records.unsortedInstancesOf("Intrinsic").isEmpty()) {
      return false;
    }
    for (DefRecord def : records.defsInOrder()) {
      boolean isUse = mentionsOne(def);
      for (int i = 0; !isUse && i < def.fields().size(); i++) {
        isUse = mentionsOne(def.valueAt(i));
      }
      if (isUse && !Headers.declare(def)) {
        return true;
      }
    }
    return false;
  }

  private static boolean mentionsOne(Value value) {
    if (value instanceof Value.Dag dag) {
      return mentionsOne(dag.operator())
          || dag.arguments().stream().anyMatch(Intrinsics::mentionsOne);
    }
    return value instanceof Value.ListOf list
        ? list.elements().stream().anyMatch(Intrinsics::mentionsOne)
        : value instanceof DefRecord def && def.isSubclassOf("Intrinsic");
  }

  public IntrinsicSignature signatureOf(DefRecord intrinsic) {
    return signatures.read(intrinsic);
  }

  public IntrinsicProperties propertiesOf(DefRecord intrinsic) {
    return properties.read(intrinsic);
  }

  public IntrinsicIds ids() {
    return IntrinsicIds.of(job);
  }

  /** Reports what is wrong with any of them. */
  public void check() {
    checked();
  }

  /** The same, for an llvm-tblgen that may know more properties than we do. */
  public void checkThoseOfKnownProperties() {
    readAll(true);
  }

  /** In order of id. */
  public List<Intrinsic> all() {
    return checked().all;
  }

  /** The same, by target prefix; the first is always the empty one. */
  public Map<String, List<Intrinsic>> byTarget() {
    return checked().byTarget;
  }

  /** Ends the job if no intrinsic has the prefix. */
  public List<Intrinsic> ofTarget(String prefix) {
    List<Intrinsic> found = byTarget().get(prefix);
    if (found == null) {
      List<String> known = byTarget().keySet().stream().skip(1).toList();
      throw IntrinsicProblem.UNKNOWN_INTRINSIC_PREFIX
          .at(Location.NOWHERE, prefix, known.isEmpty() ? "none" : String.join(", ", known))
          .suggesting(prefix, known)
          .toException();
    }
    return found;
  }

  private Checked checked() {
    return job.shared(Checked.class, asker -> new Intrinsics(asker).readAll(false));
  }

  private Checked readAll(boolean skipsUnknown) {
    if (job.records().findClass("Intrinsic").isEmpty()) {
      throw IntrinsicProblem.NO_INTRINSIC_CLASS.failure(Location.NOWHERE);
    }
    List<Intrinsic> all = new ArrayList<>();
    Map<String, List<Intrinsic>> byTarget = new LinkedHashMap<>(Map.of("", new ArrayList<>()));
    for (IntrinsicIds.Entry entry : ids().entries()) {
      try {
        Intrinsic intrinsic =
            new Intrinsic(entry, signatureOf(entry.def()), propertiesOf(entry.def()));
        AttributeChecks.check(intrinsic, job.diagnostics());
        all.add(intrinsic);
        byTarget.computeIfAbsent(entry.target(), prefix -> new ArrayList<>()).add(intrinsic);
      } catch (DiagnosticException e) {
        if (!skipsUnknown
            || !e.diagnostic().tag().equals(IntrinsicProblem.UNKNOWN_PROPERTY.tag())) {
          job.diagnostics().report(e.diagnostic());
        }
      }
    }
    for (Map.Entry<String, List<Intrinsic>> target : byTarget.entrySet()) {
      target.setValue(List.copyOf(target.getValue()));
    }
    new NameChecks(byTarget, job).check();
    return new Checked(List.copyOf(all), Collections.unmodifiableMap(byTarget));
  }
}
