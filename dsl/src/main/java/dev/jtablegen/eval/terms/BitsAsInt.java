package dev.jtablegen.eval.terms;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.operators.Cast;
import dev.jtablegen.model.TextOutput;
import dev.jtablegen.model.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Bits that are not all known, chosen by a {@code !cond} that has an int in another arm. Unlike a
 * cast it can become bits again, as those of an instruction's operand are never known.
 */
public final class BitsAsInt extends Term {
  private final Term source;
  private final Location location;

  private BitsAsInt(Term source, Location location) {
    super(TermType.INT, source.summary | Summary.UNRESOLVED, source.weight);
    this.source = source;
    this.location = location;
  }

  public static Term of(Term source, Location location) {
    Term known = source.convertTo(TermType.INT);
    if (known != null) {
      return known;
    }
    return source.isNumber()
        ? new Cast(TermType.INT, location).unfolded(source)
        : new BitsAsInt(source, location);
  }

  private int width() {
    return source.type.kind == Type.Kind.BIT ? 1 : source.type.width;
  }

  @Override
  public Term substitute(Pass pass) {
    Term next = pass.visit(source);
    return next.is(source) ? this : of(next, location);
  }

  @Override
  public Term bit(int index) {
    return index < width() ? source.bit(index) : BitTerm.ZERO;
  }

  @Override
  public @Nullable Term convertTo(TermType target) {
    if (target.kind == Type.Kind.BITS && target.width >= width()) {
      return BitsTerm.of(BitsTerm.bitsOf(this, target.width));
    }
    return target.kind == Type.Kind.BIT && width() == 1 ? bit(0) : super.convertTo(target);
  }

  @Override
  public List<Term> parts() {
    return List.of(source);
  }

  @Override
  public void printTo(TextOutput out) {
    source.printTo(out.append("!cast<int>("));
    out.append(')');
  }
}
