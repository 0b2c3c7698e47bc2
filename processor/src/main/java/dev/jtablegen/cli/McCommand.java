package dev.jtablegen.cli;

import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Language;
import dev.jtablegen.backend.host.MemoryOutput;
import dev.jtablegen.backend.host.Request;
import dev.jtablegen.compiler.GeneratedProgram;
import dev.jtablegen.compiler.cache.ClassCache;
import dev.jtablegen.driver.Driver;
import dev.jtablegen.generate.mc.McEntry;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** {@code jtblgen mc}: generates a target's assembler and disassembler in memory, and runs them. */
final class McCommand {
  static final String WORD = "mc";

  private static final String PACKAGE = "mc";

  private static final String PROCESSOR = "mcpu";
  private static final String FEATURES = "mattr";

  private static final List<String> OPTIONS = List.of(PROCESSOR, FEATURES, "byte-order", "syntax");
  private static final List<String> ACTIONS =
      List.of("gen-opcodes", "gen-features", "gen-codec", "gen-assembly");

  private final Console console;
  private final McEntry.Choices choices;
  private final Map<String, String> options = new HashMap<>();
  private final Inquiry inquiry;

  /** Takes the arguments after the word. */
  McCommand(Console console, List<CliArgument> arguments) {
    this.console = console;
    List<CliArgument> common = new ArrayList<>(arguments);
    for (String name : OPTIONS) {
      for (String value : CliArgument.take(name, common)) {
        options.merge(name, value, (old, more) -> name.equals(FEATURES) ? old + "," + more : more);
      }
    }
    choices =
        new McEntry.Choices(
            CliArgument.takeSwitch("disassemble", common),
            !CliArgument.takeSwitch("no-aliases", common),
            CliArgument.takeSwitch("compress", common),
            options.containsKey(PROCESSOR) || options.containsKey(FEATURES));
    inquiry = new Inquiry(console, WORD, common);
    if (inquiry.words.size() != 1 || inquiry.words.get(0).equals("-")) {
      throw CliProblem.MISSING_FLAG.refuse(WORD, "one .td or .java file");
    }
  }

  /** Returns the exit status. */
  int run() throws IOException {
    Driver driver = new Driver(inquiry.line.settings());
    Optional<Class<?>> entry;
    try {
      entry = build(driver);
    } finally {
      driver.messages().forEach(console::show);
    }
    if (inquiry.line.isOn(RunFlag.TIME_PHASES)) {
      driver.timings().forEach(console::show);
    }
    if (entry.isEmpty()) {
      return 1;
    }
    String processor = options.getOrDefault(PROCESSOR, "");
    String features = options.getOrDefault(FEATURES, "");
    McDialogue dialogue = new McDialogue(console, entry.get(), processor, features);
    return dialogue.translateAll(choices.disassembles()) ? 0 : 1;
  }

  private Optional<Class<?>> build(Driver driver) throws IOException {

    List<Backend> backends = new ArrayList<>();
    ACTIONS.forEach(action -> backends.add(inquiry.line.backends.require(action)));
    backends.add(new McEntry(choices));
    List<Request> requests = new ArrayList<>();
    List<MemoryOutput> outputs = new ArrayList<>();
    for (Backend backend : backends) {
      MemoryOutput output = new MemoryOutput();
      outputs.add(output);
      requests.add(new Request(backend, Language.JAVA, PACKAGE, options, output));
    }
    if (driver.run(inquiry.line.open(inquiry.words.get(0)), requests, false).isEmpty()) {
      return Optional.empty();
    }
    Map<String, String> files = new HashMap<>();
    outputs.forEach(output -> files.putAll(output.files()));
    return driver
        .perform(
            "javac",
            () ->
                GeneratedProgram.load(
                    PACKAGE + "." + McEntry.NAME, files, cache(), driver.diagnostics()))
        .flatMap(loaded -> loaded);
  }

  /** Each mode has classes of its own, so that changing between them compiles nothing. */
  private @Nullable ClassCache cache() {
    ClassCache cache = console.cache();
    Path input = console.path(inquiry.words.get(0)).toAbsolutePath();
    return cache == null
        ? null
        : cache.about(
            input,
            choices.disassembles(),
            choices.printsAliases(),
            choices.shrinks(),
            new TreeSet<>(options.keySet()));
  }
}
