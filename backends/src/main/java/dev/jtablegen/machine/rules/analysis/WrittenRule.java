package dev.jtablegen.machine.rules.analysis;

import dev.jtablegen.machine.rules.OperandType;
import dev.jtablegen.machine.rules.Referent;
import dev.jtablegen.model.DefRecord;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A rule whose patterns are sound one by one and as a whole, before fragments are spelt out.
 *
 * @param types the type stated for each name, anywhere in the rule
 */
record WrittenRule(
    DefRecord def,
    String rootName,
    Pattern root,
    List<Referent.Data> data,
    PatternList match,
    PatternList apply,
    Map<String, OperandType> types) {

  boolean hasActions() {
    return apply.patterns.get(0) instanceof Pattern.Code;
  }

  /** The type that the rule states for an operand, here or wherever else it has the name. */
  @Nullable OperandType typeOf(Pattern.Operand operand) {
    return operand.isNamed() ? types.get(operand.name()) : operand.type();
  }
}
