package dev.jtablegen.machine.intrinsics;

import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Location;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Every intrinsic of a description, checked.
 *
 * @param all in order of id
 * @param byTarget the same, by target prefix; the first is always the empty one
 */
record IntrinsicSet(List<Intrinsic> all, Map<String, List<Intrinsic>> byTarget) {
  static final String PREFIX_OPTION = "intrinsic-prefix";

  static IntrinsicSet of(Job job) {
    return job.shared(IntrinsicSet.class, IntrinsicSet::read);
  }

  List<Intrinsic> ofTarget(String prefix) {
    List<Intrinsic> found = byTarget.get(prefix);
    if (found == null) {
      List<String> known = List.copyOf(byTarget.keySet()).subList(1, byTarget.size());
      throw IntrinsicProblem.UNKNOWN_INTRINSIC_PREFIX
          .at(Location.NOWHERE, prefix, known.isEmpty() ? "none" : String.join(", ", known))
          .suggesting(prefix, known)
          .toException();
    }
    return found;
  }

  private static IntrinsicSet read(Job job) {
    if (job.records().findClass("Intrinsic").isEmpty()) {
      throw IntrinsicProblem.NO_INTRINSIC_CLASS.at(Location.NOWHERE).toException();
    }
    SignatureReader signatures = new SignatureReader(job.records());
    PropertyReader properties = new PropertyReader(job);
    IntrinsicSet set = new IntrinsicSet(new ArrayList<>(), new LinkedHashMap<>());
    set.byTarget.put("", new ArrayList<>());
    for (IntrinsicIds.Entry entry : IntrinsicIds.of(job).entries()) {
      try {
        Intrinsic intrinsic =
            new Intrinsic(entry, signatures.read(entry.def()), properties.read(entry.def()));
        AttributeChecks.check(intrinsic, job.diagnostics());
        set.all.add(intrinsic);
        set.byTarget.computeIfAbsent(entry.target(), prefix -> new ArrayList<>()).add(intrinsic);
      } catch (DiagnosticException e) {
        job.diagnostics().report(e.diagnostic());
      }
    }
    new NameChecks(set, job).check();
    return set;
  }
}
