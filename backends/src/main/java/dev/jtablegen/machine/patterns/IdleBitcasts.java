package dev.jtablegen.machine.patterns;

import dev.jtablegen.machine.types.ValueType;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Takes out of a source each bitcast to the type that its operand already has. Classes that serve
 * many types write those, and no compiler makes one, so with it the pattern would never match.
 */
final class IdleBitcasts {
  private final ValueType[] @Nullable [] types;
  private final BitSet droppedSlots = new BitSet();

  private IdleBitcasts(ValueType[] @Nullable [] types) {
    this.types = types;
  }

  /** The pattern without them. Their slots are taken out of {@code types}. */
  static UntypedPattern drop(UntypedPattern pattern, ValueType[] @Nullable [] types) {
    IdleBitcasts bitcasts = new IdleBitcasts(types);
    Tree source = bitcasts.visit(pattern.source(), 0);
    if (source == pattern.source()) {
      return pattern;
    }
    for (int mode = 0; mode < types.length; mode++) {
      types[mode] = types[mode] == null ? null : bitcasts.kept(types[mode]);
    }
    return new UntypedPattern(source, pattern.result(), pattern.outputs(), pattern.destinations());
  }

  private Tree visit(Tree tree, int slot) {
    Tree[] children = tree.children;
    int next = slot + tree.symbol.resultCount;
    for (int i = 0; i < children.length; i++) {
      Tree child = visit(tree.children[i], next);
      if (child != children[i]) {
        children = children == tree.children ? children.clone() : children;
        children[i] = child;
      }
      next += tree.children[i].slotCount;
    }
    if (isIdle(tree, slot)) {
      droppedSlots.set(slot);
      return children[0];
    }
    return children == tree.children ? tree : tree.with(children);
  }

  private boolean isIdle(Tree tree, int slot) {
    if (!tree.symbol.opcode.equals("ISD::BITCAST")
        || tree.children.length != 1
        || tree.symbol.resultCount != 1
        || !tree.name.isEmpty()
        || !tree.conditions.isEmpty()
        || (slot == 0 && tree.children[0].kind() == NodeKind.VALUE)) {
      return false;
    }
    for (ValueType[] inMode : types) {
      if (inMode != null && !inMode[slot].equals(inMode[slot + 1])) {
        return false;
      }
    }
    return true;
  }

  private ValueType[] kept(ValueType[] all) {
    ValueType[] kept = new ValueType[all.length - droppedSlots.cardinality()];
    int slot = -1;
    for (int i = 0; i < kept.length; i++) {
      slot = droppedSlots.nextClearBit(slot + 1);
      kept[i] = all[slot];
    }
    return kept;
  }
}
