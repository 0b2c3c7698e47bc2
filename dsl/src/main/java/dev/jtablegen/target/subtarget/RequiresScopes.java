package dev.jtablegen.target.subtarget;

import dev.jtablegen.Expr;
import dev.jtablegen.Scope;
import dev.jtablegen.Td;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.diagnostics.Problem;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Identifier;
import dev.jtablegen.syntax.Member;
import dev.jtablegen.syntax.Operator;
import dev.jtablegen.syntax.Reference;
import dev.jtablegen.syntax.Statement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The open {@code requires} scopes. They give each def their predicates through a last parent and
 * not through a let, so that the checks see any list that overrides them.
 */
public final class RequiresScopes {
  private static final Problem INCLUDE_IN_REQUIRES =
      Problem.error(
          "include-in-requires",
          "requires() cannot add to the predicates in '%s'; include it outside the scope");
  private static final String PREDICATES = "Predicates";
  private static final String DECODER_NAMESPACE = "DecoderNamespace";

  /** What all the open scopes come to, and where the innermost begins. */
  private record Needs(
      Location location, Set<Expr> predicates, Expression list, @Nullable String namespace) {}

  private final Scope td;
  private final Deque<Needs> open = new ArrayDeque<>();

  private RequiresScopes(Scope td) {
    this.td = td;
  }

  public static RequiresScopes of(Scope td) {
    return td.extension().state(RequiresScopes.class, () -> new RequiresScopes(td));
  }

  public void run(Formula condition, @Nullable String namespace, Runnable body) {
    Location call = td.extension().here();
    Needs outer = open.peek();
    Set<Expr> predicates = new LinkedHashSet<>(outer == null ? Set.of() : outer.predicates());
    for (Formula part : condition.conjuncts()) {
      predicates.add(SubtargetRecords.of(td).predicateFor(part));
    }
    Expression list =
        td.extension().syntaxOf(Td.listFrom(SubtargetRecords.PREDICATE, List.copyOf(predicates)));
    Needs needs =
        new Needs(
            call,
            predicates,
            list,
            namespace != null || outer == null ? namespace : outer.namespace());
    open.push(needs);
    try {
      td.extension().rewriting(statement -> restrict(statement, needs), body);
    } finally {
      open.pop();
    }
  }

  private Statement restrict(Statement statement, Needs needs) {
    if (statement instanceof Statement.Def def) {
      return restrict(def, needs);
    } else if (statement instanceof Statement.Defm) {
      List<Member.Assignment> lets = new ArrayList<>(List.of(let(needs, PREDICATES, needs.list())));
      namespaceLet(needs).ifPresent(lets::add);
      return new Statement.Let(needs.location(), lets, List.of(statement), false);
    } else if (statement instanceof Statement.Include include
        && !include.file().isEmpty()
        && !include.name().startsWith("llvm/")) {
      td.extension().report(INCLUDE_IN_REQUIRES.at(include.location(), include.name()));
    }
    return statement;
  }

  private Statement restrict(Statement.Def def, Needs needs) {
    List<Reference> parents = new ArrayList<>(def.parents());
    List<Member> members = new ArrayList<>(def.members());
    if (inherits(def, PREDICATES)) {
      Reference.Argument list = new Reference.Argument(null, withOwnRequires(def, needs));
      parents.add(
          new Reference(
              new Identifier(needs.location(), SubtargetRecords.SCOPE.name()), List.of(list)));
    }
    if (inherits(def, DECODER_NAMESPACE)) {
      namespaceLet(needs).ifPresent(let -> members.add(0, let));
    }
    return new Statement.Def(def.location(), def.name(), parents, members);
  }

  private boolean inherits(Statement.Def def, String field) {
    return def.parents().stream()
        .flatMap(parent -> td.extension().peek().findClass(parent.name().text()).stream())
        .anyMatch(parent -> parent.has(field));
  }

  private static Expression withOwnRequires(Statement.Def def, Needs needs) {
    for (Reference parent : def.parents()) {
      if (parent.name().text().equals("Requires") && parent.arguments().size() == 1) {
        Expression own = parent.arguments().get(0).value();
        Expression added =
            new Expression.Operation(
                own.location(), Operator.LISTREMOVE, null, List.of(own, needs.list()));
        return new Expression.Operation(
            own.location(), Operator.LISTCONCAT, null, List.of(needs.list(), added));
      }
    }
    return needs.list();
  }

  private static Optional<Member.Assignment> namespaceLet(Needs needs) {
    return Optional.ofNullable(needs.namespace())
        .map(name -> new Expression.StringLiteral(needs.location(), name, false))
        .map(name -> let(needs, DECODER_NAMESPACE, name));
  }

  private static Member.Assignment let(Needs needs, String field, Expression value) {
    return new Member.Assignment(new Identifier(needs.location(), field), List.of(), value);
  }
}
