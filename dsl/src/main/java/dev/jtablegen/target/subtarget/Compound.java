package dev.jtablegen.target.subtarget;

import static dev.jtablegen.Td.def;

import dev.jtablegen.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Conditions joined by "and" or "or", or one negated. */
public final class Compound implements Formula {
  /** How the operands are joined. */
  public enum Connective {
    AND("And", " && ", "all_of"),
    OR("Or", " || ", "any_of"),
    NOT("Not", "!", "not");

    private final String word;
    private final String cpp;
    private final String dagOperator;

    Connective(String word, String cpp, String dagOperator) {
      this.word = word;
      this.cpp = cpp;
      this.dagOperator = dagOperator;
    }
  }

  private final Connective connective;
  private final List<Formula> operands = new ArrayList<>();

  public Compound(Connective connective, List<Formula> written) {
    this.connective = connective;
    for (Formula operand : written) {
      if (connective != Connective.NOT
          && operand instanceof Compound inner
          && inner.connective == connective) {
        operands.addAll(inner.operands);
      } else {
        operands.add(operand);
      }
    }
  }

  @Override
  public PredicateText spell() {
    List<PredicateText> parts = operands.stream().map(Formula::spell).toList();
    List<String> names = parts.stream().map(PredicateText::name).toList();
    List<String> cpp = parts.stream().map(PredicateText::cpp).toList();
    Object[] features = parts.stream().flatMap(part -> part.features().stream()).toArray();
    Optional<Expr> dag =
        features.length == parts.size()
            ? Optional.of(def(connective.dagOperator).of(features))
            : Optional.empty();
    if (connective == Connective.NOT) {
      return new PredicateText(connective.word + names.get(0), connective.cpp + cpp.get(0), dag);
    }
    return new PredicateText(
        String.join(connective.word, names), "(" + String.join(connective.cpp, cpp) + ")", dag);
  }

  @Override
  public List<Formula> conjuncts() {
    return connective == Connective.AND ? operands : List.of(this);
  }
}
