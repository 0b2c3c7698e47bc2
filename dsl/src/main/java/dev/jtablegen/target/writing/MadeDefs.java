package dev.jtablegen.target.writing;

import static dev.jtablegen.Td.bit;
import static dev.jtablegen.Td.def;

import dev.jtablegen.BitField;
import dev.jtablegen.Def;
import dev.jtablegen.Scope;
import dev.jtablegen.diagnostics.Problem;
import dev.jtablegen.model.UniqueNames;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** How the vocabulary marks its defs, where it may make them, and those that it shares. */
public final class MadeDefs {
  /** Marks a def as made here, so that the checks make errors of its mistakes. */
  public static final BitField FROM_VOCABULARY = bit("FromVocabulary");

  private static final Problem NOT_AT_TOP_LEVEL =
      Problem.error(
          "not-at-top-level", "declare %s outside any let, defset, foreach, when or multiclass");

  private final Map<List<?>, Def> byFacts = new HashMap<>();

  private MadeDefs() {}

  /** Ends the description unless a def made now is defined at once and as written. */
  public static void requireTopLevel(Scope td, String what) {
    if (!td.extension().isAtTopLevel()) {
      throw td.extension().failure(NOT_AT_TOP_LEVEL, what);
    }
  }

  /** The def that has these facts. If there is none, {@code define} makes it under a free name. */
  public static Def shared(Scope td, String wantedName, List<?> facts, Consumer<String> define) {
    Map<List<?>, Def> known = td.extension().state(MadeDefs.class, MadeDefs::new).byFacts;
    Def def = known.get(facts);
    if (def == null) {
      def = def(new UniqueNames(name -> td.records().findDef(name).isEmpty()).claim(wantedName));
      define.accept(def.name());
      known.put(facts, def);
    }
    return def;
  }
}
