package dev.jtablegen.convert;

import dev.jtablegen.model.AnyRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.TextOutput;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;

/** A checksum of each record as it prints, so that two large sets need not be in memory at once. */
public final class Fingerprints {
  private final Map<String, Long> byRecord = new LinkedHashMap<>();

  public Fingerprints(RecordSet records) {
    add("class", records.classes());
    add("def", records.defs());
  }

  private void add(String kind, List<? extends AnyRecord> records) {
    CRC32C checksum = new CRC32C();
    TextOutput out =
        new TextOutput(new CheckedOutputStream(OutputStream.nullOutputStream(), checksum));
    for (AnyRecord record : records) {
      long start = out.position();
      checksum.reset();
      record.printDefinitionTo(out);
      out.flush();
      byRecord.put(
          kind + " '" + record.name() + "'",
          ((out.position() - start) << Integer.SIZE) | checksum.getValue());
    }
  }

  /** Says what {@code other} first does differently. */
  public Optional<String> differenceFrom(Fingerprints other) {
    for (Map.Entry<String, Long> record : byRecord.entrySet()) {
      Long theirs = other.byRecord.get(record.getKey());
      if (!record.getValue().equals(theirs)) {
        return Optional.of((theirs == null ? "lacks " : "changes ") + record.getKey());
      }
    }
    return other.byRecord.keySet().stream()
        .filter(name -> !byRecord.containsKey(name))
        .findFirst()
        .map(name -> "adds " + name);
  }
}
