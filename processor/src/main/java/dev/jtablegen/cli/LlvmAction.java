package dev.jtablegen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.driver.Settings;
import dev.jtablegen.td.TdPrinter;
import dev.jtablegen.td.TdText;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An action that is left to the user's llvm-tblgen, which gets the description as {@code .td}. */
final class LlvmAction implements Backend {
  private static final String TOOL = "llvm-tblgen";
  private static final String VERSION = "21";

  /** The actions of llvm-tblgen 21 that have no backend here. */
  static final List<String> ACTIONS =
      List.of(
          "gen-arm-target-def",
          "gen-asm-matcher",
          "gen-asm-writer",
          "gen-attrs",
          "gen-automata",
          "gen-callingconv",
          "gen-compress-inst-emitter",
          "gen-ctags",
          "gen-dag-isel",
          "gen-dfa-packetizer",
          "gen-directive-decl",
          "gen-directive-impl",
          "gen-disassembler",
          "gen-dxil-operation",
          "gen-emitter",
          "gen-exegesis",
          "gen-fast-isel",
          "gen-global-isel",
          "gen-instr-docs",
          "gen-instr-info",
          "gen-macro-fusion-pred",
          "gen-opt-parser-defs",
          "gen-opt-rst",
          "gen-pseudo-lowering",
          "gen-riscv-target-def",
          "gen-runtime-libcalls",
          "gen-sd-node-info",
          "gen-subtarget",
          "gen-target-features",
          "gen-vt",
          "gen-x86-fold-tables",
          "gen-x86-instr-mapping",
          "gen-x86-mnemonic-tables",
          "print-enums");

  /** Their options whose value may be the next word. */
  private static final Set<String> VALUED_OPTIONS =
      Set.of(
          "asmparsernum",
          "asmwriternum",
          "class",
          "gisel-coverage-file",
          "match-prefix",
          "sdnode-namespace",
          "suppress-per-hwmode-duplicates");

  /** Their switches. Any other flag is passed on too if it follows the action. */
  private static final Set<String> SWITCHES =
      Set.of(
          "instr-info-expand-mi-operand-info",
          "instrument-coverage",
          "instrument-gisel-coverage",
          "large-decoder-table",
          "omit-comments",
          "optimize-match-table",
          "use-fn-table-in-decode-to-mcinst",
          "warn-on-skipped-nodes",
          "warn-on-skipped-patterns");

  private final String action;
  private final Optional<String> tool;

  private final List<String> flags = new ArrayList<>();

  LlvmAction(String action, Optional<String> tool) {
    this.action = action;
    this.tool = tool;
  }

  /**
   * A tool that the user names may be a newer one, or Clang's or MLIR's, with actions of its own.
   */
  static boolean isAction(String name, Optional<String> tool) {
    return ACTIONS.contains(name) || (tool.isPresent() && name.startsWith("gen-"));
  }

  static boolean isOption(String name) {
    return takesValue(name) || SWITCHES.contains(name);
  }

  static boolean takesValue(String name) {
    return VALUED_OPTIONS.contains(name);
  }

  void pass(String flag) {
    flags.add(flag);
  }

  /** Passes on the include path and macros, which a Java input may have added to. */
  void pass(Settings settings) {
    settings.includePath().stream()
        .map(Path::toString)
        .filter(folder -> !folder.isEmpty())
        .forEach(folder -> flags.addAll(List.of("-I", folder)));
    settings.macros().stream().distinct().forEach(macro -> flags.add("-D" + macro));
  }

  @Override
  public String action() {
    return action;
  }

  @Override
  public String summary() {
    return "Run " + TOOL;
  }

  @Override
  public boolean readsDescription() {
    return true;
  }

  @Override
  public void run(Job job) {
    String program =
        tool.or(LlvmAction::onPath).orElseThrow(() -> CliProblem.LLVM_TBLGEN_NEEDED.refuse(action));
    try (TemporaryFolder folder = new TemporaryFolder()) {
      runIn(folder.path(), program, job);
    } catch (IOException e) {
      throw CliProblem.LLVM_TBLGEN_FAILED.refuse(program, String.valueOf(e.getMessage()));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw CliProblem.INTERRUPTED.refuse();
    }
  }

  private void runIn(Path folder, String program, Job job)
      throws IOException, InterruptedException {
    String input = job.inputFile();
    List<Location> origins = List.of();
    if (!input.endsWith(".td") || !new File(input).isFile()) {
      // Some backends print the name of their input.
      input =
          folder.resolve(new File(input).getName().replaceFirst("\\.java$", "") + ".td").toString();
      TdText exported = TdPrinter.print(job.description(), job.records());
      Files.writeString(Path.of(input), exported.text());
      origins = exported.origins();
    }
    Path output = folder.resolve("output");
    Process process =
        new ProcessBuilder(command(program, job, input, output)).redirectErrorStream(true).start();
    Thread stopper = new Thread(process::destroy);
    Runtime.getRuntime().addShutdownHook(stopper);
    process.getOutputStream().close();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    int status = process.waitFor();
    Runtime.getRuntime().removeShutdownHook(stopper);
    new LlvmMessages(input, origins).report(printed, status, program, job.diagnostics());
    if (status == 0) {
      job.text().append(Files.readAllBytes(output));
    } else if (tool.isEmpty()) {
      noteVersion(program, job);
    }
  }

  /** Systems often have an older llvm-tblgen on the path, whose errors then make no sense. */
  private static void noteVersion(String program, Job job) throws IOException {
    Process process = new ProcessBuilder(program, "--version").redirectErrorStream(true).start();
    process.getOutputStream().close();
    Matcher version =
        Pattern.compile("LLVM version (\\d+)")
            .matcher(new String(process.getInputStream().readAllBytes(), UTF_8));
    if (version.find() && !version.group(1).equals(VERSION)) {
      job.diagnostics()
          .report(
              CliProblem.LLVM_TBLGEN_VERSION.at(
                  Location.NOWHERE, program, version.group(1), VERSION));
    }
  }

  private List<String> command(String program, Job job, String input, Path output) {
    List<String> command = new ArrayList<>(List.of(program, "-" + action, "-o", output.toString()));
    // Our own evaluation has already given that warning, at the right place.
    command.add("-no-warn-on-unused-template-args");
    job.option(Flag.LONG_STRING_LITERALS.spelling)
        .ifPresent(value -> command.add("-long-string-literals=" + value));

    command.addAll(flags);
    command.add(input);
    return command;
  }

  private static Optional<String> onPath() {
    for (String folder : System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1)) {
      for (String name : List.of(TOOL, TOOL + ".exe", TOOL + "-" + VERSION)) {
        File file = new File(folder, name);
        if (!folder.isEmpty() && file.isFile() && file.canExecute()) {
          return Optional.of(file.getPath());
        }
      }
    }
    return Optional.empty();
  }
}
