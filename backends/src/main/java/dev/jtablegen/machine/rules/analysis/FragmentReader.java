package dev.jtablegen.machine.rules.analysis;

import static dev.jtablegen.machine.rules.analysis.CombinerProblem.DEFINED_TWICE;
import static dev.jtablegen.machine.rules.analysis.CombinerProblem.MALFORMED_FRAGMENT;
import static dev.jtablegen.machine.rules.analysis.CombinerProblem.MISPLACED_PATTERN;

import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.machine.rules.OperandType;
import dev.jtablegen.machine.target.Dags;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads and checks one {@code GICombinePatFrag}. */
final class FragmentReader {
  private final DefRecord def;
  private final List<CombineFragment.Parameter> parameters = new ArrayList<>();
  private final Set<String> names = new HashSet<>();
  private int root = -1;

  FragmentReader(DefRecord def) {
    this.def = def;
  }

  CombineFragment read(DagReader reader) {
    readParameters("OutOperands", "outs");
    int outputs = parameters.size();
    if (outputs > 0 && root < 0) {
      throw malformed("has outputs, so one of them must be its root");
    }
    readParameters("InOperands", "ins");
    List<CombineFragment.Alternative> alternatives = new ArrayList<>();
    for (Value alternative : def.getList("Alternatives")) {
      Value.Dag dag = Dags.headedBy(alternative, "pattern");
      if (dag == null) {
        throw malformed("must write each alternative as (pattern ...)");
      }
      PatternList patterns =
          new PatternList(def, reader.read(dag, "alt" + alternatives.size() + "_pattern"));
      checkPatterns(patterns);
      checkDefinitions(patterns, outputs);
      Map<String, OperandType> types = new HashMap<>();
      patterns.collectTypes(types);
      alternatives.add(new CombineFragment.Alternative(patterns, types));
    }
    if (alternatives.isEmpty()) {
      throw malformed("has no alternatives");
    }
    return new CombineFragment(def, parameters, outputs, root, alternatives);
  }

  private void readParameters(String field, String operator) {
    Value.Dag list = def.getDag(field);
    if (!Dags.isDef(list.operator(), operator)) {
      throw malformed("must write its " + field + " as (" + operator + " ...)");
    }
    boolean output = operator.equals("outs");
    for (int i = 0; i < list.arguments().size(); i++) {
      Value kind = list.arguments().get(i);
      String name = Dags.nameOf(list, i);
      if (name.isEmpty()) {
        throw malformed("has a parameter without a name");
      }
      if (!names.add(name)) {
        throw DEFINED_TWICE.thrownAbout(def, name);
      }
      boolean number = !output && Dags.isDef(kind, "gi_imm");
      if (output && root < 0 && Dags.isDef(kind, "root")) {
        root = i;
      } else if (!number && !(kind instanceof Value.Unset) && !Dags.isDef(kind, "gi_mo")) {
        throw malformed(
            "must declare '$" + name + "' as gi_mo or " + (output ? "as its one root" : "gi_imm"));
      }
      parameters.add(new CombineFragment.Parameter(name, number));
    }
  }

  private void checkPatterns(PatternList alternative) {
    for (Pattern pattern : alternative.patterns) {
      if (!(pattern instanceof Pattern.OneOpcode || pattern instanceof Pattern.Code)) {
        throw MISPLACED_PATTERN.thrownAbout(def, pattern.label() + " inside a fragment");
      }
      if (!pattern.flags().copiedFrom().isEmpty()) {
        throw MISPLACED_PATTERN.thrownAbout(def, "copied flags inside a fragment");
      }
      for (Pattern.Operand operand : pattern.operands()) {
        if (operand.type() != null && !(operand.type() instanceof OperandType.Fixed)) {
          throw MISPLACED_PATTERN.thrownAbout(def, operand.type() + " inside a fragment");
        }
      }
    }
  }

  private void checkDefinitions(PatternList alternative, int outputs) {
    for (int i = 0; i < parameters.size(); i++) {
      String name = parameters.get(i).name();
      Pattern definition = alternative.definitionOf(name);
      if (i >= outputs && definition != null) {
        throw malformed("defines its input '$" + name + "'");
      }
      if (i < outputs && definition == null) {
        throw malformed("must define its output '$" + name + "' in every alternative");
      }
      if (i == root && definition != null) {
        for (Pattern.Operand result : definition.operands().subList(0, definition.results())) {
          if (!names.contains(result.name())) {
            throw malformed("must output '$" + result.name() + "', as it is a result of its root");
          }
        }
      }
    }
  }

  private DiagnosticException malformed(String reason) {
    return MALFORMED_FRAGMENT.thrownAbout(def, reason);
  }
}
