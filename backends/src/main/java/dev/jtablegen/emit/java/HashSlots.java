package dev.jtablegen.emit.java;

/**
 * Gives each of some hashes a slot of its own, by hashing and displacing: the top bits of a hash
 * choose a bucket, and the bucket's displacement sends the next bits to a slot that no other has.
 */
final class HashSlots {
  final long[] hashes;
  final int bucketBits;
  final int slotBits;
  final int[] displacements;

  /** The index of the hash in each slot plus one, or 0 where there is none. */
  final int[] slots;

  HashSlots(long[] hashes, int slotBits) {
    this.hashes = hashes;
    this.bucketBits = slotBits - 1;
    this.slotBits = slotBits;
    this.displacements = new int[1 << bucketBits];
    this.slots = new int[1 << slotBits];
  }

  /** Fills the slots, the fullest buckets first, and says whether every hash found one. */
  boolean place() {
    int[] sizes = new int[displacements.length];
    int[] last = new int[displacements.length];
    int[] previous = new int[hashes.length];
    int largest = 0;
    for (int key = 0; key < hashes.length; key++) {
      int bucket = (int) (hashes[key] >>> (64 - bucketBits));
      previous[key] = last[bucket];
      last[bucket] = key;
      largest = Math.max(largest, ++sizes[bucket]);
    }
    for (int size = largest; size > 0; size--) {
      int[] members = new int[size];
      for (int bucket = 0; bucket < sizes.length; bucket++) {
        if (sizes[bucket] == size) {
          for (int i = 0, key = last[bucket]; i < size; i++, key = previous[key]) {
            members[i] = key;
          }
          if (!placeBucket(bucket, members)) {
            return false;
          }
        }
      }
    }
    return true;
  }

  private boolean placeBucket(int bucket, int[] members) {
    int[] homes = new int[members.length];
    for (int i = 0; i < members.length; i++) {
      homes[i] = (int) (hashes[members[i]] >>> (64 - bucketBits - slotBits)) & (slots.length - 1);
    }
    for (int shift = 0; shift < slots.length; shift++) {
      if (areFree(homes, shift)) {
        displacements[bucket] = shift;
        for (int i = 0; i < members.length; i++) {
          if (slots[homes[i] ^ shift] != 0) {
            return false; // Two members have one home, which no displacement mends.
          }
          slots[homes[i] ^ shift] = members[i] + 1;
        }
        return true;
      }
    }
    return false;
  }

  private boolean areFree(int[] homes, int shift) {
    for (int home : homes) {
      if (slots[home ^ shift] != 0) {
        return false;
      }
    }
    return true;
  }
}
