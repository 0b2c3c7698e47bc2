package dev.jtablegen.machine.patterns;

import java.util.List;

/**
 * How much a source covers. The numbers are those that llvm-tblgen prints, because descriptions
 * tune their {@code AddedComplexity} against them.
 */
final class Complexity {
  static final int NODE = 3;
  private static final int NUMBER = 5;
  private static final int SPLAT = 4;

  private Complexity() {}

  static int of(PatternNode node, int mode) {
    if (node.kind() == NodeKind.COMPLEX) {
      return NODE + node.tree().symbol.weight;
    }
    // An intrinsic's number is a hidden operand.
    int total =
        node.kind() == NodeKind.NUMBER
            ? NUMBER
            : NODE + ofConditions(node) + (node.kind() == NodeKind.INTRINSIC ? NUMBER : 0);
    for (PatternNode child : node.children()) {
      total +=
          switch (child.kind()) {
            case OPERATION, INTRINSIC -> isLabel(child, mode) ? 0 : of(child, mode);
            case COMPLEX, NUMBER -> of(child, mode);
            case ALL_ONES, ALL_ZEROS -> SPLAT;
            default -> ofConditions(child);
          };
    }
    return total;
  }

  private static boolean isLabel(PatternNode node, int mode) {
    return node.type(mode).name().equals("OtherVT");
  }

  private static int ofConditions(PatternNode node) {
    List<FragmentCondition> conditions = node.conditions();
    for (int i = 0; i < conditions.size(); i++) {
      if (conditions.get(i).countsInComplexity()) {
        return 1;
      }
    }
    return 0;
  }
}
