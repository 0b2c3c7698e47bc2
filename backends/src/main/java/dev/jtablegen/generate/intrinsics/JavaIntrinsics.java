package dev.jtablegen.generate.intrinsics;

import static com.palantir.javapoet.TypeName.INT;

import com.palantir.javapoet.ClassName;
import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.PerfectHash;
import dev.jtablegen.machine.intrinsics.Frontend;
import dev.jtablegen.machine.intrinsics.Intrinsic;
import dev.jtablegen.machine.intrinsics.Intrinsics;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * Writes the Java class of the intrinsics. Names, facts and builtins are in nested classes of their
 * own, so that the JVM loads each only when it is needed.
 */
record JavaIntrinsics(GeneratedType type, List<Intrinsic> intrinsics) {

  static void write(Job job, Intrinsics set) {
    SortedSet<String> prefixes = new TreeSet<>();
    job.option(IntrinsicsBackend.PREFIX_OPTION)
        .ifPresent(text -> prefixes.addAll(List.of(text.split(",", -1))));
    List<Intrinsic> chosen = set.all();
    if (!prefixes.isEmpty()) {
      prefixes.add("");
      chosen = prefixes.stream().flatMap(prefix -> set.ofTarget(prefix).stream()).toList();
    }
    String name = JavaNames.upperCamel(String.join("_", prefixes) + "_Intrinsics");
    GeneratedType type = GeneratedType.utility(ClassName.get(job.javaPackage(), name));
    new JavaIntrinsics(type, chosen).add(set.all().size() + 1);
    Location origin =
        chosen.isEmpty() ? Location.NOWHERE : chosen.get(chosen.size() - 1).def().location();
    type.write(job, origin);
  }

  private void add(int idLimit) {
    type.doc("The intrinsics, by the ids that LLVM's C++ gives them.");
    type.count("NOT_INTRINSIC", "What a lookup returns if it finds nothing.", 0);
    type.count("ID_LIMIT", "One more than the highest id of any target.", idLimit);
    addIds(type.nestedUtility("Ids").doc("The id of each intrinsic."));
    JavaFactTypes factTypes = new JavaFactTypes(type);
    factTypes.add();
    JavaNameLookup names = new JavaNameLookup(type.holder("Names"), intrinsics);
    names.addQueriesTo(type);
    GeneratedType facts = type.holder("Facts");
    type.query(factTypes.named("Info"), "info", "id")
        .doc("The signature, attributes and builtins.")
        .returns("${Facts}.INFOS[checked(id)]");
    names.fill(idLimit);
    new JavaFacts(facts, factTypes).fill(intrinsics);
    for (Frontend frontend : Frontend.values()) {
      addBuiltinLookup(frontend);
    }
  }

  private void addIds(GeneratedType ids) {
    JavaNames names = new JavaNames();
    for (Intrinsic intrinsic : intrinsics) {
      String upper = JavaNames.identifier(intrinsic.entry().enumerator().toUpperCase(Locale.ROOT));
      ids.constant(INT, names.claim(upper), intrinsic.id());
    }
  }

  /** Targets may share a builtin's name; the sort keeps those together, in order of id. */
  private void addBuiltinLookup(Frontend frontend) {
    List<Intrinsic> owners =
        intrinsics.stream()
            .filter(intrinsic -> !frontend.builtinOf(intrinsic).isEmpty())
            .sorted(Comparator.comparing(frontend::builtinOf))
            .toList();
    List<String> builtins = owners.stream().map(frontend::builtinOf).toList();
    GeneratedType holder = type.holder(JavaFacts.builtinsClass(frontend)).table("NAMES", builtins);
    holder.table("IDS", owners.stream().mapToInt(Intrinsic::id).toArray());
    PerfectHash.addIndexOf(holder, "indexOf", builtins, "NAMES");
    type.query(
            INT,
            JavaNames.lowerCamel("for_" + frontend.title().toLowerCase(Locale.ROOT) + "_builtin"))
        .doc("The id for a builtin of this target or of none, or {@link #NOT_INTRINSIC}.")
        .takes(String.class, "targetPrefix", "builtin")
        .bind("Builtins", holder.name)
        .code(
            """
            int index = ${Builtins}.indexOf(builtin);
            while (index >= 0 && index < ${Builtins}.IDS.length && builtin.equals(${Builtins}.NAMES[index])) {
              int id = ${Builtins}.IDS[index++];
              if (targetPrefix(id).isEmpty() || targetPrefix(id).equals(targetPrefix)) {
                return id;
              }
            }
            return NOT_INTRINSIC;
            """);
  }
}
