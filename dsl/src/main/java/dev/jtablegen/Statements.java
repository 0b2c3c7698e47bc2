package dev.jtablegen;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.host.CallSite;
import dev.jtablegen.scoping.DslProblem;
import dev.jtablegen.scoping.Locals;
import dev.jtablegen.scoping.Node;
import dev.jtablegen.scoping.Variable;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Identifier;
import dev.jtablegen.syntax.Member;
import dev.jtablegen.syntax.Range;
import dev.jtablegen.syntax.Statement;
import dev.jtablegen.syntax.TypeSyntax;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns the calls of a {@link Scope} that need no builder into statements. */
final class Statements {
  private final Blocks blocks;
  private final Locals locals;

  Statements(Blocks blocks) {
    this.blocks = blocks;
    this.locals = blocks.locals;
  }

  static Statement.Defvar defvar(String name, Object value, Location call, Locals locals) {
    Identifier checked = Locals.declare(name, "variable", CallSite.argument(call, 0));
    return new Statement.Defvar(
        checked.location(), name, Passed.of(value, call, 1).toSyntax(locals));
  }

  static Statement.Assert check(Num condition, Object message, Location call, Locals locals) {
    Passed claim = Passed.of(condition, call, 0);
    return new Statement.Assert(
        claim.location(), claim.toSyntax(locals), Passed.of(message, call, 1).toSyntax(locals));
  }

  void recordClass(String name, Consumer<ClassBody> body) {
    Location at = CallSite.argument(blocks.begin(), 0);
    Require.nonNull(body, "the lambda");
    RecordParts draft = new RecordParts(blocks, at, "class '" + name + "'");
    draft.fillRecord(
        () -> {
          draft.bind(Locals.OWN_NAME, at);
          body.accept(new ClassBody(draft));
        });
    draft.finishClass(name);
  }

  void multiclass(String name, Consumer<Header> body) {
    Location at = CallSite.argument(blocks.begin(), 0);
    Require.nonNull(body, "the lambda");
    RecordParts draft = new RecordParts(blocks, at, "multiclass '" + name + "'");
    List<Statement> statements =
        blocks.nest(
            Blocks.Kind.MULTICLASS,
            () -> {
              draft.bind(Locals.OWN_NAME, at);
              draft.fill(() -> body.accept(new Header(draft)));
            });
    draft.finish(
        name,
        () -> {
          Locals.declare(name, "multiclass", at);
          return new Statement.Multiclass(at, name, draft.parameters, draft.parents, statements);
        });
  }

  /** Takes a null name for an anonymous defm. */
  void defm(@Nullable Object name, Parent[] parents) {
    Location call = blocks.begin();
    Location at = name == null ? call : CallSite.argument(call, 0);
    RecordParts draft = new RecordParts(blocks, at, "this defm");
    Expression written =
        name == null
            ? null
            : draft.attempt(() -> Pastes.byValue(Passed.of(name, at).toSyntax(locals), locals));
    draft.addParents(parents, call, name == null ? 0 : 1);
    if (parents.length == 0) {
      blocks.dslRun.report(DslProblem.UNFINISHED_BUILDER.at(call, "this defm", "a multiclass"));
    } else {
      draft.finish("", () -> new Statement.Defm(at, written, draft.parents));
    }
  }

  void let(Location call, List<Setting> settings, Runnable body, boolean hasBraces) {
    Require.nonNull(body, "the lambda");
    List<Member.Assignment> assignments = new ArrayList<>();
    for (Setting setting : settings) {
      Member.Assignment assignment = blocks.attempt(() -> setting.toSyntax(locals));
      if (assignment != null) {
        assignments.add(assignment);
      }
    }
    if (assignments.isEmpty()) {
      body.run();
      blocks.flush();
      return;
    }
    List<Statement> statements = new ArrayList<>();
    Statement.Let let = new Statement.Let(call, assignments, statements, hasBraces);
    Blocks.Kind kind = hasBraces ? Blocks.Kind.LET : Blocks.Kind.BARE_LET;
    Runnable inside = () -> statements.addAll(blocks.nest(kind, body));
    around(let, inside, () -> blocks.evaluator.within(let, inside));
  }

  void defset(String name, TdType<?> listType, Runnable body) {
    Location at = CallSite.argument(blocks.begin(), 0);
    Require.nonNull(body, "the lambda");
    TypeSyntax type = listType.toSyntax(at);
    blocks.attempt(() -> Locals.declare(name, "defset", at));
    List<Statement> statements = new ArrayList<>();
    Statement.Defset defset = new Statement.Defset(at, type, name, statements);
    Runnable inside = () -> statements.addAll(blocks.nest(Blocks.Kind.DEFSET, body));
    around(defset, inside, () -> blocks.evaluator.within(defset, inside));
  }

  /** Takes the values from a list or a {@link Span}, and a null name to invent one. */
  <E extends Expr> void loop(
      @Nullable String name, Object values, ExprType<E> sort, Consumer<E> body) {
    Location call = blocks.begin();
    Require.nonNull(body, "the lambda");
    Require.nonNull(values, "the span");
    int first = name == null ? 0 : 1;
    Function<Locals, List<Range>> ranges =
        values instanceof Span span
            ? span::toSyntax
            : in -> List.of(new Range(Passed.of(values, call, first).toSyntax(in), null));
    Variable variable = new Variable(name, CallSite.argument(call, first + 1), true);
    String spelling = name == null ? locals.invent("each") : name;
    List<Statement> statements =
        blocks.nest(
            Blocks.Kind.DEFERRED,
            () -> {
              locals.bindUnchecked(variable, spelling);
              body.accept(sort.wrap(variable));
            });
    blocks.add(
        call,
        "",
        () -> {
          Identifier declared = Locals.declare(spelling, "variable", variable.declaration);
          return new Statement.Loop(call, declared, ranges.apply(locals), statements);
        });
  }

  /** Makes a defvar, and returns the node that refers to it. */
  Node variable(String name, Object value) {
    Location call = blocks.begin();
    Require.nonNull(name, "the name");
    blocks.add(call, name, () -> defvar(name, value, call, locals));
    if (blocks.current().isGlobal) {
      return new Nodes.Global(name);
    }
    Variable variable = new Variable(name, call);
    locals.bindUnchecked(variable, name);
    return variable;
  }

  /** Adds a statement whose body, where it runs now, has run by the time that it is complete. */
  private void around(Statement statement, Runnable onlyBuild, Runnable buildAndRun) {
    Blocks.Block block = blocks.current();
    (block.runsNow ? buildAndRun : onlyBuild).run();
    block.statements.add(statement);
  }
}
