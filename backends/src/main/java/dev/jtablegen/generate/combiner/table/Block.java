package dev.jtablegen.generate.combiner.table;

import org.jspecify.annotations.Nullable;

/** A part of a match table: one variant of a rule, or several behind the checks that they share. */
sealed interface Block permits RuleBlock, SharedBlock, SwitchBlock {
  /** The check that this block could leave to an enclosing one. */
  @Nullable TableCheck first();

  void dropFirst();

  void writeTo(Listing listing);
}
