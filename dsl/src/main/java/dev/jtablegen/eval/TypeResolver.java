package dev.jtablegen.eval;

import dev.jtablegen.eval.records.ClassDef;
import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.syntax.Identifier;
import dev.jtablegen.syntax.Statement;
import dev.jtablegen.syntax.TypeSyntax;
import java.util.HashMap;
import java.util.Map;

/** Looks up the classes and aliases that written types name. */
public final class TypeResolver {
  private final Evaluation evaluation;
  private final Map<String, TermType> aliases = new HashMap<>();

  TypeResolver(Evaluation evaluation) {
    this.evaluation = evaluation;
  }

  public TermType resolve(TypeSyntax type) {
    if (type instanceof TypeSyntax.ListOf list) {
      return resolve(list.element()).list();
    }
    if (type instanceof TypeSyntax.Named named) {
      TermType alias = aliases.get(named.name().text());
      return alias != null ? alias : classNamed(named.name()).type;
    }
    if (type instanceof TypeSyntax.Bits bits) {
      if (bits.width() < 0) {
        throw EvalProblem.NEGATIVE_COUNT.failure(bits.location(), "bits<>", bits.width());
      }
      evaluation.limits.checkBits(bits.width(), bits.location());
      return TermType.bits((int) bits.width());
    }
    return switch ((TypeSyntax.Primitive) type) {
      case BIT -> TermType.BIT;
      case INT -> TermType.INT;
      case STRING, CODE -> TermType.STRING;
      case DAG -> TermType.DAG;
    };
  }

  ClassDef classNamed(Identifier name) {
    ClassDef found = evaluation.records.classes.get(name.text());
    if (found == null) {
      throw evaluation.unknownNames.recordClass(name.location(), name.text()).toException();
    }
    return found;
  }

  public boolean isAlias(String name) {
    return aliases.containsKey(name);
  }

  public void define(Statement.Deftype alias) {
    if (isAlias(alias.name()) || evaluation.records.classes.containsKey(alias.name())) {
      throw EvalProblem.DUPLICATE_NAME.failure(alias.location(), alias.name(), "a type");
    }
    TermType type = resolve(alias.type());
    if (type.isRecord()) {
      throw EvalProblem.BAD_TYPE.failure(
          alias.location(), "a deftype", type + ", which is a class");
    }
    aliases.put(alias.name(), type);
  }
}
