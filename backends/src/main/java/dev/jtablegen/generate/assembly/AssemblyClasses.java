package dev.jtablegen.generate.assembly;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;

import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.emit.java.TargetTypes;
import dev.jtablegen.generate.AssemblyTypes;
import dev.jtablegen.generate.CodecTypes;
import dev.jtablegen.generate.FeatureGates;
import dev.jtablegen.generate.Hooks;
import dev.jtablegen.generate.MachineCode;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.assembly.SyntaxVariant;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes the printer and the parser, which are the same for all targets, and what they read. */
final class AssemblyClasses {
  /** Each is a case of some 18 bytes in a method, which has at most 64 KB. */
  private static final int MAX_HOOKS = 3_000;

  private final Job job;
  private final SyntaxData data;
  private final GeneratedType tables;
  private final Map<String, Object> holes;

  AssemblyClasses(Job job, SyntaxVariant variant) {
    this.job = job;
    data = new SyntaxData(job, Machine.of(job).assembly().syntax(variant));
    tables =
        GeneratedType.ofTables(TargetTypes.named(job, "SyntaxTables"))
            .doc("What the printer and the parser know of the target.");
    holes = namesIn(job);
    holes.put("comment", JavaText.literalSource(variant.commentStart()));
    holes.put("opcodeLimit", Machine.of(job).opcodes().limit());
    holes.put("Tables", tables.name.simpleName());
  }

  /** The holes of the templates that stand for the package and for other classes. */
  static Map<String, Object> namesIn(Job job) {
    Map<String, Object> holes = CodecTypes.holesIn(job);
    for (AssemblyTypes each : AssemblyTypes.values()) {
      holes.put(each.suffix(), each.in(job).simpleName());
    }
    for (String each : List.of("Syntax", "Reading", "Miss")) {
      holes.put(each, TargetTypes.named(job, "Assembly" + each).simpleName());
    }
    return holes;
  }

  void write() {
    tables.table("NUMBERS", data.numbers).holds("In the order in which they are unpacked.");
    tables.table("TEXTS", data.texts).holds("What the numbers refer to.");
    FeatureGates.addTo(tables, job, data.gates.all());
    tables
        .staticMethod(TypeName.get(boolean[].class), "all")
        .bind("count", data.gates.all().size())
        .code(
            """
            boolean[] open = new boolean[${count}];
            ${Arrays}.fill(open, true);
            return open;
            """);
    writePrinter();
    writeParser();
    List.of("Syntax", "Reading", "Miss").forEach(name -> writeTemplate(job, name, holes));
    tables.write(job);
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
            "return false;");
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
            "return " + AssemblyTypes.PARSER.in(job).simpleName() + ".UNKNOWN;");
    addDispatch("parse", hooks, role, data.kinds.parseHooks.all());
    writeFace(
        AssemblyTypes.PARSER, hooks, "Reads every instruction.", "Reads what some features allow.");
  }

  /** Adds the method that calls a hook by its number. */
  private void addDispatch(String name, Hooks hooks, Hooks.Role role, List<String> functions) {
    if (functions.size() > MAX_HOOKS) {
      throw MachineCode.LIMIT.thrownAbout(
          Machine.of(job).target().def(), MAX_HOOKS, "hooks in " + hooks.name.simpleName());
    }
    GeneratedMethod method =
        tables.staticMethod(role.result(), name).takes(hooks.name, "hooks").takes(INT, "hook");
    hooks.declare(method, role).code("switch (hook) {");
    method.bind(
        "arguments",
        role.parameters().stream().map(ParameterSpec::name).collect(Collectors.joining(", ")));
    for (int hook = 0; hook < functions.size(); hook++) {
      method
          .bind("number", hook)
          .bind("called", hooks.method(functions.get(hook), role))
          .code("  case ${number}: return hooks.${called}(inst, ${arguments});");
    }
    method.code("  default: throw new ${AssertionError}(hook);\n}");
  }

  private void writeFace(AssemblyTypes face, Hooks hooks, String all, String some) {
    hooks.write();
    holes.put("constructors", hooks.constructorsOf(face.in(job), tables.name, all, some));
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
