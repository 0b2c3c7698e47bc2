package dev.jtablegen.machine.selection;

import dev.jtablegen.backend.Job;
import dev.jtablegen.llvm.GenericOpcodes;
import dev.jtablegen.machine.patterns.FragmentCondition;
import dev.jtablegen.machine.patterns.NodeKind;
import dev.jtablegen.machine.patterns.PatternNode;
import dev.jtablegen.machine.rules.Mnemonic;
import dev.jtablegen.machine.rules.analysis.Mnemonics;
import dev.jtablegen.model.DefRecord;
import java.util.HashMap;
import java.util.Map;

/** Says which generic instruction a node of a pattern is, by the {@code GINodeEquiv}s. */
final class Equivalents {
  private final Map<DefRecord, DefRecord> byNode = new HashMap<>();
  private final Mnemonics mnemonics;
  private final Job job;

  Equivalents(Job job) {
    this.job = job;
    mnemonics = new Mnemonics(job);
    for (DefRecord pair : job.records().instancesAsDefined("GINodeEquiv")) {
      byNode.putIfAbsent(pair.getDef("Node"), pair);
    }
  }

  Mnemonic constant() {
    return mnemonics.of(
        job.records()
            .findDef(GenericOpcodes.CONSTANT)
            .orElseThrow(() -> new Inexpressible("there is no G_CONSTANT")));
  }

  Mnemonic of(PatternNode node, boolean comparesFloats) {
    DefRecord def = node.def().orElseThrow();
    if (node.kind() == NodeKind.INTRINSIC) {
      return mnemonics.of(def);
    }
    DefRecord pair = byNode.get(def);
    if (pair == null) {
      throw new Inexpressible("no GINodeEquiv gives its node a generic opcode");
    }
    String field = comparesFloats ? "IfFloatingPoint" : "I";
    for (FragmentCondition condition : node.conditions()) {
      if (condition.tests().getOrDefault(FragmentCondition.Test.SIGN_EXTENDING, false)) {
        field = "IfSignExtend";
      } else if (condition.tests().getOrDefault(FragmentCondition.Test.ZERO_EXTENDING, false)) {
        field = "IfZeroExtend";
      }
    }
    return mnemonics.of(
        pair.findDef(field)
            .orElseThrow(() -> new Inexpressible("no generic opcode has that form of its node")));
  }

  /** The orderings that a node's opcode must have to be that node, as a mask; -1 for any. */
  int orderingsOf(PatternNode node) {
    DefRecord pair = byNode.get(node.def().orElseThrow());
    if (pair != null && pair.getBoolean("CheckMMOIsNonAtomic")) {
      return Accesses.NOT_ATOMIC;
    }
    return pair != null && pair.isTrue("CheckMMOIsAtomic") ? ~Accesses.NOT_ATOMIC : -1;
  }
}
