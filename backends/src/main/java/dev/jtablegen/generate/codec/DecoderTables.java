package dev.jtablegen.generate.codec;

import static com.palantir.javapoet.TypeName.INT;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import dev.jtablegen.emit.java.Tables;
import dev.jtablegen.generate.CodecTypes;
import dev.jtablegen.generate.Hooks;
import dev.jtablegen.machine.encoding.BitPattern;
import dev.jtablegen.machine.encoding.DecodeTree;
import dev.jtablegen.machine.encoding.Encoding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Writes what the decoder knows of one target: the tree, the encodings and their layouts. */
final class DecoderTables {
  static final String SUFFIX = "DecoderTables";

  private final Codec codec;
  private final Pool branches = new Pool();
  private final Pool leaves = new Pool();

  /** The numbers of the encodings that are decoded, the strongest first. */
  private final List<Integer> ranked = new ArrayList<>();

  private DecoderTables(Codec codec) {
    this.codec = codec;
  }

  /** Returns the hooks that the layouts call. */
  static Hooks write(Codec codec, Gates gates) {
    Tables tables = new Tables(codec.type(SUFFIX), "What the decoder knows of the encodings.");
    new DecoderTables(codec).addPatterns(tables);
    tables.add("OPCODES", "By encoding.", codec.column(codec::opcodeOf));
    tables.add(
        "SIZES",
        "By encoding; 0 if it is not decoded.",
        codec.column(it -> it.isDecoded() ? it.size() : 0));
    tables.add("GATES", "By encoding.", gates.ofEncodings);

    OperandReaders readers = new OperandReaders(codec);
    Layouts layouts =
        new Layouts(
            "readOperands",
            INT,
            List.of(
                ParameterSpec.builder(codec.type(CodecTypes.INST), "inst").build(),
                ParameterSpec.builder(readers.hooks.name, "hooks").build()));
    tables.add(
        "LAYOUTS",
        "By encoding.",
        codec.column(it -> it.isDecoded() ? layouts.numberOf(it, readers.layoutOf(it)) : 0));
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
    long root =
        add(DecodeTree.of(ranked.stream().map(i -> inWindow(codec.encodings.get(i))).toList()));
    Tables.add(
        tables.spec,
        long.class,
        "ROOT",
        """
        The first node of the tree. A leaf is the complement of its start in the leaves. A branch has
        the start of its children in its high half, and below that a mask and a shift of 16 bits each,
        which take a child's index from the word.""",
        CodeBlock.of("$L", WordCode.hex(root)));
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

  private long add(DecodeTree tree) {
    if (tree instanceof DecodeTree.Branch branch) {
      List<Long> children = new ArrayList<>();
      for (DecodeTree child : branch.children()) {
        children.add(add(child));
      }
      return (long) branches.startOf(children) << Integer.SIZE
          | (children.size() - 1L) << Character.SIZE
          | branch.low();
    }
    List<Integer> encodings = new ArrayList<>();
    for (int rank : ((DecodeTree.Leaf) tree).patterns()) {
      encodings.add(ranked.get(rank));
    }
    encodings.add(-1);
    return ~leaves.startOf(encodings);
  }
}
