package dev.jtablegen.generate.combiner;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.backend.GeneratedJava;
import dev.jtablegen.generate.opcodes.OpcodesBackend;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** A target for tests to write rules for. */
final class Toy {
  /** The lines that come before a test's own. */
  static final String HEADER =
      """
      include "llvm/Target/Target.td"
      include "llvm/Target/GlobalISel/Combine.td"
      def ToyInstructions : InstrInfo;
      def Toy : Target { let InstructionSet = ToyInstructions; }
      def USE : Instruction {
        let Namespace = "Toy";
        let OutOperandList = (outs);
        let InOperandList = (ins variable_ops);
        let hasSideEffects = true;
      }
      class Rule<dag from, dag to> : GICombineRule<(defs root:$d), from, to>;
      let TargetPrefix = "toy" in {
        def int_toy_a : Intrinsic<[llvm_i32_ty], [llvm_i32_ty], [IntrNoMem]>;
        def int_toy_b : Intrinsic<[llvm_i32_ty], [llvm_i32_ty], [IntrNoMem]>;
      }
      """;

  /** Four lines: {@code Gen2} implies {@code Dot}, and only C++ decides {@code IsSmall}. */
  static final String PREDICATES =
      """
      def Dot : SubtargetFeature<"dot", "Dot", "true", "">; def Gen2 : SubtargetFeature<"gen2", "Gen2", "true", "", [Dot]>;
      def HasDot : Predicate<"ST.dot()">, AssemblerPredicate<(all_of Dot)>;
      def IsGen2 : Predicate<"ST.gen2()">, AssemblerPredicate<(all_of Gen2)>;
      def NoDot : Predicate<"!ST.dot()">, AssemblerPredicate<(all_of (not Dot))>; def IsSmall : Predicate<"MF->small()">;
      """;

  /** One line: an instruction that needs {@code HasDot}. */
  static final String DOT =
      """
      def DOT : Instruction, Requires<[HasDot]> { let Namespace = "Toy"; let OutOperandList = (outs type0:$d); let InOperandList = (ins type0:$x); }
      """;

  private Toy() {}

  /** A description whose combiner {@code C} lists the rules that {@code defs} starts lines with. */
  static String td(String defs) {
    String names =
        java.util.regex.Pattern.compile("(?m)^def (\\S+) : (GICombine)?Rule<")
            .matcher(defs)
            .results()
            .map(def -> def.group(1))
            .collect(Collectors.joining(", "));
    return HEADER + defs + "\ndef C : GICombiner<\"CImpl\", [" + names + "]>;\n";
  }

  static BackendTester tester() {
    return BackendTester.of(new CombinerBackend()).option("combiners", "C");
  }

  /**
   * Compiles the Java for a description with {@code TextIr} and a class {@code p.Main} of these
   * members.
   */
  static GeneratedJava compile(Path folder, String td, String members) throws IOException {
    Map<String, String> sources =
        new HashMap<>(BackendTester.of(new CombinerBackend()).java("p", td));
    sources.putAll(BackendTester.of(new OpcodesBackend()).java("p", td));
    try (InputStream in = Toy.class.getResourceAsStream("TextIr.java.txt")) {
      sources.put("p/TextIr.java", new String(in.readAllBytes(), UTF_8));
    }
    sources.put(
        "p/Main.java",
        "package p;\nimport java.util.*;\nimport p.TextIr.Inst;\npublic final class Main {\nprivate Main() {}\n"
            + members
            + "}");
    return GeneratedJava.compile(folder, sources);
  }
}
