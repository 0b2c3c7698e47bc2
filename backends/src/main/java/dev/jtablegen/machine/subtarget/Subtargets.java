package dev.jtablegen.machine.subtarget;

import static java.util.Objects.requireNonNull;

import dev.jtablegen.backend.Job;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The features, processors and predicates of a description. Reading them reports nothing: mistakes
 * are for the checks to find.
 *
 * <p>To ask when an instruction exists, take {@link #requirementOf} its def, then {@link
 * Requirement#forAssembler} or {@link Requirement#forCompiler}. Compare two with {@link
 * Requirement#canHoldWith} and {@link Requirement#implies(Requirement)}. Conditions are C++ that we
 * read only in part, so no answer claims more than is proved.
 */
public final class Subtargets {
  /** The field that lists what an instruction, pattern, alias or rule needs. */
  public static final String PREDICATES = "Predicates";

  private final Features features;
  private final Prover prover;
  private final TermMeanings terms;
  private final List<Processor> processors = new ArrayList<>();
  private final Map<DefRecord, PredicateDef> predicates = new LinkedHashMap<>();
  private final Map<Formula, List<Processor>> processorsByFormula = new ConcurrentHashMap<>();
  private final Map<DefRecord, Formula> meanings = new ConcurrentHashMap<>();
  private final Map<List<DefRecord>, Requirement> requirements = new ConcurrentHashMap<>();

  public Subtargets(RecordSet records) {
    features = new Features(records);
    prover = new Prover(features);
    // A description that is not of a target may well have a class named Processor.
    if (records.findClass("SubtargetFeature").isPresent()) {
      for (DefRecord def : records.instancesAsDefined("Processor")) {
        processors.add(new Processor(def, features));
      }
    }
    for (DefRecord def : records.instancesAsDefined("Predicate")) {
      predicates.put(def, PredicateDef.read(def, features));
    }
    terms = new TermMeanings(features, predicates(), prover);
  }

  public static Subtargets of(Job job) {
    return job.shared(Subtargets.class, asker -> new Subtargets(asker.records()));
  }

  public Features features() {
    return features;
  }

  /** In order of definition, which tends to be the order in which they were built. */
  public List<Processor> processors() {
    return Collections.unmodifiableList(processors);
  }

  /** Those on which a formula holds whatever its terms are. */
  public List<Processor> processorsWith(Formula formula) {
    return processorsByFormula.computeIfAbsent(
        formula,
        key -> processors.stream().filter(each -> key.on(each).equals(Formula.TRUE)).toList());
  }

  /** In order of definition. */
  public List<PredicateDef> predicates() {
    return List.copyOf(predicates.values());
  }

  /** The def must be a {@code Predicate}. */
  public PredicateDef predicate(DefRecord def) {
    return requireNonNull(predicates.get(def), def.name());
  }

  public Prover prover() {
    return prover;
  }

  public TermMeanings terms() {
    return terms;
  }

  /** When a predicate holds: as its assembler predicate says, or else as its condition does. */
  public Formula meaningOf(DefRecord def) {
    PredicateDef predicate = predicate(def);
    return meanings.computeIfAbsent(
        def,
        key ->
            predicate.assemblerCondition().orElseGet(() -> terms.resolve(predicate.condition())));
  }

  /** What the {@code Predicates} of a def ask for; nothing if it has no such list. */
  public Requirement requirementOf(DefRecord def) {
    int index = def.indexOf(PREDICATES);
    return requirement(index < 0 ? List.of() : predicatesIn(def.valueAt(index)));
  }

  /** What two defs ask for together. */
  public Requirement requirementOf(DefRecord def, DefRecord other) {
    Set<DefRecord> both = new LinkedHashSet<>(requirementOf(def).predicates());
    both.addAll(requirementOf(other).predicates());
    return requirement(List.copyOf(both));
  }

  /** The predicates that a value is or lists. */
  public List<DefRecord> predicatesIn(Value value) {
    List<Value> elements = value instanceof Value.ListOf list ? list.elements() : List.of(value);
    List<DefRecord> found = new ArrayList<>(elements.size());
    for (int i = 0; i < elements.size(); i++) {
      if (elements.get(i) instanceof DefRecord def && predicates.containsKey(def)) {
        found.add(def);
      }
    }
    return found;
  }

  public Requirement requirement(List<DefRecord> list) {
    Requirement known = requirements.get(list);
    return known != null
        ? known
        : requirements.computeIfAbsent(
            List.copyOf(list), key -> new Requirement(this, key, this::meaningOf));
  }
}
