package dev.jtablegen.generate.combiner.table;

import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.Template;
import dev.jtablegen.emit.cpp.CppNames;
import dev.jtablegen.emit.cpp.CppWriter;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.rules.Combiner;
import dev.jtablegen.model.DefRecord;
import java.util.List;
import java.util.Locale;

/** Writes the file that a GlobalISel combiner in LLVM includes. */
public final class CppCombiner {

  private CppCombiner() {}

  /** Writes each combiner in turn. */
  public static void write(Job job, List<Combiner> combiners) {
    Pools pools = new Pools();
    CppWriter out = new CppWriter(job);
    for (Combiner combiner : combiners) {
      DefRecord def = combiner.def();
      Listing table = MatchTable.of(combiner, pools, job);
      String className = CppNames.identifier(def, combiner.className());
      out.banner(className + " Combiner Match Table");
      out.with("target", CppNames.stem(def, Machine.of(job).target().name()))
          .with("class", className)
          .with("name", CppNames.stem(def, def.name()))
          .with("option", def.name().toLowerCase(Locale.ROOT))
          .with("entryPoint", CppNames.identifier(def, combiner.entryPoint()))
          .with("table", table);
      new RuleSwitches(combiner).fill(out);
      new FeatureBits(combiner).fill(out);
      pools.fill(out);
      out.print(Template.read(CppCombiner.class, "combiner.inc.template"));
    }
  }
}
