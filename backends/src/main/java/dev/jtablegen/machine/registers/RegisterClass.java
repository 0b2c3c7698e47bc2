package dev.jtablegen.machine.registers;

import dev.jtablegen.machine.sets.IdSet;
import dev.jtablegen.machine.types.HwModes;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A declared or inferred set of registers of one size. Super-classes are numbered first. */
public final class RegisterClass extends Enumerated {

  final boolean declared;
  final IdSet members;

  /** The members in order of id. */
  final Register[] registers;

  final int[] memberIds;

  /** For each mode. Only the default's decides how classes relate, as in LLVM. */
  final List<ClassSize> sizes;

  /** Whether it has no members but artificial ones. */
  final boolean artificial;

  /** The ids of the classes that can stand in for this one, its own among them. */
  final BitSet subClasses = new BitSet();

  /** In order of id, without this one. */
  final List<RegisterClass> superClasses = new ArrayList<>();

  ClassTraits traits;

  /** The allocation order, and then any alternatives to it. */
  List<List<Register>> orders = List.of();

  /** For each index id, the largest sub-class whose members all have that index. */
  @Nullable RegisterClass[] withIndex = {};

  RegisterClass(
      String name,
      DefRecord origin,
      IdSet members,
      List<ClassSize> sizes,
      ClassTraits traits,
      RegisterGraph graph) {
    super(name, origin);
    this.declared = name.equals(origin.name());
    this.members = members;
    this.sizes = sizes;
    this.traits = traits;
    this.memberIds = members.toArray();
    this.registers = new Register[memberIds.length];
    boolean allArtificial = true;
    for (int i = 0; i < memberIds.length; i++) {
      registers[i] = graph.get(memberIds[i]);
      allArtificial &= registers[i].traits.artificial();
    }
    this.artificial = allArtificial;
  }

  @Override
  public String namespace() {
    return traits.namespace();
  }

  public boolean isDeclared() {
    return declared;
  }

  public ClassTraits traits() {
    return traits;
  }

  public List<Register> members() {
    return Collections.unmodifiableList(Arrays.asList(registers));
  }

  public int[] memberIds() {
    return memberIds.clone();
  }

  public boolean contains(Register register) {
    return members.contains(register.id);
  }

  public BitSet subClasses() {
    return (BitSet) subClasses.clone();
  }

  public List<RegisterClass> superClasses() {
    return Collections.unmodifiableList(superClasses);
  }

  public List<List<Register>> orders() {
    return Collections.unmodifiableList(orders);
  }

  public List<ClassSize> sizes() {
    return sizes;
  }

  /** How many low bits it takes to encode the members. Those above are the same in all. */
  public int encodingBits() {
    int varying = 0;
    for (Register member : registers) {
      varying |= member.traits.encoding() ^ registers[0].traits.encoding();
    }
    return Integer.SIZE - Integer.numberOfLeadingZeros(varying);
  }

  public ClassSize size() {
    return sizes.get(HwModes.DEFAULT);
  }

  public List<Register> order() {
    return orders.get(0);
  }

  public @Nullable RegisterClass withIndex(SubRegIndex index) {
    return index.id < withIndex.length ? withIndex[index.id] : null;
  }

  /** Whether some member, or a register inside one, has several parts. */
  public boolean hasDisjointParts() {
    for (Register member : registers) {
      if (member.hasDisjointParts) {
        return true;
      }
    }
    return false;
  }

  /** Whether each member is filled by its parts. */
  public boolean isCovered() {
    for (Register member : registers) {
      if (!member.covered) {
        return false;
      }
    }
    return true;
  }

  /** Whether its sizes name any mode but the default. */
  public boolean hasSizesByMode() {
    for (DefRecord mode :
        origin.findDef("RegInfos").map(choice -> choice.getDefs("Modes")).orElse(List.of())) {
      if (!mode.name().equals(HwModes.DEFAULT_NAME)) {
        return true;
      }
    }
    return false;
  }

  /** A register's base class is the one with the lowest such number that holds it. */
  public OptionalInt baseOrder() {
    return ownNumber("BaseClassOrder");
  }

  /** A number that its own def may leave unset, and that inferred classes do not inherit. */
  OptionalInt ownNumber(String field) {
    return declared && !origin.isUnset(field)
        ? OptionalInt.of(origin.getInt(field))
        : OptionalInt.empty();
  }
}
