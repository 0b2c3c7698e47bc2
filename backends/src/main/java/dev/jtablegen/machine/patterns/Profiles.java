package dev.jtablegen.machine.patterns;

import static dev.jtablegen.machine.patterns.PatternProblem.BAD_PROFILE;

import dev.jtablegen.machine.intrinsics.IntrinsicSignature;
import dev.jtablegen.machine.intrinsics.Intrinsics;
import dev.jtablegen.machine.intrinsics.IrType;
import dev.jtablegen.machine.patterns.solver.Bound;
import dev.jtablegen.machine.patterns.solver.Relation;
import dev.jtablegen.model.ClassRecord;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.List;

/** Reads what operations and intrinsics ask of types. */
record Profiles(Intrinsics intrinsics, AllowedTypes allowed) {

  PatternSymbol operation(DefRecord def) {
    PatternSymbol node = new PatternSymbol(def, NodeKind.OPERATION);
    node.opcode = def.getString("Opcode");
    DefRecord profile = def.getDef("TypeProfile");
    node.resultCount = profile.getInt("NumResults");
    node.operandCount = Math.max(profile.getInt("NumOperands"), PatternSymbol.ANY_COUNT);
    if (node.resultCount < 0 || node.resultCount > Tree.MOST_NODES) {
      throw BAD_PROFILE.thrownAbout(def, "has " + node.resultCount + " results");
    }
    for (DefRecord property : def.getDefs("Properties")) {
      node.isCommutative |= property.name().equals("SDNPCommutative");
    }
    List<Constraint> constraints = new ArrayList<>();
    for (DefRecord written : profile.getDefs("Constraints")) {
      Constraint constraint = read(node, written);
      int last = Math.max(constraint.first(), constraint.second());
      if (Math.min(constraint.first(), constraint.second()) < 0
          || (node.operandCount >= 0 && last >= node.resultCount + node.operandCount)) {
        throw BAD_PROFILE.thrownAbout(def, "constrains an operand that it lacks");
      }
      constraints.add(constraint);
    }
    node.constraints = constraints;
    return node;
  }

  private Constraint read(PatternSymbol node, DefRecord constraint) {
    int place = constraint.getInt("OperandNum");
    for (ClassRecord kind : constraint.superclasses()) {
      Constraint read =
          switch (kind.name()) {
            case "SDTCisVT" -> limit(node, place, allowed.ofType(constraint.getDef("VT")));
            case "SDTCisPtrTy" -> limit(node, place, allowed.sets.pointer);
            case "SDTCisInt" -> limit(node, place, allowed.sets.integer);
            case "SDTCisFP" -> limit(node, place, allowed.sets.floatingPoint);
            case "SDTCisVec" -> limit(node, place, allowed.sets.vector);
            case "SDTCVecEltisVT" ->
                limit(
                    node,
                    place,
                    allowed.sets.partnersOf(
                        allowed.ofType(constraint.getDef("VT")), Relation.ELEMENT));
            case "SDTCisSameAs" ->
                new Constraint(node, place, null, null, constraint.getInt("OtherOperandNum"));
            case "SDTCisVTSmallerThanOp" ->
                link(node, place, Relation.SMALLER, constraint.getInt("OtherOperandNum"));
            case "SDTCisOpSmallerThanOp" ->
                link(node, place, Relation.SMALLER, constraint.getInt("BigOperandNum"));
            case "SDTCisEltOfVec" ->
                link(node, place, Relation.ELEMENT, constraint.getInt("OtherOpNum"));
            case "SDTCisSubVecOfVec" ->
                link(node, place, Relation.SUBVECTOR, constraint.getInt("OtherOpNum"));
            case "SDTCisSameNumEltsAs" ->
                link(
                    node, place, Relation.SAME_ELEMENT_COUNT, constraint.getInt("OtherOperandNum"));
            case "SDTCisSameSizeAs" ->
                link(node, place, Relation.SAME_SIZE, constraint.getInt("OtherOperandNum"));
            default -> null;
          };
      if (read != null) {
        return read;
      }
    }
    throw BAD_PROFILE.thrownAbout(node.def(), "has a constraint of no known kind");
  }

  /**
   * Types that the IR ties to each other are each held only to their family, because legalization
   * may widen one and not the other.
   */
  PatternSymbol intrinsic(DefRecord def) {
    IntrinsicSignature signature;
    synchronized (intrinsics) {
      signature = intrinsics.signatureOf(def);
    }
    PatternSymbol call = new PatternSymbol(def, NodeKind.INTRINSIC);
    List<IrType> all = new ArrayList<>(signature.results());
    all.addAll(signature.parameters());
    call.resultCount = signature.results().size();
    call.operandCount =
        signature.isVarArg() ? PatternSymbol.ANY_COUNT : signature.parameters().size();
    List<Constraint> constraints = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      IrType type = all.get(i);
      if (type.matched() >= 0 && type.kind() != IrType.Kind.ELEMENT) {
        type = signature.overloaded().get(type.matched());
      }
      if (type.kind() != IrType.Kind.ANY && type.kind() != IrType.Kind.ELEMENT) {
        constraints.add(limit(call, i, allowed.ofType(type.valueType().def())));
      }
    }
    call.constraints = constraints;
    return call;
  }

  private static Constraint limit(PatternSymbol node, int place, Bound bound) {
    return new Constraint(node, place, bound, null, place);
  }

  private static Constraint link(PatternSymbol node, int place, Relation relation, int other) {
    return new Constraint(node, place, null, relation, other);
  }
}
