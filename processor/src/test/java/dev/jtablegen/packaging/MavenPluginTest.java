package dev.jtablegen.packaging;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@Tag("external")
@ExtendWith(Release.Shared.class)
class MavenPluginTest {
  @TempDir Path folder;

  @Test
  void followsEachChangeAndSurvivesAMistake(Release release) throws Exception {
    Path project = Folders.copy("examples/maven", folder.resolve("my project"));
    Path included = project.resolve("src/main/tablegen/Arithmetic.td");
    Path header = project.resolve("target/include/Opcodes.inc");
    Tool build = release.maven(project, "compile");
    build.succeed();
    assertThat(lookUp(project)).isEqualTo("0x64 is isub\n");
    assertThat(build.succeed().out()).contains("Nothing to compile");

    Folders.edit(included, "ISUB : Opcode", "LSUB : Opcod");
    Tool.Outcome failed = build.run();
    assertThat(failed.status()).isEqualTo(1);
    assertThat(failed.out()).containsMatch("\\[ERROR] .*Arithmetic.td:2:");
    assertThat(Files.readString(header)).contains("isub");

    Folders.edit(included, "Opcod<", "Opcode<");
    Folders.edit(project.resolve("pom.xml"), "Opcodes.inc", "Renamed.inc");
    // Maven reads an empty element as null.
    Folders.edit(
        project.resolve("pom.xml"), "</file>", "</file><options><long-string-literals/></options>");
    build.succeed();
    assertThat(lookUp(project)).isEqualTo("0x64 is lsub\n");
    assertThat(header.getParent().toFile().list()).asList().containsExactly("Renamed.inc");
  }

  /** One description goes through the plugin and the other through the processor. */
  @Test
  void followsWhatDescriptionsImport(Release release) throws Exception {
    Path project = Folders.copy("examples/maven", folder.resolve("project"));
    String description =
        """
        package %s;
        import dev.jtablegen.*;
        @TableGen class Opcodes implements Description {
          public void describe(Scope td) { td.include("Opcodes.td"); }
        }
        """;
    Files.writeString(
        project.resolve("src/main/tablegen/Opcodes.java"), description.formatted("other"));
    Files.writeString(
        project.resolve("src/main/java/com/example/Opcodes.java"),
        description.formatted("com.example"));
    Path pom = project.resolve("pom.xml");
    Folders.edit(pom, "Opcodes.td", "Opcodes.java");
    Folders.edit(pom, "<action>gen-searchable-tables</action>", "");
    Folders.edit(pom, "</goal>", "</goal><goal>track-imports</goal>");
    Folders.edit(
        pom,
        "<version>3.16.0</version>",
        """
        <version>3.16.0</version>
        <configuration>
          <compilerArgs><arg>-Ajtablegen.includePath=${project.basedir}/src/main/tablegen</arg></compilerArgs>
          <annotationProcessorPaths><path>%s</path></annotationProcessorPaths>
        </configuration>
        """
            .formatted(artifact("processor")));
    Folders.edit(
        pom,
        "<build>",
        "<dependencies><dependency>" + artifact("dsl") + "</dependency></dependencies><build>");
    Tool build = release.maven(project, "compile");
    build.succeed();

    Folders.edit(project.resolve("src/main/tablegen/Arithmetic.td"), "ISUB", "LSUB");
    build.succeed();
    assertThat(lookUp(project)).isEqualTo("0x64 is lsub\n");
    assertThat(Files.readString(project.resolve("target/include/Opcodes.inc"))).contains("lsub");
    assertThat(build.succeed().out()).contains("Nothing to compile");

    // The build that was spared must not leave the next one blind.
    Folders.edit(pom, "<goal>track-imports</goal>", "");
    Folders.edit(project.resolve("src/main/tablegen/Arithmetic.td"), "LSUB", "FSUB");
    build.succeed();
    assertThat(lookUp(project)).isEqualTo("0x64 is fsub\n");
  }

  private static String artifact(String module) {
    return "<groupId>dev.jtablegen</groupId><artifactId>jtablegen-%s</artifactId><version>%s</version>"
        .formatted(module, Release.VERSION);
  }

  private static String lookUp(Path project) throws Exception {
    return new Tool(project, "java", "-cp", "target/classes", "com.example.Lookup").succeed().out();
  }
}
