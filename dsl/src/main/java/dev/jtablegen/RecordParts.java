package dev.jtablegen;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.host.CallSite;
import dev.jtablegen.host.DslRun;
import dev.jtablegen.scoping.HiddenVariables;
import dev.jtablegen.scoping.Locals;
import dev.jtablegen.scoping.Variable;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Identifier;
import dev.jtablegen.syntax.Member;
import dev.jtablegen.syntax.Reference;
import dev.jtablegen.syntax.Statement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a class, def or multiclass so far.
 *
 * <p>Each part becomes syntax as it is added, since only then are its variables in scope. A part
 * that fails is reported and left out, so that the others are still checked; the record is then
 * never evaluated, and a mark in its place keeps its uses from being reported too.
 */
final class RecordParts {
  final List<Member.Declaration> parameters = new ArrayList<>();
  final List<Reference> parents = new ArrayList<>();
  final List<Member> members = new ArrayList<>();

  private final Blocks blocks;
  final Locals locals;
  private final Location location;
  private final String what;
  private final Set<String> parameterFields = new HashSet<>();
  private final HiddenVariables hidden = new HiddenVariables();
  private boolean isInLambda;
  private boolean hasMistake;

  RecordParts(Blocks blocks, Location location, String what) {
    this.blocks = blocks;
    this.locals = blocks.locals;
    this.location = location;
    this.what = what;
  }

  /** Runs the lambda that fills in a class or def, with a scope for its variables. */
  void fillRecord(Runnable lambda) {
    DslRun dslRun = blocks.dslRun;
    int variables = locals.mark();
    int binders = LambdaNode.madeIn(dslRun).size();
    try {
      dslRun.inLambda(
          () -> {
            fill(lambda);
            return this;
          });
      for (Expression unused : LambdaNode.takeUnused(dslRun, binders, locals, true)) {
        members.add(new Statement.Defvar(unused.location(), locals.invent("unused"), unused));
      }
    } finally {
      locals.restore(variables);
    }
  }

  void fill(Runnable lambda) {
    isInLambda = true;
    lambda.run();
    isInLambda = false;
  }

  /** The running call, which must come from the lambda that fills this in. */
  Location callInLambda() {
    Location call = CallSite.here();
    if (!isInLambda) {
      throw Pending.lateChange(call, what, location).toException();
    }
    return call;
  }

  void addParents(Parent[] more, Location call, int firstIndex) {
    Require.nonNull(more, "the class or multiclass");
    for (int i = 0; i < more.length; i++) {
      Parent parent = more[i];
      Location at = CallSite.argument(call, firstIndex + i);
      append(
          parents,
          locals.watching(
              use -> hidden.usedInParent(use, parents.size()),
              inHeader(() -> ParentCall.of(parent).toSyntax(locals, at))));
    }
  }

  void addMember(Supplier<Member> member) {
    append(members, locals.watching(use -> hidden.usedInMember(use, members.size()), member));
  }

  Variable addVariable(String name, Object value, Location call) {
    addMember(() -> Statements.defvar(name, value, call, locals));
    Variable variable = bind(name, call);
    hidden.declaredInBody(variable);
    return variable;
  }

  void addLet(Assignable field, Object value, Location call) {
    addLet(Setting.of(field, value, call, 1));
  }

  void addLet(Setting setting) {
    Require.nonNull(setting, "the setting");
    addMember(() -> setting.toSyntax(locals));
  }

  void addCheck(Num condition, Object message, Location call) {
    addMember(() -> Statements.check(condition, message, call, locals));
  }

  /** Declares the field that is the first argument of {@code call}. */
  void addField(Field<?> field, boolean isOpen, Location call) {
    declareField(field, null, isOpen, CallSite.argument(call, 0));
  }

  /** The same, with the value that is its second. */
  void addField(Field<?> field, Object value, boolean isOpen, Location call) {
    declareField(field, Passed.of(value, call, 1), isOpen, CallSite.argument(call, 0));
  }

  private void declareField(Field<?> field, @Nullable Passed value, boolean isOpen, Location at) {
    String name = Require.nonNull(field, "the field").name();
    addMember(() -> declaration(field, name, value, isOpen, at));
  }

  /** Adds a parameter, and brings it into scope. */
  <T extends Expr> T addParameter(Field<T> field, @Nullable Passed fallback, Location at) {
    String name = Require.nonNull(field, "the parameter").name();
    append(parameters, inHeader(() -> declaration(field, name, fallback, false, at)));
    return field.type().sort().wrap(bind(name, at));
  }

  /** Adds a field, and a parameter that gives it its value. */
  void addFieldParameter(Field<?> field, @Nullable Passed fallback, Location at) {
    String parameter = Locals.parameterFor(Require.nonNull(field, "the field").name());
    declareField(
        field, new Passed((in, use) -> new Expression.Name(use, parameter), at), false, at);
    if (!hasMistake) {
      append(parameters, inHeader(() -> declaration(field, parameter, fallback, false, at)));
    }
    parameterFields.add(field.name());
  }

  /** Brings a variable into scope, whose declaration checks its name. */
  Variable bind(String name, Location at) {
    Variable variable = new Variable(name, at);
    locals.bindUnchecked(variable, name);
    return variable;
  }

  <T> @Nullable T attempt(Supplier<T> syntax) {
    T made = blocks.attempt(syntax);
    hasMistake |= made == null;
    return made;
  }

  /** Makes the statement, which declares {@code name}. */
  void finish(String name, Supplier<Statement> statement) {
    blocks.add(
        location, name, hasMistake ? () -> new Statement.Invalid(location, name) : statement);
  }

  /** As {@link #finish}, for a class or def. */
  void finishRecord(String name, Supplier<Statement> statement) {
    finish(
        name,
        () -> {
          hidden.check(blocks.evaluator.records(), parents, members);
          return statement.get();
        });
  }

  void finishClass(String name) {
    finishRecord(
        name,
        () -> {
          String checked = Locals.declare(name, "class", location).text();
          return new Statement.ClassDefinition(location, checked, parameters, parents, members);
        });
  }

  private <T> Supplier<T> inHeader(Supplier<T> syntax) {
    return () -> locals.inHeader(parameterFields, syntax);
  }

  private <T> void append(List<T> parts, Supplier<T> part) {
    T made = attempt(part);
    if (made != null) {
      parts.add(made);
    }
  }

  private Member.Declaration declaration(
      Field<?> field, String name, @Nullable Passed value, boolean isOpen, Location at) {
    Identifier identifier = Locals.declare(name, "field or parameter", at);
    Expression initial = value == null ? null : value.toSyntax(locals);
    return new Member.Declaration(field.type().toSyntax(at), identifier, initial, isOpen);
  }
}
