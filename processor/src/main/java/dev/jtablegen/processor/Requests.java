package dev.jtablegen.processor;

import static java.util.stream.Collectors.toSet;

import dev.jtablegen.Cpp;
import dev.jtablegen.TableGen;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.backend.host.MemoryOutput;
import dev.jtablegen.backend.host.Output;
import dev.jtablegen.backend.host.Request;
import dev.jtablegen.compiler.JavaSource;
import dev.jtablegen.compiler.Subject;
import dev.jtablegen.compiler.classes.ClassNames;
import dev.jtablegen.diagnostics.DeclarationSite;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.driver.Backends;
import dev.jtablegen.machine.target.Upstream;
import dev.jtablegen.model.RecordSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** The backends that a description's records and annotation ask for, and what they write. */
final class Requests {
  private record Pending(Request request, MemoryOutput output, String textFile) {}

  private final Subject subject;
  private final JavaSource source;
  private final Backends backends;
  private final Diagnostics diagnostics;
  private final List<Pending> pending = new ArrayList<>();

  Requests(Subject subject, JavaSource source, Backends backends, Diagnostics diagnostics) {
    this.subject = subject;
    this.source = source;
    this.backends = backends;
    this.diagnostics = diagnostics;
  }

  /** The backends that may turn out to be asked for, once the records are known. */
  List<Backend> candidates() {
    TableGen settings = subject.settings();
    Set<String> named =
        Stream.concat(Stream.of(settings.generate()), Stream.of(settings.cpp()).map(Cpp::action))
            .map(Requests::withoutDashes)
            .collect(toSet());
    return backends.all().stream()
        .filter(
            backend ->
                named.contains(backend.action())
                    || (named.contains(TableGen.AUTO)
                        && backend.languages().contains(Language.JAVA)))
        .toList();
  }

  void addAll(RecordSet records) {
    TableGen settings = subject.settings();
    Map<String, String> options =
        options(settings.options(), backends.all(), i -> subject.site("options", i));
    for (Backend backend : javaBackends(settings.generate(), records)) {
      Map<String, String> own = new HashMap<>(options);
      own.keySet().retainAll(backend.options());
      add(backend, Language.JAVA, own, "");
    }
    Cpp[] files = settings.cpp();
    for (int i = 0; i < files.length; i++) {
      addCpp(files[i], subject.site("cpp", i));
    }
  }

  List<Request> all() {
    return pending.stream().map(Pending::request).toList();
  }

  /** What the backends wrote, once they have run. */
  List<GeneratedFile> files() {
    List<GeneratedFile> files = new ArrayList<>();
    for (Pending each : pending) {
      // Java has no text file, and its names are whole paths.
      String folder = each.textFile().substring(0, each.textFile().lastIndexOf('/') + 1);
      for (Map.Entry<String, String> file : each.output().files().entrySet()) {
        String name = file.getKey();
        String path = name.equals(Output.TEXT) ? each.textFile() : folder + name;
        files.add(new GeneratedFile(path, file.getValue(), each.output().originOf(name)));
      }
    }
    return files;
  }

  private Collection<Backend> javaBackends(String[] actions, RecordSet records) {
    Map<String, Backend> chosen = new LinkedHashMap<>();
    for (int i = 0; i < actions.length; i++) {
      if (actions[i].equals(TableGen.AUTO)) {
        boolean isExtension = Upstream.isExtendedIn(records);
        for (Backend backend : backends.all()) {
          if (backend.languages().contains(Language.JAVA)
              && (isExtension
                  ? backend.isCalledForByExtension(records)
                  : backend.isCalledFor(records))) {
            chosen.put(backend.action(), backend);
          }
        }
      } else {
        find(actions[i], Language.JAVA, subject.site("generate", i))
            .ifPresent(backend -> chosen.put(backend.action(), backend));
      }
    }
    return chosen.values();
  }

  private void addCpp(Cpp cpp, DeclarationSite site) {
    Optional<Backend> backend = find(cpp.action(), Language.TEXT, site.attribute("action", 0));
    if (backend.isPresent()) {
      var options =
          options(cpp.options(), List.of(backend.get()), i -> site.attribute("options", i));
      String folder = ClassNames.qualify(subject.packageName(), "").replace('.', '/');
      add(backend.get(), Language.TEXT, options, folder + cpp.file());
    }
  }

  private void add(Backend backend, Language language, Map<String, String> options, String file) {
    MemoryOutput output = new MemoryOutput(file.substring(file.lastIndexOf('/') + 1));
    Request request = new Request(backend, language, subject.packageName(), options, output);
    pending.add(new Pending(request, output, file));
  }

  private Optional<Backend> find(String written, Language language, DeclarationSite site) {
    String action = withoutDashes(written);
    try {
      Backend backend = backends.require(action);
      if (backend.languages().contains(language)) {
        return Optional.of(backend);
      }
      String wanted = language == Language.JAVA ? "Java" : "text";
      diagnostics.report(ProcessorProblem.WRONG_LANGUAGE.at(source.locate(site), action, wanted));
    } catch (DiagnosticException unknown) {
      diagnostics.report(unknown.diagnostic().orAt(source.locate(site)));
    }
    return Optional.empty();
  }

  /** Reads each {@code name=value}. As on the command line, repetitions are joined by commas. */
  private Map<String, String> options(
      String[] written, List<Backend> takers, IntFunction<DeclarationSite> sites) {
    Set<String> known = new TreeSet<>(Set.of(Job.LONG_STRING_LITERALS));
    takers.forEach(backend -> known.addAll(backend.options()));
    Map<String, String> options = new HashMap<>();
    for (int i = 0; i < written.length; i++) {
      String[] parts = withoutDashes(written[i]).split("=", 2);
      if (known.contains(parts[0])) {
        options.merge(parts[0], parts.length == 1 ? "true" : parts[1], (a, b) -> a + "," + b);
      } else {
        diagnostics.report(
            ProcessorProblem.UNKNOWN_GENERATOR_OPTION
                .at(source.locate(sites.apply(i)), parts[0])
                .suggesting(parts[0], known));
      }
    }
    return options;
  }

  /** Flags get copied here from command lines. */
  private static String withoutDashes(String flag) {
    return flag.startsWith("-") ? withoutDashes(flag.substring(1)) : flag;
  }
}
