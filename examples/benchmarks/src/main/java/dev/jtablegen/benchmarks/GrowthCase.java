package dev.jtablegen.benchmarks;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A description of any size. Those that only evaluate assert their own result.
 *
 * @param usual the size that counts as 1
 * @param action a backend's is performed for both C++ and Java
 */
record GrowthCase(String name, int usual, String action, IntFunction<String> td) {
  static final String EVALUATE = "-null-backend";

  static final List<GrowthCase> ALL =
      List.of(
          list("`!filter`", "!size(!filter(x, L, !and(x, 1)))", "!div(!size(L), 2)"),
          list("`!foreach`", "!size(!foreach(x, L, !cast<string>(L[x])))", "!size(L)"),
          list(
              "`!foldl` with `!listconcat`",
              "!size(!foldl([]<int>, L, all, x, !listconcat(all, [x])))",
              "!size(L)"),
          list("`!foldl` with `#`", "!size(!foldl(\"\", L, all, x, all # !and(x, 7)))", "!size(L)"),
          list("`!listremove`", "!size(!listremove(L, !range(1, !size(L))))", "1"),
          list(
              "`!interleave`",
              "!size(!interleave(!foreach(x, L, !and(x, 7)), \",\"))",
              "!sub(!mul(2, !size(L)), 1)"),
          evaluation(
              "defs",
              2_000,
              n ->
                  "class C<int i> { int I = i; }\n"
                      + lines(n, "def X%1$d : C<%1$d>;")
                      + expect("!size(!instances<C>())", n)),
          evaluation(
              "fields of one record",
              1_000,
              n ->
                  "def X { int F0 = 0;\n"
                      + lines(n, "int F%2$d = !add(F%1$d, 1);")
                      + "}\n"
                      + expect("X.F" + n, n)),
          evaluation(
              "per-bit `let`s",
              1_000,
              n ->
                  "def X { bits<"
                      + n
                      + "> B;\n"
                      + lines(n, "let B{%d} = 1;")
                      + "}\n"
                      + expect("X.B{" + (n - 1) + "}", 1)),
          evaluation(
              "class depth",
              500,
              n ->
                  "class C0<int i> { int I = i; }\n"
                      + lines(n, "class C%2$d<int i> : C%1$d<i>;")
                      + "def X : C"
                      + n
                      + "<7>;\n"
                      + expect("X.I", 7)),
          evaluation(
              "defs that each ask for `!instances`",
              1_000,
              n ->
                  "class C;\n"
                      + lines(n, "def C%d : C;")
                      + lines(n, "def X%d { int N = !size(!instances<C>()); }")
                      + expect("X0.N", n)),
          new GrowthCase("table rows", 1_000, "-gen-searchable-tables", GrowthCase::table),
          new GrowthCase(
              "registers, with pairs and quads", 40, "-gen-register-info", GrowthCase::registers),
          new GrowthCase(
              "rules", 30, "-gen-global-isel-combiner -combiners=Rules", GrowthCase::rules));

  private static GrowthCase evaluation(String name, int usual, IntFunction<String> td) {
    return new GrowthCase(name, usual, EVALUATE, td);
  }

  private static GrowthCase list(String name, String actual, String expected) {
    return evaluation(
        "elements under " + name,
        10_000,
        n -> "defvar L = !range(" + n + ");\n" + expect(actual, expected));
  }

  private static String table(int rows) {
    return """
        include "llvm/TableGen/SearchableTable.td"
        class Row<int i> { bits<31> Id = !and(!mul(i, 7919), 0x7fffffff); string Name = "row" # i; }
        foreach i = !range(%d) in def : Row<i>;
        def Rows : GenericTable {
          let FilterClass = "Row";
          let Fields = ["Id", "Name"];
          let PrimaryKey = ["Id"];
          let PrimaryKeyName = "byId";
        }
        def byName : SearchIndex { let Table = Rows; let Key = ["Name"]; }
        """
        .formatted(rows);
  }

  private static String registers(int count) {
    return """
        include "llvm/Target/Target.td"
        def Toy : Target;
        foreach i = 0...3 in def sub#i : SubRegIndex<32, !mul(i, 32)>;
        foreach i = 1...%1$d in def R#i : Register<"r"#i> { let HWEncoding = i; }
        def Singles : RegisterClass<"Toy", [i32], 32, (sequence "R%%u", 1, %1$d)>;
        def Pairs : RegisterTuples<[sub0, sub1], [(add Singles), (shl Singles, 1)]>;
        def Quads : RegisterTuples<[sub0, sub1, sub2, sub3], !foreach(i, !range(4), (shl Singles, i))>;
        def Doubles : RegisterClass<"Toy", [i64], 32, (add Pairs)>;
        def Vectors : RegisterClass<"Toy", [v4i32], 32, (add Quads)>;
        """
        .formatted(count);
  }

  private static String rules(int count) {
    return """
        include "llvm/Target/Target.td"
        include "llvm/Target/GlobalISel/Combine.td"
        def ToyInstrInfo : InstrInfo;
        def Toy : Target { let InstructionSet = ToyInstrInfo; }
        defvar Ops = [G_ADD, G_SUB, G_MUL, G_AND, G_OR, G_XOR, G_SHL, G_LSHR];
        defset list<GICombine> All = {
          foreach i = !range(%d) in {
            defvar outer = Ops[!and(i, 7)];
            defvar inner = Ops[!and(!srl(i, 3), 7)];
            def rule#i : GICombineRule<(defs root:$d),
                (match (inner $t, $x, i), (outer $d, $t, $y)), (apply (G_UDIV $d, $x, $y))>;
          }
        }
        def Rules : GICombiner<"RulesImpl", All>;
        """
        .formatted(count);
  }

  /** The format's arguments are each number below {@code count}, and the one after it. */
  static String lines(int count, String format) {
    return IntStream.range(0, count)
        .mapToObj(i -> format.formatted(i, i + 1) + "\n")
        .collect(joining());
  }

  private static String expect(String actual, Object expected) {
    return "assert !eq(%s, %s), \"wrong result\";\n".formatted(actual, expected);
  }
}
