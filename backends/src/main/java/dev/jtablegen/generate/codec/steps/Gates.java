package dev.jtablegen.generate.codec.steps;

import com.palantir.javapoet.TypeName;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.Numbering;
import dev.jtablegen.generate.FeatureGates;
import dev.jtablegen.generate.codec.words.Codec;
import dev.jtablegen.machine.encoding.Encoding;
import dev.jtablegen.machine.encoding.EncodingConditions;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.subtarget.Formula;
import dev.jtablegen.machine.types.HwModes;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Decides which encodings a decoder or an encoder uses. Encodings with the same conditions share a
 * gate, which is opened or shut once, so that features cost a word one look at an array.
 */
public final class Gates {
  public static final String SUFFIX = "CodecGates";

  /**
   * @param isUsual whether it is open where no features are given
   */
  private record Gate(Formula needs, int namespace, boolean isUsual) {}

  private final Codec codec;
  private final Numbering<Gate> gates = new Numbering<>();
  private final Numbering<String> namespaces = new Numbering<>();

  /** The gate of each encoding. */
  final int[] ofEncodings;

  public Gates(Codec codec) {
    this.codec = codec;
    EncodingConditions conditions = new EncodingConditions(codec.job);
    Set<Instruction> inDefaultMode = new HashSet<>();
    ofEncodings =
        codec.column(
            encoding ->
                gates.numberOf(
                    new Gate(
                        conditions.of(encoding),
                        namespaces.numberOf(encoding.namespace()),
                        isUsual(encoding, inDefaultMode))));
  }

  /** Another mode's encoding stands in where the default mode, which comes first, has none. */
  private static boolean isUsual(Encoding encoding, Set<Instruction> inDefaultMode) {
    if (encoding.isInMode(HwModes.DEFAULT)) {
      inDefaultMode.add(encoding.instruction());
      return true;
    }
    return !inDefaultMode.contains(encoding.instruction());
  }

  public void write() {
    GeneratedType type =
        GeneratedType.ofTables(codec.type(SUFFIX)).doc("Which encodings the features allow.");
    List<Gate> all = gates.all();
    type.table("NAMESPACES", namespaces.all()).holds("The decoder namespaces.");
    type.table("NAMESPACE_OF", all.stream().mapToInt(Gate::namespace).toArray()).holds("By gate.");
    type.table("IS_USUAL", all.stream().mapToInt(gate -> gate.isUsual ? 1 : 0).toArray())
        .holds("By gate: 1 if it is open where no features are given.");
    type.staticMethod(TypeName.get(boolean[].class), "all")
        .code(
            """
            boolean[] open = new boolean[IS_USUAL.length];
            for (int gate = 0; gate < open.length; gate++) {
              open[gate] = IS_USUAL[gate] != 0;
            }
            return open;
            """);
    FeatureGates.addTo(type, codec.job, all.stream().map(Gate::needs).toList());
    type.write(codec.job);
  }
}
