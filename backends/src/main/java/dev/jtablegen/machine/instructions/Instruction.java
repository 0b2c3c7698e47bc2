package dev.jtablegen.machine.instructions;

import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** An instruction of the target, or one that LLVM gives every target. It equals only itself. */
public final class Instruction {
  private final DefRecord def;
  private final OperandLists lists;
  final Ties ties;

  Instruction(DefRecord def, OperandLists lists) {
    this.def = def;
    this.lists = lists;
    this.ties = new Ties(def, lists);
  }

  public DefRecord def() {
    return def;
  }

  public String name() {
    return def.name();
  }

  /** The C++ namespace of its opcode. */
  public String namespace() {
    return def.getString("Namespace");
  }

  /** The results and then the inputs, as declared, without the variable ones. */
  public List<Operand> operands() {
    return Collections.unmodifiableList(lists.declared);
  }

  /** How many of {@link #operands} are results. */
  public int resultCount() {
    return lists.resultCount;
  }

  /** The operands with each compound one replaced by its parts, as in LLVM's {@code MCInst}. */
  public List<Operand> flatOperands() {
    return Collections.unmodifiableList(lists.flat);
  }

  /** Each declared operand, followed by its parts: all that can have a name. */
  public List<Operand> operandsAndParts() {
    List<Operand> all = new ArrayList<>(lists.flat.size());
    for (Operand operand : lists.declared) {
      all.add(operand);
      all.addAll(operand.parts());
    }
    return all;
  }

  /** The operand or the part that has a name. */
  public Optional<Operand> operand(String name) {
    return lists.named(name);
  }

  /** Whether it can have more operands than it declares. */
  public boolean isVariadic() {
    return lists.variable != null;
  }

  /** How many of {@code count} flat operands are results. */
  public int resultsAmong(int count) {
    return lists.flatResultCount + (lists.variableAreResults ? count - lists.flat.size() : 0);
  }

  /** The kind of the flat operand at {@code index} of {@code count}, variable ones included. */
  public OperandKind kindOf(int index, int count) {
    int firstVariable = lists.variableAreResults ? lists.flatResultCount : lists.flat.size();
    int extra = count - lists.flat.size();
    if (index < firstVariable) {
      return lists.flat.get(index).kind();
    }
    OperandKind variable = lists.variable;
    return variable != null && index < firstVariable + extra
        ? variable
        : lists.flat.get(index - extra).kind();
  }

  /** The flat operand that must have the same value as this one, whichever of them is first. */
  public Optional<Operand> tiedTo(Operand flatOperand) {
    return ties.partnerOf(flatOperand);
  }

  /** The result from which a flat input gets its value, so that nothing need give it one. */
  public Optional<Operand> resultTiedTo(Operand flatOperand) {
    return flatOperand.isResult() ? Optional.empty() : tiedTo(flatOperand);
  }

  /** The registers that it reads without an operand for them. */
  public List<DefRecord> implicitReads() {
    return def.has("Uses") ? def.getDefs("Uses") : List.of();
  }

  /** The registers that it writes without an operand for them. */
  public List<DefRecord> implicitWrites() {
    return def.has("Defs") ? def.getDefs("Defs") : List.of();
  }

  /** What a subtarget must satisfy to have it. */
  public List<DefRecord> predicates() {
    return def.has("Predicates") && !def.isUnset("Predicates")
        ? def.getDefs("Predicates")
        : List.of();
  }

  /** Its {@code AsmString}, with all its variants. */
  public String assembly() {
    return def.findString("AsmString").orElse("");
  }

  /** Whether a property is known to hold. */
  public boolean is(Trait trait) {
    return states(def, trait);
  }

  /**
   * Whether a property holds, or may. It may if it is unset, and either LLVM would infer it from
   * selection patterns or the instruction's side effects are not stated.
   */
  public boolean may(Trait trait) {
    if (!isUnstated(trait)) {
      return is(trait);
    }
    boolean hasPatterns =
        def.has("Pattern")
            && def.get("Pattern") instanceof Value.ListOf patterns
            && !patterns.elements().isEmpty();
    return hasPatterns || isUnstated(Trait.SIDE_EFFECTS);
  }

  /** Whether it must stay even when nothing uses its results. */
  public boolean hasEffects() {
    return may(Trait.SIDE_EFFECTS)
        || may(Trait.STORES)
        || is(Trait.CALL)
        || is(Trait.RETURN)
        || is(Trait.BRANCH)
        || is(Trait.TERMINATOR);
  }

  static boolean states(DefRecord instruction, Trait trait) {
    int field = instruction.indexOf(trait.field);
    return field >= 0 && instruction.valueAt(field) instanceof Value.Bit bit && bit.isSet();
  }

  private boolean isUnstated(Trait trait) {
    return def.has(trait.field) && def.isUnset(trait.field);
  }
}
