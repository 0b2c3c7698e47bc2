package dev.jtablegen.machine.target;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.diagnostics.Severity;
import dev.jtablegen.model.RecordSet;

/**
 * Tells an extension, which adds in Java to a target in {@code .td} files, from those files. Its
 * author does not maintain them. A converted target is Java, and so is all its author's own.
 */
public final class Upstream {
  private Upstream() {}

  /** Whether the records are those of an extension. */
  public static boolean isExtendedIn(RecordSet records) {
    return records.unsortedInstancesOf("Target").size() == 1
        && TargetDef.of(records).isAdopted()
        && has(TargetDef.placeIn(records));
  }

  /** Whether a place is outside the extension. */
  public static boolean has(Location place) {
    return !place.file().isEmpty() && !place.file().endsWith(".java");
  }

  /** Whether the author of an extension has no use for a message. */
  public static boolean isNoise(Diagnostic message) {
    if (message.severity() != Severity.WARNING) {
      return false;
    }
    // Upstream's processors cannot list a feature that is new.
    return message.tag().equals("on-no-processor")
        || (has(message.location())
            && message.notes().stream().allMatch(note -> has(note.location())));
  }
}
