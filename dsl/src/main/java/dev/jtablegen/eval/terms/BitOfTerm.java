package dev.jtablegen.eval.terms;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.operators.Cast;
import dev.jtablegen.model.TextOutput;
import dev.jtablegen.model.Type;
import dev.jtablegen.model.Value;
import java.util.List;

/** One bit of a term that is not known yet. */
public final class BitOfTerm extends Term implements Value.BitOf {
  private final Term source;
  private final int index;

  public BitOfTerm(Term source, int index) {
    super(TermType.BIT, source.summary | Summary.UNRESOLVED, source.weight);
    this.source = source;
    this.index = index;
  }

  @Override
  public Term substitute(Pass pass) {
    return from(checked(source, pass.visit(source)));
  }

  /** The term that a bit is taken from, which for a term of one bit is itself. */
  public static Term sourceOf(Term bit) {
    return bit instanceof BitOfTerm selected ? selected.source : bit;
  }

  /** The same bit of what the source has become. */
  Term from(Term newSource) {
    return newSource.is(source) ? this : newSource.bit(index);
  }

  /** An arm of !if can be an int although the whole is typed as bits; it must not be cut to fit. */
  static Term checked(Term source, Term newSource) {
    if (newSource instanceof IntTerm number
        && source.type.kind == Type.Kind.BITS
        && !number.fits(source.type.width)) {
      return new Cast(source.type, Location.NOWHERE).unfolded(number);
    }
    return newSource;
  }

  @Override
  public List<Term> parts() {
    return List.of(source);
  }

  @Override
  public Value source() {
    return source;
  }

  @Override
  public int index() {
    return index;
  }

  @Override
  public void printTo(TextOutput out) {
    source.printTo(out);
    out.append('{').append(index).append('}');
  }
}
