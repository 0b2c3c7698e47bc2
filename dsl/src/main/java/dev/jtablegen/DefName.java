package dev.jtablegen;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.scoping.DslProblem;
import dev.jtablegen.scoping.Locals;
import dev.jtablegen.scoping.Node;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Operator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The name of a def, and, as a node, the way back from that name to the def. */
final class DefName implements Node {
  private final Blocks.Block block;
  private final @Nullable Passed name;
  private final @Nullable String firstParent;
  private @Nullable String literal;
  private boolean getsPrefix;

  DefName(Blocks.Block block, @Nullable Passed name, Parent[] parents) {
    this.block = block;
    this.name = name;
    boolean hasParent = Require.nonNull(parents, "the class").length > 0;
    this.firstParent = hasParent ? Require.nonNull(parents[0], "the class").name() : null;
  }

  boolean isAnonymous() {
    return name == null;
  }

  /** The whole name, if it is known before the def is evaluated. */
  @Nullable String known() {
    return block.isInMulticlass ? null : literal;
  }

  /** The name as the def's statement has it. */
  Expression write(Locals locals) {
    int mentions = locals.ownNameMentions();
    Expression written = Require.nonNull(name, "the name").toSyntax(locals);
    getsPrefix = block.isInMulticlass && locals.ownNameMentions() == mentions;
    if (written instanceof Expression.StringLiteral text) {
      literal = text.text();
    }
    return Pastes.byValue(written, locals);
  }

  @Override
  public Expression toSyntax(Locals locals, Location use) {
    if (name == null) {
      throw unusable(use, "it has no name; name it, or use Class.of(...) as the value");
    } else if (block.isInMulticlass && block.isClosed && !locals.isLocal(Locals.OWN_NAME)) {
      throw unusable(use, "it is part of a multiclass; find the def with Class.named(...)");
    }
    String known = known();
    // The def of a loop or condition does not exist until that statement ends.
    if (known != null && (block.runsNow || block.isClosed)) {
      return new Expression.Name(use, known, true);
    } else if (firstParent == null) {
      throw unusable(use, "it has neither a fixed name nor a class to be found by");
    }
    Passed whole =
        getsPrefix
            ? new Passed(Pastes.strings(use, List.of(Passed.of(Td.NAME, use), name)), use)
            : name;
    return Nodes.operation(use, Operator.CAST, new RecClass(firstParent), List.of(whole))
        .toSyntax(locals, use);
  }

  private static RuntimeException unusable(Location use, String reason) {
    return DslProblem.UNNAMED_DEF.failure(use, reason);
  }
}
