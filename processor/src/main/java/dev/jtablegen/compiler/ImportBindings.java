package dev.jtablegen.compiler;

import dev.jtablegen.Import;
import dev.jtablegen.compiler.classes.ClassNames;
import dev.jtablegen.diagnostics.DeclarationSite;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.generate.bindings.BindingsWriter;
import dev.jtablegen.generate.bindings.ImportedNames;
import dev.jtablegen.generate.bindings.ImportedNames.Constant;
import dev.jtablegen.model.ClassRecord;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.syntax.Statement;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;

/** Chooses the constants of each import, and keeps their source. */
final class ImportBindings {
  /** An import with more defs than this would slow javac and swamp completion. */
  private static final int SMALL_IMPORT = 2000;

  private final String packageName;
  private final Workspace workspace;
  private final RecordSet records;
  private final Function<DeclarationSite, Location> places;
  private final ImportedNames names;
  private final Map<String, String> sources = new LinkedHashMap<>();

  ImportBindings(
      String packageName,
      Workspace workspace,
      RecordSet records,
      Function<DeclarationSite, Location> places) {
    this.packageName = packageName;
    this.workspace = workspace;
    this.records = records;
    this.places = places;
    this.names = new ImportedNames(records);
  }

  /** Takes an import whose include has just been evaluated. */
  void add(Import file, DeclarationSite site, Statement include) throws IOException {
    String className =
        file.bindings().isEmpty() ? BindingsWriter.classNameFor(file.value()) : file.bindings();
    if (!SourceVersion.isName(className)
        || className.contains(".")
        || sources.containsKey(ClassNames.qualify(packageName, className))) {
      throw CompilerProblem.BAD_BINDINGS_NAME.failure(
          places.apply(site.attribute("bindings", 0)), className);
    }
    checkClasses(file, site);
    List<Constant> constants = new ArrayList<>(names.after(include));
    if (constants.stream().filter(each -> each.record() instanceof DefRecord).count()
        > SMALL_IMPORT) {
      Set<String> mentioned = wordsOfSources();
      Pattern pattern = globs(file.defs());
      constants.removeIf(
          each ->
              each.record() instanceof DefRecord def
                  && !mentioned.contains(each.name())
                  && !pattern.matcher(def.name()).matches()
                  && Arrays.stream(file.defsOf()).noneMatch(def::isSubclassOf));
    }
    sources.putAll(BindingsWriter.write(packageName, className, file.value(), constants));
  }

  Map<String, String> sources() {
    return sources;
  }

  private void checkClasses(Import file, DeclarationSite site) {
    String[] classes = file.defsOf();
    for (int i = 0; i < classes.length; i++) {
      if (records.findClass(classes[i]).isEmpty()) {
        throw CompilerProblem.UNKNOWN_IMPORTED_CLASS
            .at(places.apply(site.attribute("defsOf", i)), file.value(), classes[i])
            .suggesting(classes[i], records.classes().stream().map(ClassRecord::name).toList())
            .toException();
      }
    }
  }

  private static Pattern globs(String[] globs) {
    return Pattern.compile(
        Arrays.stream(globs)
            .map(glob -> Pattern.quote(glob).replace("*", "\\E.*\\Q"))
            .collect(Collectors.joining("|")));
  }

  private Set<String> wordsOfSources() throws IOException {
    Set<String> words = new HashSet<>();
    Matcher word = Pattern.compile("\\p{javaJavaIdentifierPart}+").matcher("");
    for (JavaFile source : workspace.sources()) {
      word.reset(source.codeIfReadable()).results().forEach(found -> words.add(found.group()));
    }
    return words;
  }
}
