package dev.jtablegen.generate.intrinsics;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;
import static dev.jtablegen.emit.java.GeneratedType.STRING;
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
    type.query(INT, "lookup")
        .doc("The id for a name, or {@link #NOT_INTRINSIC}. The name of an overloaded intrinsic")
        .doc("may be followed by mangled types.")
        .takes(String.class, "name")
        .returns("${Names}.find(name)");
    type.query(BOOLEAN, "contains", "id")
        .doc("Whether this is the id of an intrinsic of this class.")
        .returns("id > 0 && id < ID_LIMIT && !${Names}.NAMES[id].isEmpty()");
    type.query(STRING, "name", "id")
        .doc("The name, without mangled types.")
        .returns("${Names}.NAMES[checked(id)]");
    type.query(STRING, "targetPrefix", "id")
        .doc("The target prefix, or the empty string.")
        .returns("${Names}.TARGETS[${Names}.TARGET_OF[checked(id)]]");
    type.query(BOOLEAN, "isOverloaded", "id")
        .doc("Whether a call spells some of its types in its name.")
        .returns("${Names}.STEM_LENGTHS[checked(id)] != 0");
    type.helper(INT, "checked", "id")
        .code(
            "if (!contains(id)) {\n  throw new ${IllegalArgumentException}(\"no intrinsic has id \" + id);\n}")
        .returns("id");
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
        .bind("hash", "hash")
        .staticMethod(INT, "find")
        .takes(String.class, "name")
        .bind("start", NAME_PREFIX.length())
        .bind("slot", hash.addTables(holder, "", ids))
        .bind("step", holder.fill(hash.stepCode("c")))
        .code(
            """
            int stem = NOT_INTRINSIC;
            long hash = 1;
            for (int i = ${start}; i < name.length(); i++) {
              char c = name.charAt(i);
              if (c == '.') {
                int id = ${slot};
                if (STEM_LENGTHS[id] == i && name.startsWith(NAMES[id])) {
                  stem = id;
                }
              }
              ${step}
            }
            int id = ${slot};
            if (name.equals(NAMES[id])) {
              return id;
            }
            return stem == NOT_INTRINSIC || leadsOn(name, stem) ? NOT_INTRINSIC : stem;
            """);
    holder
        .staticMethod(BOOLEAN, "leadsOn")
        .doc("Whether a longer name starts with the stem and the next part of this name.")
        .takes(String.class, "name")
        .takes(int.class, "stem")
        .code(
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
