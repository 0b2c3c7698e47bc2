package dev.jtablegen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Language;
import dev.jtablegen.compiler.cache.ClassCache;
import dev.jtablegen.driver.Backends;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/**
 * Performs every action on a small input, while {@code bin/jtblgen} records the classes and lambdas
 * that the JVM needs for it. Later runs map those from an archive instead of loading them.
 */
public final class Rehearsal {
  private static final String TD = "Rehearsal.td";
  private static final String JAVA = "Rehearsed.java";
  private static final String TARGET = "RehearsedTarget.java";
  private static final String CLASS = ".class";

  private Rehearsal() {}

  /** Takes a folder to work in, and the jar that it runs from. */
  public static void main(String[] args) throws IOException, ClassNotFoundException {
    Path folder = Path.of(args[0]);
    List<List<String>> commands = commands(folder);
    commands.forEach(command -> perform(command, folder));
    // A run after an edit takes another way, through the classes that were kept.
    Files.writeString(folder.resolve(JAVA), "\n", StandardOpenOption.APPEND);
    perform(commands.get(1), folder);
    // No small input reaches every class, and one that is missed costs a run far more than a map.
    try (JarFile jar = new JarFile(args[1])) {
      for (String name :
          jar.stream().map(JarEntry::getName).filter(Rehearsal::isOwnClass).toList()) {
        String className = name.substring(0, name.length() - CLASS.length()).replace('/', '.');
        Class.forName(className, false, Rehearsal.class.getClassLoader());
      }
    }
    // Main has a few lambdas of its own, and ends the process.
    Main.main(new String[] {"--version"});
  }

  private static void perform(List<String> command, Path folder) {
    InputStream line = new ByteArrayInputStream("addi sp, sp, -1".getBytes(UTF_8));
    OutputStream out = OutputStream.nullOutputStream();
    ClassCache cache = new ClassCache(folder);
    new Command(new Console(line, out, System.err, FileSystems.getDefault(), cache)).run(command);
  }

  private static boolean isOwnClass(String entry) {
    return entry.endsWith(CLASS)
        && entry.startsWith("dev/jtablegen/")
        && !entry.contains("/shaded/");
  }

  static List<List<String>> commands(Path folder) throws IOException {
    List<String> all =
        new ArrayList<>(
            List.of(copy(TD, folder.resolve(TD)), "-write-if-changed", "-d", folder + "/deps"));
    for (Backend backend : new Backends(Rehearsal.class.getClassLoader()).all()) {
      for (Language language : backend.languages()) {
        all.addAll(
            List.of("-" + backend.action(), "-o", folder + "/" + backend.action() + language));
        if (language == Language.JAVA) {
          all.addAll(List.of("-lang=java", "-package=rehearsal"));
        }
        if (backend.options().contains("combiners")) {
          all.add("-combiners=Rehearsal");
        }
      }
    }
    return List.of(
        all,
        List.of(copy(JAVA + ".txt", folder.resolve(JAVA)), "-gen-searchable-tables"),
        List.of(McCommand.WORD, copy(TARGET + ".txt", folder.resolve(TARGET))),
        List.of(all.get(0), "--llvm-tblgen=true", "-gen-ctags"));
  }

  private static String copy(String resource, Path file) throws IOException {
    try (InputStream in = Objects.requireNonNull(Rehearsal.class.getResourceAsStream(resource))) {
      Files.copy(in, file);
    }
    return file.toString();
  }
}
