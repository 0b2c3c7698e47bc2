package dev.jtablegen.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.backend.host.Output;
import dev.jtablegen.backend.host.Request;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.llvm.Actions;
import dev.jtablegen.llvm.Headers;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.td.TdReader;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Has the user's llvm-tblgen serve the requests of a run that we cannot: its own actions, and C++
 * for other headers than LLVM 21's. It writes into a temporary folder, from which its files go the
 * way of every other output.
 */
final class HandOver {
  /** What the actions of a run share: the program, a folder, and the file to read. */
  private record Stage(
      LlvmTblgen llvm, TemporaryFolder folder, String input, Optional<Export> export) {}

  private final Settings settings;
  private final SortedSet<String> dependencies = new TreeSet<>();
  private @Nullable Headers headers;
  private volatile @Nullable Stage stage;
  private @Nullable DiagnosticException refusal;

  HandOver(Settings settings) {
    this.settings = settings;
  }

  /** Whether llvm-tblgen can read an input as it is. */
  static boolean isTdFile(String input) {
    return input.endsWith(".td") && new File(input).isFile();
  }

  static boolean mayTakeAny(List<Request> requests) {
    for (Request request : requests) {
      if (request.backend() instanceof LlvmAction || isTiedToRelease(request)) {
        return true;
      }
    }
    return false;
  }

  /** llvm-tblgen lists what it included only when it writes to a file. */
  static boolean learnsIncludes(List<Request> requests) {
    for (Request request : requests) {
      if (!request.output().textFileName().isEmpty()) {
        return true;
      }
    }
    return false;
  }

  private static boolean isTiedToRelease(Request request) {
    return request.language() == Language.TEXT
        && Actions.isTiedToRelease(request.backend().action());
  }

  /** Whether it takes every request, whatever the records are. */
  boolean takesAll(List<Request> requests) {
    for (Request request : requests) {
      if (!(request.backend() instanceof LlvmAction)
          && (!isTiedToRelease(request) || headers().suitOurCpp())) {
        return false;
      }
    }
    return !requests.isEmpty();
  }

  boolean takes(Request request, RecordSet records) {
    return request.backend() instanceof LlvmAction
        || (isTiedToRelease(request) && !headers().suitOurCpp(records));
  }

  private synchronized Headers headers() {
    if (headers == null) {
      headers = Headers.on(settings.includePath());
    }
    return headers;
  }

  /** The files that llvm-tblgen included, where it wrote to a file. */
  synchronized SortedSet<String> dependencies() {
    return dependencies;
  }

  /** Performs one action, and returns what it reported. May be called from several threads. */
  List<Diagnostic> perform(Request request, String input, Optional<EvaluatedInput> evaluation)
      throws IOException {
    Stage shared = prepare(request, input, evaluation);
    Path folder = Files.createDirectory(TemporaryFolder.newName(shared.folder.path()));
    Path outputs = Files.createDirectory(folder.resolve("outputs"));
    Path rule = folder.resolve("rule");
    // Since LLVM 22 the name of the output, or its absence, decides what is in it and beside it.
    String name = request.output().textFileName();
    File text = outputs.resolve(name.isEmpty() ? "text" : name).toFile();
    List<String> arguments = new ArrayList<>(List.of("-" + request.backend().action()));
    if (!name.isEmpty()) {
      arguments.addAll(List.of("-o", text.getPath(), "-d", rule.toString()));
    }
    // llvm-tblgen searches its working directory first. If we do not, it gets one with no files.
    boolean runsApart =
        isTdFile(input) && settings.includePath().contains(TdReader.WORKING_DIRECTORY);
    arguments.addAll(flags(request, evaluation.isPresent(), runsApart));
    String main = runsApart ? new File(shared.input).getAbsolutePath() : shared.input;
    arguments.add(main.startsWith("-") ? "./" + main : main);
    LlvmTblgen.Result result =
        shared.llvm.run(
            arguments,
            name.isEmpty() ? Optional.of(text) : Optional.empty(),
            runsApart ? folder.toFile() : null);
    if (result.status() == 0) {
      if (!text.isFile()) {
        throw DriverProblem.LLVM_TBLGEN_FAILED.refuse(shared.llvm.program(), "it wrote no output");
      }
      deliver(text, request.output(), shared.export);
      if (Files.exists(rule)) {
        addDependencies(new String(Files.readAllBytes(rule), UTF_8), text);
      }
    }
    if (result.status() == 0 && result.printed().isEmpty()) {
      return List.of();
    }
    String printed =
        result
            .printed()
            .replace(outputs + File.separator, "")
            .replace(rule.toString(), "its dependency file");
    return new LlvmMessages(shared.export).read(printed, result.status(), shared.llvm.program());
  }

  private synchronized Stage prepare(
      Request request, String input, Optional<EvaluatedInput> evaluation) throws IOException {
    Stage shared = stage;
    if (shared != null) {
      return shared;
    }
    if (refusal != null) {
      throw refusal;
    }
    try {
      LlvmTblgen llvm = LlvmTblgen.find(settings.llvm(), headers(), request.backend().action());
      TemporaryFolder folder = new TemporaryFolder();
      if (isTdFile(input)) {
        shared = new Stage(llvm, folder, input, Optional.empty());
      } else {
        Export export = Export.write(evaluation.orElseThrow(), folder.path());
        shared = new Stage(llvm, folder, export.file().getPath(), Optional.of(export));
      }
    } catch (DiagnosticException e) {
      refusal = e;
      throw e;
    }
    stage = shared;
    return shared;
  }

  private List<String> flags(Request request, boolean isEvaluated, boolean runsApart) {
    List<String> flags = new ArrayList<>();
    // Our own evaluation gives that warning, at the right place.
    if (isEvaluated || settings.suppressedTags().contains("unused-template-arg")) {
      flags.add("-no-warn-on-unused-template-args");
    }
    for (Map.Entry<String, String> option : request.options().entrySet()) {
      if (option.getKey().equals(Job.LONG_STRING_LITERALS)
          || request.backend().options().contains(option.getKey())) {
        flags.add("-" + option.getKey() + "=" + option.getValue());
      }
    }
    if (request.backend() instanceof LlvmAction action) {
      flags.addAll(action.flags());
    }
    for (Path folder : settings.includePath()) {
      String spelt = (runsApart ? folder.toAbsolutePath() : folder).toString();
      if (!spelt.isEmpty()) {
        flags.addAll(List.of("-I", spelt));
      }
    }
    for (String macro : new TreeSet<>(settings.macros())) {
      flags.add("-D" + macro);
    }
    return flags;
  }

  private static void deliver(File text, Output output, Optional<Export> export)
      throws IOException {
    File[] written = Objects.requireNonNull(text.getParentFile().listFiles());
    Arrays.sort(written);
    for (File file : written) {
      try (OutputStream out = output.open(file.equals(text) ? Output.TEXT : file.getName())) {
        if (export.isPresent()) {
          out.write(export.get().restore(Files.readAllBytes(file.toPath())));
        } else {
          Files.copy(file.toPath(), out);
        }
      }
    }
  }

  /** llvm-tblgen escapes no space, so a path goes on until it names a file. */
  private synchronized void addDependencies(String rule, File target) {
    String paths =
        rule.substring(Math.min(target.getPath().length() + 1, rule.length())).strip() + " ";
    int start = 0;
    for (int end = paths.indexOf(' '); end >= 0; end = paths.indexOf(' ', end + 1)) {
      if (new File(paths.substring(start, end)).isFile()) {
        dependencies.add(paths.substring(start, end));
        start = end + 1;
      }
    }
  }

  /** Stops whatever still runs, and removes the temporary files. */
  void close() {
    Stage shared = stage;
    stage = null;
    if (shared != null) {
      shared.llvm.stop();
      shared.folder.close();
    }
  }
}
