package dev.jtablegen.generate.intrinsics;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;
import static dev.jtablegen.emit.java.JavaMembers.STRING;
import static dev.jtablegen.emit.java.JavaMembers.privateStatic;
import static dev.jtablegen.emit.java.JavaMembers.publicStatic;
import static dev.jtablegen.emit.java.JavaMembers.staticMethod;
import static dev.jtablegen.machine.intrinsics.IntrinsicIds.NAME_PREFIX;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.emit.java.JavaClasses;
import dev.jtablegen.emit.java.PackedData;
import dev.jtablegen.emit.java.PerfectHash;
import dev.jtablegen.machine.intrinsics.Intrinsic;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Builds the way from ids to names and back. The lookup hashes a name once, and at each dot asks a
 * perfect hash whether what it has read is the name of an overloaded intrinsic.
 */
record JavaNameLookup(ClassName holder, List<Intrinsic> intrinsics, int idLimit) {
  List<MethodSpec> publicMethods() {
    return List.of(
        publicStatic(
                INT,
                "lookup",
                """
                The id for a name, or {@link #NOT_INTRINSIC}. The name of an overloaded intrinsic
                may be followed by mangled types.\
                """)
            .addParameter(String.class, "name")
            .addStatement("return $T.find(name)", holder)
            .build(),
        byId(BOOLEAN, "contains", "Whether this is the id of an intrinsic of this class.")
            .addStatement("return id > 0 && id < ID_LIMIT && !$T.NAMES[id].isEmpty()", holder)
            .build(),
        byId(STRING, "name", "The name, without mangled types.")
            .addStatement("return $T.NAMES[checked(id)]", holder)
            .build(),
        byId(STRING, "targetPrefix", "The target prefix, or the empty string.")
            .addStatement("return $1T.TARGETS[$1T.TARGET_OF[checked(id)]]", holder)
            .build(),
        byId(BOOLEAN, "isOverloaded", "Whether a call spells some of its types in its name.")
            .addStatement("return $T.STEM_LENGTHS[checked(id)] != 0", holder)
            .build(),
        privateStatic(INT, "checked")
            .addParameter(int.class, "id")
            .beginControlFlow("if (!contains(id))")
            .addStatement(
                "throw new $T($S + id)", IllegalArgumentException.class, "no intrinsic has id ")
            .endControlFlow()
            .addStatement("return id")
            .build());
  }

  static MethodSpec.Builder byId(TypeName result, String name, String javadoc) {
    return publicStatic(result, name, javadoc).addParameter(INT, "id");
  }

  TypeSpec holder(PackedData data) {
    String[] names = new String[idLimit];
    Arrays.fill(names, "");
    int[] stemLengths = new int[idLimit];
    int[] followers = new int[idLimit];
    int[] targetOf = new int[idLimit];
    List<String> targets = new ArrayList<>(List.of(""));
    for (int i = 0; i < intrinsics.size(); i++) {
      Intrinsic intrinsic = intrinsics.get(i);
      names[intrinsic.id()] = intrinsic.name();
      if (intrinsic.signature().isOverloaded()) {
        stemLengths[intrinsic.id()] = intrinsic.name().length();
        followers[intrinsic.id()] = countFollowers(i);
      }
      if (!intrinsic.target().equals(targets.get(targets.size() - 1))) {
        targets.add(intrinsic.target());
      }
      targetOf[intrinsic.id()] = targets.size() - 1;
    }
    TypeSpec.Builder type =
        JavaClasses.lazyHolder(holder.simpleName())
            .addField(PackedData.field(String[].class, "NAMES", data.strings(List.of(names))))
            .addField(PackedData.field(String[].class, "TARGETS", data.strings(targets)));
    data.addTable(type, "TARGET_OF", targetOf);
    data.addTable(type, "STEM_LENGTHS", stemLengths);
    data.addTable(type, "FOLLOWERS", followers);
    PerfectHash hash = PerfectHash.of(intrinsics.size(), this::hashOf);
    int[] ids = intrinsics.stream().mapToInt(Intrinsic::id).toArray();
    return type.addMethod(
            staticMethod(INT, "find")
                .addParameter(String.class, "name")
                .addCode(
                    """
                    int stem = NOT_INTRINSIC;
                    long hash = 1;
                    for (int i = $1L; i < name.length(); i++) {
                      char c = name.charAt(i);
                      if (c == '.') {
                        int id = $2L;
                        if (STEM_LENGTHS[id] == i && name.startsWith(NAMES[id])) {
                          stem = id;
                        }
                      }
                      hash = $3L;
                    }
                    int id = $2L;
                    if (name.equals(NAMES[id])) {
                      return id;
                    }
                    return stem == NOT_INTRINSIC || leadsOn(name, stem) ? NOT_INTRINSIC : stem;
                    """,
                    NAME_PREFIX.length(),
                    hash.addTables(type, data, "", ids),
                    hash.stepCode("hash", "c"))
                .build())
        .addMethod(leadsOn())
        .build();
  }

  private static MethodSpec leadsOn() {
    return staticMethod(BOOLEAN, "leadsOn")
        .addJavadoc("Whether a longer name starts with the stem and the next part of this name.\n")
        .addParameter(String.class, "name")
        .addParameter(int.class, "stem")
        .addCode(
            """
            if (FOLLOWERS[stem] == 0) {
              return false;
            }
            int start = STEM_LENGTHS[stem];
            int dot = name.indexOf('.', start + 1);
            int length = (dot < 0 ? name.length() : dot) - start;
            for (int id = stem + 1; id <= stem + FOLLOWERS[stem]; id++) {
              if (NAMES[id].regionMatches(start, name, start, length)) {
                return true;
              }
            }
            return false;
            """)
        .build();
  }

  /** How far past a stem the names reach that start with it and a dot. */
  private int countFollowers(int position) {
    String stem = intrinsics.get(position).name();
    int end = position + 1;
    while (end < intrinsics.size()
        && intrinsics.get(end).name().startsWith(stem)
        && intrinsics.get(end).name().charAt(stem.length()) <= '.') {
      end++;
    }
    return end - position - 1;
  }

  private long hashOf(int position, long multiplier) {
    String name = intrinsics.get(position).name();
    long hash = 1;
    for (int i = NAME_PREFIX.length(); i < name.length(); i++) {
      hash = PerfectHash.step(hash, name.charAt(i), multiplier);
    }
    return hash;
  }
}
