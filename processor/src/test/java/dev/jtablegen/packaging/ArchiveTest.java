package dev.jtablegen.packaging;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@Tag("external")
@ExtendWith(Release.Shared.class)
class ArchiveTest {
  private static final String RECORDS =
      "------------- Classes -----------------\n------------- Defs -----------------\ndef A {\n}\n";

  @TempDir Path folder;

  @Test
  void theJarRunsOnItsOwn(Release release) throws Exception {
    Path jar = release.home().resolve("lib/jtblgen.jar");
    assertThat(new Tool(folder, "java", "-jar", jar, "--version").succeed().out())
        .startsWith("JTableGen " + Release.VERSION);
  }

  @Test
  void theScriptRunsThroughALinkInAnyLocale(Release release) throws Exception {
    Files.createSymbolicLink(folder.resolve("link"), release.home().resolve("bin/jtblgen"));
    String script =
        "name=$(printf 'caf\\303\\251.td'); echo 'def A;' >$name; ./link $name; rm $name";
    assertThat(release.tool(folder, "sh", "-ec", script).with("LC_ALL", "C").run())
        .isEqualTo(new Tool.Outcome(0, RECORDS, ""));
  }

  @Test
  void classesComeFromAnArchiveThatIsSafeToLose(Release release) throws Exception {
    // The shared copy is under a name with a space, from which JDK 17 archives nothing.
    new Tool(folder, "cp", "-R", release.home(), "home").succeed();
    Files.writeString(folder.resolve("a.td"), "def A;");
    Tool jtblgen =
        new Tool(folder, "home/bin/jtblgen", "a.td")
            .with("JTBLGEN_CACHE", "cache")
            .with("JTBLGEN_OPTS", "-Xmx32m -Xlog:class+load:file=loaded");
    jtblgen.succeed();
    Path archive = classDataArchive();
    Files.delete(archive);
    Files.writeString(archive, "damaged");
    assertThat(jtblgen.run()).isEqualTo(new Tool.Outcome(0, RECORDS, ""));
    Files.delete(archive);
    assertThat(jtblgen.run()).isEqualTo(new Tool.Outcome(0, RECORDS, ""));
    List<String> loaded = Files.readAllLines(folder.resolve("loaded"));
    assertThat(
            loaded.stream()
                .filter(line -> line.contains(".eval.Evaluator "))
                .findAny()
                .orElseThrow())
        .endsWith("shared objects file");
    assertThat(
            loaded.stream()
                .filter(line -> line.matches(".*(javapoet|logicng|\\.javac)\\..*"))
                .toList())
        .isEmpty();
  }

  @Test
  void theUsersCollectorWins(Release release) throws Exception {
    Path input = Files.writeString(folder.resolve("a.td"), "def A;");
    Tool jtblgen =
        new Tool(folder, release.home().resolve("bin/jtblgen"), input)
            .with("JTBLGEN_CACHE", input.resolve("impossible"));
    assertThat(jtblgen.with("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC").succeed().out())
        .isEqualTo(RECORDS);
  }

  private Path classDataArchive() throws IOException {
    try (Stream<Path> files = Files.walk(folder.resolve("cache"))) {
      return files.filter(file -> file.endsWith("classes.jsa")).findAny().orElseThrow();
    }
  }

  @Test
  void theScriptNeedsNoCache(Release release) throws Exception {
    Path input = Files.writeString(folder.resolve("a.td"), "def A;");
    Tool jtblgen =
        new Tool(folder, release.home().resolve("bin/jtblgen"), input)
            .with("JTBLGEN_CACHE", input.resolve("impossible"));
    assertThat(jtblgen.run()).isEqualTo(new Tool.Outcome(0, RECORDS, ""));
  }

  @Test
  void theHeapGrowsInASmallContainerAndItsEndIsAMessage(Release release) throws Exception {
    Path input =
        Files.writeString(
            folder.resolve("a.td"),
            "class C<int n> { list<int> L = [n, n]; } foreach i = 0...399999 in def : C<i>;");
    Tool jtblgen =
        new Tool(folder, release.home().resolve("bin/jtblgen"), input, "-null-backend")
            .with("JTBLGEN_CACHE", input.resolve("impossible"));
    assertThat(jtblgen.with("JTBLGEN_OPTS", "-XX:MaxRAM=600m").run())
        .isEqualTo(new Tool.Outcome(0, "", ""));
    Tool.Outcome starved = jtblgen.with("JTBLGEN_OPTS", "-Xmx100m").run();
    assertThat(starved.status()).isEqualTo(1);
    assertThat(starved.err()).containsMatch("raise it with -Xmx.*\\[out-of-memory]");
  }

  @Test
  void eachArtifactHasSourcesJavadocAndAModuleName(Release release) {
    List<String> modules = List.of("dsl", "backends", "processor", "maven-plugin");
    for (String module : modules) {
      assertThat(Files.exists(release.artifact(module, "-sources.jar"))).isTrue();
      assertThat(Files.exists(release.artifact(module, "-javadoc.jar"))).isTrue();
    }
    Path[] jars =
        modules.stream().map(module -> release.artifact(module, ".jar")).toArray(Path[]::new);
    assertThat(
            ModuleFinder.of(jars).findAll().stream()
                .map(module -> module.descriptor().name())
                .toList())
        .containsExactly(
            "dev.jtablegen",
            "dev.jtablegen.backend",
            "dev.jtablegen.processor",
            "dev.jtablegen.maven");
  }

  @Test
  void theProcessorBringsNoClassThatCouldClash(Release release) throws IOException {
    try (JarFile jar = new JarFile(release.artifact("processor", ".jar").toFile())) {
      assertThat(
              jar.stream()
                  .map(JarEntry::getName)
                  .filter(name -> name.endsWith(".class") && !name.startsWith("dev/jtablegen/"))
                  .toList())
          .isEmpty();
    }
    assertThat(Files.readString(release.artifact("processor", ".pom")))
        .doesNotContainMatch("<artifactId>(javapoet|asm|jtablegen-backends)<");
  }
}
