package dev.jtablegen.eval.records;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.model.TextOutput;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of a class or multiclass. They are equal only if they were written alike, so a
 * default that is spelt out makes a second instance.
 */
public final class Arguments {
  final ParameterList signature;

  /** The positional arguments, and then the named ones. */
  final Term[] values;

  final int positional;
  final ParameterDef[] named;
  public final Location location;

  /** Where an instance is said to be written; see {@link Instantiator#waiting}. */
  final Location origin;

  public Arguments(
      ParameterList signature,
      Term[] values,
      ParameterDef[] named,
      Location location,
      Location origin) {
    this.origin = origin;
    this.signature = signature;
    this.values = values;
    this.positional = values.length - named.length;
    this.named = named;
    this.location = location;
  }

  Arguments with(Term[] newValues) {
    return new Arguments(signature, newValues, named, location, origin);
  }

  Arguments from(Location newOrigin) {
    return new Arguments(signature, values, named, location, newOrigin);
  }

  void printTo(TextOutput out) {
    for (int i = 0; i < values.length; i++) {
      out.append(i > 0 ? ", " : "");
      if (i < positional) {
        out.append(i);
      } else {
        out.append('"').append(named[i - positional].name()).append('"');
      }
      values[i].printTo(out.append(": "));
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Arguments that
        && signature == that.signature
        && Arrays.equals(values, that.values)
        && Arrays.equals(named, that.named);
  }

  @Override
  public int hashCode() {
    int hash = signature.owner.hashCode();
    for (Term value : values) {
      // A large multiplier, since arguments are often small numbers that vary together.
      hash = hash * 0x01000193 + value.hashCode();
    }
    return hash;
  }
}
