package dev.jtablegen.eval;

import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.records.Arguments;
import dev.jtablegen.eval.records.ParameterDef;
import dev.jtablegen.eval.records.ParameterList;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.UnsetTerm;
import dev.jtablegen.syntax.Identifier;
import dev.jtablegen.syntax.Reference;
import java.util.ArrayList;
import java.util.List;

/** Builds the arguments of a class or multiclass, and checks them against its parameters. */
public final class ArgumentBuilder {
  private static final ParameterDef[] NO_PARAMETERS = {};

  private final ExpressionBuilder expressions;
  private final Reference reference;
  private final ParameterList signature;
  private final List<ParameterDef> named = new ArrayList<>();

  private ArgumentBuilder(
      ExpressionBuilder expressions, Reference reference, ParameterList signature) {
    this.expressions = expressions;
    this.reference = reference;
    this.signature = signature;
  }

  public static Arguments build(
      ExpressionBuilder builder, Reference reference, ParameterList signature) {
    return new ArgumentBuilder(builder, reference, signature).build(true);
  }

  /** llvm-tblgen passes a multiclass's arguments to its parent as they are, and that can show. */
  public static Arguments unconverted(
      ExpressionBuilder builder, Reference reference, ParameterList of) {
    return new ArgumentBuilder(builder, reference, of).build(false);
  }

  private Arguments build(boolean converts) {
    List<Reference.Argument> written = reference.arguments();
    Term[] values = new Term[written.size()];
    for (int i = 0; i < values.length; i++) {
      Reference.Argument argument = written.get(i);
      Location at = argument.value().location();
      ParameterDef parameter = parameterFor(argument, i);
      Term value = expressions.build(argument.value(), parameter.type());
      if (argument.name() != null && value instanceof UnsetTerm) {
        throw problem(at, "a named argument cannot be unset");
      }
      Term cast = value.castTo(parameter.type(), at);
      if (cast == null) {
        throw value.mismatch(at, "the argument for '" + parameter.name() + "'", parameter.type());
      }
      values[i] = converts ? cast : value;
    }
    requireTheRestOptional(values.length - named.size());
    Location at = reference.name().location();
    ParameterDef[] byName = named.isEmpty() ? NO_PARAMETERS : named.toArray(NO_PARAMETERS);
    return new Arguments(signature, values, byName, at, at);
  }

  private ParameterDef parameterFor(Reference.Argument argument, int position) {
    Identifier name = argument.name();
    if (name == null) {
      Location at = argument.value().location();
      if (!named.isEmpty()) {
        throw problem(at, "a positional argument follows a named one");
      }
      if (position >= signature.parameters.size()) {
        throw problem(at, "there are more than its " + signature.parameters.size() + " parameters");
      }
      return signature.parameters.get(position);
    }
    ParameterDef parameter = signature.find(name.text());
    if (parameter == null) {
      throw EvalProblem.UNKNOWN_PARAMETER
          .at(name.location(), signature.owner, name.text())
          .suggesting(name.text(), signature.names())
          .toException();
    }
    if (named.contains(parameter) || parameter.variable.index <= position - named.size()) {
      throw problem(name.location(), "'" + name.text() + "' is given twice");
    }
    named.add(parameter);
    return parameter;
  }

  private void requireTheRestOptional(int positional) {
    for (int i = positional; i < signature.parameters.size(); i++) {
      ParameterDef parameter = signature.parameters.get(i);
      if (parameter.isRequired && !named.contains(parameter)) {
        throw problem(reference.name().location(), "'" + parameter.simpleName + "' is missing")
            .diagnostic()
            .withNote(parameter.location(), "it is declared here, with no default")
            .toException();
      }
    }
  }

  private DiagnosticException problem(Location at, String text) {
    return EvalProblem.BAD_ARGUMENTS.failure(at, signature.owner, text);
  }
}
