package dev.jtablegen.packaging;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@Tag("external")
@ExtendWith(Release.Shared.class)
class GradleRecipeTest {
  @TempDir Path folder;

  private String run(Release release, Path project) throws Exception {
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
            "run")
        .with("GRADLE_USER_HOME", folder.resolve("gradle"))
        .succeed()
        .out();
  }

  @Test
  void followsIncludesAndSharesBothCaches(Release release) throws Exception {
    Path project = Folders.copy("examples/gradle", folder.resolve("one project"));
    assertThat(run(release, project)).contains("0x64 is isub");

    Folders.edit(project.resolve("src/main/tablegen/Arithmetic.td"), "ISUB", "LSUB");
    String edited = run(release, project);
    assertThat(edited).contains("Reusing configuration cache");
    assertThat(edited).contains("0x64 is lsub");

    String elsewhere = run(release, Folders.copy("examples/gradle", folder.resolve("another")));
    assertThat(elsewhere).contains(":generateTables FROM-CACHE");
    assertThat(elsewhere).contains("0x64 is isub");
  }
}
