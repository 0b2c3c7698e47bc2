package dev.jtablegen.generate.intrinsics;

import static com.palantir.javapoet.TypeName.INT;
import static dev.jtablegen.emit.java.JavaClasses.constant;
import static dev.jtablegen.emit.java.JavaMembers.publicStatic;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.emit.java.JavaClasses;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaTypes;
import dev.jtablegen.emit.java.PackedData;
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
final class JavaIntrinsics {
  private final ClassName name;
  private final List<Intrinsic> intrinsics;
  private final TypeSpec.Builder type;
  private final PackedData data;

  private JavaIntrinsics(ClassName name, List<Intrinsic> intrinsics) {
    this.name = name;
    this.intrinsics = intrinsics;
    this.type = JavaClasses.utilityClass(name.simpleName());
    this.data = new PackedData(type);
  }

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
    JavaIntrinsics writer = new JavaIntrinsics(ClassName.get(job.javaPackage(), name), chosen);
    Location origin =
        chosen.isEmpty() ? Location.NOWHERE : chosen.get(chosen.size() - 1).def().location();
    JavaTypes.write(job, writer.build(set.all().size() + 1), origin);
  }

  private TypeSpec build(int idLimit) {
    type.addJavadoc("The intrinsics, by the ids that LLVM's C++ gives them.\n");
    type.addField(constant(INT, "NOT_INTRINSIC", 0, "What a lookup returns if it finds nothing."));
    type.addField(
        constant(INT, "ID_LIMIT", idLimit, "One more than the highest id of any target."));
    addIds();
    JavaNameLookup names = new JavaNameLookup(name.nestedClass("Names"), intrinsics, idLimit);
    JavaFactTypes factTypes = new JavaFactTypes(name);
    JavaFacts facts = new JavaFacts(name, factTypes, data);
    type.addMethods(names.publicMethods());
    type.addMethod(facts.publicMethod());
    type.addTypes(factTypes.all());
    type.addType(names.holder(data));
    type.addType(facts.holder(intrinsics));
    for (Frontend frontend : Frontend.values()) {
      addBuiltinLookup(frontend);
    }
    return type.build();
  }

  private void addIds() {
    JavaNames names = new JavaNames();
    List<FieldSpec> constants = new ArrayList<>();
    for (Intrinsic intrinsic : intrinsics) {
      String upper = JavaNames.identifier(intrinsic.entry().enumerator().toUpperCase(Locale.ROOT));
      constants.add(constant(INT, names.claim(upper), intrinsic.id()));
    }
    type.addTypes(JavaClasses.nestedConstants(name, "Ids", "The id of each intrinsic.", constants));
  }

  /** Targets may share a builtin's name; the sort keeps those together, in order of id. */
  private void addBuiltinLookup(Frontend frontend) {
    List<Intrinsic> owners =
        intrinsics.stream()
            .filter(intrinsic -> !frontend.builtinOf(intrinsic).isEmpty())
            .sorted(Comparator.comparing(frontend::builtinOf))
            .toList();
    List<String> builtins = owners.stream().map(frontend::builtinOf).toList();
    ClassName holderName = name.nestedClass(JavaFacts.builtinsClass(frontend));
    TypeSpec.Builder holder =
        JavaClasses.lazyHolder(holderName.simpleName())
            .addField(PackedData.field(String[].class, "NAMES", data.strings(builtins)));
    data.addTable(holder, "IDS", owners.stream().mapToInt(Intrinsic::id).toArray());
    PerfectHash.addIndexOf(holder, data, "indexOf", builtins, CodeBlock.of("NAMES[index]"));
    type.addType(holder.build());
    String method =
        JavaNames.lowerCamel("for_" + frontend.title().toLowerCase(Locale.ROOT) + "_builtin");
    String javadoc = "The id for a builtin of this target or of none, or {@link #NOT_INTRINSIC}.";
    type.addMethod(
        publicStatic(INT, method, javadoc)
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
                holderName)
            .build());
  }
}
