package dev.jtablegen.host;

import dev.jtablegen.diagnostics.DeferredLocation;
import dev.jtablegen.diagnostics.Location;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The call that stands for one declaration. Where a helper method declares many, its own line says
 * nothing of which is meant, so this is the innermost call on the stack that led to no other. Which
 * that is can be told only once the others have been made.
 */
final class OwnCall implements DeferredLocation {
  /** How many declarations each call of a description has led to. */
  static final class Counts {
    private final Map<Location, Integer> byCall = new HashMap<>();
  }

  private final List<Location> stack;
  private final Counts counts;

  /** Takes the calls that are running, from the innermost. */
  OwnCall(List<Location> stack, Counts counts) {
    this.stack = stack;
    this.counts = counts;
    stack.forEach(call -> counts.byCall.merge(call, 1, Integer::sum));
  }

  /** In a loop no call is its own, and the one that the fewest share comes nearest. */
  @Override
  public Location placed() {
    Location best = stack.get(0);
    for (Location call : stack) {
      best = sharers(call) < sharers(best) ? call : best;
    }
    return best instanceof DeferredLocation deferred ? deferred.placed() : best;
  }

  private int sharers(Location call) {
    return counts.byCall.getOrDefault(call, 0);
  }
}
