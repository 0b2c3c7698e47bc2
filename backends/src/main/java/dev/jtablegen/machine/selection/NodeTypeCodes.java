package dev.jtablegen.machine.selection;

import dev.jtablegen.machine.patterns.PatternNode;
import dev.jtablegen.machine.patterns.SelectionPattern;
import dev.jtablegen.machine.rules.OperandType;
import dev.jtablegen.machine.types.ValueType;
import java.util.ArrayList;
import java.util.List;

/** The types of one pattern's nodes, as a host's IR numbers them. */
record NodeTypeCodes(SelectionPattern pattern, int modeCount) {
  /** The code of a type that has no size and shape. */
  static final int NONE = 0;

  static int codeOf(ValueType type) {
    OperandType.Fixed fixed = OperandType.Fixed.of(type);
    return fixed == null ? NONE : fixed.code();
  }

  /** A code for each mode, or just one if they are all the same. */
  List<Integer> of(PatternNode node, int result) {
    int someMode = pattern.modes().get(0);
    List<Integer> codes = new ArrayList<>(modeCount);
    for (int mode = 0; mode < modeCount; mode++) {
      codes.add(codeOf(node.type(pattern.appliesIn(mode) ? mode : someMode, result)));
    }
    return codes.stream().allMatch(codes.get(0)::equals) ? List.of(codes.get(0)) : codes;
  }

  /** The type of its first result in the pattern's first mode. */
  ValueType sample(PatternNode node) {
    return node.type(pattern.modes().get(0));
  }
}
