package dev.jtablegen.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Works on the real headers of each release, and compares with that release's llvm-tblgen. */
@Tag("external")
final class OtherReleasesTest {
  private static final String TARGET =
      """
      include "llvm/Target/Target.td"
      include "llvm/Target/GlobalISel/Combine.td"
      def R0 : Register<"r0"> { let Namespace = "T"; }
      def GPR : RegisterClass<"T", [i32], 32, (add R0)>;
      def Bank : RegisterBank<"Main", [GPR]>;
      def NEG : Instruction {
        let Namespace = "T";
        let OutOperandList = (outs GPR:$d);
        let InOperandList = (ins GPR:$s);
        let hasSideEffects = 0;
      }
      #ifdef LLVM22
      defm : RemapAllTargetPseudoPointerOperands<GPR>;
      #endif
      def Instructions : InstrInfo;
      def T : Target { let InstructionSet = Instructions; }
      def twice : GICombineRule<(defs root:$d), (match (G_MUL $d, $x, 2)), (apply (G_ADD $d, $x, $x))>;
      def Small : GICombiner<"SmallImpl", [twice]>;
      def All : GICombiner<"AllImpl", [all_combines]>;
      """;

  @TempDir Path folder;

  /** LLVM 21 and 22 are required; the older ones are tested where they are installed. */
  static IntStream releases() {
    return IntStream.rangeClosed(19, 22)
        .filter(release -> release >= 21 || System.getenv(variable(release)) != null);
  }

  @ParameterizedTest
  @MethodSource("releases")
  void javaHasTheNumbersOfTheCpp(int release) throws Exception {
    List<String> arguments = arguments(release);
    for (String action : List.of("opcodes", "intrinsic-enums", "register-info", "register-bank")) {
      arguments.addAll(List.of("-gen-" + action, "-lang=java", "-package=p", "-o", "" + folder));
    }
    arguments.addAll(List.of("-gen-global-isel-combiner", "-lang=java", "-package=p"));
    arguments.addAll(List.of("-o", "" + folder));
    arguments.add("-check-predicates");
    // In each release, earlier rules of all_combines leave nothing to add_sub_reg.
    assertThat(Jtblgen.run(arguments.toArray()).tags()).containsExactly("shadowed-rule");
    Stream<String> sources =
        Stream.of(folder.resolve("p").toFile().listFiles())
            .map(File::getPath)
            .filter(name -> name.endsWith(".java"));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(
                    null,
                    null,
                    null,
                    Stream.concat(Stream.of("-proc:none"), sources).toArray(String[]::new)))
        .isEqualTo(0);

    String opcodes = llvm(release, "-gen-instr-info").split("INSTRUCTION_LIST_END", 2)[0];
    Map<String, Integer> expected = numbers(opcodes, "(?m)^ +(\\w+)\\s+= (\\d+),");
    assertThat(expected).containsKey("NEG");
    assertThat(constants("TOpcodes")).containsAtLeastEntriesIn(expected);

    String ids = llvm(release, "-gen-intrinsic-enums", "-intrinsic-prefix=xcore");
    Map<String, Integer> first = numbers(ids, "(xcore_\\w+) = (\\d+),");
    assertThat(first).hasSize(1);
    assertThat(constants("Intrinsics")).containsAtLeastEntriesIn(first);
  }

  @ParameterizedTest
  @MethodSource("releases")
  void cppIsThatOfTheRelease(int release) throws Exception {
    Path ours = Files.createDirectory(folder.resolve("ours"));
    Path theirs = Files.createDirectory(folder.resolve("theirs"));
    List<String> arguments = arguments(release);
    arguments.add("--llvm-tblgen=" + program(release));
    for (String action : List.of("gen-register-info", "gen-register-bank", "gen-intrinsic-impl")) {
      arguments.addAll(List.of("-" + action, "-o", ours + "/" + action + ".inc"));
      llvm(release, "-" + action, "-o", theirs + "/" + action + ".inc");
    }
    assertThat(Jtblgen.run(arguments.toArray()).status()).isEqualTo(0);
    assertThat(ours.toFile().list()).asList().containsExactlyElementsIn(theirs.toFile().list());
    for (File file : theirs.toFile().listFiles()) {
      assertWithMessage(file.getName())
          .that(Files.mismatch(ours.resolve(file.getName()), file.toPath()))
          .isEqualTo(-1);
    }
  }

  @ParameterizedTest
  @MethodSource("releases")
  void recognisesHeadersThatStateNoRelease(int release) throws IOException {
    Path copy = copyOfHeaders(release);
    String other = program(release == 22 ? 21 : 22);
    Jtblgen run = Jtblgen.run("--llvm-tblgen", other, "-I", copy, input(), "-gen-callingconv");
    assertThat(run.tags()).containsExactly("llvm-tblgen-version");
    assertThat(run.err()).contains(" are LLVM " + release + "'s;");
  }

  @Test
  void aForkKeepsOurCppUntilItChangesWhatThatDependsOn() throws IOException {
    Path fork = copyOfHeaders(21);
    Object[] arguments = {"--llvm-tblgen=absent", "-I", fork, input(), "-gen-intrinsic-enums"};
    append(fork.resolve("llvm/IR/Intrinsics.td"), "def int_forked : Intrinsic<[], [], []>;");
    assertThat(Jtblgen.run(arguments).out()).contains("llvm.forked");
    append(fork.resolve("llvm/Target/GenericOpcodes.td"), "def G_FORKED : GenericInstruction;");
    assertThat(Jtblgen.run(arguments).tags()).containsExactly("llvm-tblgen-failed");
  }

  @Test
  void saysWhenTheOpcodesCannotBeKnown() throws IOException {
    Path copy = copyOfHeaders(22);
    Files.delete(copy.resolve("llvm/Support/TargetOpcodes.def"));
    Jtblgen run =
        Jtblgen.run("-I", copy, input(), "-gen-opcodes", "-lang=java", "-package=p", "-o", folder);
    assertThat(run.tags()).containsExactly("unknown-opcodes");
  }

  private static String variable(int release) {
    return release == 21 ? "LLVM_PREFIX" : "LLVM" + release + "_PREFIX";
  }

  private static Path headers(int release) {
    return Path.of(System.getenv(variable(release)), "include");
  }

  private static String program(int release) {
    return System.getenv(variable(release)) + "/bin/llvm-tblgen";
  }

  private Path input() throws IOException {
    return Files.writeString(folder.resolve("T.td"), TARGET);
  }

  private List<String> arguments(int release) throws IOException {
    return new ArrayList<>(List.of("-I" + headers(release), "-DLLVM" + release, "" + input()));
  }

  private String llvm(int release, String... flags) throws IOException, InterruptedException {
    List<String> command = arguments(release);
    command.add(0, program(release));
    command.addAll(List.of(flags));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertWithMessage(printed).that(process.waitFor()).isEqualTo(0);
    return printed;
  }

  private Map<String, Integer> constants(String type) throws IOException {
    return numbers(Files.readString(folder.resolve("p/" + type + ".java")), "(\\w+) = (\\d+)[;,]");
  }

  private static Map<String, Integer> numbers(String text, String definition) {
    Map<String, Integer> numbers = new TreeMap<>();
    Pattern.compile(definition)
        .matcher(text)
        .results()
        .forEach(
            m -> numbers.put(m.group(1).toUpperCase(Locale.ROOT), Integer.valueOf(m.group(2))));
    return numbers;
  }

  private Path copyOfHeaders(int release) throws IOException {
    Path original = headers(release);
    Path copy = folder.resolve("include");
    try (Stream<Path> files = Files.walk(original.resolve("llvm"))) {
      for (Path file : files.filter(f -> f.toString().matches(".*\\.(td|def)")).toList()) {
        Path to = copy.resolve(original.relativize(file));
        Files.createDirectories(to.getParent());
        Files.copy(file, to);
      }
    }
    return copy;
  }

  private static void append(Path file, String text) throws IOException {
    Files.writeString(file, Files.readString(file) + text + "\n");
  }
}
