package dev.jtablegen.packaging;

import static com.google.common.truth.Truth.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The processor under real tools. The application's table has a row from each of a helper class, a
 * library and an import, and no edit to any of them may leave it stale.
 */
@Tag("external")
@ExtendWith(Release.Shared.class)
class ProcessorBuildsTest {
  @TempDir Path folder;
  private Path helper;
  private Path library;
  private Path imported;

  @BeforeEach
  void writeProjects() throws IOException {
    library =
        write(
            "lib/src/main/java/lib/Words.java",
            """
            package lib;
            import dev.jtablegen.*;
            @RecordClass public record Words(String text) {
              public static void define(Scope td) {
                td.def("b", Td.recordClass("Word").of("library1"));
              }
            }
            """);
    helper =
        write(
            "app/src/main/java/app/Helper.java",
            "package app; class Helper { static String text() { return \"helper1\"; } }");
    // It marks the project's folder, from which the description's include path starts.
    write("app/build.gradle", "");
    imported =
        write(
            "app/src/main/td/words.td",
            "class Word<string s> { string text = s; } def c : Word<\"import1\">;");
    write(
        "app/src/main/java/app/All.java",
        """
        package app;
        import static app.WordsTd.*;
        import dev.jtablegen.*;
        @TableGen(imports = @Import("words.td"), includePath = "src/main/td")
        final class All implements Description {
          @Override public void describe(Scope td) {
            td.def("a", Word(Helper.text()));
            lib.Words.define(td);
            td.classOf(lib.Words.class);
            td.table("Words", Word).columns(text);
          }
        }
        """);
    write(
        "app/src/main/java/app/Main.java",
        """
        package app;
        final class Main {
          public static void main(String[] arguments) {
            WordsTable.rows().forEach(Main::print);
          }
          private static void print(WordsTable.Row row) {
            System.out.print(row.text() + " ");
          }
        }
        """);
  }

  private Path write(String path, String text) throws IOException {
    Path file = folder.resolve(path);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  private void declareModules() throws IOException {
    write(
        "lib/src/main/java/module-info.java",
        "module lib { requires transitive dev.jtablegen; exports lib; }");
    write(
        "app/src/main/java/module-info.java",
        "module app { requires static transitive dev.jtablegen; requires static lib; }");
  }

  private static Path jdk(int version) {
    return Path.of(
        version == 25
            ? Objects.requireNonNull(System.getenv("JDK25_HOME"), "JDK25_HOME")
            : System.getProperty("java.home"));
  }

  private String rows(int version, String classes) throws Exception {
    return new Tool(folder, jdk(version).resolve("bin/java"), "-cp", classes, "app.Main")
        .succeed()
        .out()
        .strip();
  }

  @ParameterizedTest
  @CsvSource({"17, --class-path", "17, --module-path", "25, --class-path", "25, --module-path"})
  void javac(int version, String pathFlag, Release release) throws Exception {
    if (pathFlag.equals("--module-path")) {
      declareModules();
    }
    String path = release.artifact("dsl", ".jar").toString();
    for (String project : List.of("lib", "app")) {
      List<Object> command =
          new ArrayList<>(List.of(jdk(version).resolve("bin/javac"), "-J-XX:TieredStopAtLevel=1"));
      command.addAll(List.of("-Xlint:all", "-Werror", "-d", "classes", pathFlag, path));
      command.addAll(List.of("--processor-path", release.artifact("processor", ".jar")));
      try (Stream<Path> files = Files.walk(folder.resolve(project))) {
        command.addAll(files.filter(file -> file.toString().endsWith(".java")).toList());
      }
      assertThat(new Tool(folder.resolve(project), command.toArray()).succeed().all()).isEmpty();
      path += File.pathSeparator + folder.resolve(project + "/classes");
    }
    assertThat(rows(version, "app/classes")).isEqualTo("helper1 import1 library1");
  }

  @ParameterizedTest
  @CsvSource({"17", "25"})
  void javacOnSeveralModulesAfterAnEdit(int version, Release release) throws Exception {
    declareModules();
    Tool javac =
        new Tool(
            folder,
            jdk(version).resolve("bin/javac"),
            "-J-XX:TieredStopAtLevel=1",
            "-d",
            "classes",
            "--module-path",
            release.artifact("dsl", ".jar"),
            "--processor-path",
            release.artifact("processor", ".jar"),
            "-Ajtablegen.includePath=" + imported.getParent(),
            "--module-source-path",
            "./*/src/main/java",
            "--module",
            "lib,app");
    javac.succeed();
    assertThat(rows(version, "classes/app")).isEqualTo("helper1 import1 library1");

    // With --module, javac compiles only the files that are newer than their classes.
    Folders.edit(helper, "helper1", "helper2");
    javac.succeed();
    assertThat(rows(version, "classes/app")).isEqualTo("helper2 import1 library1");

    Folders.edit(library, "library1", "library2");
    assertThat(javac.run().all()).containsMatch("'app.All' .*\\[module-left-out]");
    Folders.edit(
        folder.resolve("app/src/main/java/app/All.java"),
        "@TableGen(",
        "@TableGen(cpp = @Cpp(action = \"gen-searchable-tables\", file = \"Words.inc\"), ");
    javac.succeed();
    assertThat(rows(version, "classes/app")).isEqualTo("helper2 import1 library2");
    assertThat(Files.readString(folder.resolve("classes/app/app/Words.inc"))).contains("library2");
  }

  @ParameterizedTest
  @CsvSource({"17", "25"})
  void javacWithNoOutputFolderAfterAnEdit(int version, Release release) throws Exception {
    Path root = folder.resolve("app/src/main/java");
    List<Object> javac =
        new ArrayList<>(List.of(jdk(version).resolve("bin/javac"), "-J-XX:TieredStopAtLevel=1"));
    javac.addAll(List.of("-cp", "." + File.pathSeparator + release.artifact("dsl", ".jar")));
    javac.addAll(List.of("--processor-path", release.artifact("processor", ".jar")));
    javac.addAll(List.of("-Ajtablegen.includePath=" + imported.getParent(), "app/Helper.java"));
    Tool helperAlone = new Tool(root, javac.toArray());
    javac.addAll(List.of("app/All.java", "app/Main.java", library));
    new Tool(root, javac.toArray()).succeed();

    Folders.edit(helper, "helper1", "helper2");
    helperAlone.succeed();
    assertThat(rows(version, root.toString())).isEqualTo("helper2 import1 library1");
    assertThat(root.toFile().list((parent, name) -> name.endsWith(".class"))).isEmpty();
  }

  private static String artifact(String group, String name) {
    return "<groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version>"
        .formatted(group, name, Release.VERSION);
  }

  private void writePom(String project, String dependency) throws IOException {
    write(
        project + "/pom.xml",
        """
        <project><modelVersion>4.0.0</modelVersion>%s
          <properties><maven.compiler.release>17</maven.compiler.release></properties>
          <dependencies><dependency>%s</dependency></dependencies>
          <build><plugins>
            <plugin><artifactId>maven-resources-plugin</artifactId><version>3.5.0</version></plugin>
            <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.6.1</version></plugin>
            <plugin><artifactId>maven-jar-plugin</artifactId><version>3.5.1</version></plugin>
            <plugin><artifactId>maven-install-plugin</artifactId><version>3.1.4</version></plugin>
            <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version>
              <configuration>
                <compilerArgs><arg>-Xlint:all</arg><arg>-Werror</arg></compilerArgs>
                <annotationProcessorPaths><path>%s</path></annotationProcessorPaths>
              </configuration>
            </plugin>
          </plugins></build>
        </project>
        """
            .formatted(
                artifact("dev.example", project),
                dependency,
                artifact("dev.jtablegen", "jtablegen-processor")));
  }

  @Test
  void maven(Release release) throws Exception {
    writePom("lib", artifact("dev.jtablegen", "jtablegen-dsl"));
    writePom("app", artifact("dev.example", "lib"));
    Tool installLibrary = release.maven(folder, "-f", "lib", "install");
    Tool build = release.maven(folder, "-f", "app", "compile");
    installLibrary.succeed();
    build.succeed();

    Folders.edit(library, "library1", "library2");
    Folders.edit(imported, "import1", "import2");
    installLibrary.succeed();
    build.succeed();
    assertThat(rows(17, "app/target/classes")).isEqualTo("helper1 import2 library2");

    Folders.edit(helper, "helper1", "helper2");
    build.with("JAVA_HOME", jdk(25)).succeed();
    assertThat(rows(17, "app/target/classes")).isEqualTo("helper2 import2 library2");

    Folders.edit(folder.resolve("app/src/main/java/app/All.java"), "\"Words\"", "\"Others\"");
    assertThat(build.run().out()).containsMatch("Main.java.*WordsTable does not exist");
  }

  @Test
  void mavenCompilingOnlyStaleFiles(Release release) throws Exception {
    Files.move(
        library,
        Files.createDirectory(folder.resolve("app/src/main/java/lib")).resolve("Words.java"));
    writePom("app", artifact("dev.jtablegen", "jtablegen-dsl"));
    Folders.edit(folder.resolve("app/pom.xml"), "-Xlint:all", "-Xlint:all,-processing");
    Tool build =
        release.maven(
            folder, "-f", "app", "-Dmaven.compiler.useIncrementalCompilation=false", "compile");
    build.succeed();

    Folders.edit(imported, "import1", "import2");
    build.succeed();
    assertThat(rows(17, "app/target/classes")).isEqualTo("helper1 import2 library1");
  }

  @Test
  void gradle(Release release) throws Exception {
    write("settings.gradle", "include 'lib', 'app'");
    String common =
        """
        plugins { id 'java-library' }
        dependencies {
          compileOnly files('%s')
          annotationProcessor files('%s')
        }
        compileJava.options.compilerArgs += ['-Xlint:all', '-Werror']
        """
            .formatted(release.artifact("dsl", ".jar"), release.artifact("processor", ".jar"));
    write("lib/build.gradle", common);
    write("app/build.gradle", common + "dependencies { compileOnly project(':lib') }");
    Tool build =
        new Tool(
                folder,
                "gradle",
                "--offline",
                "--no-daemon",
                "-Dorg.gradle.jvmargs=-XX:+UseSerialGC -XX:TieredStopAtLevel=1",
                ":app:compileJava")
            .with("GRADLE_USER_HOME", folder.resolve("gradle"));
    String classes = "app/build/classes/java/main";
    build.succeed();

    Folders.edit(library, "library1", "library2");
    build.succeed();
    assertThat(rows(17, classes)).isEqualTo("helper1 import1 library2");

    Folders.edit(helper, "helper1", "helper2");
    build.succeed();
    assertThat(rows(17, classes)).isEqualTo("helper2 import1 library2");

    Folders.edit(imported, "import1", "import2");
    build.succeed();
    assertThat(rows(17, classes)).isEqualTo("helper2 import2 library2");

    Folders.edit(imported, "import2", "import3");
    build.with("JAVA_HOME", jdk(25)).succeed();
    assertThat(rows(25, classes)).isEqualTo("helper2 import3 library2");
  }
}
