package dev.jtablegen.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.jtablegen.compiler.cache.ClassCache;
import dev.jtablegen.compiler.cache.Snapshot;
import dev.jtablegen.compiler.cache.Unit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A run with the cache of compiled classes does exactly what a run without it does. */
class ClassCacheTest {
  private static final String MARK = "# ";
  private static final String MAIN =
      """
      import dev.jtablegen.*;
      import q.*;
      @TableGen%s class Main implements Description {
        public void describe(Scope td) {
          td.dump("" + %s);
        }
      }
      """;

  /** The versions of each file. The first ones compile together, and an empty one is no file. */
  private static final Map<String, List<String>> VERSIONS =
      new TreeMap<>(
          Map.of(
              "p/Main",
              List.of(
                  MAIN.formatted("", "A.X + B.Y + Sub.Z + Sub.make().f(1) + Far.name()"),
                  MAIN.formatted("", "Sub.Z + Sub.make().f(2) + Far.name() + B.Y + A.X"),
                  MAIN.formatted("", "Sub.make().f(3) + A.X")),
              "p/A",
              List.of(
                  "class A { static final int X = 1; }",
                  "class A { static final int X = 2; }",
                  "class A { static final int X = B.Y - 1; }",
                  "class A { static int X = 3; }",
                  "class A { static final long X = 1; } class Far {}"),
              "p/B",
              List.of(
                  "class B { static final int Y = \\u0041.X + 1; }",
                  "class B { static final int Y = 7; }"),
              "p/Base",
              List.of(
                  "class Base { static final int Z = 4; static Made make() { return new Made(); } }",
                  "class Base { static final int Z = B.Y; static Made make() { return new Made(); } }"),
              "p/Sub",
              List.of(
                  "class Sub extends Base {}",
                  "class Sub extends Base { static final String Z = \"hides\"; }",
                  "class Sub extends Base { private int Z; }"),
              "p/Made",
              List.of("class Made extends Top {}", "class Made extends Top { int f; }"),
              "p/Top",
              List.of(
                  "class Top { String f(long n) { return \"long\"; } }",
                  "class Top { String f(long n) { return \"long\"; } int f(int n) { return n; } }",
                  "class Top { String f(long n) { throw new Error(); } }",
                  "class Top { String f(long n) { dev.jtablegen.Td.list(1); return \"\"; } }"),
              "p/Far",
              List.of("", "class Far { static String name() { return \"near\"; } }"),
              "q/Far",
              List.of(
                  "public class Far { public static String name() { return \"far\"; } }",
                  "public class Far { public static int name() { return 5; } }")));

  @TempDir Path root;
  @TempDir Path kept;
  private ClassCache cache;

  @BeforeEach
  void writeFirstVersions() throws IOException {
    cache = new ClassCache(kept);
    for (String name : VERSIONS.keySet()) {
      write(name, 0);
    }
  }

  private void write(String name, int version) throws IOException {
    write(name, VERSIONS.get(name).get(version));
  }

  private Path write(String name, String text) throws IOException {
    Path file = root.resolve(name + ".java");
    Files.createDirectories(file.getParent());
    Files.deleteIfExists(file);
    String header = "package " + name.charAt(0) + ";\n";
    return text.isEmpty() ? file : Files.writeString(file, header + text);
  }

  private Jtblgen cached() {
    return Jtblgen.cached(cache, "", root.resolve("p/Main.java"));
  }

  /** Returns the messages, after comparing them and the dependencies with an uncached run's. */
  private String runBothWays(Object... flags) throws IOException {
    Path rule = Files.writeString(root.resolve("rule"), "");
    List<Object> line = new ArrayList<>(List.of(flags));
    line.addAll(List.of(root.resolve("p/Main.java"), "-o", root.resolve("out"), "-d", rule));
    Jtblgen with = Jtblgen.cached(cache, "", line.toArray());
    String dependencies = Files.readString(rule);
    assertThat(with).isEqualTo(Jtblgen.run(line.toArray()));
    assertThat(dependencies).isEqualTo(Files.readString(rule));
    return with.err();
  }

  /** {@code -Dedits=N} makes it search longer. */
  @Test
  void randomEditsNeverSeeAStaleClass() throws IOException {
    Random random = new Random(1);
    List<String> names = List.copyOf(VERSIONS.keySet());
    for (int left = Integer.getInteger("edits", 20); left > 0; left--) {
      String name = names.get(random.nextInt(names.size()));
      write(name, random.nextInt(VERSIONS.get(name).size()));
      if (runBothWays().contains("error")) {
        write(name, 0);
      }
    }
  }

  @Test
  void onlyWhatAnEditCanAffectIsCompiled() throws IOException {
    assertThat(runBothWays()).contains("124longfar");
    assertThat(compiledAfter("p/Top", "class Top { String f(long n) { return \"\"; } }"))
        .containsExactly("p.Top");
    assertThat(compiledAfter("p/A", "class A { static final int X = 1, NEW = 2; }"))
        .containsExactly("p.A");
    assertThat(compiledAfter("p/A", VERSIONS.get("p/A").get(1)))
        .containsExactly("p.A", "p.B", "p.Main");
    assertThat(compiledAfter("p/Top", VERSIONS.get("p/Top").get(1)))
        .containsExactly("p.Top", "p.Made", "p.Base", "p.Sub", "p.Main");
    assertThat(compiledAfter("p/Unused", "no Java")).isEmpty();
  }

  /** Marks each kept unit with a further word, which a new one lacks. */
  private List<String> compiledAfter(String name, String text) throws IOException {
    ClassCache entry = cache.about(root, List.of()).about(List.of("p.Main"));
    Snapshot before = entry.load().orElseThrow();
    before.units().replaceAll((unit, old) -> mark(old));
    entry.store(before);
    write(name, text);
    runBothWays();
    return entry.load().orElseThrow().units().values().stream()
        .filter(unit -> !unit.words().endsWith(MARK))
        .map(Unit::name)
        .toList();
  }

  private static Unit mark(Unit unit) {
    return new Unit(
        unit.name(),
        unit.code(),
        unit.classes(),
        unit.guarded(),
        unit.words() + MARK,
        unit.uses(),
        unit.exposes(),
        unit.derivesConstants());
  }

  @Test
  void constantsThatBecomeACycleAreNoLongerInlined() throws IOException {
    assertThat(runBothWays()).contains("124");
    write("p/A", 2);
    assertThat(runBothWays()).doesNotContain("124long");
  }

  @Test
  void aNewFileShadowsAnImportedClass() throws IOException {
    write("p/Sub", "class Sub extends Base { q.Far stillUsed; }");
    assertThat(runBothWays()).contains("longfar");
    write("p/Far", 1);
    assertThat(runBothWays()).contains("longnear");
  }

  @Test
  void aChangedLibraryIsSeen(@TempDir Path library) throws IOException {
    write("p/Main", MAIN.formatted("", "Far.N"));
    for (String value : List.of("one", "two")) {
      Path source = write("q/Far", "public interface Far { String N = \"" + value + "\"; }");
      ToolProvider.getSystemJavaCompiler()
          .run(null, null, null, "-proc:none", "-d", library.toString(), source.toString());
      Files.delete(source);
      assertThat(runBothWays("-cp", library)).contains(value);
      assertThat(runBothWays("-cp", library)).contains(value);
    }
    write("p/Main", MAIN.formatted("", "\"none\""));
    assertThat(runBothWays("-cp", library)).contains("none");
  }

  @Test
  void changedBindingsAreSeen() throws IOException {
    write(
        "p/Main",
        MAIN.formatted("(imports = @Import(value = \"a.td\", bindings = \"In\"))", "In.D"));
    Files.writeString(root.resolve("p/a.td"), "def D;");
    assertThat(runBothWays()).doesNotContain("error");
    Files.writeString(root.resolve("p/a.td"), "def E;");
    assertThat(runBothWays()).contains("cannot find symbol");
  }

  @Test
  void mcFollowsAnEditOfTheDescription() throws IOException {
    for (String bits : List.of("0001", "0010")) {
      String target =
          "dev.jtablegen.target.Target.of(td, \"T\").instruction(\"NOP\")"
              + ".assembly(\"nop\").encoding(\"0000 %s\")".formatted(bits);
      Path main = write("p/Main", MAIN.replace("td.dump(\"\" + %s)", target).formatted(""));
      assertThat(Jtblgen.cached(cache, "nop", "mc", main).out())
          .isEqualTo("0x0" + Integer.parseInt(bits, 2) + "\tNOP\tnop\n");
    }
    assertWithMessage("the description and the generated code").that(keptFiles()).hasSize(2);
  }

  @Test
  void aDamagedFileIsReplaced() throws IOException {
    Jtblgen first = cached();
    Path file = keptFiles().get(0);
    byte[] whole = Files.readAllBytes(file);
    byte[] flipped = whole.clone();
    flipped[whole.length / 2] ^= 1;
    for (byte[] damaged : List.of(new byte[0], Arrays.copyOf(whole, 999), flipped)) {
      Files.write(file, damaged);
      assertThat(cached()).isEqualTo(first);
      assertWithMessage("replaced").that(Files.readAllBytes(file)).isNotEqualTo(damaged);
    }
  }

  @Test
  void runsShareItAtOnce() throws IOException {
    assertThat(IntStream.range(0, 4).parallel().mapToObj(run -> cached()).distinct().toList())
        .containsExactly(cached());
    assertThat(keptFiles()).hasSize(1);
  }

  @Test
  void aFolderThatCannotBeMadeIsNoError() throws IOException {
    cache = new ClassCache(root.resolve("p/A.java/below"));
    assertThat(runBothWays()).contains("124longfar");
  }

  @Test
  void whatWasUsedLongestAgoGoesPastTheLimit() throws IOException {
    cached();
    Path old = keptFiles().get(0);
    assertThat(old.toFile().setLastModified(0)).isTrue();
    cache = new ClassCache(kept, Files.size(old) * 3 / 2, "another program");
    cached();
    assertThat(keptFiles()).hasSize(1);
    assertThat(keptFiles()).doesNotContain(old);
  }

  private List<Path> keptFiles() throws IOException {
    try (Stream<Path> files = Files.list(kept)) {
      return files.toList();
    }
  }
}
