package dev.jtablegen.convert;

import com.palantir.javapoet.ClassName;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.syntax.Statement;
import dev.jtablegen.td.TdReader;
import java.io.File;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Decides which files are converted, and names their classes. */
final class FilePlan {
  /** The types of the DSL that converted code imports. */
  private static final List<String> DSL_TYPES =
      List.of(
          "Description",
          "Scope",
          "TableGen",
          "Td",
          "Def",
          "RecClass",
          "Multiclass",
          "Body",
          "ClassBody",
          "Header",
          "Names",
          "List");

  private final String javaPackage;
  private final JavaNames typeNames;
  private final Set<String> converted = new HashSet<>();
  private final Set<String> classNames = new HashSet<>();
  private final Map<String, ClassName> holders = new LinkedHashMap<>();
  private final IdentityHashMap<Statement.Include, ClassName> classes = new IdentityHashMap<>();
  final ClassName entry;

  /** The includes that stay {@code .td} although converted code makes them. */
  final List<Statement.Include> imports = new ArrayList<>();

  /** The includes that become Java although the file that makes them does not. */
  final List<Statement.Include> replaced = new ArrayList<>();

  FilePlan(
      String javaPackage,
      String mainFile,
      Iterable<Statement> description,
      Predicate<String> isChosen,
      boolean convertsMain) {
    this.javaPackage = javaPackage;
    List<String> reserved = new ArrayList<>(DSL_TYPES);
    for (DslType dslType : DslType.values()) {
      reserved.addAll(List.of(dslType.javaName, dslType.javaName + "Field"));
    }
    reserved.addAll(Constants.RESERVED);
    typeNames = JavaNames.ofTypes(reserved.toArray(String[]::new));
    entry = newClass(mainFile, "");
    if (convertsMain) {
      converted.add(mainFile);
      holders.put(mainFile, entry);
    }
    int known;
    do {
      known = converted.size();
      choose(description, isChosen, convertsMain);
    } while (converted.size() > known);
    nameClasses(description, convertsMain);
  }

  /** Text cannot include Java, so as a rule whatever includes a converted file is converted too. */
  private boolean choose(
      Iterable<Statement> statements, Predicate<String> isChosen, boolean spreads) {
    boolean hasConverted = false;
    for (Statement statement : statements) {
      boolean holdsConverted = choose(statement.nested(), isChosen, spreads);
      if (statement instanceof Statement.Include include
          && !include.file().startsWith(TdReader.PRELUDE)) {
        if ((spreads && holdsConverted) || isChosen.test(include.file())) {
          converted.add(include.file());
        }
        holdsConverted |= converted.contains(include.file());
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
      boolean isConverted = converted.contains(include.file());
      if (isConverted && (!holders.containsKey(include.file()) || hasStatements(include))) {
        ClassName name = newClass(include.file(), "");
        classes.put(include, name);
        holders.putIfAbsent(include.file(), name);
        if (!inJava) {
          replaced.add(include);
        }
      } else if (!isConverted && inJava) {
        imports.add(include);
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

  private ClassName newClass(String file, String suffix) {
    String stem = new File(file).getName().replaceFirst("\\.td$", "");
    String name = typeNames.claim(JavaNames.upperCamel(stem + "_" + suffix));
    classNames.add(name);
    return ClassName.get(javaPackage, name);
  }

  boolean isConverted(String file) {
    return converted.contains(file);
  }

  /**
   * The class for this reading of a file; none for an import, or if a guard left nothing to read.
   */
  Optional<ClassName> classFor(Statement.Include include) {
    return Optional.ofNullable(classes.get(include));
  }

  /** The class with the constants for what a file declares. */
  ClassName holderFor(String file) {
    return holders.computeIfAbsent(file, unused -> newClass(file, "Td"));
  }

  Map<String, ClassName> holders() {
    return holders;
  }

  /** The names that no variable may have, since it would hide something. */
  Set<String> reservedNames() {
    Set<String> reserved = new HashSet<>(classNames);
    reserved.addAll(Constants.RESERVED);
    return reserved;
  }
}
