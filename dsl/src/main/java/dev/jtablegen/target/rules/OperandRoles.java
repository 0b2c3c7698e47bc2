package dev.jtablegen.target.rules;

import dev.jtablegen.Scope;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.target.rules.RuleTree.Pattern;
import java.util.List;

/**
 * What the vocabulary needs to know of an operation's def.
 *
 * @param names of the operands that it declares, with a compound one as its parts
 */
public record OperandRoles(String name, int results, List<String> names, boolean isCommutative) {
  /** Reads the operation of a pattern. Anything amiss with the def is left to the backend. */
  public static OperandRoles of(Scope td, Pattern pattern) {
    if (!(td.readValue(pattern.operation.toExpr()) instanceof DefRecord def)) {
      return new OperandRoles("?", 1, List.of(), true);
    }
    if (def.isSubclassOf("Intrinsic")) {
      boolean commutative =
          def.getDefs("IntrProperties").stream()
              .anyMatch(property -> property.name().equals("Commutative"));
      return new OperandRoles(def.name(), def.getList("RetTypes").size(), List.of(), commutative);
    }
    List<OperandSlot> places = OperandSlot.allOf(def, pattern.operands.size());
    int results = OperandSlot.resultsOf(def).size() + places.size() - OperandSlot.allOf(def).size();
    List<String> names = places.stream().map(OperandSlot::name).toList();
    return new OperandRoles(def.name(), results, names, def.getBoolean("isCommutable"));
  }

  /** What the operand at an index is called. */
  public String role(int index) {
    if (index < names.size()) {
      return names.get(index);
    }
    return index < results ? "dst" : "src" + (index - results + 1);
  }
}
