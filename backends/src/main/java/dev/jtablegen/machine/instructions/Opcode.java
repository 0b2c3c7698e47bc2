package dev.jtablegen.machine.instructions;

import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The operands that an instruction declares.
 *
 * @param operands results and then inputs, without the variable ones
 * @param extra the kind of the variable operands, if there can be any
 * @param extraAreResults whether the variable operands follow the results, rather than the inputs
 */
public record Opcode(
    DefRecord def,
    List<Kind> operands,
    int results,
    @Nullable Kind extra,
    boolean extraAreResults) {

  /**
   * The sort of an operand.
   *
   * @param name its {@code OperandType}
   * @param isGeneric whether it is a value of the same type as the other operands of this kind
   */
  public record Kind(String name, boolean isGeneric, boolean isImmediate) {
    public static final Kind UNKNOWN = new Kind("OPERAND_UNKNOWN", false, false);
  }

  public static Opcode of(DefRecord instruction) {
    return OpcodeReader.read(instruction);
  }

  public String name() {
    return def.name();
  }

  public boolean isVariadic() {
    return extra != null;
  }

  /** How many of {@code count} operands are results. */
  public int resultsAmong(int count) {
    return extraAreResults ? results + count - operands.size() : results;
  }

  /** The kind of the operand at {@code index} of {@code count}. */
  public Kind kindOf(int index, int count) {
    int firstExtra = extraAreResults ? results : operands.size();
    int extras = count - operands.size();
    if (index < firstExtra) {
      return operands.get(index);
    }
    return extra != null && index < firstExtra + extras ? extra : operands.get(index - extras);
  }

  /** What a subtarget must satisfy to have the instruction. */
  public List<DefRecord> predicates() {
    return def.has("Predicates") && !def.isUnset("Predicates")
        ? def.getDefs("Predicates")
        : List.of();
  }

  /** Whether it is stated to load or store. */
  public boolean accessesMemory() {
    return has("mayLoad") || has("mayStore");
  }

  /** Whether the instruction must stay even when nothing uses its results. */
  public boolean hasEffects() {
    return may("hasSideEffects")
        || may("mayStore")
        || has("isCall")
        || has("isReturn")
        || has("isBranch")
        || has("isTerminator");
  }

  /**
   * Whether a property such as {@code mayLoad} is set, or may be. It may if it is unset, and either
   * LLVM would infer it from selection patterns or the instruction's side effects are not stated.
   */
  public boolean may(String property) {
    if (!def.has(property) || !def.isUnset(property)) {
      return has(property);
    }
    boolean hasPatterns =
        def.has("Pattern")
            && def.get("Pattern") instanceof Value.ListOf patterns
            && !patterns.elements().isEmpty();
    return hasPatterns || (def.has("hasSideEffects") && def.isUnset("hasSideEffects"));
  }

  /** Whether a bit field such as {@code isCommutable} is there and known to be set. */
  public boolean has(String property) {
    return def.has(property) && def.get(property) instanceof Value.Bit bit && bit.isSet();
  }
}
