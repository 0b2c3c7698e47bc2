package dev.jtablegen.target.rules;

import dev.jtablegen.Scope;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import dev.jtablegen.target.rules.RuleTree.Pattern;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * What the vocabulary needs to know of an operation's def.
 *
 * @param names of the operands that it declares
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
    List<String> names = new ArrayList<>();
    boolean variableResults = addNames(def.getDag("OutOperandList"), names);
    int results = names.size();
    addNames(def.getDag("InOperandList"), names);
    int extra = variableResults ? Math.max(0, pattern.operands.size() - names.size()) : 0;
    names.addAll(results, Collections.nCopies(extra, "dst"));
    return new OperandRoles(def.name(), results + extra, names, def.getBoolean("isCommutable"));
  }

  /** What the operand at an index is called. */
  public String role(int index) {
    if (index < names.size()) {
      return names.get(index);
    }
    return index < results ? "dst" : "src" + (index - results + 1);
  }

  /** Tells whether the list has an entry without a name, which stands for variable operands. */
  private static boolean addNames(Value.Dag list, List<String> names) {
    int before = names.size();
    for (int i = 0; i < list.arguments().size(); i++) {
      list.argumentName(i).ifPresent(names::add);
    }
    return names.size() - before < list.arguments().size();
  }
}
