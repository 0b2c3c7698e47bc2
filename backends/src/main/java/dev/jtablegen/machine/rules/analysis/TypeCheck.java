package dev.jtablegen.machine.rules.analysis;

import dev.jtablegen.llvm.GenericOpcodes;
import dev.jtablegen.machine.rules.Matched;
import dev.jtablegen.machine.rules.Mnemonic;
import dev.jtablegen.machine.rules.OperandType;
import dev.jtablegen.machine.rules.Slot;
import dev.jtablegen.machine.rules.Step;
import dev.jtablegen.machine.rules.Variant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one variant of a rule says about which values have which types, and whether it can all hold.
 *
 * <p>Values that must have one type are merged into a group, whose leader alone knows the type.
 * Groups only grow, so a conflict that is found is certain; types that are left open are never
 * blamed.
 */
final class TypeCheck {

  /** Values that have one type. */
  private static final class Group {
    @Nullable Group mergedInto;
    OperandType.@Nullable Fixed type;

    Group leader() {
      Group leader = this;
      while (leader.mergedInto != null) {
        leader = leader.mergedInto;
      }
      return leader;
    }
  }

  private record Conversion(String opcode, Group narrow, Group wide) {}

  /** A {@code G_BUILD_VECTOR}, by its result and one of its inputs. */
  private record Lanes(Group vector, Group element) {}

  private final Variant variant;
  private final Map<String, Group> groups = new HashMap<>();
  private final List<Conversion> conversions = new ArrayList<>();
  private final List<Lanes> vectors = new ArrayList<>();
  private @Nullable String conflict;

  /** Starts with what the match says. */
  TypeCheck(Variant variant) {
    this.variant = variant;
    for (Matched instruction : variant.instructions()) {
      List<Group> operands = new ArrayList<>();
      for (Slot slot : instruction.operands()) {
        Group group = groupOf(slot);
        operands.add(group);
        String reason = "'$" + slot.name() + "' cannot be both";
        join(group, groupOf(slot.type()), reason);
        join(group, groupOf(slot.fragmentType()), reason);
      }
      if (!instruction.anyOperands()) {
        constrain(instruction.mnemonic(), operands);
      }
    }
  }

  /** Adds what the replacement says. */
  void add(List<Step> replacement) {
    for (Step step : replacement) {
      if (step instanceof Step.Replace replace) {
        join(groupOf(replace.old()), groupOf(replace.with()), "GIReplaceReg cannot swap");
        checkConversions("GIReplaceReg");
        checkVectors();
      } else {
        add((Step.Build) step);
      }
    }
  }

  /** The first reason found why the types cannot be as they must. */
  @Nullable String conflict() {
    return conflict;
  }

  OperandType.@Nullable Fixed typeOf(Slot slot) {
    return groupOf(slot).leader().type;
  }

  OperandType.@Nullable Fixed typeOf(OperandType type) {
    return groupOf(type).leader().type;
  }

  boolean haveOneType(Slot a, Slot b) {
    OperandType.Fixed first = typeOf(a);
    return groupOf(a).leader().equals(groupOf(b).leader())
        || (first != null && first.isLike(typeOf(b)));
  }

  private void add(Step.Build build) {
    List<Group> operands = new ArrayList<>();
    for (Step.Result result : build.results()) {
      Group group = groupOf(result.name());
      operands.add(group);
      join(group, groupOf(result.type()), "'$" + result.name() + "' cannot be both");
    }
    int count = build.results().size() + build.inputs().size();
    for (Step.Input input : build.inputs()) {
      boolean needsValue = build.mnemonic().placeAt(operands.size(), count).isValue();
      operands.add(inputOf(build.mnemonic().name(), needsValue, input));
    }
    constrain(build.mnemonic(), operands);
  }

  /** Checks that an input is a value, if its place demands one. */
  private Group inputOf(String mnemonic, boolean needsValue, Step.Input input) {
    if (input instanceof Step.Named named) {
      Slot slot = variant.values().get(named.name());
      if (needsValue && slot != null && slot.held() != null) {
        fail(mnemonic + " needs a value, but '$" + named.name() + "' is " + slot.held());
      }
      return groupOf(named.name());
    }
    if (input instanceof Step.Constant constant) {
      return groupOf(constant.type());
    }
    Step.Immediate immediate = (Step.Immediate) input;
    if (needsValue) {
      fail(mnemonic + " needs a type for the constant " + immediate.value());
    }
    return groupOf(immediate.type());
  }

  private void constrain(Mnemonic mnemonic, List<Group> operands) {
    String name = mnemonic.name();
    String reason = name + " needs one type, but has";
    Map<String, Group> byKind = new HashMap<>();
    boolean hasOneType = GenericOpcodes.hasOneType(name);
    for (int i = 0; i < operands.size(); i++) {
      Mnemonic.Place place = mnemonic.placeAt(i, operands.size());
      if (hasOneType || place.isGeneric()) {
        Group operand = operands.get(i);
        join(
            byKind.computeIfAbsent(hasOneType ? "" : place.operandType(), kind -> operand),
            operand,
            reason);
      }
    }
    for (int i = 0; i < mnemonic.signature().size(); i++) {
      join(
          groupOf(mnemonic.signature().get(i)),
          operands.get(i),
          "operand " + i + " of " + name + " cannot be both");
    }
    if (operands.size() == 2 && (GenericOpcodes.widens(name) || GenericOpcodes.narrows(name))) {
      int wide = GenericOpcodes.widens(name) ? 0 : 1;
      conversions.add(new Conversion(name, operands.get(1 - wide), operands.get(wide)));
    }
    if (operands.size() > 1 && name.equals(GenericOpcodes.BUILD_VECTOR)) {
      vectors.add(new Lanes(operands.get(0), operands.get(1)));
    }
    checkConversions(name);
    checkVectors();
  }

  private void checkVectors() {
    Set<Group> elements = new HashSet<>();
    for (Lanes each : vectors) {
      elements.add(each.element().leader());
    }
    for (Lanes each : vectors) {
      Group vector = each.vector().leader();
      OperandType.Fixed element = each.element().leader().type;
      if (elements.contains(vector)
          || (vector.type != null && vector.type.lanes() == 0)
          || (element != null && element.lanes() > 0)) {
        fail("G_BUILD_VECTOR needs a vector for its result, and scalars for its inputs");
      }
    }
  }

  /** Checks that extensions and truncations are still possible after what {@code name} demands. */
  private void checkConversions(String name) {
    for (Conversion conversion : conversions) {
      if (isImpossible(conversion)) {
        String needs =
            conversion.opcode()
                + " needs a result "
                + (GenericOpcodes.widens(conversion.opcode()) ? "wider" : "narrower")
                + " than its input, with the same lanes";
        fail(name.equals(conversion.opcode()) ? needs : needs + ", which " + name + " rules out");
      }
    }
  }

  private boolean isImpossible(Conversion conversion) {
    Group narrow = conversion.narrow().leader();
    Group wide = conversion.wide().leader();
    for (Conversion other : conversions) {
      if (other.narrow().leader().equals(wide) && other.wide().leader().equals(narrow)) {
        return true;
      }
    }
    return narrow.type != null
        && wide.type != null
        && (narrow.type.bits() >= wide.type.bits() || narrow.type.lanes() != wide.type.lanes());
  }

  private void join(Group a, Group b, String reason) {
    Group first = a.leader();
    Group second = b.leader();
    if (first.type != null && second.type != null && !first.type.isLike(second.type)) {
      fail(reason + " " + first.type + " and " + second.type);
    } else if (!first.equals(second)) {
      second.mergedInto = first;
      first.type = first.type == null ? second.type : first.type;
    }
  }

  private void fail(String reason) {
    conflict = conflict == null ? reason : conflict;
  }

  private Group groupOf(Slot slot) {
    return groups.computeIfAbsent(slot.first().path(), path -> new Group());
  }

  private Group groupOf(String name) {
    return groups.computeIfAbsent(variant.identityOf(name), key -> new Group());
  }

  private Group groupOf(@Nullable OperandType type) {
    if (type instanceof OperandType.Like like) {
      return groupOf(like.operand());
    }
    Group group = new Group();
    group.type = type instanceof OperandType.Fixed fixed ? fixed : null;
    return group;
  }
}
