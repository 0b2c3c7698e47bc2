package dev.jtablegen.generate.codec.steps;

import static com.palantir.javapoet.TypeName.INT;
import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.emit.java.JavaMembers;
import dev.jtablegen.emit.java.Tables;
import dev.jtablegen.generate.CodecTypes;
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
    Tables tables = new Tables(codec.type(SUFFIX), "What the decoder knows of the encodings.");
    OperandReaders readers = new OperandReaders(codec);
    Layouts layouts =
        new Layouts(
            "finish",
            INT,
            List.of(
                ParameterSpec.builder(codec.type(CodecTypes.INST), "inst").build(),
                ParameterSpec.builder(readers.hooks.name, "hooks").build(),
                ParameterSpec.builder(boolean.class, "isStrict").build()));
    new DecoderTables(codec).addPatterns(tables);
    Map<Encoding, Reading> readings = new HashMap<>();
    codec.encodings.forEach(it -> readings.put(it, readers.read(it)));
    tables.add(
        "SIZES",
        "By encoding; 0 if it is not decoded.",
        codec.column(it -> it.isDecoded() ? it.size() : 0));
    tables.add("COUNTS", "By encoding: its operands.", codec.operandCounts());
    tables.add(
        "RAW",
        "By encoding: a bit for each operand that its steps leave raw.",
        codec.encodings.stream().mapToLong(it -> requireNonNull(readings.get(it)).raw()).toArray());
    tables.add(
        "LAYOUTS",
        "By encoding; -1 if its steps do all.",
        codec.column(it -> layouts.numberOf(it, requireNonNull(readings.get(it)).layout())));
    tables.add(
        "ONLY_CALLS_HOOKS",
        "By encoding: 1 if its layout does nothing else.",
        codec.column(it -> requireNonNull(readings.get(it)).onlyCallsHooks() ? 1 : 0));
    tables.add("OPCODES", "By encoding.", codec.column(codec::opcodeOf));
    tables.add("GATES", "By encoding.", gates.ofEncodings);
    readers.addTo(tables);
    layouts.addTo(tables.spec);
    codec.write(tables.spec);
    readers.hooks.write();
    return readers.hooks;
  }

  private void addPatterns(Tables tables) {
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
    tables.spec.addMethod(
        JavaMembers.staticMethod(TypeName.LONG, "root")
            .addJavadoc("The node of the tree at which the search for a word starts.\n")
            .addParameter(long.class, "window")
            .addStatement("return ROOTS[$L]", look.index("window"))
            .build());
    tables.add(
        "ROOTS",
        """
        Nodes. A branch has the start of its children in its high half, and below that a mask and a
        shift of 16 bits each, which take a child's index from the word. A leaf is the complement of
        its start in the leaves, in the high half, and its first encoding plus 1.""",
        roots.stream().mapToLong(node -> node).toArray());
    tables.add("TREE", "The children of the branches.", branches.longs());
    tables.add("LEAVES", "Lists of encodings to try in order, each up to a -1.", leaves.ints());
    tables.add(
        "MASKS", "By encoding: the bits that it fixes.", codec.words(it -> inWindow(it).mask()));
    tables.add("VALUES", "By encoding: what they are.", codec.words(it -> inWindow(it).value()));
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
