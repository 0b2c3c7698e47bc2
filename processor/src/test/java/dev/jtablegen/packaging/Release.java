package dev.jtablegen.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/**
 * A copy of the checkout, installed into a Maven repository of its own, and its unpacked archive.
 */
record Release(Path folder) implements AutoCloseable {
  static final String VERSION = "0.1.0-SNAPSHOT";

  /** Builds one release for all the tests that take it as a parameter. */
  static final class Shared implements ParameterResolver {
    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
      return parameter.getParameter().getType() == Release.class;
    }

    @Override
    public Release resolveParameter(ParameterContext parameter, ExtensionContext context) {
      return context
          .getRoot()
          .getStore(ExtensionContext.Namespace.GLOBAL)
          .getOrComputeIfAbsent(Release.class, type -> build(), Release.class);
    }
  }

  private static Release build() {
    try {
      Release release = new Release(Files.createTempDirectory("jtablegen release"));
      release.shareDownloads();
      Path checkout = Folders.copy("", release.folder.resolve("checkout"));
      release
          .maven(
              checkout,
              "-q",
              "-Prelease",
              "-Dmaven.test.skip",
              "-pl",
              "processor/maven-plugin,processor/gradle-plugin",
              "-am",
              "install")
          .succeed();
      new Tool(release.folder, "tar", "-xzf", release.artifact("processor", "-bin.tar.gz"))
          .succeed();
      return release;
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  /** Links to the user's repository for all but our own artifacts, which must not end up there. */
  private void shareDownloads() throws IOException {
    Path users =
        Path.of(
            System.getProperty(
                "localRepository", System.getProperty("user.home") + "/.m2/repository"));
    Files.createDirectories(repository());
    try (Stream<Path> groups = Files.list(users)) {
      for (Path group : groups.filter(path -> !path.endsWith("dev")).toList()) {
        Files.createSymbolicLink(repository().resolve(group.getFileName()), group);
      }
    }
    Path gradleApi = Path.of("dev", "gradleplugins");
    Files.createDirectories(repository().resolve("dev"));
    Files.createSymbolicLink(
        repository().resolve(gradleApi), Files.createDirectories(users.resolve(gradleApi)));
  }

  Path repository() {
    return folder.resolve("repository");
  }

  Path artifact(String module, String suffix) {
    String name = "jtablegen-" + module;
    return repository()
        .resolve("dev/jtablegen/" + name + "/" + VERSION + "/" + name + "-" + VERSION + suffix);
  }

  /** The unpacked archive. */
  Path home() {
    return folder.resolve("jtablegen-" + VERSION);
  }

  /** Runs a program that may start {@code jtblgen}. */
  Tool tool(Path project, Object... command) {
    return new Tool(project, command).with("JTBLGEN_CACHE", folder.resolve("cache"));
  }

  Tool maven(Path project, String... arguments) {
    List<String> maven = List.of("mvn", "-B", "-Dmaven.repo.local=" + repository());
    return new Tool(project, Stream.concat(maven.stream(), Stream.of(arguments)).toArray());
  }

  @Override
  public void close() throws IOException {
    // Files.walk does not follow the links into the user's repository.
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }
}
