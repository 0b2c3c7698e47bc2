package dev.jtablegen.emit.java;

import static com.palantir.javapoet.TypeName.INT;

import com.palantir.javapoet.CodeBlock;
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

  /**
   * The template of a statement that takes a {@link #step} in the variable bound as {@code hash}.
   */
  public String stepCode(String part) {
    String turned = "${Long}.rotateLeft(${hash}, " + TURN + ")";
    return "${hash} = (" + turned + " ^ " + part + ") * " + multiplier + "L;";
  }

  /**
   * Adds to {@code type} the two tables, under names that start with {@code prefix}.
   *
   * @param values the number to find for the key at each index
   * @return the expression, over the same variable, for that number; any other key gets the number
   *     of some key, so compare them
   */
  public CodeBlock addTables(GeneratedType type, String prefix, int[] values) {
    int[] slots = table.slots;
    int[] found = new int[slots.length];
    for (int slot = 0; slot < slots.length && values.length > 0; slot++) {
      found[slot] = values[Math.max(0, slots[slot] - 1)];
    }
    type.table(prefix + "SHIFTS", table.displacements).table(prefix + "SLOTS", found);
    return type.bind("prefix", prefix)
        .bind("toHome", 64 - table.bucketBits - table.slotBits)
        .bind("toBucket", 64 - table.bucketBits)
        .bind("mask", slots.length - 1)
        .fill(
            "${prefix}SLOTS[((int) (${hash} >>> ${toHome}) ^ ${prefix}SHIFTS[(int) (${hash} >>> ${toBucket})]) & ${mask}]");
  }

  /**
   * Adds tables whose slots also hold a few bits of their key's hash, so that most other keys are
   * refused before a comparison has to fetch anything. The values must be below 2^24.
   *
   * @param find gets statements that declare {@code at} as the number, or else return {@code none}
   */
  public void addTaggedTables(GeneratedType type, int[] values, GeneratedMethod find) {
    int[] tagged = new int[values.length];
    Arrays.setAll(
        tagged, i -> (values[i] << TAG_BITS) | ((int) (table.hashes[i] >>> TAG_SHIFT) & TAG_MASK));
    find.bind("slot", addTables(type, "", tagged))
        .code("int ${at} = ${slot};")
        .returnsIf("((${at} ^ ${hash} >>> " + TAG_SHIFT + ") & " + TAG_MASK + ") != 0", "${none}")
        .code("${at} >>>= " + TAG_BITS + ";");
  }

  /**
   * Adds {@code private static int method(String key)}, which returns the first index of the key in
   * {@code keys}, or -1.
   *
   * @param table the generated array that holds the keys
   */
  public static void addIndexOf(
      GeneratedType type, String method, List<String> keys, String table) {
    GeneratedMethod lookup =
        type.helper(INT, method).takes(String.class, "key").bind("hash", "hash");
    if (keys.isEmpty()) {
      lookup.returns("-1");
      return;
    }
    Set<String> seen = new HashSet<>();
    int[] firsts = IntStream.range(0, keys.size()).filter(i -> seen.add(keys.get(i))).toArray();
    PerfectHash hash = of(firsts.length, (i, by) -> stepOver(0, keys.get(firsts[i]), by));
    String prefix = JavaNames.upperSnake(method) + "_";
    lookup
        .code("long hash = key.length() * " + hash.multiplier + "L;")
        .code(
            "for (int i = 0; i < key.length(); i++) {\n  " + hash.stepCode("key.charAt(i)") + "\n}")
        .bind("slot", hash.addTables(type, prefix, firsts))
        .code("int index = ${slot};")
        .returns("key.equals(" + table + "[index]) ? index : -1");
  }
}
