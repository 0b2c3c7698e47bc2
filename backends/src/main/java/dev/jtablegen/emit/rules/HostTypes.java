package dev.jtablegen.emit.rules;

import com.palantir.javapoet.ClassName;
import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.Template;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.emit.java.TargetTypes;
import dev.jtablegen.llvm.GenericOpcodes;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.instructions.Opcodes;
import dev.jtablegen.machine.rules.OperandType;
import dev.jtablegen.machine.rules.analysis.CombinerProblem;
import dev.jtablegen.machine.selection.Guard;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The interface to the host's IR, and the base class of all that matches rules in it.
 *
 * <p>They are a small library that is copied into the user's package, as generated code may depend
 * on nothing. So they are kept as Java source, and only names and numbers are filled in.
 */
public final class HostTypes {
  final ClassName ir;

  /** The interface that the base class works through: {@link #ir}, or one that extends it. */
  final ClassName view;

  final ClassName driver;
  final Map<DefRecord, String> flags = new LinkedHashMap<>();

  /** The fields that a subclass inherits from the base class. */
  final List<String> fields = new ArrayList<>();

  /** The other fields of the base class, and its methods. */
  final List<String> members = new ArrayList<>();

  private final List<String> types = new ArrayList<>();
  private final Map<String, Object> values = new HashMap<>();

  private HostTypes(Job job, String prefix, String viewName, String driverName) {
    ir = ClassName.get(job.javaPackage(), prefix + "Ir");
    view = ir.peerClass(prefix + viewName);
    driver = ir.peerClass(prefix + driverName);
    values.put(
        "package", job.javaPackage().isEmpty() ? "" : "package " + job.javaPackage() + ";\n\n");
    values.put("ir", ir.simpleName());
    values.put("driver", driver.simpleName());
    values.put("flags", declareFlags(Machine.of(job).combiners().flags()));
    values.put("lanesShift", OperandType.Fixed.LANES_SHIFT);
    values.put("scalableShift", OperandType.Fixed.SCALABLE_SHIFT);
    values.put(
        "copy",
        job.records()
            .findDef("COPY")
            .filter(def -> def.isSubclassOf("Instruction") && Opcodes.isTargetIndependent(def))
            .map(def -> Integer.toString(Opcodes.of(job).opcodeOf(def)))
            .orElse("Integer.MIN_VALUE"));
    String matching = Template.read(HostTypes.class, "Matching.java.template");
    values.put("matching", Template.cut(matching).fill(this::fill));
    write(job, ir, "Ir");
  }

  /** Writes the types that combiners need, whose names start with {@code prefix}. */
  public static HostTypes forCombiners(Job job, String prefix) {
    HostTypes host = new HostTypes(job, prefix, "Ir", "CombinerDriver");
    host.write(job, host.driver, "Driver");
    return host;
  }

  /** Writes the types that a selector needs. */
  public static HostTypes forSelector(Job job, String prefix) {
    HostTypes host = new HostTypes(job, prefix, "SelectionIr", "SelectorDriver");
    StringBuilder constants = new StringBuilder();
    GenericOpcodes.comparisons()
        .forEach((name, number) -> constants.append("  int " + name + " = " + number + ";\n"));
    constants.append('\n');
    for (String name : Guard.Ordering.NAMES) {
      constants.append("  int " + name + " = " + Guard.Ordering.NAMES.indexOf(name) + ";\n");
    }
    host.values.put("constants", constants.append('\n'));
    host.values.put("selectionIr", host.view.simpleName());
    host.write(job, host.view, "SelectionIr");
    host.write(job, host.driver, "SelectorDriver");
    return host;
  }

  /** A scope for subclasses, which give way to the types that their source names unqualified. */
  public JavaNames subclassNames() {
    JavaNames names =
        JavaNames.ofTypes(
            Members.INSTRUCTION.name(),
            Members.VALUE.name(),
            List.class.getSimpleName(),
            OpcodeMasks.NAME);
    types.forEach(names::reserve);
    return names;
  }

  private String declareFlags(List<DefRecord> all) {
    if (all.size() > Integer.SIZE) {
      throw CombinerProblem.COMBINER_LIMIT.failure(
          all.get(Integer.SIZE).location(), "MIFlagEnum", Integer.SIZE, "defs");
    }
    JavaNames names = new JavaNames();
    StringBuilder constants = new StringBuilder();
    for (DefRecord flag : all) {
      String name = names.claim(JavaNames.upperSnake(flag.name()));
      constants.append("  /** The flag " + JavaText.comment(flag.name()) + ". */\n");
      constants.append("  int " + name + " = 1 << " + flags.size() + ";\n\n");
      flags.put(flag, name);
    }
    return constants.toString();
  }

  private void write(Job job, ClassName type, String template) {
    TargetTypes.writeTemplate(job, type.simpleName(), HostTypes.class, template, this::fill);
    types.add(type.simpleName());
  }

  private Object fill(String hole) {
    if (!hole.contains(" ")) {
      return Objects.requireNonNull(values.get(hole), hole);
    }
    String declared = hole.substring(hole.indexOf(' ') + 1);
    (hole.startsWith("type ") ? types : hole.startsWith("field ") ? fields : members).add(declared);
    return declared;
  }
}
