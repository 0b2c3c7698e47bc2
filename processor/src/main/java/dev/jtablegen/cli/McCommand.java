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
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** {@code jtblgen mc}: generates a target's assembler and disassembler in memory, and runs them. */
final class McCommand {
  static final String WORD = "mc";

  private static final String PACKAGE = "mc";
  private static final String DISASSEMBLE = "disassemble";
  private static final String NO_ALIASES = "no-aliases";
  private static final String COMPRESS = "compress";
  private static final String PROCESSOR = "mcpu";
  private static final String FEATURES = "mattr";
  private static final List<String> SWITCHES = List.of(DISASSEMBLE, NO_ALIASES, COMPRESS);
  private static final List<String> OPTIONS = List.of(PROCESSOR, FEATURES, "byte-order", "syntax");
  private static final List<String> ACTIONS =
      List.of("gen-opcodes", "gen-features", "gen-codec", "gen-assembly");

  private final Console console;
  private final Set<String> switches = new HashSet<>();
  private final Map<String, String> options = new HashMap<>();
  private final Inquiry inquiry;

  /** Takes the arguments after the word. */
  McCommand(Console console, List<CliArgument> arguments) {
    this.console = console;
    List<CliArgument> common = new ArrayList<>();
    Deque<CliArgument> rest = new ArrayDeque<>(arguments);
    while (!rest.isEmpty()) {
      CliArgument argument = rest.remove();
      String name = argument.name();
      if (SWITCHES.contains(name) && argument.value() == null) {
        switches.add(name);
      } else if (name.equals(FEATURES)) {
        options.merge(name, argument.valueOrNext(rest), (earlier, more) -> earlier + "," + more);
      } else if (OPTIONS.contains(name)) {
        options.put(name, argument.valueOrNext(rest));
      } else {
        common.add(argument);
      }
    }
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
    return dialogue.translateAll(switches.contains(DISASSEMBLE)) ? 0 : 1;
  }

  private Optional<Class<?>> build(Driver driver) throws IOException {
    boolean namesFeatures = options.containsKey(PROCESSOR) || options.containsKey(FEATURES);
    List<Backend> backends = new ArrayList<>();
    ACTIONS.forEach(action -> backends.add(inquiry.line.backends.require(action)));
    backends.add(
        new McEntry(
            new McEntry.Choices(
                switches.contains(DISASSEMBLE),
                !switches.contains(NO_ALIASES),
                switches.contains(COMPRESS),
                namesFeatures)));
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
        : cache.about(input, new TreeSet<>(switches), new TreeSet<>(options.keySet()));
  }
}
