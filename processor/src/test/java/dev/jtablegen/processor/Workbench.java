package dev.jtablegen.processor;

import static com.google.common.truth.Truth.assertWithMessage;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

/** A project on disk, which one compiler builds again and again. */
record Workbench(Path folder, Compiler compiler) {
  static final String LIBRARIES = System.getProperty("java.class.path");

  enum Compiler {
    JAVAC,
    ECLIPSE
  }

  Path classes() {
    return folder.resolve("classes");
  }

  Path generated() {
    return folder.resolve("generated");
  }

  /** Saves sources as {@link Build} completes them. */
  List<Path> save(String... sources) throws IOException {
    List<Path> files = new ArrayList<>();
    for (String source : sources) {
      String text = Build.complete(source);
      Path file = folder.resolve("src/" + Build.classNameOf(text).replace('.', '/') + ".java");
      Files.createDirectories(file.getParent());
      files.add(Files.writeString(file, text));
    }
    return files;
  }

  /** Saves some sources and compiles only those. Returns what the compiler said. */
  String build(String... sources) throws IOException {
    return compile(save(sources));
  }

  String compile(List<Path> files, String... options) throws IOException {
    List<String> arguments = new ArrayList<>(List.of("--release", "17", "-encoding", "UTF-8"));
    arguments.addAll(List.of("-d", Files.createDirectories(classes()).toString()));
    arguments.addAll(List.of("-s", Files.createDirectories(generated()).toString()));
    arguments.addAll(List.of("-cp", classes() + File.pathSeparator + LIBRARIES));
    arguments.addAll(List.of("-processorpath", LIBRARIES));
    arguments.addAll(List.of("-processor", TableGenProcessor.class.getName()));
    arguments.addAll(List.of(options));
    files.forEach(file -> arguments.add(file.toString()));
    StringWriter log = new StringWriter();
    PrintWriter out = new PrintWriter(log, true);
    boolean succeeded;
    if (compiler == Compiler.JAVAC) {
      ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow();
      succeeded = javac.run(out, out, arguments.toArray(String[]::new)) == 0;
    } else {
      // Its own warnings are of unused names, which javac has none of.
      arguments.add(0, "-nowarn");
      succeeded = BatchCompiler.compile(arguments.toArray(String[]::new), out, out, null);
    }
    assertWithMessage("a failure says why").that(succeeded || !log.toString().isEmpty()).isTrue();
    return log.toString();
  }

  /** What {@link Build#main} gives. */
  Object run() throws IOException, ReflectiveOperationException {
    try (URLClassLoader loader = new URLClassLoader(new URL[] {classes().toUri().toURL()}, null)) {
      return loader.loadClass("p.Main").getMethod("get").invoke(null);
    }
  }

  /** The sources of an example, with those of the IR that it uses. */
  static List<Path> example(String name) throws IOException {
    Path examples = Path.of("../examples");
    return Stream.concat(
            javaIn(examples.resolve("ir/src/main/java")).stream(),
            javaIn(examples.resolve(name + "/src/main/java")).stream())
        .toList();
  }

  static List<Path> javaIn(Path root) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      return files.filter(file -> file.toString().endsWith(".java")).sorted().toList();
    }
  }

  /** The text of each generated class, by its path. */
  Map<String, String> output() throws IOException {
    Map<String, String> texts = new TreeMap<>();
    for (Path file : javaIn(generated())) {
      texts.put(generated().relativize(file).toString(), Files.readString(file));
    }
    return texts;
  }
}
