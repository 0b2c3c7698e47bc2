package dev.jtablegen.generate.intrinsics;

import static com.palantir.javapoet.TypeName.INT;
import static dev.jtablegen.emit.java.JavaClasses.constant;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaClasses;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.PerfectHash;
import dev.jtablegen.machine.intrinsics.Frontend;
import dev.jtablegen.machine.intrinsics.Intrinsic;
import dev.jtablegen.machine.intrinsics.Intrinsics;
import java.util.ArrayList;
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
    type.describe("The intrinsics, by the ids that LLVM's C++ gives them.");
    type.spec.addField(
        constant(INT, "NOT_INTRINSIC", 0, "What a lookup returns if it finds nothing."));
    type.spec.addField(
        constant(INT, "ID_LIMIT", idLimit, "One more than the highest id of any target."));
    addIds();
    JavaFactTypes factTypes = new JavaFactTypes(type.name);
    type.spec.addTypes(factTypes.all());
    JavaNameLookup names = new JavaNameLookup(type.holder("Names"), intrinsics);
    names.addQueriesTo(type);
    GeneratedType facts = type.holder("Facts");
    type.query(factTypes.info, "info", "The signature, attributes and builtins.", "id")
        .addStatement("return $T.INFOS[checked(id)]", facts.name);
    names.fill(idLimit);
    new JavaFacts(facts, factTypes).fill(intrinsics);
    for (Frontend frontend : Frontend.values()) {
      addBuiltinLookup(frontend);
    }
  }

  private void addIds() {
    JavaNames names = new JavaNames();
    List<FieldSpec> constants = new ArrayList<>();
    for (Intrinsic intrinsic : intrinsics) {
      String upper = JavaNames.identifier(intrinsic.entry().enumerator().toUpperCase(Locale.ROOT));
      constants.add(constant(INT, names.claim(upper), intrinsic.id()));
    }
    type.spec.addTypes(
        JavaClasses.nestedConstants(type.name, "Ids", "The id of each intrinsic.", constants));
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
    String method =
        JavaNames.lowerCamel("for_" + frontend.title().toLowerCase(Locale.ROOT) + "_builtin");
    String javadoc = "The id for a builtin of this target or of none, or {@link #NOT_INTRINSIC}.";
    type.query(INT, method, javadoc)
        .addParameter(String.class, "targetPrefix")
        .addParameter(String.class, "builtin")
        .addCode(
            """
            int index = $1T.indexOf(builtin);
            while (index >= 0 && index < $1T.IDS.length && builtin.equals($1T.NAMES[index])) {
              int id = $1T.IDS[index++];
              if (targetPrefix(id).isEmpty() || targetPrefix(id).equals(targetPrefix)) {
                return id;
              }
            }
            return NOT_INTRINSIC;
            """,
            holder.name);
  }
}
