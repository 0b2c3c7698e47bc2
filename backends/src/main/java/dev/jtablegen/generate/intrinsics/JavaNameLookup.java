package dev.jtablegen.generate.intrinsics;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;
import static dev.jtablegen.emit.java.JavaMembers.STRING;
import static dev.jtablegen.machine.intrinsics.IntrinsicIds.NAME_PREFIX;

import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.Numbering;
import dev.jtablegen.emit.java.PerfectHash;
import dev.jtablegen.machine.intrinsics.Intrinsic;
import java.util.Arrays;
import java.util.List;

/**
 * Builds the way from ids to names and back. The lookup hashes a name once, and at each dot asks a
 * perfect hash whether what it has read is the name of an overloaded intrinsic.
 */
record JavaNameLookup(GeneratedType holder, List<Intrinsic> intrinsics) {
  void addQueriesTo(GeneratedType type) {
    String lookup =
        """
        The id for a name, or {@link #NOT_INTRINSIC}. The name of an overloaded intrinsic
        may be followed by mangled types.\
        """;
    type.query(INT, "lookup", lookup)
        .addParameter(String.class, "name")
        .addStatement("return $T.find(name)", holder.name);
    type.query(BOOLEAN, "contains", "Whether this is the id of an intrinsic of this class.", "id")
        .addStatement("return id > 0 && id < ID_LIMIT && !$T.NAMES[id].isEmpty()", holder.name);
    type.query(STRING, "name", "The name, without mangled types.", "id")
        .addStatement("return $T.NAMES[checked(id)]", holder.name);
    type.query(STRING, "targetPrefix", "The target prefix, or the empty string.", "id")
        .addStatement("return $1T.TARGETS[$1T.TARGET_OF[checked(id)]]", holder.name);
    type.query(
            BOOLEAN, "isOverloaded", "Whether a call spells some of its types in its name.", "id")
        .addStatement("return $T.STEM_LENGTHS[checked(id)] != 0", holder.name);
    type.helper(INT, "checked", "id")
        .beginControlFlow("if (!contains(id))")
        .addStatement(
            "throw new $T($S + id)", IllegalArgumentException.class, "no intrinsic has id ")
        .endControlFlow()
        .addStatement("return id");
  }

  void fill(int idLimit) {
    String[] names = new String[idLimit];
    Arrays.fill(names, "");
    int[] stemLengths = new int[idLimit];
    int[] followers = new int[idLimit];
    int[] targetOf = new int[idLimit];
    Numbering<String> targets = new Numbering<>();
    targets.numberOf("");
    for (int i = 0; i < intrinsics.size(); i++) {
      Intrinsic intrinsic = intrinsics.get(i);
      names[intrinsic.id()] = intrinsic.name();
      if (intrinsic.signature().isOverloaded()) {
        stemLengths[intrinsic.id()] = intrinsic.name().length();
        followers[intrinsic.id()] = countFollowers(i);
      }
      targetOf[intrinsic.id()] = targets.numberOf(intrinsic.target());
    }
    holder.table("NAMES", List.of(names)).table("TARGETS", targets.all());
    holder.table("TARGET_OF", targetOf).table("STEM_LENGTHS", stemLengths);
    holder.table("FOLLOWERS", followers);
    PerfectHash hash = PerfectHash.of(intrinsics.size(), this::hashOf);
    int[] ids = intrinsics.stream().mapToInt(Intrinsic::id).toArray();
    holder
        .staticMethod(INT, "find")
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
            hash.addTables(holder, "", "hash", ids),
            hash.stepCode("hash", "c"));
    holder
        .staticMethod(BOOLEAN, "leadsOn")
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
            """);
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
