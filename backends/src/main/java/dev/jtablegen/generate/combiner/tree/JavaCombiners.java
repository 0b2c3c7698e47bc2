package dev.jtablegen.generate.combiner.tree;

import com.palantir.javapoet.ClassName;
import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.Template;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.emit.java.JavaTypes;
import dev.jtablegen.generate.TargetTypes;
import dev.jtablegen.generate.features.FeatureSetClass;
import dev.jtablegen.machine.instructions.Opcodes;
import dev.jtablegen.machine.rules.Combiner;
import dev.jtablegen.machine.rules.OperandType;
import dev.jtablegen.machine.rules.analysis.CombinerProblem;
import dev.jtablegen.machine.target.TargetDef;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Writes a class for each combiner, and the interface and base class that they share. */
public final class JavaCombiners {
  private static final Pattern MEMBER =
      Pattern.compile(
          "(?m)^  (?:public|protected|private|final|abstract) [^=(;{]*?(\\w+)(?:\\(| =|;)");

  private JavaCombiners() {}

  public static void write(Job job, List<Combiner> combiners) {
    String prefix = TargetTypes.prefix(job.records());
    ClassName ir = ClassName.get(job.javaPackage(), prefix + "Ir");
    ClassName driver = ClassName.get(job.javaPackage(), prefix + "CombinerDriver");
    Map<DefRecord, String> flags = flagNames(job);
    job.writeJava(ir.simpleName(), irSource(ir, flags), TargetDef.placeIn(job.records()));
    String driverSource = driverSource(job, ir, driver);
    job.writeJava(driver.simpleName(), driverSource, TargetDef.placeIn(job.records()));
    List<String> inherited =
        MEMBER.matcher(driverSource).results().map(member -> member.group(1)).toList();

    // The types that a combiner's source names without their package, and the other backends'
    // classes.
    JavaNames types =
        JavaNames.ofTypes(
            ir.simpleName(),
            driver.simpleName(),
            prefix + "Opcodes",
            prefix + "Features",
            "I",
            "V",
            "List",
            "MatchData",
            "Operands",
            "Budget");
    boolean needsFeatures = false;
    for (Combiner combiner : combiners) {
      Members members = new Members(job, ir, driver, flags, inherited);
      Gates gates = new Gates(members);
      JavaTypes.write(
          job,
          CombinerClass.of(
              types.claim(JavaNames.upperCamel(combiner.name())), combiner, members, gates),
          combiner.def().location());
      needsFeatures |= gates.needsFeatures();
    }
    if (needsFeatures) {
      FeatureSetClass.of(job).write(job);
    }
  }

  /** Names the flags in order of definition, which is that of their bits. */
  private static Map<DefRecord, String> flagNames(Job job) {
    List<DefRecord> flags = new ArrayList<>(job.records().instancesOf("MIFlagEnum"));
    flags.sort(Comparator.comparingInt(DefRecord::id));
    if (flags.size() > Integer.SIZE) {
      throw CombinerProblem.COMBINER_LIMIT
          .at(flags.get(Integer.SIZE).location(), "MIFlagEnum", Integer.SIZE, "defs")
          .toException();
    }
    JavaNames names = new JavaNames();
    Map<DefRecord, String> named = new LinkedHashMap<>();
    for (DefRecord flag : flags) {
      named.put(flag, names.claim(JavaNames.upperSnake(flag.name())));
    }
    return named;
  }

  private static String irSource(ClassName ir, Map<DefRecord, String> flags) {
    StringBuilder constants = new StringBuilder();
    int bit = 0;
    for (Map.Entry<DefRecord, String> flag : flags.entrySet()) {
      constants.append("  /** The flag " + JavaText.comment(flag.getKey().name()) + ". */\n");
      constants.append("  int " + flag.getValue() + " = 1 << " + bit++ + ";\n\n");
    }
    Template template = template("Ir", ir);
    template.set("flags", constants);
    template.set("lanesShift", OperandType.Fixed.LANES_SHIFT);
    template.set("scalableShift", OperandType.Fixed.SCALABLE_SHIFT);
    return template.render();
  }

  private static String driverSource(Job job, ClassName ir, ClassName driver) {
    Template template = template("Driver", ir);
    template.set("driver", driver.simpleName());
    template.set(
        "copy",
        job.records()
            .findDef("COPY")
            .filter(def -> def.isSubclassOf("Instruction") && Opcodes.isTargetIndependent(def))
            .map(def -> Integer.toString(Opcodes.of(job).opcodeOf(def)))
            .orElse("Integer.MIN_VALUE"));
    return template.render();
  }

  private static Template template(String name, ClassName ir) {
    Template template = new Template(JavaCombiners.class, name + ".java.template");
    template.set(
        "package", ir.packageName().isEmpty() ? "" : "package " + ir.packageName() + ";\n\n");
    template.set("ir", ir.simpleName());
    return template;
  }
}
