package dev.jtablegen.convert;

import com.palantir.javapoet.ClassName;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** One attempt to write the classes of some roots, which share those of all but the given files. */
final class JavaPackage {
  /** The files that two roots read differently, so that one class cannot serve both. */
  final Set<Path> disputed = new HashSet<>();

  private final PackagePlan names;
  private final Constants constants = new Constants();
  private final Map<ClassName, JavaSources.Entry> entries = new HashMap<>();
  private final Map<String, String> sources = new LinkedHashMap<>();
  private final Map<ReadRoot, Part> parts = new LinkedHashMap<>();

  /** What one root adds to the package. */
  private final class Part {
    final ReadRoot root;
    final FilePlan plan;
    final DeclaredSymbols declarations;
    final Set<String> paths = new HashSet<>();
    List<ConvertedClass> units = List.of();

    Part(ReadRoot root) {
      this.root = root;
      plan = new FilePlan(names, root);
      declarations = new DeclaredSymbols(root);
    }

    void convert(Map<ClassName, Imports> imports, Set<ClassName> oversized) {
      JavaScope scope = new JavaScope(root.observations, declarations, plan, constants, imports);
      units = new StatementConverter(scope, plan, oversized).convert(root);
    }
  }

  JavaPackage(List<ReadRoot> roots, Converter.Options options, Set<Path> unshared) {
    names = new PackagePlan(options.javaPackage(), unshared);
    roots.forEach(root -> parts.put(root, new Part(root)));
    for (Part part : parts.values()) {
      part.convert(Map.of(), Set.of());
      if (options.hasAllNames()) {
        part.declarations.all().forEach(symbol -> constants.need(symbol, part.plan));
      }
      entries.put(
          part.plan.entry,
          new JavaSources.Entry(
              part.root.source,
              part.root.macros(part.plan),
              new TreeSet<>(options.suppressedTags()),
              options.hasAllNames()));
    }
    constants.assignNames(names.reservedNames());
    parts.values().forEach(this::write);
  }

  private void write(Part part) {
    Map<ClassName, Imports> imports = new HashMap<>();
    part.units.forEach(unit -> imports.put(unit.name, new Imports(unit, constants)));
    part.convert(imports, Set.of());
    Set<ClassName> oversized =
        part.units.stream()
            .filter(ConvertedClass::overflowsConstantPool)
            .map(unit -> unit.name)
            .collect(Collectors.toSet());
    if (!oversized.isEmpty()) {
      part.convert(imports, oversized);
    }
    for (ConvertedClass unit : part.units) {
      String text =
          JavaSources.description(
              unit,
              constants.of(unit.name),
              Objects.requireNonNull(imports.get(unit.name)),
              entries.get(unit.name));
      part.paths.add(path(unit.name));
      if (!sources.computeIfAbsent(path(unit.name), unused -> text).equals(text)) {
        disputed.add(part.plan.path(unit.file));
      }
    }
    part.plan
        .holders()
        .forEach(
            (file, holder) -> {
              if (!constants.of(holder).isEmpty()) {
                part.paths.add(path(holder));
                sources.computeIfAbsent(
                    path(holder),
                    unused -> JavaSources.constants(holder, file.toString(), constants.of(holder)));
              }
            });
  }

  Converter.Result resultFor(ReadRoot root) {
    Part part = Objects.requireNonNull(parts.get(root));
    return new Converter.Result(
        sources, part.paths, path(part.plan.entry), new Fingerprints(root.records));
  }

  private static String path(ClassName name) {
    return name.canonicalName().replace('.', '/') + ".java";
  }
}
