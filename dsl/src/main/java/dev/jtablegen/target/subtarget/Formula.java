package dev.jtablegen.target.subtarget;

import java.util.List;

/** What a condition says. It is spelt only when a scope uses it. */
@FunctionalInterface
public interface Formula {
  PredicateText spell();

  /** What must all hold. Each gets a predicate of its own, so that scopes can share them. */
  default List<Formula> conjuncts() {
    return List.of(this);
  }
}
