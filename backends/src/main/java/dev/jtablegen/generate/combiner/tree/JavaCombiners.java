package dev.jtablegen.generate.combiner.tree;

import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.features.FeatureSetClass;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.emit.java.TargetTypes;
import dev.jtablegen.emit.rules.HostTypes;
import dev.jtablegen.emit.rules.Members;
import dev.jtablegen.emit.rules.PredicateTests;
import dev.jtablegen.machine.rules.Combiner;
import dev.jtablegen.machine.selection.Selections;
import java.util.List;

/** Writes a class for each combiner, and the interface and base class that they share. */
public final class JavaCombiners {

  private JavaCombiners() {}

  public static void write(Job job, List<Combiner> combiners) {
    String prefix = TargetTypes.prefix(job.records());
    HostTypes host = HostTypes.forCombiners(job, prefix);
    JavaNames types = host.subclassNames();
    // Other backends write these into the same package.
    types.reserve(prefix + "Opcodes");
    types.reserve(prefix + "Features");
    if (Selections.areWrittenIn(job.records())) {
      List.of("Selector", "SelectorDriver", "SelectionIr")
          .forEach(it -> types.reserve(prefix + it));
    }
    boolean needsFeatures = false;
    for (Combiner combiner : combiners) {
      String name = types.claim(JavaNames.upperCamel(combiner.name()));
      String doc = "The combiner " + JavaText.comment(combiner.name()) + ".";
      Members members = new Members(job, host, name, doc);
      PredicateTests gates = new PredicateTests(members);
      new CombinerClass(members, gates).write(combiner);
      needsFeatures |= gates.needsFeatures();
    }
    if (needsFeatures) {
      FeatureSetClass.of(job).write(job);
    }
  }
}
