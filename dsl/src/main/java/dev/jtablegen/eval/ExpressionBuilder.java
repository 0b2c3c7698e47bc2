package dev.jtablegen.eval;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.Observer.Meaning;
import dev.jtablegen.eval.operators.Call;
import dev.jtablegen.eval.operators.Cast;
import dev.jtablegen.eval.operators.LambdaBuilder;
import dev.jtablegen.eval.operators.ListOperator;
import dev.jtablegen.eval.operators.ListSelection;
import dev.jtablegen.eval.operators.StringOperator;
import dev.jtablegen.eval.records.ClassDef;
import dev.jtablegen.eval.records.DefTerm;
import dev.jtablegen.eval.records.Draft;
import dev.jtablegen.eval.records.FieldDef;
import dev.jtablegen.eval.records.Instantiation;
import dev.jtablegen.eval.records.Origin;
import dev.jtablegen.eval.records.ParameterDef;
import dev.jtablegen.eval.terms.FieldAccess;
import dev.jtablegen.eval.terms.FieldName;
import dev.jtablegen.eval.terms.IntTerm;
import dev.jtablegen.eval.terms.Pass;
import dev.jtablegen.eval.terms.StringTerm;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.eval.terms.UnsetTerm;
import dev.jtablegen.model.Type;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Identifier;
import dev.jtablegen.syntax.Reference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the expressions of one scope into terms, from left to right, folding as it goes. */
public final class ExpressionBuilder {
  public final Evaluation evaluation;
  public final NameScope scope;
  private @Nullable Pass folding;

  public ExpressionBuilder(Evaluation evaluation, NameScope scope) {
    this.evaluation = evaluation;
    this.scope = scope;
  }

  public ExpressionBuilder in(NameScope inner) {
    return new ExpressionBuilder(evaluation, inner);
  }

  /** The context for folding a new expression. */
  public Pass folding() {
    if (folding == null) {
      folding = new Pass(evaluation, scope.record, 0);
    }
    return folding;
  }

  public Term build(Expression expression) {
    return build(expression, null, false);
  }

  /** The expected type only helps to type lists; the caller checks the result. */
  public Term build(Expression expression, @Nullable TermType expected) {
    return build(expression, expected, false);
  }

  /** Builds a def's name or the right side of a paste, where a global's name is just a word. */
  public Term buildWord(Expression expression) {
    return build(expression, null, true);
  }

  private Term build(Expression expression, @Nullable TermType expected, boolean isWord) {
    Term term =
        expression instanceof Expression.Name name
            ? lookUp(name, isWord)
            : evaluation.budget.admit(compound(expression, expected, isWord));
    if (evaluation.observer != null) {
      evaluation.observer.typed(expression, term.type);
    }
    return term;
  }

  private Term compound(Expression expression, @Nullable TermType expected, boolean isWord) {
    if (expression instanceof Expression.IntLiteral number) {
      return IntTerm.of(number.value());
    } else if (expression instanceof Expression.StringLiteral string) {
      return StringTerm.of(string.text(), string.isCode());
    } else if (expression instanceof Expression.Operation operation) {
      return new Call(operation, expected, this).build();
    } else if (expression instanceof Expression.Dag dag) {
      return LiteralBuilder.dag(dag, this);
    } else if (expression instanceof Expression.ListLiteral list) {
      return LiteralBuilder.list(list, expected, this);
    } else if (expression instanceof Expression.Instance instance) {
      return instantiate(instance.reference());
    } else if (expression instanceof Expression.FieldAccess access) {
      return readField(build(access.target(), null, isWord), access);
    } else if (expression instanceof Expression.Paste paste) {
      return paste(build(paste.left(), expected, isWord), paste, expected);
    } else if (expression instanceof Expression.BinaryLiteral binary) {
      return LiteralBuilder.binary(binary, evaluation.limits);
    } else if (expression instanceof Expression.BitsLiteral bits) {
      return LiteralBuilder.bits(bits, this);
    } else if (expression instanceof Expression.BitSelection selection) {
      return Ranges.selectBits(build(selection.target(), null, isWord), selection, this);
    } else if (expression instanceof Expression.ListSelection selection) {
      TermType hint = ListSelection.isSlice(selection) ? expected : null;
      return ListSelection.build(build(selection.target(), hint, isWord), selection, this);
    } else if (expression instanceof Expression.Traversal traversal) {
      return LambdaBuilder.traversal(traversal, expected, this);
    } else if (expression instanceof Expression.Fold fold) {
      return LambdaBuilder.fold(fold, this);
    }
    return UnsetTerm.LITERAL;
  }

  private Term lookUp(Expression.Name name, boolean isWord) {
    String text = name.text();
    NameScope.Local local = name.isGlobal() ? null : scope.find(text, name.location());
    if (local != null) {
      Location declaration = local.location();
      if (local.meaning() == Meaning.FIELD && scope.record != null) {
        warnOfHiddenParameter(name, scope.record);
        if (evaluation.observer != null) {
          declaration = Origin.declaration(scope.record, text);
        }
      }
      return resolved(name, local.value(), local.meaning(), declaration);
    }
    if (isWord && !name.isGlobal()) {
      return resolved(name, StringTerm.of(text), Meaning.SPELLING, name.location());
    }
    DefTerm def = evaluation.records.def(text);
    if (def != null) {
      return resolved(name, def, Meaning.DEF, def.draft.location);
    }
    NameScope.Local global = evaluation.records.variables.get(text);
    if (global != null) {
      return resolved(name, global.value(), Meaning.GLOBAL, global.location());
    }
    Draft self = scope.record;
    if (self != null && self.kind == Draft.Kind.DEF && text.equals(self.nameText())) {
      return resolved(
          name,
          new Cast(self.ancestry.type(), name.location()).unfolded(self.name),
          Meaning.DEF,
          self.location);
    }
    throw evaluation.unknownNames.value(name.location(), text, scope.visibleNames()).toException();
  }

  /** A field that was given the parameter's value is as good as the parameter. */
  private void warnOfHiddenParameter(Expression.Name field, Draft record) {
    ParameterDef hidden = scope.parameter(field.text());
    if (hidden != null
        && !hidden.variable.occursIn(record.get(record.layout.slotOf(field.text())))) {
      // This says why it is unused.
      hidden.isUsed = true;
      evaluation.reporter.report(
          EvalProblem.HIDDEN_TEMPLATE_ARG
              .at(field.location(), field.text(), hidden.name())
              .withNote(Origin.declaration(record, field.text()), "the field is declared here"));
    }
  }

  private Term resolved(Expression.Name name, Term value, Meaning meaning, Location declaration) {
    if (value.hasFailed() && value.type.kind == Type.Kind.UNSET) {
      throw EvalProblem.CONSEQUENCE.failure(name.location());
    }
    if (evaluation.observer != null) {
      evaluation.observer.resolved(name, meaning, declaration);
    }
    return value;
  }

  private Term instantiate(Reference reference) {
    ClassDef target = usableClass(reference.name());
    return Instantiation.of(
        target, ArgumentBuilder.build(this, reference, target.signature), evaluation);
  }

  /** A class to derive from or instantiate. */
  public ClassDef usableClass(Identifier name) {
    ClassDef found = evaluation.types.classNamed(name);
    if (found.isIncomplete) {
      throw EvalProblem.CONSEQUENCE.failure(name.location());
    }
    return found;
  }

  private Term readField(Term target, Expression.FieldAccess access) {
    if (!target.type.isRecord()) {
      throw target.mismatch(
          access.location(), "what has the field '" + access.field() + "'", "a def");
    }
    List<Draft> owners = new ArrayList<>(1);
    if (target instanceof DefTerm def) {
      owners.add(def.draft);
    } else {
      for (ClassDef each : target.type.classes) {
        owners.add(each.draft);
      }
    }
    FieldName name = new FieldName(access.field(), access.location());
    for (Draft owner : owners) {
      int slot = name.slotIn(owner.layout);
      if (slot >= 0) {
        observeField(owner, slot, access.location());
        return FieldAccess.of(target, name, owner.layout.field(slot).type, folding());
      }
    }
    boolean isConsequence =
        List.of(target.type.classes).stream().anyMatch(each -> each.isIncomplete);
    throw (isConsequence ? EvalProblem.CONSEQUENCE : EvalProblem.UNKNOWN_FIELD)
        .at(access.location(), target instanceof DefTerm ? target : target.type, access.field())
        .suggesting(
            access.field(),
            owners.stream().flatMap(owner -> owner.layout.names().stream()).toList())
        .toException();
  }

  public void observeField(Draft owner, int slot, Location use) {
    if (evaluation.observer != null) {
      FieldDef field = owner.layout.field(slot);
      evaluation.observer.fieldNamed(use, field, Origin.declaration(owner, field.name));
    }
  }

  private Term paste(Term left, Expression.Paste paste, @Nullable TermType expected) {
    Expression right = paste.right();
    if (!left.type.isList()) {
      Term start = asText(left, paste.location());
      Term end = right == null ? StringTerm.EMPTY : asText(buildWord(right), paste.location());
      return StringOperator.concatenation(paste.location()).apply(start, end, folding());
    }
    if (right == null) {
      return left;
    }
    Term more = build(right, expected != null ? expected : left.type);
    if (!more.type.isList() || left.type.join(more.type) == null) {
      throw more.mismatch(right.location(), "what is pasted to a list", left.type);
    }
    return ListOperator.concatenation(left.type, paste.location()).apply(left, more, folding());
  }

  private Term asText(Term term, Location location) {
    term.requireSet(location);
    return term.type.kind == Type.Kind.STRING
        ? term
        : new Cast(TermType.STRING, location).apply(term, folding());
  }
}
