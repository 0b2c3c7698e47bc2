package dev.jtablegen.generate.combiner;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.backend.GeneratedJava;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class JavaCombinerTest {
  private static final String RULES =
      """
      def OPAQUE : Instruction { let OutOperandList = (outs type0:$d); let InOperandList = (ins); }
      def add_zero : Rule<(match (G_ADD $d, $x, 0)), (apply (GIReplaceReg $d, $x))>;
      def negate : Rule<(match (G_MUL $d, $x, -1)), (apply (G_SUB $d, 0, $x))>;
      def abs_neg : Rule<(match (G_FNEG $t, $x), (G_FABS $d, $t):$abs),
                         (apply (G_FABS $d, $x, (MIFlags $abs, FmNsz, (not FmNoInfs))))>;
      def round_trip : Rule<(match (G_ZEXT $t, $x), (G_TRUNC $d, $t)), (apply (GIReplaceReg $d, $x))>;
      def no_carry : Rule<(match (G_UADDO $d, $c, $x, 0)), (apply (GIReplaceReg $d, $x), (COPY $c, (i1 0)))>;
      def of_carry : Rule<(match (G_UADDO $s, $c, $x, $x), (G_FREEZE $d, $c)), (apply (G_ABS $d, $c))>;
      def of_sum : Rule<(match (G_UADDO $s, $c, $x, $y), (G_FSQRT $d, $s)), (apply (G_ADD $d, $x, $y))>;
      def reload : Rule<(match (G_LOAD $v, $p), (G_STORE $v, $p):$d), (apply (GIEraseRoot))>;
      def store_frozen : Rule<(match (G_FREEZE $v, $x), (G_STORE $v, $p):$d), (apply (G_STORE $x, $p):$d)>;
      def rotate : Rule<(match (G_BUILD_VECTOR $d, 9, GIVariadic<2, 3>:$rest)), (apply (G_BUILD_VECTOR $d, $rest, (i32 8)))>;
      def chain : Rule<(match (int_toy_a $t, $x), (int_toy_b $d, $t)), (apply (int_toy_a $d, $x))>;
      def whole : Rule<(match (G_SEXT_INREG i32:$d, $x, 32)), (apply (G_SEXT_INREG $d, $x, 31))>;
      def ping : Rule<(match (G_SMIN $d, $x, $y)), (apply (G_SMAX $d, $x, $y))>;
      def pong : Rule<(match (G_SMAX $d, $x, $y)), (apply (G_SMIN $d, $x, $y))>;
      def deep : Rule<(match (G_SUB $a, 0, $x), (G_OR $b, $a, 1), (G_AND $d, $b, 1)), (apply (COPY $d, (i32 1)))>;
      def named : GICombineRule<(defs root:$d, GIDefMatchData<"int64_t">:$amount),
          (match (G_UDIV $d, $x, $c), [{ return isPowerOfTwo(${c}, ${amount}); }]),
          (apply [{ shiftRight(${d}, ${x}, ${amount}); }])>;
      def imported : Rule<(match (wip_match_opcode G_SDIV):$d, [{ /* <b>@x \\u0041 */ return Helper.ok(*${d}); }]),
                          (apply [{ Helper.drop(*${d}); }])>;
      """;

  private static final String MAIN =
      """
      static C<Inst, String> combiner(TextIr program) {
        return new C<>(program) {
          @Override protected boolean isPowerOfTwo(String c, MatchData<Long> amount) {
            if (amount.get() != null) throw new AssertionError("left over");
            amount.set((long) Long.numberOfTrailingZeros(Long.parseLong(c)));
            return Long.bitCount(Long.parseLong(c)) == 1;
          }
          @Override protected void shiftRight(String d, String x, MatchData<Long> amount) {
            replace(d, build(ToyOpcodes.G_LSHR, 32, List.of(x, constant(32, amount.get()))));
          }
          @Override protected boolean matchImported(Inst d) { return ir.isConstant(ir.operand(d, 2), 1); }
          @Override protected void applyImported(Inst d) {
            ir.replace(ir.operand(d, 0), ir.operand(d, 1));
            ir.erase(d);
          }
        };
      }

      public static String run(String text) {
        TextIr program = new TextIr(text);
        try {
          combiner(program).run();
          return program.toString();
        } catch (IllegalStateException e) {
          return e.getMessage();
        }
      }

      public static String firings(String text, String disabled) {
        var combiner = combiner(new TextIr(text));
        combiner.disable(disabled);
        return combiner.run() + " " + combiner.firings();
      }

      public static String enabled(String only) {
        var combiner = combiner(new TextIr("USE"));
        try {
          combiner.enableOnly(only);
        } catch (IllegalArgumentException e) {
          return e.getMessage();
        }
        return java.util.stream.IntStream.range(0, combiner.rules().size()).filter(combiner::isEnabled).count() + " " + combiner.isEnabled(C.NEGATE);
      }
      """;

  private static GeneratedJava java;

  @BeforeAll
  static void compile(@TempDir Path folder) throws IOException {
    java = Toy.compile(folder, Toy.td(RULES), MAIN);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          runs to a fixed point | a = G_ADD x 0; b = G_ADD a 0; USE b | USE x
          removes dead code | a = G_FNEG x; b = G_FSQRT a; USE x | USE x
          keeps what may have effects | a = OPAQUE |
          inherits no flag | d:64 = G_MUL/768 x:64 -1:64; USE d:64 | n1:64 = G_SUB 0:64 x:64; USE n1:64
          copies, sets and clears flags | t = G_FNEG/8 x; d = G_FABS/3 t; USE d | n1 = G_FABS/5 x; USE n1
          looks through copies | t = G_FNEG x; c = COPY t; d = G_FABS c; USE d | n1 = G_FABS/4 x; USE n1
          keeps what others use | t = G_FNEG x; d = G_FABS t; USE d t | t = G_FNEG x; n1 = G_FABS/4 x; USE n1 t
          replaces with the same type | t:64 = G_ZEXT x; d = G_TRUNC t:64; USE d | USE x
          but no other | t:64 = G_ZEXT x; d:8 = G_TRUNC t:64; USE d:8 |
          replaces two results | d c:1 = G_UADDO x 0; USE d c:1 | n1:1 = COPY 0:1; USE x n1:1
          follows a second result | s c = G_UADDO x x; d = G_FREEZE c; USE d | s c = G_UADDO x x; n1 = G_ABS c; USE n1
          tells the first from it | s c = G_UADDO x x; d = G_FREEZE s; USE d |
          and it from the first | s c = G_UADDO x y; d = G_FSQRT c; USE d |
          erases a root | v = G_LOAD p; G_STORE v p; USE | USE
          moves no load past a store | v = G_LOAD p; G_STORE x q; G_STORE v p |
          replaces a root without results | v = G_FREEZE x; G_STORE v p | G_STORE x p
          passes on variable operands | d = G_BUILD_VECTOR 9 a b c; USE d | n1 = G_BUILD_VECTOR a b c 8; USE n1
          not too few | d = G_BUILD_VECTOR 9 a; USE d |
          nor too many | d = G_BUILD_VECTOR 9 a b c e; USE d |
          matches intrinsics | t = G_INTRINSIC/0/1 x; d = G_INTRINSIC/0/2 t; USE d | n1 = G_INTRINSIC/0/1 x; USE n1
          and tells them apart | t = G_INTRINSIC/0/2 x; d = G_INTRINSIC/0/2 t; USE d |
          matches immediates | d = G_SEXT_INREG x #32; USE d | n1 = G_SEXT_INREG x #31; USE n1
          sees a change two steps away | d = G_AND b 1; b = G_OR a 1; a = G_MUL x -1; USE d | n2 = COPY 1; USE n2
          calls named methods | a = G_UDIV x 6; d = G_UDIV a 8; USE d | a = G_UDIV x 6; n1 = G_LSHR a 3; USE n1
          calls methods for C++ | a = G_SDIV x 1; d = G_SDIV a 2; USE d | d = G_SDIV x 2; USE d
          """)
  void combines(String behaviour, String before, String after) {
    assertThat(java.call("p.Main", "run", lines(before)))
        .isEqualTo(lines(after == null ? before : after));
  }

  @Test
  void namesOnlyTheRulesThatKeepItFromConverging() {
    assertThat(java.call("p.Main", "run", lines("a = G_ADD x 0; d = G_SMIN a y; USE d")))
        .isEqualTo("no fixed point after 10300 rewrites; these rules keep firing: ping, pong");
  }

  @Test
  void countsTheFiringsOfEnabledRules() {
    String program = lines("a = G_ADD x 0; b = G_ADD a 0; d = G_MUL b -1; USE d");
    assertThat(java.call("p.Main", "firings", program, "ping"))
        .isEqualTo("true {add_zero=2, negate=1}");
    assertThat(java.call("p.Main", "firings", program, "add_zero")).isEqualTo("true {negate=1}");
    assertThat(java.call("p.Main", "firings", program, "*")).isEqualTo("false {}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          negate | 1 true
          0, 2 | 2 false
          1-3 | 3 true
          add_zero-negate,ping | 3 true
          * | 17 true
          3-1 | the range '3-1' runs backwards
          17 | there is no rule '17'
          negat | there is no rule 'negat'
          """)
  void selectsRules(String selection, String outcome) {
    assertThat(java.call("p.Main", "enabled", selection)).isEqualTo(outcome);
  }

  @Test
  void describesOpcodes() {
    Object add = java.constant("p.ToyOpcodes", "G_UADDO");
    assertThat(java.call("p.ToyOpcodes", "name", add)).isEqualTo("G_UADDO");
    assertThat(java.call("p.ToyOpcodes", "operandCount", add)).isEqualTo(4);
    assertThat(java.call("p.ToyOpcodes", "resultCount", add)).isEqualTo(2);
    assertThat(java.call("p.ToyOpcodes", "isCommutative", add)).isEqualTo(true);
    assertThat(java.call("p.ToyOpcodes", "isVariadic", java.constant("p.ToyOpcodes", "USE")))
        .isEqualTo(true);
    assertThat(java.call("p.ToyOpcodes", "named", "")).isEqualTo(-1);
  }

  @Test
  void showsCppAsTextInJavadoc() {
    assertThat(Toy.tester().java("p", Toy.td(RULES)).get("p/C.java"))
        .contains("/&#42; &lt;b&gt;&#64;x &#92;u0041 &#42;/ return Helper.ok(*${d});");
  }

  @Test
  void subtargetsGateRules(@TempDir Path folder) throws IOException {
    GeneratedJava gated =
        Toy.compile(
            folder,
            Toy.td(
                Toy.PREDICATES
                    + "def r : Rule<(match (G_FREEZE $d, $x)), (apply (COPY $d, $x))>, Requires<[HasDot, IsSmall]>;"),
            """
        public static boolean fires(String features, boolean small) {
          return new C<>(new TextIr("d = G_FREEZE x\\nUSE d"), ToyFeatures.parse(features)) {
            @Override protected boolean isSmall() { return small; }
          }.run();
        }
        """);
    assertThat(gated.call("p.Main", "fires", "+gen2", true)).isEqualTo(true);
    assertThat(gated.call("p.Main", "fires", "+gen2", false)).isEqualTo(false);
    assertThat(gated.call("p.Main", "fires", "-dot", true)).isEqualTo(false);
  }

  @Test
  void awkwardNamesCompile(@TempDir Path folder) throws IOException {
    String td =
        Toy.td(
                    """
            def "class" : Rule<(match (G_ADD $d, $ir, $root), [{ return erase(${ir}, ${ir}); }]), (apply (G_SUB $d, $root, $ir))>;
            def g_add : Rule<(match (G_MUL $d, $int, $a):$m, [{ return erase(${m}, ${a}); }]), (apply [{ run(); }], [{ f(${a}); }])>;
            def "no*/rule" : Rule<(match (G_OR $d, $x, $X), [{ return f(${x}); }]), (apply (G_AND $t, $x, $X), (G_FREEZE $d, $t))>;
            """)
                .replace(
                    "[\"class\", g_add, \"no*/rule\"]",
                    "[!cast<Rule>(\"class\"), g_add, !cast<Rule>(\"no*/rule\")]")
            + "def List : GICombiner<\"L\", []>; def ToyIr : GICombiner<\"T\", [g_add]>;";
    GeneratedJava awkward = Toy.compile(folder, td, "");
    assertThat(awkward.constant("p.C", "G_ADD")).isEqualTo(1);
  }

  @Test
  void aPredicateMayHaveTheNameOfAVariable(@TempDir Path folder) throws IOException {
    StringBuilder defs = new StringBuilder(Toy.PREDICATES);
    List<String> names = List.of("Ir", "Root", "Features", "Def1");
    names.forEach(
        name ->
            defs.append(
                "def " + name + " : Predicate<\"x\">, AssemblerPredicate<(all_of Dot)>;\n"));
    defs.append(
        "def no_rule : Rule<(match (G_FNEG $t, $x), (G_FNEG $d, $t)), (apply (COPY $d, $x))>,");
    defs.append(" Requires<" + names + ">;");
    GeneratedJava gated =
        Toy.compile(
            folder,
            Toy.td(defs.toString()),
            """
            public static int combine(String features) {
              TextIr ir = new TextIr("t = G_FNEG x\\nd = G_FNEG t");
              return new C<>(ir, ToyFeatures.parse(features)).combine(ir.program.get(1));
            }
            """);
    assertThat(gated.call("p.Main", "combine", "+dot")).isEqualTo(0);
    assertThat(gated.call("p.Main", "combine", "")).isEqualTo(gated.constant("p.C", "NO_RULE"));
  }

  private static String lines(String program) {
    return program.replace("; ", "\n");
  }
}
