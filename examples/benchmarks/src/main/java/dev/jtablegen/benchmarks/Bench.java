package dev.jtablegen.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Where things are, and how programs are run and measured.
 *
 * @param source LLVM's source tree
 * @param work a temporary folder, in which every program runs
 */
record Bench(Path checkout, Path source, Path llvmTblgen, Path work, Effort effort) {
  /** What a program used, and what it printed on either stream. */
  record Run(Usage usage, String output) {}

  /** Something to measure more than once. */
  interface Trial {
    Usage run() throws IOException, InterruptedException;
  }

  Path jtblgen() {
    return checkout.resolve("jtblgen");
  }

  /** The launcher, with a folder for compiled classes that no earlier benchmark has filled. */
  List<?> jtblgenCachingIn(Path folder) {
    return List.of("env", "JTBLGEN_OPTS=-Djtablegen.classCache=" + folder, jtblgen());
  }

  /** Where LLVM's headers and library are installed. */
  Path llvmPrefix() {
    return llvmTblgen.resolveSibling("..").normalize();
  }

  static Path jdk(String program) {
    return Path.of(System.getProperty("java.home"), "bin", program);
  }

  /** A bench that repeats nothing, for runs that only check a result. */
  Bench once() {
    return new Bench(checkout, source, llvmTblgen, work, Effort.SMOKE);
  }

  Path newFolder() throws IOException {
    return Files.createTempDirectory(work, "job");
  }

  /** Runs a program, which must succeed. A collection stands for its elements. */
  Run run(Object... command) throws IOException, InterruptedException {
    Path peak = Files.createTempFile(work, "peak", "");
    ProcessBuilder builder =
        new ProcessBuilder(
                words(List.of("time", "-f", "%M", "-o", peak, List.of(command))).toList())
            .directory(work.toFile())
            .redirectErrorStream(true);
    long start = System.nanoTime();
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
    if (process.waitFor() != 0) {
      throw new IOException(command[0] + " failed:\n" + output);
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    return new Run(
        new Usage(seconds, Long.parseLong(Files.readString(peak).strip()) / 1024.0), output);
  }

  /** Links with LLVM, and with other libraries, each given with the prefix that it is under. */
  void compileCpp(Path source, Path program, Map<String, Path> others)
      throws IOException, InterruptedException {
    Map<String, Path> libraries = new TreeMap<>(others);
    libraries.put("LLVM", llvmPrefix());
    List<String> flags = new ArrayList<>();
    libraries.forEach(
        (name, prefix) -> {
          Path lib = prefix.resolve("lib");
          flags.addAll(
              List.of(
                  "-I" + prefix.resolve("include"), "-L" + lib, "-Wl,-rpath," + lib, "-l" + name));
        });
    run("c++", "-std=c++17", "-O2", "-DNDEBUG", source, flags, "-o", program);
  }

  static Stream<String> words(Object word) {
    return word instanceof Collection<?> several
        ? several.stream().flatMap(Bench::words)
        : Stream.of(word.toString());
  }

  /** Runs the trials in turn, for more rounds the quicker they are, and gives each one's median. */
  List<Usage> inTurn(Trial... trials) throws IOException, InterruptedException {
    return inTurn(1.5, trials);
  }

  /** The same, where the usual effort starts no round after some seconds. */
  List<Usage> inTurn(double seconds, Trial... trials) throws IOException, InterruptedException {
    List<List<Usage>> runs =
        Stream.of(trials).<List<Usage>>map(trial -> new ArrayList<>()).toList();
    int fewest = effort.choose(1, 1, 3);
    int most = effort.choose(1, 5, 15);
    double secondsLeft = effort.choose(0.0, seconds, 7 * seconds);
    for (int round = 0; round < fewest || (round < most && secondsLeft > 0); round++) {
      for (int i = 0; i < trials.length; i++) {
        Usage usage = trials[i].run();
        runs.get(i).add(usage);
        secondsLeft -= usage.seconds();
      }
    }
    return runs.stream().map(Usage::median).toList();
  }
}
