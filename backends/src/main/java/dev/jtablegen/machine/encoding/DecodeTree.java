package dev.jtablegen.machine.encoding;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Consumer;

/**
 * Narrows many bit patterns down to the few that a word can match.
 *
 * <p>A branch looks at adjacent bits of the word. Each pattern is under every child that it does
 * not rule out, so a word that matches a pattern always reaches a leaf that lists it, and two
 * patterns that can match one word share a leaf. A leaf has not tested all the bits of its
 * patterns.
 *
 * <p>A pattern that leaves a branch's bits open is copied to several children. Each branch hands
 * its children a share of an allowance for such copies, so the tree stays in proportion to the
 * number of patterns whatever they are.
 */
public sealed interface DecodeTree {
  /** Chooses a child by {@code word >>> low & (children.size() - 1)}. */
  record Branch(int low, List<DecodeTree> children) implements DecodeTree {}

  /** The patterns to try, by their positions in the list given, in ascending order. */
  record Leaf(List<Integer> patterns) implements DecodeTree {}

  static DecodeTree of(List<BitPattern> patterns) {
    return new TreeBuilder(patterns).build();
  }

  default Leaf leafOf(BigInteger word) {
    return this instanceof Branch branch
        ? branch
            .children
            .get(word.shiftRight(branch.low).intValue() & (branch.children.size() - 1))
            .leafOf(word)
        : (Leaf) this;
  }

  default void forEachLeaf(Consumer<Leaf> action) {
    if (this instanceof Branch branch) {
      branch.children.forEach(child -> child.forEachLeaf(action));
    } else {
      action.accept((Leaf) this);
    }
  }
}
