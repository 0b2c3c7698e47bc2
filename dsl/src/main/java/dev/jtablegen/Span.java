package dev.jtablegen;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.host.CallSite;
import dev.jtablegen.scoping.DslProblem;
import dev.jtablegen.scoping.Locals;
import dev.jtablegen.scoping.Node;
import dev.jtablegen.syntax.Range;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Indices such as {@code 7...4, 0}, where both ends count. {@link Td#span} makes one. */
public final class Span {
  private record Piece(Passed first, @Nullable Passed last) {}

  final Location location;
  private final List<Piece> pieces;

  private Span(Location location, List<Piece> pieces) {
    this.location = location;
    this.pieces = pieces;
  }

  static Span between(Object first, Object last) {
    Location call = CallSite.here();
    Piece piece = new Piece(Passed.of(first, call, 0), Passed.of(last, call, 1));
    return new Span(call, List.of(piece));
  }

  /** Joins the arguments of the running call, each an index or a span. */
  static Span ofArguments(Object... arguments) {
    Location call = CallSite.here();
    List<Piece> pieces = new ArrayList<>();
    for (int i = 0; i < Require.nonNull(arguments, "the index").length; i++) {
      if (arguments[i] instanceof Span span) {
        pieces.addAll(span.pieces);
      } else {
        pieces.add(new Piece(Passed.of(arguments[i], call, i), null));
      }
    }
    if (pieces.isEmpty()) {
      Node none = Nodes.mistake(DslProblem.UNFINISHED_BUILDER.at(call, "this call", "an index"));
      pieces.add(new Piece(new Passed(none, call), null));
    }
    return new Span(call, pieces);
  }

  boolean isOneIndex() {
    return pieces.size() == 1 && pieces.get(0).last() == null;
  }

  List<Range> toSyntax(Locals locals) {
    List<Range> ranges = new ArrayList<>(pieces.size());
    for (Piece piece : pieces) {
      Passed last = piece.last();
      ranges.add(
          new Range(piece.first().toSyntax(locals), last == null ? null : last.toSyntax(locals)));
    }
    return ranges;
  }
}
