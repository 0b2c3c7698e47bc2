package dev.jtablegen.packaging;

import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A program to run as a user would. */
final class Tool {
  private static final int PATIENCE_MINUTES = 20;

  private final ProcessBuilder builder;

  record Outcome(int status, String out, String err) {
    String all() {
      return out + err;
    }
  }

  Tool(Path folder, Object... command) {
    builder =
        new ProcessBuilder(Stream.of(command).map(Object::toString).toList())
            .directory(folder.toFile());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().put("MAVEN_OPTS", "-XX:+UseSerialGC -XX:TieredStopAtLevel=1");
  }

  Tool with(String variable, Object value) {
    builder.environment().put(variable, value.toString());
    return this;
  }

  Outcome run() throws IOException, InterruptedException {
    Path out = Files.createTempFile("tool", ".out");
    Path err = Files.createTempFile("tool", ".err");
    Process process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    try {
      process.getOutputStream().close();
      assertWithMessage("%s ends", builder.command())
          .that(process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES))
          .isTrue();
      return new Outcome(process.exitValue(), Files.readString(out), Files.readString(err));
    } finally {
      process.destroy();
      Files.delete(out);
      Files.delete(err);
    }
  }

  Outcome succeed() throws IOException, InterruptedException {
    Outcome outcome = run();
    assertWithMessage("%s\n%s", builder.command(), outcome.all())
        .that(outcome.status())
        .isEqualTo(0);
    return outcome;
  }
}
