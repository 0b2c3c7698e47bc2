package dev.jtablegen.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;

/**
 * Actions on one input. jtblgen performs them in one run, and llvm-tblgen in one run each, on all
 * cores, as a build would.
 *
 * @param input the flags that name the file and its include path
 * @param actions each with a space before any option of its own
 */
record Race(List<String> input, List<String> actions) {
  /** What an input may {@code dump}, so that {@code -null-backend} has a result to compare. */
  private static final Pattern COUNT = Pattern.compile("counted \\d+");

  record Result(Usage ours, Usage theirs) {
    double ratio() {
      return theirs.seconds() / ours.seconds();
    }
  }

  /** Fails unless both tools write the same bytes. */
  Result run(Bench bench) throws IOException, InterruptedException {
    Path folder = bench.newFolder();
    List<Usage> medians = bench.inTurn(() -> ours(bench, folder), () -> theirs(bench, folder));
    for (String name : results()) {
      if (Files.mismatch(folder.resolve("ours-" + name), folder.resolve("theirs-" + name)) >= 0) {
        throw new IOException("the results differ for " + this);
      }
    }
    PathUtils.deleteDirectory(folder);
    return new Result(medians.get(0), medians.get(1));
  }

  private List<String> results() {
    List<String> names = new ArrayList<>(actions);
    names.add("count");
    return names;
  }

  private Usage ours(Bench bench, Path folder) throws IOException, InterruptedException {
    List<?> jobs = actions.stream().map(action -> job(action, folder, "ours-")).toList();
    Bench.Run run = bench.run(bench.jtblgen(), input, jobs);
    keepCount(run, folder.resolve("ours-count"));
    return run.usage();
  }

  /** The memory is that of the largest run. */
  private Usage theirs(Bench bench, Path folder) throws IOException, InterruptedException {
    List<Callable<Bench.Run>> runs = new ArrayList<>();
    for (String action : actions) {
      runs.add(() -> bench.run(bench.llvmTblgen(), input, job(action, folder, "theirs-")));
    }
    ExecutorService cores =
        Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    try {
      long start = System.nanoTime();
      List<Future<Bench.Run>> finished = cores.invokeAll(runs);
      double seconds = (System.nanoTime() - start) / 1e9;
      double megabytes = 0;
      for (Future<Bench.Run> run : finished) {
        megabytes = Math.max(megabytes, run.get().usage().megabytes());
      }
      keepCount(finished.get(0).get(), folder.resolve("theirs-count"));
      return new Usage(seconds, megabytes);
    } catch (ExecutionException e) {
      throw new IOException(e.getMessage(), e);
    } finally {
      cores.shutdown();
    }
  }

  private static List<?> job(String action, Path folder, String side) {
    return List.of(List.of(action.split(" ", 0)), "-o", folder.resolve(side + action));
  }

  private static void keepCount(Bench.Run run, Path file) throws IOException {
    Files.write(file, COUNT.matcher(run.output()).results().map(MatchResult::group).toList());
  }
}
