package dev.jtablegen.generate.combiner.table;

import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.Template;
import dev.jtablegen.emit.cpp.CppText;
import dev.jtablegen.machine.rules.Combiner;
import dev.jtablegen.machine.rules.OperandType;
import dev.jtablegen.machine.target.TargetDef;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.TextOutput;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;

/** Writes the file that a GlobalISel combiner in LLVM includes. */
public final class CppCombiner {
  private static final OperandType.Fixed ANY_TYPE = new OperandType.Fixed("i1", 1, 0, false);

  private CppCombiner() {}

  /** Writes each combiner in turn. */
  public static void write(Job job, List<Combiner> combiners) {
    Pools pools = new Pools();
    for (Combiner combiner : combiners) {
      DefRecord def = combiner.def();
      Listing table = MatchTable.of(combiner, pools, job);
      String className = CppSpelling.identifier(def, def.getString("Classname"));
      Template template = new Template(CppCombiner.class, "combiner.inc.template");
      template.set("target", targetName(job.records(), def));
      template.set("class", className);
      template.set("name", CppSpelling.identifier(def));
      template.set("option", def.name().toLowerCase(Locale.ROOT));
      template.set(
          "entryPoint", CppSpelling.identifier(def, def.getString("CombineAllMethodName")));
      template.set("table", TextOutput.capture(table::printTo));
      RuleSwitches.fill(combiner, template);
      new FeatureBits(combiner).fill(template);
      fillTypes(pools, template);
      fillConditions(pools, template);
      fillActions(pools, template);
      CppText.banner(job.text(), className + " Combiner Match Table");
      job.text().append(template.render());
    }
  }

  /** What starts the name of the subtarget's class. */
  private static String targetName(RecordSet records, DefRecord combiner) {
    return CppSpelling.identifier(combiner, TargetDef.of(records).name());
  }

  private static void fillTypes(Pools pools, Template template) {
    // C++ has no empty arrays.
    Collection<OperandType.Fixed> types =
        pools.types().isEmpty() ? List.of(ANY_TYPE) : pools.types();
    StringBuilder names = new StringBuilder();
    StringBuilder objects = new StringBuilder();
    for (OperandType.Fixed type : types) {
      names.append("  " + CppSpelling.enumerator(type) + ",\n");
      objects.append("  " + CppSpelling.constructor(type) + ",\n");
    }
    template.set("typeCount", types.size());
    template.set("typeNames", names);
    template.set("types", objects);
  }

  private static void fillConditions(Pools pools, Template template) {
    List<String> names = new ArrayList<>();
    List<String> bodies = new ArrayList<>();
    for (String code : pools.conditions()) {
      String guard = "\nllvm_unreachable(\"GICombiner" + names.size() + " should have returned\");";
      bodies.add(code.startsWith("return") ? code : code + guard);
      names.add(pools.condition(code));
    }
    template.set("conditionEnumerators", enumeration(names, "GICXXPred"));
    template.set("conditions", dispatch("switch (PredicateID)", names, ": {", bodies));
  }

  private static void fillActions(Pools pools, Template template) {
    List<String> names = new ArrayList<>();
    List<String> bodies = new ArrayList<>();
    for (String code : pools.actions()) {
      names.add(pools.action(code));
      bodies.add(code + "\nreturn true;");
    }
    template.set("actionEnumerators", enumeration(names, "GICXXCustomAction"));
    template.set("actions", dispatch("switch(ApplyID)", names, ":{", bodies));
  }

  /** An enum that starts after the invalid value of a family, or nothing if it would be empty. */
  static String enumeration(List<String> names, String family) {
    StringBuilder text = new StringBuilder();
    for (String name : names) {
      text.append(
          text.isEmpty()
              ? "enum {\n  " + name + " = " + family + "_Invalid + 1,\n"
              : "  " + name + ",\n");
    }
    return names.isEmpty() ? "" : text + "};\n";
  }

  private static String dispatch(
      String head, List<String> names, String opening, List<String> bodies) {
    StringBuilder text = new StringBuilder("  " + head + " {\n");
    for (int i = 0; i < names.size(); i++) {
      text.append(
          "  case "
              + names.get(i)
              + opening
              + "\n    "
              + CppSpelling.indent(bodies.get(i))
              + "\n  }\n");
    }
    return names.isEmpty() ? "" : text + "  }\n";
  }
}
