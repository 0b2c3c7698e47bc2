package dev.jtablegen.cli;

import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/**
 * A user's backend that writes what {@code -say} gives it, and then does what {@code -then} says.
 */
public final class ScriptedBackend implements Backend {
  /** Makes {@code folder} a class path entry that offers these backends. */
  static Path register(Path folder, String... classNames) throws IOException {
    Path services = Files.createDirectories(folder.resolve("META-INF/services"));
    Files.write(services.resolve(Backend.class.getName()), List.of(classNames));
    return folder;
  }

  static Path register(Path folder) throws IOException {
    return register(folder, ScriptedBackend.class.getName());
  }

  @Override
  public String action() {
    return "scripted";
  }

  @Override
  public String summary() {
    return "Do as told";
  }

  @Override
  public Set<String> options() {
    return Set.of("say", "then");
  }

  @Override
  public Set<Language> languages() {
    return Set.of(Language.values());
  }

  @Override
  public void run(Job job) {
    String text = job.option("say").orElse(job.option("long-string-literals").orElse(""));
    if (job.language() == Language.JAVA) {
      job.writeJava(job.option("then").orElse("Said"), text);
      return;
    }
    job.text().append(text).flush();
    switch (job.option("then").orElse("")) {
      case "throw" -> throw new IllegalStateException("out of luck");
      case "recurse" -> throw new StackOverflowError();
      case "read" -> job.records().defs().get(0).getInt("missing");
      case "print" -> System.out.println("chatter");
      case "hoard" -> hoard();
      case "hang" -> hang();
      default -> {}
    }
  }

  private static void hoard() {
    List<long[]> hoard = new ArrayList<>();
    while (hoard.add(new long[1 << 16])) {
      Thread.onSpinWait();
    }
  }

  private static void hang() {
    System.err.println("hanging");
    while (true) {
      LockSupport.park();
    }
  }
}
