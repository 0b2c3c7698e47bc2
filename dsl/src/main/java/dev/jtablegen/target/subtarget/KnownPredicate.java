package dev.jtablegen.target.subtarget;

import static dev.jtablegen.Td.dag;
import static dev.jtablegen.Td.def;

import dev.jtablegen.Def;
import dev.jtablegen.Expr;
import dev.jtablegen.model.DefRecord;
import java.util.Optional;

/** A condition that is a {@code Predicate} which is already defined. */
record KnownPredicate(DefRecord predicate) implements Formula {
  Def toDef() {
    return def(predicate.name());
  }

  @Override
  public PredicateText spell() {
    String cpp = predicate.getString("CondString");
    Optional<Expr> features =
        predicate.getBoolean("AssemblerMatcherPredicate")
            ? Optional.of(toDef().get(dag("AssemblerCondDag")))
            : Optional.empty();
    return new PredicateText(predicate.name(), cpp.isBlank() ? "true" : "(" + cpp + ")", features);
  }
}
