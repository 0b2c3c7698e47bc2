package dev.jtablegen.emit.java;

import static com.palantir.javapoet.TypeName.INT;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Generates code that finds, without a branch, the one key that a query can be.
 *
 * <p>A key is hashed twice: here to place it, and in the generated code to find it. So each method
 * that hashes has a twin that spells the same steps, and the two must agree to the bit. Multipliers
 * are tried in a seeded order, which keeps the output the same from run to run.
 */
public final class PerfectHash {
  private static final int ATTEMPTS_PER_SIZE = 16;
  private static final int MAX_ATTEMPTS = 4 * ATTEMPTS_PER_SIZE;
  private static final int TURN = 5;
  private static final int TAG_BITS = 7;
  private static final int TAG_MASK = (1 << TAG_BITS) - 1;

  /** Below the bits that choose a slot, and above the lowest, which a product hardly mixes. */
  private static final int TAG_SHIFT = 20;

  /** Hashes a key by starting from 0 and taking a {@link #step} for each part of it. */
  public interface Keys {
    long hash(int index, long multiplier);
  }

  private final long multiplier;
  private final HashSlots table;

  private PerfectHash(long multiplier, HashSlots table) {
    this.multiplier = multiplier;
    this.table = table;
  }

  /** Separates {@code count} keys, no two of them equal. */
  public static PerfectHash of(int count, Keys keys) {
    Random multipliers = new Random(count);
    long[] hashes = new long[count];
    int bits = Math.max(2, 32 - Integer.numberOfLeadingZeros(count + count / 4));
    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      long multiplier = multipliers.nextLong() | 1;
      Arrays.setAll(hashes, index -> keys.hash(index, multiplier));
      HashSlots table = new HashSlots(hashes, bits + attempt / ATTEMPTS_PER_SIZE);
      if (table.place()) {
        return new PerfectHash(multiplier, table);
      }
    }
    throw new IllegalArgumentException("the keys are not distinct");
  }

  /** Mixes one part of a key into its hash. */
  public static long step(long hash, long part, long multiplier) {
    return (Long.rotateLeft(hash, TURN) ^ part) * multiplier;
  }

  /** Takes a step for a string's length and one for each character. */
  public static long stepOver(long hash, String text, long multiplier) {
    long result = step(hash, text.length(), multiplier);
    for (int i = 0; i < text.length(); i++) {
      result = step(result, text.charAt(i), multiplier);
    }
    return result;
  }

  /** The expression for a first {@link #step}. */
  private CodeBlock firstStepCode(Object part) {
    return CodeBlock.of("$L * $LL", part, multiplier);
  }

  /** The expression for a later {@link #step}. */
  public CodeBlock stepCode(Object hash, Object part) {
    return firstStepCode(
        CodeBlock.of("($T.rotateLeft($L, $L) ^ $L)", Long.class, hash, TURN, part));
  }

  /**
   * Adds to {@code type} the two tables, under names that start with {@code prefix}.
   *
   * @param values the number to find for the key at each index
   * @return the expression, over the {@code long} variable {@code hash}, for that number; any other
   *     key gets the number of some key, so compare them
   */
  public CodeBlock addTables(GeneratedType type, String prefix, String hash, int[] values) {
    int[] slots = table.slots;
    int[] found = new int[slots.length];
    for (int slot = 0; slot < slots.length && values.length > 0; slot++) {
      found[slot] = values[Math.max(0, slots[slot] - 1)];
    }
    type.table(prefix + "SHIFTS", table.displacements).table(prefix + "SLOTS", found);
    return CodeBlock.of(
        "$1LSLOTS[((int) ($5L >>> $2L) ^ $1LSHIFTS[(int) ($5L >>> $3L)]) & $4L]",
        prefix,
        64 - table.bucketBits - table.slotBits,
        64 - table.bucketBits,
        slots.length - 1,
        hash);
  }

  /**
   * Adds tables whose slots also hold a few bits of their key's hash, so that most other keys are
   * refused before a comparison has to fetch anything. The values must be below 2^24.
   *
   * @return statements that declare {@code found} as the number, or else return {@code none}
   */
  public CodeBlock addTaggedTables(
      GeneratedType type, String hash, int[] values, String found, CodeBlock none) {
    int[] tagged = new int[values.length];
    Arrays.setAll(
        tagged, i -> (values[i] << TAG_BITS) | ((int) (table.hashes[i] >>> TAG_SHIFT) & TAG_MASK));
    return CodeBlock.builder()
        .addStatement("int $L = $L", found, addTables(type, "", hash, tagged))
        .beginControlFlow("if ((($L ^ $L >>> $L) & $L) != 0)", found, hash, TAG_SHIFT, TAG_MASK)
        .addStatement("return $L", none)
        .endControlFlow()
        .addStatement("$L >>>= $L", found, TAG_BITS)
        .build();
  }

  /**
   * Adds {@code private static int method(String key)}, which returns the first index of the key in
   * {@code keys}, or -1.
   *
   * @param table the generated array that holds the keys
   */
  public static void addIndexOf(
      GeneratedType type, String method, List<String> keys, String table) {
    MethodSpec.Builder lookup = type.helper(INT, method).addParameter(String.class, "key");
    if (keys.isEmpty()) {
      lookup.addStatement("return -1");
      return;
    }
    Set<String> seen = new HashSet<>();
    int[] firsts = IntStream.range(0, keys.size()).filter(i -> seen.add(keys.get(i))).toArray();
    PerfectHash hash = of(firsts.length, (i, by) -> stepOver(0, keys.get(firsts[i]), by));
    String prefix = JavaNames.upperSnake(method) + "_";
    lookup
        .addStatement("long hash = $L", hash.firstStepCode("key.length()"))
        .beginControlFlow("for (int i = 0; i < key.length(); i++)")
        .addStatement("hash = $L", hash.stepCode("hash", "key.charAt(i)"))
        .endControlFlow()
        .addStatement("int index = $L", hash.addTables(type, prefix, "hash", firsts))
        .addStatement("return key.equals($L[index]) ? index : -1", table);
  }
}
