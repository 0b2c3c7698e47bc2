package dev.jtablegen.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.llvm.Headers;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The user's llvm-tblgen: finds it, checks that it fits the headers, and runs it. */
public final class LlvmTblgen {
  private static final String NAME = "llvm-tblgen";

  /** A variable that each program we start inherits, with its name. */
  private static final String STARTED_AS = "JTBLGEN_STARTED";

  /** How a run ended, and the messages that it printed. */
  record Result(int status, String printed) {}

  private final String program;
  private final Semaphore turns;
  private final List<Process> started = new ArrayList<>();
  private boolean isStopped;

  private LlvmTblgen(String program, int jobs) {
    this.program = program;
    this.turns = new Semaphore(jobs, true);
  }

  /** Throws if this process was started in place of llvm-tblgen by another jtblgen. */
  public static void refuseToStandIn() {
    String program = System.getenv(STARTED_AS);
    if (program != null) {
      throw DriverProblem.LLVM_TBLGEN_IS_JTBLGEN.refuse(program);
    }
  }

  /** Finds the program for these headers, or throws why {@code action} cannot be performed. */
  static LlvmTblgen find(LlvmSettings settings, Headers headers, String action) {
    Optional<String> program =
        settings.program().isPresent() ? settings.program() : onPath(headers);
    if (program.isEmpty()) {
      throw DriverProblem.LLVM_TBLGEN_NEEDED.refuse(action, headers.describe());
    }
    LlvmTblgen found = new LlvmTblgen(program.get(), settings.jobs());
    found.check(headers);
    return found;
  }

  private static Optional<String> onPath(Headers headers) {
    String numbered = NAME + "-" + headers.release().orElse(Headers.OURS);
    for (String folder : System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1)) {
      for (String name : List.of(numbered, NAME, NAME + ".exe")) {
        File file = new File(folder, name);
        if (!folder.isEmpty() && file.isFile() && file.canExecute()) {
          return Optional.of(file.getPath());
        }
      }
    }
    return Optional.empty();
  }

  /** A program that states no release, such as a wrapper, is taken at the user's word. */
  private void check(Headers headers) {
    String answer = run(List.of("--version"), Optional.empty(), null).printed();
    if (answer.contains("JTableGen ") || answer.contains("[llvm-tblgen-is-jtblgen]")) {
      throw DriverProblem.LLVM_TBLGEN_IS_JTBLGEN.refuse(program);
    }
    Matcher version = Pattern.compile("LLVM version (\\d{1,4})").matcher(answer);
    if (version.find()) {
      int release = Integer.parseInt(version.group(1));
      if (!headers.admit(release)) {
        throw DriverProblem.LLVM_TBLGEN_VERSION.refuse(program, release, headers.describe());
      }
    }
  }

  String program() {
    return program;
  }

  /** Runs it when its turn comes. Standard output goes to a file, or else among the messages. */
  Result run(List<String> arguments, Optional<File> standardOutput, @Nullable File directory) {
    // A bare name is one on the PATH, and any other is relative to our own directory.
    File file = new File(program);
    List<String> command = new ArrayList<>();
    command.add(directory == null || file.getParent() == null ? program : file.getAbsolutePath());
    command.addAll(arguments);
    ProcessBuilder builder = new ProcessBuilder(command).directory(directory);
    builder.environment().put(STARTED_AS, program);
    builder.redirectErrorStream(standardOutput.isEmpty());
    builder.redirectOutput(
        standardOutput.isEmpty() ? Redirect.PIPE : Redirect.to(standardOutput.get()));
    turns.acquireUninterruptibly();
    try {
      Process process = start(builder);
      process.getOutputStream().close();
      byte[] printed =
          (standardOutput.isEmpty() ? process.getInputStream() : process.getErrorStream())
              .readAllBytes();
      return new Result(process.waitFor(), new String(printed, UTF_8));
    } catch (IOException e) {
      throw DriverProblem.LLVM_TBLGEN_FAILED.refuse(program, String.valueOf(e.getMessage()));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw DriverProblem.LLVM_TBLGEN_FAILED.refuse(program, "it was interrupted");
    } finally {
      turns.release();
    }
  }

  private synchronized Process start(ProcessBuilder builder) throws IOException {
    if (isStopped) {
      throw new IOException("the run was abandoned");
    }
    Process process = builder.start();
    started.add(process);
    return process;
  }

  /** Ends those that are running, and starts no more. */
  synchronized void stop() {
    isStopped = true;
    for (Process process : started) {
      process.destroy();
    }
  }
}
