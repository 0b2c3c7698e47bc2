package dev.jtablegen.convert;

import com.palantir.javapoet.ClassName;
import dev.jtablegen.syntax.Statement;
import dev.jtablegen.td.TdReader;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Decides which files of one root are converted, and which class each has. */
final class FilePlan {
  final PackagePlan names;
  private final ReadRoot root;
  private final Set<Path> converted = new HashSet<>();
  private final Map<Path, Integer> readings = new HashMap<>();
  private final Map<Path, ClassName> holders = new LinkedHashMap<>();
  private final Map<String, Path> paths = new HashMap<>();
  private final Set<String> headerStems = new HashSet<>();
  private final IdentityHashMap<Statement.Include, ClassName> classes = new IdentityHashMap<>();
  final ClassName entry;

  /** The includes that stay {@code .td} although converted code makes them. */
  final List<Statement.Include> imports = new ArrayList<>();

  /** The includes that become Java although the file that makes them does not. */
  final List<Statement.Include> replaced = new ArrayList<>();

  FilePlan(PackagePlan names, ReadRoot root) {
    this.names = names;
    this.root = root;
    Path main = path(root.mainFile());
    String stem = stem(root.source.name());
    if (root.convertsMain()) {
      converted.add(main);
      entry = nextReading(main, stem);
    } else {
      entry = names.classFor(root.source.number(), main, "entry", stem);
    }
    int known;
    do {
      known = converted.size();
      choose(root.description);
    } while (converted.size() > known);
    nameClasses(root.description, root.convertsMain());
  }

  /** Text cannot include Java, so as a rule whatever includes a converted file is converted too. */
  private boolean choose(Iterable<Statement> statements) {
    boolean hasConverted = false;
    for (Statement statement : statements) {
      boolean holdsConverted = choose(statement.nested());
      if (statement instanceof Statement.Include include
          && !include.file().startsWith(TdReader.PRELUDE)) {
        Path file = path(include.file());
        if ((root.convertsMain() && holdsConverted) || root.isChosen(file)) {
          converted.add(file);
        }
        holdsConverted |= converted.contains(file);
      }
      hasConverted |= holdsConverted;
    }
    return hasConverted;
  }

  private void nameClasses(Iterable<Statement> statements, boolean inJava) {
    for (Statement statement : statements) {
      if (!(statement instanceof Statement.Include include)) {
        nameClasses(statement.nested(), inJava);
        continue;
      }
      Path file = path(include.file());
      boolean isConverted = converted.contains(file);
      if (isConverted && (!holders.containsKey(file) || hasStatements(include))) {
        classes.put(include, nextReading(file, stem(include.file())));
        if (!inJava) {
          replaced.add(include);
        }
      } else if (!isConverted) {
        // Named now, so that the name does not depend on what is used first.
        holderFor(include.file());
        if (inJava) {
          imports.add(include);
        }
      }
      nameClasses(include.body(), isConverted);
    }
  }

  private static boolean hasStatements(Statement.Include include) {
    for (Statement statement : include.body()) {
      if (statement instanceof Statement.Include inner
          ? hasStatements(inner)
          : !(statement instanceof Statement.Comment)) {
        return true;
      }
    }
    return false;
  }

  private ClassName nextReading(Path file, String stem) {
    String use = "reading " + readings.merge(file, 1, Integer::sum);
    ClassName name = names.classFor(root.source.number(), file, use, stem);
    holders.putIfAbsent(file, name);
    return name;
  }

  private static String stem(String file) {
    return new File(file).getName().replaceFirst("\\.td$", "");
  }

  /** One spelling for a file, however an include reached it. */
  Path path(String file) {
    return paths.computeIfAbsent(
        file, unused -> ReadRoot.absolute(Path.of(file.replace(TdReader.PRELUDE, "prelude/"))));
  }

  boolean isConverted(String file) {
    return converted.contains(path(file));
  }

  Set<Path> convertedFiles() {
    return converted;
  }

  /**
   * The class for this reading of a file; none for an import, or if a guard left nothing to read.
   */
  Optional<ClassName> classFor(Statement.Include include) {
    return Optional.ofNullable(classes.get(include));
  }

  /** The class with the constants for what a file declares. */
  ClassName holderFor(String file) {
    return holders.computeIfAbsent(
        path(file),
        header -> {
          // LLVM has both Target/Target.td and GlobalISel/Target.td.
          String folder =
              headerStems.add(stem(file)) ? "" : stem(String.valueOf(header.getParent()));
          return names.classFor(0, header, "header", folder + "_" + stem(file) + "_Td");
        });
  }

  /** The class of each file that is read, whether or not it is converted. */
  Map<Path, ClassName> holders() {
    return holders;
  }
}
