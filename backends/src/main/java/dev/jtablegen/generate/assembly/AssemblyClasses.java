package dev.jtablegen.generate.assembly;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;
import static dev.jtablegen.emit.java.JavaMembers.staticMethod;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.emit.java.JavaTypes;
import dev.jtablegen.emit.java.Tables;
import dev.jtablegen.emit.java.TargetTypes;
import dev.jtablegen.generate.AssemblyTypes;
import dev.jtablegen.generate.CodecTypes;
import dev.jtablegen.generate.FeatureGates;
import dev.jtablegen.generate.Hooks;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.assembly.SyntaxVariant;
import dev.jtablegen.machine.target.TargetDef;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes the printer and the parser, which are the same for all targets, and what they read. */
final class AssemblyClasses {
  private final Job job;
  private final Location origin;
  private final SyntaxData data;
  private final ClassName tablesName;
  private final Tables tables;
  private final Map<String, Object> holes;

  AssemblyClasses(Job job, SyntaxVariant variant) {
    this.job = job;
    origin = TargetDef.placeIn(job.records());
    data = new SyntaxData(job, Machine.of(job).assembly().syntax(variant));
    tablesName = TargetTypes.named(job, "SyntaxTables");
    tables = new Tables(tablesName, "What the printer and the parser know of the target.");
    holes = namesIn(job);
    holes.put("comment", JavaText.literalSource(variant.commentStart()));
    holes.put("opcodeLimit", Machine.of(job).opcodes().limit());
    holes.put("Tables", tablesName.simpleName());
  }

  /** The holes of the templates that stand for the package and for other classes. */
  static Map<String, Object> namesIn(Job job) {
    Map<String, Object> holes = new HashMap<>();
    holes.put(
        "package", job.javaPackage().isEmpty() ? "" : "package " + job.javaPackage() + ";\n\n");
    holes.put("Opcodes", TargetTypes.named(job, "Opcodes").simpleName());
    for (CodecTypes each : CodecTypes.values()) {
      holes.put(each.suffix(), each.in(job).simpleName());
    }
    for (AssemblyTypes each : AssemblyTypes.values()) {
      holes.put(each.suffix(), each.in(job).simpleName());
    }
    for (String each : List.of("Syntax", "Reading", "Miss")) {
      holes.put(each, TargetTypes.named(job, "Assembly" + each).simpleName());
    }
    return holes;
  }

  void write() {
    tables.add("NUMBERS", "In the order in which they are unpacked.", data.numbers);
    tables.add("TEXTS", "What the numbers refer to.", data.texts);
    FeatureGates.addTo(tables, job, data.gates.all());
    tables.spec.addMethod(
        staticMethod(TypeName.get(boolean[].class), "all")
            .addStatement("boolean[] open = new boolean[$L]", data.gates.all().size())
            .addStatement("$T.fill(open, true)", Arrays.class)
            .addStatement("return open")
            .build());
    writePrinter();
    writeParser();
    List.of("Syntax", "Reading", "Miss").forEach(name -> writeTemplate(job, name, holes));
    JavaTypes.write(job, tables.spec.build(), origin);
  }

  private void writePrinter() {
    Hooks hooks =
        new Hooks(
            job,
            AssemblyTypes.PRINTER_HOOKS.in(job),
            "What the description leaves to hand-written code in printing.");
    Hooks.Role role =
        new Hooks.Role(
            "Prints the operand at an index, or returns false to have it shown as it is held.",
            BOOLEAN,
            List.of(parameter(int.class, "index"), parameter(Appendable.class, "out")),
            List.of(TypeName.get(IOException.class)),
            name -> CodeBlock.of("return false;\n"));
    addDispatch("print", hooks, role, data.kinds.printHooks.all());
    writeFace(
        AssemblyTypes.PRINTER,
        hooks,
        "Uses every alias.",
        "Uses the aliases that some features allow.");
  }

  private void writeParser() {
    Hooks hooks =
        new Hooks(
            job,
            AssemblyTypes.PARSER_HOOKS.in(job),
            "What the description leaves to hand-written code in parsing.");
    Hooks.Role role =
        new Hooks.Role(
            "Adds the operand at a place, or all its parts, and returns where it ends; or returns"
                + " the parser's REFUSED or UNKNOWN.",
            INT,
            List.of(
                parameter(CharSequence.class, "text"),
                parameter(int.class, "at"),
                parameter(int.class, "end")),
            List.of(),
            name -> CodeBlock.of("return $T.UNKNOWN;\n", AssemblyTypes.PARSER.in(job)));
    addDispatch("parse", hooks, role, data.kinds.parseHooks.all());
    writeFace(
        AssemblyTypes.PARSER, hooks, "Reads every instruction.", "Reads what some features allow.");
  }

  /** Adds the method that calls a hook by its number. */
  private void addDispatch(String name, Hooks hooks, Hooks.Role role, List<String> functions) {
    MethodSpec.Builder method =
        staticMethod(role.result(), name)
            .addParameter(hooks.name, "hooks")
            .addParameter(INT, "hook")
            .addParameter(CodecTypes.INST.in(job), "inst")
            .addParameters(role.parameters())
            .addExceptions(role.thrown())
            .beginControlFlow("switch (hook)");
    String arguments =
        role.parameters().stream().map(ParameterSpec::name).collect(Collectors.joining(", "));
    for (int hook = 0; hook < functions.size(); hook++) {
      String called = hooks.method(functions.get(hook), role);
      method.addStatement("case $L: return hooks.$L(inst, $L)", hook, called, arguments);
    }
    method.addStatement("default: throw new $T(hook)", AssertionError.class).endControlFlow();
    tables.spec.addMethod(method.build());
  }

  private void writeFace(AssemblyTypes face, Hooks hooks, String all, String some) {
    hooks.write();
    holes.put("constructors", hooks.constructorsOf(face.in(job), tablesName, all, some));
    writeTemplate(job, face.suffix(), holes);
  }

  static void writeTemplate(Job job, String name, Map<String, Object> holes) {
    TargetTypes.writeTemplate(
        job, String.valueOf(holes.get(name)), AssemblyClasses.class, name, holes::get);
  }

  private static ParameterSpec parameter(Class<?> type, String name) {
    return ParameterSpec.builder(type, name).build();
  }
}
