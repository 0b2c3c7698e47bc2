package dev.jtablegen.machine.patterns;

import java.util.List;

/**
 * A pattern that is well formed, before it has types.
 *
 * @param outputs for each result of the source, the result of the other tree that replaces it
 * @param destinations what an instruction's {@code set} gives each result to; none in a {@code Pat}
 */
record UntypedPattern(Tree source, Tree result, List<Integer> outputs, List<Tree> destinations) {}
