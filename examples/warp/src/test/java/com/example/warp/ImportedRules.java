package com.example.warp;

import com.example.ir.Inst;
import com.example.warp.ir.Program;
import dev.jtablegen.Descriptions;
import dev.jtablegen.model.RecordSet;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * A combiner of LLVM's, generated as Java and compiled against Warp's IR. Its C++ has no
 * counterpart here, so every condition fails, the subtarget has no features, and rules that have
 * code but no condition are off.
 */
public final class ImportedRules {
  private static final Pattern HOOK = Pattern.compile("protected abstract (\\w+)( [^;]*);");

  /** A program together with the imported combiner that works on it. */
  public abstract static class Host extends Program {
    protected Host() {}

    public abstract int combine(Inst inst);

    public abstract boolean run();

    public abstract void enableOnly(String selection);
  }

  private final Class<? extends Host> host;
  private final List<PlainRule> rules;

  /**
   * Imports the combiner of this name from a file whose def of {@code Target} is {@code target}.
   */
  public ImportedRules(
      Path file, List<Path> includePath, String target, String combiner, Path folder)
      throws Exception {
    generate(file, includePath, combiner, folder);
    Path sources = folder.resolve("imported");
    Files.writeString(
        sources.resolve("Glue.java"),
        glue(target, combiner, Files.readString(sources.resolve(combiner + ".java"))));
    List<String> javac =
        new ArrayList<>(
            List.of(
                "-proc:none",
                "-cp",
                System.getProperty("java.class.path"),
                "-d",
                folder.toString()));
    try (Stream<Path> files = Files.list(sources)) {
      files.map(Path::toString).filter(source -> source.endsWith(".java")).forEach(javac::add);
    }
    check(
        ToolProvider.getSystemJavaCompiler().run(null, null, null, javac.toArray(String[]::new)),
        "javac");
    ClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, Host.class.getClassLoader());
    host = loader.loadClass("imported.Glue").asSubclass(Host.class);

    Map<String, Integer> opcodes = new HashMap<>();
    for (java.lang.reflect.Field constant :
        loader.loadClass("imported." + target + "Opcodes").getFields()) {
      opcodes.put(constant.getName(), constant.getInt(null));
    }
    RecordSet records =
        Descriptions.evaluate(td -> td.include(file.toString()), includePath.toArray(Path[]::new));
    rules =
        PlainRule.of(records, combiner, opcodes::get).stream()
            .filter(rule -> rule.isPure() || !rule.conditions().isEmpty())
            .toList();
  }

  /** The alternatives of the rules that are on. */
  public List<PlainRule> rules() {
    return rules;
  }

  public Host newProgram() throws ReflectiveOperationException {
    Host program = host.getConstructor().newInstance();
    program.enableOnly(rules.stream().map(PlainRule::name).collect(Collectors.joining(",")));
    return program;
  }

  private static void generate(Path file, List<Path> includePath, String combiner, Path folder)
      throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                "dev.jtablegen.cli.Main",
                file.toString()));
    includePath.forEach(path -> command.add("-I" + path));
    command.add("-no-warn=shadowed-rule");
    List<String> asJava = List.of("-lang=java", "-package=imported", "-o", folder.toString());
    command.addAll(List.of("-gen-global-isel-combiner", "-combiners=" + combiner));
    command.addAll(asJava);
    command.add("-gen-opcodes");
    command.addAll(asJava);
    check(
        new ProcessBuilder(command)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start()
            .waitFor(),
        "jtblgen");
  }

  private static String glue(String target, String combiner, String source) {
    String hooks =
        HOOK.matcher(source)
            .results()
            .map(
                hook ->
                    "protected "
                        + hook.group(1)
                        + hook.group(2)
                        + (hook.group(1).equals("void") ? " {}" : " { return false; }"))
            .collect(Collectors.joining("\n"));
    String features = source.contains("Features features") ? ", " + target + "Features.of()" : "";
    return """
        package imported;

        import com.example.ir.*;
        import java.math.BigInteger;
        import java.util.List;

        public final class Glue extends com.example.warp.ImportedRules.Host implements %1$sIr<Inst, Value> {
          private final Stub<Inst, Value> combiner = new Stub<>(this);

          public int combine(Inst inst) { return combiner.combine(inst); }
          public boolean run() { return combiner.run(); }
          public void enableOnly(String selection) { combiner.enableOnly(selection); }

          private static final class Stub<I, V> extends %2$s<I, V> {
            Stub(%1$sIr<I, V> ir) { super(ir%4$s); }
            %3$s
          }
        }
        """
        .formatted(target, combiner, hooks, features);
  }

  private static void check(int status, String tool) {
    if (status != 0) {
      throw new IllegalStateException(tool + " failed");
    }
  }
}
