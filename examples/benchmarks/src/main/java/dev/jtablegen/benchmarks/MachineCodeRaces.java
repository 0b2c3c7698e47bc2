package dev.jtablegen.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.UnaryOperator;

/**
 * Generated decoders, encoders, printers and parsers beside LLVM's and Capstone. The two sides are
 * resources: {@code peer.cpp}, and a probe for each target.
 */
final class MachineCodeRaces {
  private static final int INSTRUCTIONS = 100_000;

  /** LLVM has names for privileged registers, and C++ that chooses some opcodes. */
  private static final double LEAST_AGREEMENT = 0.98;

  private static final HexFormat HEX = HexFormat.of();

  private enum Isa {
    RISC_V("RiscV", "riscv64", "+m,+a,+d,+c,+zifencei"),
    AARCH64("AArch64", "aarch64", "+all");

    final String target;
    final String triple;
    final String features;

    Isa(String target, String triple, String features) {
      this.target = target;
      this.triple = triple;
      this.features = features;
    }

    int sizeOf(byte first) {
      return this == RISC_V && (first & 0b11) != 0b11 ? 2 : 4;
    }
  }

  /** Where instructions come from. */
  private enum Origin {
    RANDOM("random"),
    LIBC("glibc");

    final String label;

    Origin(String label) {
      this.label = label;
    }
  }

  /** A job of {@code peer.cpp}, and the class of the probe that gives the same results. */
  private record Job(Isa isa, String peer, String probe) {}

  private final Bench bench;
  private final Jmh jmh;
  private final Map<Isa, Path> probes = new HashMap<>();

  MachineCodeRaces(Bench bench) {
    this.bench = bench;
    jmh = bench.effort().choose(new Jmh(1, 50), new Jmh(4, 250), Jmh.of(Effort.LONG));
  }

  void measure(Table table) {
    table.head("For one instruction", "Peer", "Java", "Ratio", "Allocated");
    add(table, "decode RV64GC", new Job(Isa.RISC_V, "decode", "Decode"), 10);
    add(table, "decode AArch64", new Job(Isa.AARCH64, "name", "Decode"), 5);
    add(table, "decode and print RV64GC", new Job(Isa.RISC_V, "print", "Print"), 3);
    add(
        table,
        "decode and print RV64GC, against Capstone",
        new Job(Isa.RISC_V, "capstone", "Size"),
        3);
    add(table, "encode RV64GC", new Job(Isa.RISC_V, "encode", "Encode"), 2);
    for (Origin origin : Origin.values()) {
      table.add("parse and encode RV64GC, " + origin.label, () -> assemble(origin));
    }
    table.add("the typed assembler, against shifts and ors", this::typed);
  }

  /** The classes in which {@code probe.FirstUse} makes a decoder, and decodes one word. */
  Path aarch64() throws IOException, InterruptedException {
    return probe(Isa.AARCH64);
  }

  private void add(Table table, String name, Job job, double goal) {
    for (Origin origin : Origin.values()) {
      table.add(
          name + ", " + origin.label,
          () -> {
            Path words = write(job.isa, job.probe, program(job, origin));
            List<String> printed = peer(job, words, jmh);
            Jmh.Score java = time(words);
            return row(Double.parseDouble(printed.get(INSTRUCTIONS)), java, goal, true);
          });
    }
  }

  /** The time of llvm-mc is without what it takes to start. */
  private Table.Row assemble(Origin origin) throws Exception {
    Job job = new Job(Isa.RISC_V, "print", "Print");
    UnaryOperator<String> printer = load(write(job.isa, job.probe, List.of()));
    Path text = write(job.isa, "Parse", program(job, origin).stream().map(printer).toList());
    Path empty = write(job.isa, "Empty", List.of());
    Path object = text.resolveSibling("code.o");
    List<Usage> times = bench.inTurn(() -> llvmMc(empty, object), () -> llvmMc(text, object));
    expectSame(HEX.formatHex(codeOf(object)), load(text).apply(""));
    double nanos = (times.get(1).seconds() - times.get(0).seconds()) * 1e9 / INSTRUCTIONS;
    return row(nanos, time(text), 3, false);
  }

  private Table.Row typed() throws Exception {
    List<String> words = candidates(Isa.RISC_V, Origin.RANDOM).subList(0, INSTRUCTIONS);
    Path byHand = write(Isa.RISC_V, "ByHand", words);
    Path typed = write(Isa.RISC_V, "Typed", words);
    expectSame(load(byHand).apply(""), load(typed).apply(""));
    return row(time(byHand).nanos(), time(typed), 1 / 1.5, true);
  }

  private static Table.Row row(double peer, Jmh.Score java, double goal, boolean mustNotAllocate) {
    double ratio = peer / java.nanos();
    return new Table.Row(
        "%.1f ns | %.1f ns | %.2fx | %.1f B".formatted(peer, java.nanos(), ratio, java.bytes()),
        "%.2gx%s".formatted(goal, mustNotAllocate ? ", 0 B" : ""),
        ratio >= goal && (!mustNotAllocate || java.bytes() < Jmh.NO_BYTES));
  }

  private static void expectSame(String theirs, String ours) throws IOException {
    if (!theirs.equals(ours)) {
      throw new IOException("the machine code differs");
    }
  }

  private Jmh.Score time(Path input) throws Exception {
    Jmh.Score score = jmh.run(ProbeBenchmark.class, "answer", Map.of("keys", input.toString()));
    double scale = (double) ProbeBenchmark.KEYS / INSTRUCTIONS;
    return new Jmh.Score(score.nanos() * scale, score.bytes() * scale);
  }

  /** Words for which both sides have the same result, as nearly all that both decode must. */
  private List<String> program(Job job, Origin origin) throws Exception {
    List<String> words = candidates(job.isa, origin);
    UnaryOperator<String> probe = load(write(job.isa, job.probe, List.of()));
    List<String> theirs = peer(job, write(job.isa, "Words", words), new Jmh(0, 0));
    List<String> agreed = new ArrayList<>();
    int decoded = 0;
    for (int i = 0; i < words.size() && agreed.size() < INSTRUCTIONS; i++) {
      String ours = probe.apply(words.get(i));
      if (!ours.equals("-") && !theirs.get(i).equals("-")) {
        decoded++;
        if (ours.equals(theirs.get(i))) {
          agreed.add(words.get(i));
        }
      }
    }
    if (agreed.size() < INSTRUCTIONS || agreed.size() < LEAST_AGREEMENT * decoded) {
      throw new IOException("only " + agreed.size() + " of " + decoded + " results are the same");
    }
    return agreed;
  }

  /** Cuts some code into words. Of random ones for RISC-V, over half are long. */
  private List<String> candidates(Isa isa, Origin origin) throws IOException, InterruptedException {
    byte[] code = new byte[16 * INSTRUCTIONS];
    Random random = new Random(22);
    if (origin == Origin.LIBC) {
      code = codeOf(Path.of("/usr", isa.triple + "-linux-gnu", "lib/libc.so.6"));
    } else {
      random.nextBytes(code);
    }
    List<String> words = new ArrayList<>();
    for (int at = 0, size; at + 4 <= code.length; at += size) {
      if (origin == Origin.RANDOM && isa == Isa.RISC_V && random.nextInt(3) > 0) {
        code[at] |= 0b11;
      }
      size = isa.sizeOf(code[at]);
      words.add(HEX.formatHex(code, at, at + size));
    }
    return words;
  }

  private byte[] codeOf(Path object) throws IOException, InterruptedException {
    Path code = bench.work().resolve("code.bin");
    bench.run(
        bench.llvmTblgen().resolveSibling("llvm-objcopy"), "-Obinary", "-j.text", object, code);
    return Files.readAllBytes(code);
  }

  private Usage llvmMc(Path text, Path object) throws IOException, InterruptedException {
    List<String> flags =
        List.of("-triple=" + Isa.RISC_V.triple, "-mattr=" + Isa.RISC_V.features, "-filetype=obj");
    return bench
        .run(bench.llvmTblgen().resolveSibling("llvm-mc"), flags, text, "-o", object)
        .usage();
  }

  private List<String> peer(Job job, Path words, Jmh rounds)
      throws IOException, InterruptedException {
    Path program = bench.work().resolve("peer");
    if (!Files.exists(program)) {
      Path capstone = Path.of(System.getenv().getOrDefault("CAPSTONE_PREFIX", "/usr"));
      Path source = copy("peer.cpp", program.resolveSibling("peer.cpp"));
      bench.compileCpp(source, program, Map.of("capstone", capstone));
    }
    List<?> what = List.of(job.isa.triple, job.isa.features, job.peer, words);
    return bench
        .run(program, what, rounds.rounds(), rounds.roundMillis())
        .output()
        .lines()
        .toList();
  }

  /** Writes the input of a class of the probe where {@link ProbeBenchmark} looks for it. */
  private Path write(Isa isa, String type, List<String> lines)
      throws IOException, InterruptedException {
    return Files.write(probe(isa).resolve(type), lines);
  }

  @SuppressWarnings("unchecked")
  private static UnaryOperator<String> load(Path input)
      throws IOException, ReflectiveOperationException {
    return (UnaryOperator<String>) ProbeBenchmark.probeFor(input);
  }

  private Path probe(Isa isa) throws IOException, InterruptedException {
    Path folder = probes.get(isa);
    if (folder == null) {
      folder = bench.newFolder();
      List<Object> job = new ArrayList<>(List.of("-lang=java", "-package=probe"));
      List<String> actions = new ArrayList<>(List.of("opcodes", "features", "codec"));
      if (isa == Isa.RISC_V) {
        job.add(
            bench.checkout().resolve("examples/riscv/src/main/java/com/example/riscv/RiscV.java"));
        actions.addAll(List.of("assembly", "assembler"));
      } else {
        LlvmTarget target = new LlvmTarget(bench.source(), isa.target);
        job.addAll(List.of(target.input(target.mainFile()), "-byte-order=little"));
      }
      for (String action : actions) {
        job.add(List.of("-gen-" + action, "-o", folder));
      }
      bench.run(bench.jtblgen(), job);
      Path probe = copy(isa.target + "Probe.java.txt", folder.resolve("probe/Probe.java"));
      bench.run(Bench.jdk("javac"), "-proc:none", "-cp", folder, probe);
      probes.put(isa, folder);
    }
    return folder;
  }

  private static Path copy(String resource, Path file) throws IOException {
    try (InputStream in = MachineCodeRaces.class.getResourceAsStream(resource)) {
      Files.copy(Objects.requireNonNull(in), file);
    }
    return file;
  }
}
