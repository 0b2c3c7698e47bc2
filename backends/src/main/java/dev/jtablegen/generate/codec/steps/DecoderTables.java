package dev.jtablegen.generate.codec.steps;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;
import static com.palantir.javapoet.TypeName.LONG;

import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.generate.Hooks;
import dev.jtablegen.generate.codec.steps.OperandReaders.Reading;
import dev.jtablegen.generate.codec.words.Codec;
import dev.jtablegen.generate.codec.words.Pool;
import dev.jtablegen.machine.encoding.BitPattern;
import dev.jtablegen.machine.encoding.DecodeTree;
import dev.jtablegen.machine.encoding.Encoding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes what the decoder knows of one target: the tree, the encodings and their steps. */
public final class DecoderTables {
  public static final String SUFFIX = "DecoderTables";

  private final Codec codec;
  private final Pool branches = new Pool();
  private final Pool leaves = new Pool();

  /** The numbers of the encodings that are decoded, the strongest first. */
  private final List<Integer> ranked = new ArrayList<>();

  private final List<BitPattern> patterns = new ArrayList<>();

  private DecoderTables(Codec codec) {
    this.codec = codec;
    codec.encodings.forEach(encoding -> patterns.add(inWindow(encoding)));
  }

  /** Returns the hooks that the layouts call. */
  public static Hooks write(Codec codec, Gates gates) {
    GeneratedType tables =
        GeneratedType.ofTables(codec.type(SUFFIX)).doc("What the decoder knows of the encodings.");
    OperandReaders readers = new OperandReaders(codec);
    Layouts layouts = new Layouts(codec, readers.hooks, INT).taking(BOOLEAN, "isStrict");
    new DecoderTables(codec).addPatterns(tables);
    int count = codec.encodings.size();
    long[] raw = new long[count];
    int[] layoutOf = new int[count];
    int[] onlyCallsHooks = new int[count];
    for (int i = 0; i < count; i++) {
      Encoding encoding = codec.encodings.get(i);
      Reading reading = readers.read(encoding);
      raw[i] = reading.raw();
      layoutOf[i] = layouts.numberOf(encoding, reading.layout());
      onlyCallsHooks[i] = reading.onlyCallsHooks() ? 1 : 0;
    }
    tables
        .table("SIZES", codec.column(it -> it.isDecoded() ? it.size() : 0))
        .holds("By encoding; 0 if it is not decoded.");
    tables.table("COUNTS", codec.operandCounts()).holds("By encoding: its operands.");
    tables.table("RAW", raw).holds("By encoding: a bit for each operand that its steps leave raw.");
    tables.table("LAYOUTS", layoutOf).holds("By encoding; -1 if its steps do all.");
    tables
        .table("ONLY_CALLS_HOOKS", onlyCallsHooks)
        .holds("By encoding: 1 if its layout does nothing else.");
    tables.table("OPCODES", codec.column(codec::opcodeOf)).holds("By encoding.");
    tables.table("GATES", gates.ofEncodings).holds("By encoding.");
    readers.addTo(tables);
    layouts.addTo(tables);
    tables.write(codec.job);
    readers.hooks.write();
    return readers.hooks;
  }

  private void addPatterns(GeneratedType tables) {
    for (int i = 0; i < codec.encodings.size(); i++) {
      if (codec.encodings.get(i).isDecoded()) {
        ranked.add(i);
      }
    }
    int[] fixed = codec.column(it -> inWindow(it).fixedCount());
    int[] isApart = codec.column(it -> it.namespace().isEmpty() ? 0 : 1);
    ranked.sort(Comparator.<Integer>comparingInt(i -> -fixed[i]).thenComparingInt(i -> isApart[i]));
    FirstLook look =
        new FirstLook(ranked.stream().map(patterns::get).toList(), codec.maxSize * Byte.SIZE);
    Map<List<Integer>, Long> known = new HashMap<>();
    List<Long> roots = new ArrayList<>();
    for (int[] cell : look.cells()) {
      roots.add(
          known.computeIfAbsent(Arrays.stream(cell).mapToObj(ranked::get).toList(), this::add));
    }
    tables
        .staticMethod(LONG, "root")
        .doc("The node of the tree at which the search for a word starts.")
        .takes(LONG, "window")
        .returns("ROOTS[" + look.index("window") + "]");
    tables
        .table("ROOTS", roots.stream().mapToLong(node -> node).toArray())
        .holds(
            """
        Nodes. A branch has the start of its children in its high half, and below that a mask and a
        shift of 16 bits each, which take a child's index from the word. A leaf is the complement of
        its start in the leaves, in the high half, and its first encoding plus 1.""");
    tables.table("TREE", branches.longs()).holds("The children of the branches.");
    tables
        .table("LEAVES", leaves.ints())
        .holds("Lists of encodings to try in order, each up to a -1.");
    tables
        .table("MASKS", codec.words(it -> inWindow(it).mask()))
        .holds("By encoding: the bits that it fixes.");
    tables
        .table("VALUES", codec.words(it -> inWindow(it).value()))
        .holds("By encoding: what they are.");
  }

  /** Its fixed bits in a word of the longest size. */
  private BitPattern inWindow(Encoding encoding) {
    return encoding
        .pattern()
        .within(encoding.allBits())
        .shiftLeft(encoding.shiftIn(codec.maxSize, codec.order));
  }

  /** Adds a tree that tells some encodings apart, and returns its first node. */
  private long add(List<Integer> encodings) {
    DecodeTree tree = DecodeTree.of(encodings.stream().map(patterns::get).toList());
    // Most walks then take one step, so that the processor guesses where they end.
    return add(
        tree instanceof DecodeTree.Leaf ? new DecodeTree.Branch(0, List.of(tree)) : tree,
        encodings);
  }

  private long add(DecodeTree tree, List<Integer> encodings) {
    if (tree instanceof DecodeTree.Branch branch) {
      List<Long> children = new ArrayList<>();
      for (DecodeTree child : branch.children()) {
        children.add(add(child, encodings));
      }
      return (long) branches.startOf(children) << Integer.SIZE
          | (children.size() - 1L) << Character.SIZE
          | branch.low();
    }
    List<Integer> left = new ArrayList<>();
    for (int position : ((DecodeTree.Leaf) tree).patterns()) {
      left.add(encodings.get(position));
    }
    int first = left.isEmpty() ? 0 : left.get(0) + 1;
    left.add(-1);
    return ~((long) leaves.startOf(left) << Integer.SIZE | first);
  }
}
