package dev.jtablegen.eval.records;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.terms.Binder;
import dev.jtablegen.eval.terms.Term;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a multiclass or a loop holds, ready to be copied with its variables filled in. */
public sealed interface Entry permits Draft, Assertion, Entry.Block {
  /**
   * A {@code foreach} over the list {@code control}; or, with no binder, one branch of an {@code
   * if}, which is taken if {@code control} is {@code wanted}.
   */
  record Block(
      Location location, @Nullable Binder binder, Term control, boolean wanted, List<Entry> entries)
      implements Entry {}
}
