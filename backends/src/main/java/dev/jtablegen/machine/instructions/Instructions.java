package dev.jtablegen.machine.instructions;

import dev.jtablegen.backend.Job;
import dev.jtablegen.machine.target.Dags;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The instructions and the kinds of their operands, each read when it is first asked for. */
public final class Instructions {
  static final String CLASS = "Instruction";

  /** Far deeper than any real compound operand, whose parts have no parts of their own. */
  private static final int MAX_NESTING = 8;

  private final RecordSet records;
  private final Map<DefRecord, Instruction> instructions = new ConcurrentHashMap<>();
  private final Map<DefRecord, OperandKind> kinds = new ConcurrentHashMap<>();
  private @Nullable List<Instruction> ofTarget;

  private Instructions(RecordSet records) {
    this.records = records;
  }

  public static Instructions of(Job job) {
    return job.shared(Instructions.class, asker -> new Instructions(asker.records()));
  }

  /** Whether the records have an instruction besides those that LLVM gives every target. */
  public static boolean areIn(RecordSet records) {
    for (DefRecord def : records.unsortedInstancesOf(CLASS)) {
      if (!Opcodes.isTargetIndependent(def)) {
        return true;
      }
    }
    return false;
  }

  /** The target's own instructions, in the order that they were defined. */
  public synchronized List<Instruction> ofTarget() {
    if (ofTarget == null) {
      List<Instruction> own = new ArrayList<>();
      for (DefRecord def : records.instancesAsDefined(CLASS)) {
        if (!Opcodes.isTargetIndependent(def)) {
          own.add(get(def));
        }
      }
      ofTarget = List.copyOf(own);
    }
    return ofTarget;
  }

  public Instruction get(DefRecord def) {
    Instruction known = instructions.get(def);
    return known != null
        ? known
        : keep(instructions, def, new Instruction(def, new OperandLists(def, this)));
  }

  /** The kinds that state their values or the text of their parts, in order of name. */
  public List<OperandKind> describedKinds() {
    List<OperandKind> described = new ArrayList<>();
    for (DefRecord def : records.instancesOf("Operand")) {
      if (def.isSubclassOf(ImmediateValues.CLASS) || def.has(OperandKind.PARTS_TEXT)) {
        described.add(kindOf(def));
      }
    }
    return described;
  }

  /** The kind that a def in an operand list stands for. */
  public OperandKind kindOf(DefRecord def) {
    return kindOf(def, 0);
  }

  private OperandKind kindOf(DefRecord def, int depth) {
    OperandKind known = kinds.get(def);
    if (known != null) {
      return known;
    }
    List<OperandKind.Part> parts = new ArrayList<>();
    if (def.has("MIOperandInfo")) {
      Value.Dag list = def.getDag("MIOperandInfo");
      for (int i = 0; i < list.arguments().size(); i++) {
        if (!(list.arguments().get(i) instanceof DefRecord part) || depth == MAX_NESTING) {
          throw InstructionProblem.MALFORMED_OPERAND.thrownAbout(def);
        }
        // SystemZ lists an operand as its own one part.
        OperandKind kind =
            part.equals(def) ? new OperandKind(def, List.of()) : kindOf(part, depth + 1);
        parts.add(new OperandKind.Part(Dags.nameOf(list, i), kind));
      }
    }
    return keep(kinds, def, new OperandKind(def, List.copyOf(parts)));
  }

  /** Of two threads that read a def at once, both get the first one's result. */
  private static <T> T keep(Map<DefRecord, T> known, DefRecord def, T value) {
    return Objects.requireNonNullElse(known.putIfAbsent(def, value), value);
  }
}
