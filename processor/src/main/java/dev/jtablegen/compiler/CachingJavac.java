package dev.jtablegen.compiler;

import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import dev.jtablegen.compiler.cache.ClassCache;
import dev.jtablegen.compiler.cache.Snapshot;
import dev.jtablegen.compiler.cache.Unit;
import dev.jtablegen.compiler.cache.UnitScanner;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Diagnostics;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/**
 * Compiles only those files of a program that the edits since its last compilation can affect.
 *
 * <p>The program must end up as {@link Javac#compile} would leave it. So the edited files are
 * compiled against the kept classes of the others, and again together with each file that can see a
 * difference, until there is no further one. That happens in a scratch program, and on any doubt it
 * is dropped and all is compiled. An error is such a doubt, so messages never depend on the cache.
 */
final class CachingJavac {
  private final Program program;
  private final Map<String, JavaFile> roots;
  private final UnaryOperator<Map<String, byte[]>> guard;

  /** The file of each unit. It is read once, so what is compared is what is compiled. */
  private final Map<String, JavaFile> files = new HashMap<>();

  private CachingJavac(
      Program program, Map<String, JavaFile> roots, UnaryOperator<Map<String, byte[]>> guard) {
    this.program = program;
    this.roots = roots;
    this.guard = guard;
  }

  /**
   * As {@link Javac#compile}, with the cache of the program's workspace if it has one.
   *
   * @param guard makes the {@link Unit#guarded} classes of a file from its own
   * @return those of all files, or none if the program is not kept
   */
  static Map<String, byte[]> compile(
      Program program,
      Map<String, JavaFile> roots,
      UnaryOperator<Map<String, byte[]>> guard,
      Diagnostics diagnostics) {
    ClassCache cache = program.workspace().cache();
    if (cache == null) {
      Javac.compile(program, roots, diagnostics, task -> {});
      return Map.of();
    }
    cache = cache.about(roots.keySet());
    CachingJavac javac = new CachingJavac(program, roots, guard);
    Optional<Snapshot> kept = cache.load();
    Optional<Snapshot> result = kept.flatMap(javac::update);
    if (result.isPresent()) {
      result.get().units().values().forEach(unit -> javac.reuse(unit, program));
    } else {
      result = javac.run(program, roots, diagnostics).filter(javac::isComplete);
    }
    if (result.isPresent() && !isSame(result.get(), kept)) {
      cache.store(result.get());
    }
    return result.map(Snapshot::guarded).orElse(Map.of());
  }

  @SuppressWarnings("ReferenceEquality") // An update that changes nothing returns what it got.
  private static boolean isSame(Snapshot result, Optional<Snapshot> kept) {
    return kept.isPresent() && kept.get() == result;
  }

  /** Empty if all must be compiled. */
  private Optional<Snapshot> update(Snapshot kept) {
    try {
      Map<String, Set<String>> packages = new HashMap<>();
      Set<String> newClasses = new HashSet<>();
      for (Map.Entry<String, Set<String>> before : kept.packages().entrySet()) {
        Program.Listing listing = program.list(before.getKey());
        Set<String> now = listing.fileNames();
        if (!now.containsAll(before.getValue())) {
          return Optional.empty();
        }
        now.stream()
            .filter(file -> !before.getValue().contains(file))
            .forEach(file -> newClasses.add(file.substring(0, file.lastIndexOf('.'))));
        packages.put(before.getKey(), now);
        files.putAll(listing.sources());
      }
      Set<String> stale = kept.mentioning(newClasses);
      for (Unit unit : kept.units().values()) {
        if (!fileOf(unit.name()).code().equals(unit.code())) {
          stale.add(unit.name());
        }
      }
      if (!hasSameLibraries(kept, !stale.isEmpty())) {
        return Optional.empty();
      }
      return stale.isEmpty()
          ? Optional.of(kept)
          : recompile(new Snapshot(packages, kept.libraries(), kept.units()), stale);
    } catch (IOException | DiagnosticException unreadable) {
      return Optional.empty();
    }
  }

  /**
   * Reading a class file in a folder makes it a dependency of the run. So they are read in javac's
   * order, and not after an edit, which may have done away with the need for one.
   */
  private boolean hasSameLibraries(Snapshot kept, boolean isEdited) throws IOException {
    for (Map.Entry<String, byte[]> library : kept.libraries().entrySet()) {
      String name = library.getKey();
      if ((isEdited && program.workspace().isLoose(name))
          || !Arrays.equals(program.readClass(name), library.getValue())) {
        return false;
      }
    }
    return true;
  }

  private Optional<Snapshot> recompile(Snapshot kept, Set<String> stale) {
    Program scratch = program.withSameSources();
    Map<String, JavaFile> sources = new TreeMap<>();
    for (Unit unit : kept.units().values()) {
      if (stale.contains(unit.name())) {
        sources.put(unit.name(), fileOf(unit.name()));
      } else {
        reuse(unit, scratch);
      }
    }
    Optional<Snapshot> part = run(scratch, sources, new Diagnostics());
    if (part.isEmpty() || !part.get().units().keySet().containsAll(stale)) {
      return Optional.empty();
    }
    Set<String> affected = new HashSet<>(stale);
    part.get().units().values().forEach(unit -> affected.addAll(kept.affectedBy(unit)));
    if (affected.size() > stale.size()) {
      return recompile(kept, affected);
    }
    return Optional.of(kept.with(part.get())).filter(this::isComplete);
  }

  /** Runs javac, and returns what it was shown and what it wrote, unless there is an error. */
  private Optional<Snapshot> run(
      Program target, Map<String, JavaFile> sources, Diagnostics diagnostics) {
    Map<String, UnitScanner> scanned = new LinkedHashMap<>();
    Javac.compile(target, sources, diagnostics, task -> scan(task, scanned, diagnostics));
    if (diagnostics.hasErrors()) {
      return Optional.empty();
    }
    Map<String, Unit> units = new TreeMap<>();
    scanned.forEach(
        (fileName, scanner) -> {
          JavaFile file = target.sourceNamed(fileName);
          String name = target.classSoughtIn(file);
          files.put(name, file);
          Map<String, byte[]> classes = target.compiledFrom(List.of(file));
          units.put(name, scanner.toUnit(name, file.code(), classes, guard.apply(classes)));
        });
    return Optional.of(new Snapshot(target.listedPackages(), target.librariesShown(), units));
  }

  private static void scan(
      JavacTask task, Map<String, UnitScanner> scanned, Diagnostics diagnostics) {
    Trees trees = Trees.instance(task);
    Javac.afterAnalysis(
        task,
        type -> {
          if (!diagnostics.hasErrors()) {
            String file = type.getCompilationUnit().getSourceFile().getName();
            scanned.computeIfAbsent(file, first -> new UnitScanner(trees)).add(type);
          }
        });
  }

  private void reuse(Unit unit, Program target) {
    target.reuse(unit.name(), fileOf(unit.name()), unit.classes());
  }

  private boolean isComplete(Snapshot snapshot) {
    return snapshot.isComplete(roots.keySet());
  }

  private JavaFile fileOf(String unit) {
    return Objects.requireNonNull(files.get(unit), unit);
  }
}
