package dev.jtablegen.machine.rules.analysis;

import dev.jtablegen.machine.rules.OperandType;
import dev.jtablegen.model.DefRecord;
import java.util.List;
import java.util.Map;

/**
 * A {@code GICombinePatFrag}.
 *
 * @param parameters the outputs and then the inputs
 * @param root the position of the root parameter, or -1 if the fragment is only a condition
 */
record CombineFragment(
    DefRecord def,
    List<Parameter> parameters,
    int outputs,
    int root,
    List<Alternative> alternatives) {
  record Parameter(String name, boolean isNumber) {}

  record Alternative(PatternList patterns, Map<String, OperandType> types) {}

  /** The position of a parameter, or -1. */
  int indexOf(String parameter) {
    for (int i = 0; i < parameters.size(); i++) {
      if (parameters.get(i).name().equals(parameter)) {
        return i;
      }
    }
    return -1;
  }
}
