package dev.jtablegen.generate.codec;

import static com.palantir.javapoet.TypeName.INT;
import static dev.jtablegen.emit.java.JavaMembers.STRING;
import static dev.jtablegen.emit.java.JavaMembers.staticMethod;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.emit.java.JavaClasses;
import dev.jtablegen.machine.encoding.Encoding;
import dev.jtablegen.machine.encoding.EncodingConditions;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.subtarget.Formula;
import dev.jtablegen.machine.types.HwModes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Decides which encodings a decoder or an encoder uses. Encodings with the same conditions share a
 * gate, which is opened or shut once, so that features cost a word one look at an array.
 *
 * <p>A formula is a chain of tests in a table, as a method could not hold those of a large target.
 */
final class Gates {
  static final String SUFFIX = "CodecGates";

  private static final int FAILS = -1;
  private static final int HOLDS = -2;

  /**
   * @param isUsual whether it is open where no features are given
   */
  private record Gate(Formula needs, int namespace, boolean isUsual) {}

  private final Codec codec;
  private final Numbering<Gate> gates = new Numbering<>();
  private final Numbering<String> namespaces = new Numbering<>();
  private final List<Integer> tests = new ArrayList<>();

  /** The gate of each encoding. */
  final int[] ofEncodings;

  Gates(Codec codec) {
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

  void write() {
    Tables type = new Tables(codec, SUFFIX, "Which encodings the features allow.");
    List<Gate> all = gates.all();
    type.add("NAMESPACES", "The decoder namespaces.", namespaces.all());
    type.add("NAMESPACE_OF", "By gate.", all.stream().mapToInt(Gate::namespace).toArray());
    type.add(
        "IS_USUAL",
        "By gate: 1 if it is open where no features are given.",
        all.stream().mapToInt(gate -> gate.isUsual ? 1 : 0).toArray());
    type.spec.addMethod(
        staticMethod(TypeName.get(boolean[].class), "all")
            .addCode(
                """
                boolean[] open = new boolean[IS_USUAL.length];
                for (int gate = 0; gate < open.length; gate++) {
                  open[gate] = IS_USUAL[gate] != 0;
                }
                return open;
                """)
            .build());
    if (codec.hasFeatures()) {
      addTests(type);
    }
    TypeSpec.Builder texts = JavaClasses.lazyHolder("Texts");
    type.add(texts, "NEEDS", "By gate.", all.stream().map(it -> it.needs.toString()).toList());
    type.spec
        .addType(texts.build())
        .addMethod(
            staticMethod(STRING, "needs")
                .addParameter(INT, "gate")
                .addStatement("return Texts.NEEDS[gate]")
                .build());
    codec.write(type.spec);
  }

  private void addTests(Tables type) {
    type.add(
        "FIRST_TEST",
        "By gate: where it starts in the tests.",
        gates.all().stream().mapToInt(gate -> chain(gate.needs, HOLDS, FAILS)).toArray());
    type.add(
        "TESTS",
        "A feature, and where to go on with it and without it: -2 to open, and -1 to shut.",
        tests.stream().mapToInt(i -> i).toArray());
    ClassName features = codec.type("Features");
    type.spec.addMethod(
        staticMethod(TypeName.get(boolean[].class), "of")
            .addParameter(features, "features")
            .addCode(
                """
                $1T[] all = $1T.values();
                boolean[] open = new boolean[FIRST_TEST.length];
                for (int gate = 0; gate < open.length; gate++) {
                  int test = FIRST_TEST[gate];
                  while (test >= 0) {
                    test = TESTS[test + (features.has(all[TESTS[test]]) ? 1 : 2)];
                  }
                  open[gate] = test == $2L;
                }
                return open;
                """,
                features.nestedClass("Feature"),
                HOLDS)
            .build());
  }

  /** Adds the tests of a formula, and returns where they start. */
  private int chain(Formula formula, int then, int otherwise) {
    return switch (formula.kind()) {
      case TRUE, TERM -> then;
      case FALSE -> otherwise;
      case NOT -> chain(formula.operands().get(0), otherwise, then);
      case FEATURE -> {
        tests.addAll(List.of(formula.feature().index(), then, otherwise));
        yield tests.size() - 3;
      }
      case ALL, ANY -> {
        boolean isAll = formula.kind() == Formula.Kind.ALL;
        int next = isAll ? then : otherwise;
        for (Formula operand : formula.operands()) {
          next = isAll ? chain(operand, next, otherwise) : chain(operand, then, next);
        }
        yield next;
      }
    };
  }
}
