package dev.jtablegen.generate;

import dev.jtablegen.backend.DefProblem;
import dev.jtablegen.backend.Job;
import dev.jtablegen.machine.encoding.Encoding;
import dev.jtablegen.machine.encoding.EncodingConditions;
import dev.jtablegen.machine.encoding.Encodings;
import dev.jtablegen.machine.instructions.Opcodes;
import dev.jtablegen.machine.target.TargetDef;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The machine code that a job generates for, after its options.
 *
 * @param encodings those that the chosen features allow, in order of definition; at least one
 */
public record MachineCode(ByteOrder order, List<Encoding> encodings) {
  public static final String BYTE_ORDER = "byte-order";

  /** The options that {@link #of} reads. */
  public static final Set<String> OPTIONS = Set.of(BYTE_ORDER, ChosenFeatures.OPTION);

  /** For a typed assembler, each of whose methods takes up to some twenty of 65,535 constants. */
  public static final int MAX_METHODS = 3_000;

  public static final DefProblem LIMIT =
      DefProblem.error("codec-limit", "'%s' has more than the %s %s that a codec allows");

  private static final DefProblem NO_ENCODINGS =
      DefProblem.error(
          "no-encodings",
          "'%s' has no instruction%s whose encoding is a 'Size' and the bits of 'Inst', so no"
              + " encoder or decoder can be generated");
  private static final DefProblem NO_BYTE_ORDER =
      DefProblem.error(
          "no-byte-order",
          "the byte order of '%s' is %s; give the option byte-order=little or byte-order=big");

  /** Whether the records say all that it takes, so that the processor generates it unasked. */
  public static boolean isCalledFor(RecordSet records) {
    return TargetDef.isIn(records)
        && TargetDef.of(records).byteOrder().isPresent()
        && Encodings.areIn(records);
  }

  /** Whether it is called for, and the whole target has few enough instructions and aliases. */
  public static boolean callsForMethods(RecordSet records) {
    int methods = records.unsortedInstancesOf("InstAlias").size();
    for (DefRecord def : records.unsortedInstancesOf("Instruction")) {
      methods += Opcodes.isPseudo(def) ? 0 : 1;
    }
    return methods <= MAX_METHODS && isCalledFor(records);
  }

  /** Ends the job if there is no such code, or its byte order is unknown. */
  public static MachineCode of(Job job) {
    TargetDef target = TargetDef.of(job.records());
    ChosenFeatures chosen = new ChosenFeatures(job);
    EncodingConditions conditions = new EncodingConditions(job);
    List<Encoding> all = Encodings.of(job).all();
    List<Encoding> kept = new ArrayList<>();
    for (Encoding encoding : all) {
      if (chosen.allows(conditions.of(encoding))) {
        kept.add(encoding);
      }
    }
    if (kept.isEmpty()) {
      throw NO_ENCODINGS.thrownAbout(target.def(), all.isEmpty() ? "" : " of the chosen features");
    }
    return new MachineCode(orderOf(job, target), List.copyOf(kept));
  }

  private static ByteOrder orderOf(Job job, TargetDef target) {
    Optional<String> given = job.option(BYTE_ORDER);
    Optional<ByteOrder> order =
        given.isPresent() ? TargetDef.byteOrderNamed(given.get()) : target.byteOrder();
    if (order.isEmpty()) {
      throw NO_BYTE_ORDER.thrownAbout(
          target.def(),
          given.isPresent() ? "given as '" + given.get() + "'" : "not in its records");
    }
    return order.get();
  }
}
