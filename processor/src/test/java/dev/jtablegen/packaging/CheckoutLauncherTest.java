package dev.jtablegen.packaging;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** When {@code ./jtblgen} builds. The quick tests stand scripts in for Maven and for the JVM. */
@DisabledOnOs(OS.WINDOWS)
class CheckoutLauncherTest {
  private static final String SOURCE = "dsl/src/main/java/dev/jtablegen/model/Value.java";

  @TempDir Path folder;
  private Path checkout;

  @BeforeEach
  void copyCheckout() throws IOException {
    checkout = Folders.copy("", folder.resolve("my checkout"));
    Files.createSymbolicLink(folder.resolve("link"), Path.of("my checkout/jtblgen"));
    script(
        "mvn",
        """
        echo built >>"$JAVA_HOME/builds"
        echo chatter
        sleep 0.3
        ! grep -q BROKEN %s || exit 1
        mkdir processor/target && : >processor/target/jtablegen-processor-1.jar
        """
            .formatted(SOURCE));
    script("java", "for last; do :; done; echo \"ran $last\"");
  }

  private void script(String name, String body) throws IOException {
    Path file = Files.createDirectories(folder.resolve("bin")).resolve(name);
    assertThat(Files.writeString(file, "#!/bin/sh\n" + body).toFile().setExecutable(true)).isTrue();
  }

  private Tool launcher() {
    return new Tool(folder, "./link", "a b")
        .with("JAVA_HOME", folder)
        .with("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"))
        .with("JTBLGEN_CACHE", "");
  }

  private int buildsAfterARun() throws Exception {
    assertThat(launcher().succeed().out()).isEqualTo("ran a b\n");
    return Files.readAllLines(folder.resolve("builds")).size();
  }

  @Test
  void buildsOnlyWhenASourceHasChanged() throws Exception {
    assertThat(buildsAfterARun()).isEqualTo(1);
    assertThat(launcher().succeed().err()).isEmpty();
    Folders.edit(checkout.resolve(SOURCE), "What a field", "That a field");
    assertThat(buildsAfterARun()).isEqualTo(2);
    Files.delete(checkout.resolve(SOURCE));
    assertThat(buildsAfterARun()).isEqualTo(3);
    Files.setLastModifiedTime(
        checkout.resolve("pom.xml"), FileTime.from(Instant.now().plusSeconds(999)));
    assertThat(buildsAfterARun()).isEqualTo(3);
  }

  @Test
  void twoFirstRunsBuildOnce() throws Exception {
    FutureTask<Integer> other = new FutureTask<>(this::buildsAfterARun);
    new Thread(other).start();
    assertThat(buildsAfterARun()).isEqualTo(1);
    assertThat(other.get()).isEqualTo(1);
  }

  @Test
  void aKilledBuildDoesNotBlockTheNext() throws Exception {
    String ended = new Tool(folder, "sh", "-c", "printf $$").succeed().out();
    Files.createSymbolicLink(
        Files.createDirectories(checkout.resolve("target/jtblgen")).resolve("lock"),
        Path.of(ended));
    assertThat(buildsAfterARun()).isEqualTo(1);
  }

  @Test
  void aFailedBuildNeverRunsTheOldProgram() throws Exception {
    buildsAfterARun();
    Files.writeString(checkout.resolve(SOURCE), "BROKEN");
    for (int attempt = 0; attempt < 2; attempt++) {
      Tool.Outcome outcome = launcher().run();
      assertThat(outcome.status()).isEqualTo(1);
      assertThat(outcome.out()).isEmpty();
      assertThat(outcome.err()).endsWith("chatter\njtblgen: error: the build failed\n");
    }
  }

  @Test
  void writesNothingInTheCheckoutWhenGivenACache() throws Exception {
    launcher().with("JTBLGEN_CACHE", "elsewhere").succeed();
    assertThat(Files.exists(checkout.resolve("target"))).isFalse();
  }

  @Test
  @Tag("external")
  void buildsTheRealProgram() throws Exception {
    assertThat(new Tool(folder, "./link", "--version").succeed().out())
        .matches("JTableGen \\d.*\n");
  }
}
