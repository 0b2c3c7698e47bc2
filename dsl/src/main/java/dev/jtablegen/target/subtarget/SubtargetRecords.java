package dev.jtablegen.target.subtarget;

import static dev.jtablegen.Td.dag;
import static dev.jtablegen.Td.def;
import static dev.jtablegen.Td.listFrom;
import static dev.jtablegen.Td.recList;
import static dev.jtablegen.Td.recordClass;
import static dev.jtablegen.Td.string;
import static dev.jtablegen.target.writing.MadeDefs.FROM_VOCABULARY;

import dev.jtablegen.Def;
import dev.jtablegen.Expr;
import dev.jtablegen.Expressible;
import dev.jtablegen.Extension;
import dev.jtablegen.Instance;
import dev.jtablegen.RecClass;
import dev.jtablegen.Scope;
import dev.jtablegen.diagnostics.Problem;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.UniqueNames;
import dev.jtablegen.target.writing.MadeDefs;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Makes the features, processors and predicates of one description. */
public final class SubtargetRecords {
  public static final RecClass FEATURE = recordClass("SubtargetFeature");
  static final RecClass PREDICATE = recordClass("Predicate");

  /** Like {@code Requires}, which a def may have as well. */
  static final RecClass SCOPE = recordClass("RequiresScope");

  private static final Problem BAD_SUBTARGET_NAME =
      Problem.error(
          "bad-subtarget-name",
          "%s needs a name of letters and digits, with '-', '_' or '.' between them");
  private static final Problem NOT_A_PREDICATE =
      Problem.error("not-a-predicate", "no Predicate named '%s' is defined yet");
  private static final RecClass CODE_PREDICATE = recordClass("CodePredicate");
  private static final RecClass FEATURE_PREDICATE = recordClass("FeaturePredicate");
  private static final int MAX_NAME_LENGTH = 80;

  public final Scope td;
  public final Extension extension;
  private final Set<String> claimed = new HashSet<>();
  private final Map<String, Expr> predicates = new HashMap<>();

  private SubtargetRecords(Scope td) {
    this.td = td;
    this.extension = td.extension();
    MadeDefs.requireTopLevel(td, "the first feature, processor or predicate");
    td.recordClass(SCOPE, recList(PREDICATE, "Predicates")).field(FROM_VOCABULARY, true);
    td.recordClass(
        CODE_PREDICATE,
        c -> {
          c.extend(PREDICATE.of(c.param(string("condition"))));
          c.field(FROM_VOCABULARY, true);
        });
    td.recordClass(
        FEATURE_PREDICATE,
        c ->
            c.extend(
                CODE_PREDICATE.of(c.param(string("condition"))),
                recordClass("AssemblerPredicate").of(c.param(dag("features")))));
  }

  public static SubtargetRecords of(Scope td) {
    return td.extension().state(SubtargetRecords.class, () -> new SubtargetRecords(td));
  }

  public Def processor(String key, List<? extends Expressible> features) {
    Def def = def("Processor" + claimStem("Processor", key));
    td.def(
            def,
            recordClass("ProcessorModel").of(key, def("NoSchedModel"), listFrom(FEATURE, features)))
        .field(FROM_VOCABULARY, true);
    return def;
  }

  public Formula predicate(String name, String cpp) {
    MadeDefs.requireTopLevel(td, "the predicate '" + name + "'");
    td.def(name, CODE_PREDICATE.of(cpp));
    return predicate(def(name));
  }

  public Formula predicate(Def def) {
    Optional<DefRecord> found =
        td.records().findDef(def.name()).filter(record -> record.isSubclassOf(PREDICATE.name()));
    return new KnownPredicate(
        found.orElseThrow(() -> extension.failure(NOT_A_PREDICATE, def.name())));
  }

  /**
   * The predicate for a condition, which is made on first use. Where a def would be changed by what
   * is around it, as in a let or a multiclass, it is an anonymous instance.
   */
  Expr predicateFor(Formula condition) {
    if (condition instanceof KnownPredicate known) {
      return predicates.computeIfAbsent("def " + known.toDef().name(), key -> known.toDef());
    }
    PredicateText text = condition.spell();
    // The name tells apart predicates that differ only for the assembler.
    return predicates.computeIfAbsent(text.name() + " " + text.cpp(), key -> define(text));
  }

  private Expr define(PredicateText text) {
    // Only "and" and "or" are in parentheses, and only they may top a dag that LLVM's printers
    // read.
    boolean isCompound = text.cpp().startsWith("(");
    String cpp = isCompound ? text.cpp().substring(1, text.cpp().length() - 1) : text.cpp();
    Instance instance =
        text.features()
            .map(
                features ->
                    FEATURE_PREDICATE.of(cpp, isCompound ? features : def("all_of").of(features)))
            .orElseGet(() -> CODE_PREDICATE.of(cpp));
    if (!extension.isAtTopLevel()) {
      return instance;
    }
    String name =
        claim("", text.name().substring(0, Math.min(text.name().length(), MAX_NAME_LENGTH)));
    td.def(name, instance);
    return def(name);
  }

  /** Makes {@code dot-v2} into DotV2 and {@code sse4.1} into Sse4_1, unlike any earlier stem. */
  public String claimStem(String kind, String key) {
    String what = "the " + kind.toLowerCase(Locale.ROOT) + " '" + key + "'";
    MadeDefs.requireTopLevel(td, what);
    if (!key.matches("[A-Za-z0-9][\\w.-]*")) {
      throw extension.failure(BAD_SUBTARGET_NAME, what);
    }
    StringBuilder stem = new StringBuilder();
    for (String word : key.split("[._-]+", 0)) {
      boolean joinsDigits =
          !stem.isEmpty()
              && Character.isDigit(stem.charAt(stem.length() - 1))
              && Character.isDigit(word.charAt(0));
      stem.append(joinsDigits ? "_" : "")
          .append(Character.toUpperCase(word.charAt(0)))
          .append(word, 1, word.length());
    }
    return claim(kind, stem.toString());
  }

  private String claim(String prefix, String wanted) {
    return new UniqueNames(
            name -> td.records().findDef(prefix + name).isEmpty() && claimed.add(prefix + name))
        .claim(wanted);
  }
}
