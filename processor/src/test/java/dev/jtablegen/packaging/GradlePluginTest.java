package dev.jtablegen.packaging;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@Tag("external")
@ExtendWith(Release.Shared.class)
class GradlePluginTest {
  @TempDir Path folder;

  private Tool gradle(Release release, Path project, String task) {
    return new Tool(
            project,
            "gradle",
            "--offline",
            "--no-daemon",
            "--console=plain",
            "--build-cache",
            "--configuration-cache",
            "--warning-mode=fail",
            "-Dorg.gradle.jvmargs=-XX:+UseSerialGC -XX:TieredStopAtLevel=1",
            "-Dmaven.repo.local=" + release.repository(),
            task)
        .with("GRADLE_USER_HOME", folder.resolve("gradle"));
  }

  private String run(Release release, Path project) throws Exception {
    return gradle(release, project, "run").succeed().out();
  }

  @Test
  void followsIncludesAndSharesBothCaches(Release release) throws Exception {
    Path project = Folders.copy("examples/gradle", folder.resolve("one project"));
    assertThat(run(release, project)).contains("0x64 is isub");
    assertThat(run(release, project)).contains(":compileJava UP-TO-DATE");

    Folders.edit(project.resolve("src/main/tablegen/Arithmetic.td"), "ISUB", "LSUB");
    String edited = run(release, project);
    assertThat(edited).contains("Reusing configuration cache");
    assertThat(edited).contains("0x64 is lsub");

    String elsewhere = run(release, Folders.copy("examples/gradle", folder.resolve("another")));
    assertThat(elsewhere).contains(":compileJava FROM-CACHE");
    assertThat(elsewhere).contains("0x64 is isub");
  }

  @Test
  void aFileThatTheCacheWouldMissMustBeDeclared(Release release) throws Exception {
    Path project = Folders.copy("examples/gradle", folder.resolve("project"));
    Files.move(
        project.resolve("src/main/tablegen/Arithmetic.td"), project.resolve("Arithmetic.td"));
    assertThat(gradle(release, project, "run").run().err()).contains("add it to jtablegen.inputs");

    Files.writeString(
        project.resolve("build.gradle"),
        """
        jtablegen { inputs.from('Arithmetic.td'); includePath.from('headers') }
        tasks.register('records', dev.jtablegen.gradle.TableGenTask) {
          arguments = ['Extra.td', '-print-records']
          fileName = 'Extra.txt'
        }
        run.dependsOn('records')
        """,
        StandardOpenOption.APPEND);
    Files.writeString(
        Files.createDirectory(project.resolve("headers")).resolve("Base.td"), "class Base;");
    Files.writeString(
        project.resolve("src/main/tablegen/Extra.td"), "include \"Base.td\"\ndef Extra : Base;");
    assertThat(run(release, project)).contains("0x64 is isub");
    assertThat(Files.readString(project.resolve("build/generated/sources/records/Extra.txt")))
        .contains("def Extra {");
  }
}
