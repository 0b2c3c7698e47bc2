package dev.jtablegen.td;

import dev.jtablegen.diagnostics.Limit;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.syntax.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** What carries over from one file to the next. Only one thread uses it at a time. */
final class ReaderState {
  final Words words = new Words();
  final Set<String> macros = new HashSet<>();
  final List<Branch> branches = new ArrayList<>();
  final Map<String, Function<Location, List<Statement>>> replacements = new HashMap<>();
  final IncludePath includePath;
  final boolean keepsComments;

  /** The macros that were defined from outside the files. */
  List<String> givenMacros = List.of();

  int maxNesting = Limit.NESTING.byDefault();

  ReaderState(IncludePath includePath, boolean keepsComments) {
    this.includePath = includePath;
    this.keepsComments = keepsComments;
  }
}
