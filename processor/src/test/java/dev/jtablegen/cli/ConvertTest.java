package dev.jtablegen.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A conversion that succeeds has compiled its Java and compared the records. */
final class ConvertTest extends Converting {
  static final Path RESOURCES = Path.of("src/test/resources/dev/jtablegen/cli");

  @Test
  void convertsTheExampleOfTheManual() throws IOException {
    String page = Files.readString(Path.of("../docs/convert.md"));
    int start = page.indexOf('\n', page.indexOf("```tablegen")) + 1;
    Jtblgen run = convert(write("src/Toy.td", page.substring(start, page.indexOf("```", start))));
    assertThat(run.out()).isEqualTo(source("Toy") + "\n");
    assertThat(java("Toy")).isEqualTo(Files.readString(RESOURCES.resolve("Toy.java.txt")));
  }

  @Test
  void everyConstructGoesToJavaAndBack() throws IOException {
    Path original = RESOURCES.resolve("everything.td");
    convert(original);
    assertThat(java("Everything")).contains("list(0xFFFFFFFFL, 10, -9223372036854775808L,");
    assertThat(java("Everything")).contains("list(default_, _8bit, INT_def, Everything_def)");
    assertThat(java("Everything")).contains("code(\"\"\"\n");
    Path exported = folder.resolve("exported.td");
    assertThat(Jtblgen.run(source("Everything"), "-gen-td", "-o", exported).err()).isEmpty();
    assertThat(Jtblgen.run(exported).out()).isEqualTo(Jtblgen.run(original).out());
  }

  @Test
  void whatIsNewerThanLlvm21GoesToJavaAndBack() throws IOException {
    Path original = RESOURCES.resolve("newer.td");
    convert(original);
    Path exported = folder.resolve("exported.td");
    assertThat(Jtblgen.run(source("Newer"), "-gen-td", "-o", exported).err()).isEmpty();
    assertThat(Jtblgen.run(exported).out()).isEqualTo(Jtblgen.run(original).out());
    assertThat(Jtblgen.run(original).out()).contains("def NewerDef {");
  }

  @Test
  void anEnumKeepsItsUnderlyingType() throws IOException {
    String td =
        """
        include "llvm/TableGen/SearchableTable.td"
        class Unit; def Alu : Unit;
        def Units : GenericEnum { let FilterClass = "Unit"; let UnderlyingType = "uint8_t"; }
        """;
    Files.createDirectories(folder.resolve("lib"));
    convert(write("src/Typed.td", td));
    assertThat(Jtblgen.run(source("Typed"), "-gen-searchable-tables").out())
        .contains("enum Units : uint8_t {");
  }

  @Test
  void textAndJavasOwnNamesStayText() throws IOException {
    String text = "\"a\\\"\\\\u000a */ $L %s\\n</script>../é\\\\\"";
    String td =
        """
        // \\u000a */ \\u00 $L
        class String<string List = @> { string td = List; code goto = [{ \""" \\u000a $L }]; }
        def @ : String<@>;
        def java : String;
        multiclass Td<int new> { def Override { int null = new; } }
        defm this : Td<1>;
        """;
    Path original = write("src/Odd.td", td.replace("@", text));
    convert(original);
    String records = Jtblgen.run(original).out();
    assertThat(Jtblgen.run(source("Odd")).out()).isEqualTo(records);
    assertThat(Jtblgen.withInput(Jtblgen.run(original, "-gen-td").out()).out()).isEqualTo(records);
    String importer =
        "@dev.jtablegen.TableGen(imports = @dev.jtablegen.Import(\"Odd.td\")) class Use { Object def = OddTd.java; }";
    assertThat(Jtblgen.run(write("src/Use.java", importer)).out()).isEqualTo(records);
  }

  @Test
  void keepsCommentsBesideWhatTheyDescribe() throws IOException {
    convert(
        write(
            "src/Notes.td",
            """
        // Header.

        class C<int a, // first
                int b> { list<int> l = [a, b]; }
        /* outer /* nested */ C:\\users */
        def A : C</*a=*/1, 2> {
          let l = [
            // before
            3,
            4 // after
          ];
        } // done
        """));
    assertThat(java("Notes")).startsWith("// Header.\n\npackage toy;");
    assertThat(java("Notes").replaceAll("\n +", "\n"))
        .contains(
            """
        var a = self.integer("a"); // first
        var b = self.integer("b");
        self.field(l, list(a, b));
        });
        // /* outer /* nested */ C:\\\\users */
        td.def(A, C(/*a=*/ 1, 2)).body(self -> {
        self.let(l, list(
        // before
        3, 4 // after
        ));
        }); // done
        """);
  }

  @Test
  void convertsItsOwnFolderAndResolvesThePreprocessor() throws IOException {
    write("lib/Base.td", "class Base;\n#ifdef WIDE\ndef Wide : Base;\n#endif\n");
    write("src/ops.td", "#ifndef OPS\n#define OPS\ndef Op : Base { int n = n0; }\n#endif\n");
    write("src/sub/Ops.td", "def Sub { list<Base> all = [Op, Wide]; }");
    Path main =
        write(
            "src/Main.td",
            """
        include "Base.td"
        foreach n0 = [1] in { include "ops.td" }
        include "ops.td"
        include "sub/Ops.td"
        #ifndef WIDE
        def Narrow;
        #endif
        """);
    Jtblgen run = convert(main, "-DWIDE");
    assertThat(run.err())
        .containsMatch(
            "^[^\n]*Main.td:5:1: note: .* WIDE to be undefined [^\n]*\n#ifndef WIDE\n\\^\n$");
    assertThat(classes()).containsExactly("Main", "Ops", "Ops_2", "BaseTd");
    assertThat(java("Main")).contains("td.include(\"Base.td\");");
    assertThat(Jtblgen.run("-I", folder.resolve("lib"), source("Main")).out()).contains("def Wide");

    convert(main, "-DWIDE", "--all", "--force");
    assertThat(java("Main")).contains("td.include(new Base());");
  }

  @Test
  void convertsOneIncludedFileAndLeavesTheRest() throws IOException {
    write("src/Guarded.td", "#ifndef G\n#define G\nclass Reg { int n = 0; }\n#endif\n");
    Path registers = write("src/Regs.td", "include \"Guarded.td\"\ndef R0 : Reg;\n");
    Path main =
        write(
            "src/Main.td",
            """
        include "Regs.td"
        include "Guarded.td"
        let n = 2 in { include "More.td" }
        def User { list<Reg> regs = [R0, R1]; }
        """);
    write("src/More.td", "def R1 : Reg;");
    String records = Jtblgen.run("-I", folder.resolve("src"), main).out();
    convert(main, "--only", "Regs.td", "--only=More.td");
    Files.delete(registers);
    assertThat(Jtblgen.run("-I", folder.resolve("src"), source("Main")).out()).isEqualTo(records);
    String exported = Jtblgen.run("-I", folder.resolve("src"), source("Main"), "-gen-td").out();
    assertThat(Jtblgen.withInput(exported, "-I", folder.resolve("src")).out()).isEqualTo(records);
  }

  @Test
  void splitsWhatOneMethodCannotHold() throws IOException {
    String numbers =
        IntStream.range(0, 9_000).mapToObj(String::valueOf).collect(Collectors.joining(", "));
    String defs =
        IntStream.range(0, 2_500)
            .mapToObj(i -> "def D" + i + " : C<[base, " + i + "]>;\n")
            .collect(Collectors.joining());
    convert(
        write(
            "src/Big.td",
            "class C<list<int> l> { list<int> List = l; }\nforeach base = [1] in {\n"
                + defs
                + "def Long : C<["
                + numbers
                + ", base]>;\n}"));
    assertThat(java("Big")).containsMatch("private static void part\\d\\(Scope td, Int base\\)");
  }

  @Test
  void fieldsOfTypesThatAreSpeltAlikeStayApart() throws IOException {
    convert(
        write(
            "src/Alike.td",
            """
        class Reg;
        class RegList;
        def A { list<Reg> x = []; }
        def B { RegList x = ?; }
        """));
    assertThat(java("Alike")).contains("x_recList = recList(\"Reg\", \"x\")");
    assertThat(java("Alike")).contains(" x = rec(\"RegList\", \"x\")");
  }

  @ParameterizedTest
  @CsvSource({"R0, list(R0)", "Size, let(Size", "Reg, 'def(R0, Reg)'"})
  void renamingAConstantMakesJavacFailAtItsUses(String constant, String use) throws IOException {
    write("src/Regs.td", "class Reg { int Size = 4; }\ndef R0 : Reg;");
    convert(
        write(
            "src/Main.td",
            "include \"Regs.td\"\ndef User : Reg { let Size = 8; list<Reg> regs = [R0]; }"));
    Files.writeString(source("Regs"), java("Regs").replace(" " + constant + " = ", " Renamed = "));

    Jtblgen run = Jtblgen.run(source("Main"));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).containsMatch("Main.java:\\d+:\\d+: error: cannot find symbol");
    assertThat(run.err()).contains("variable " + constant);
    assertThat(run.err()).contains(use);
  }

  @ParameterizedTest
  @CsvSource({
    "'Inst(1)', Inst",
    "'Inst(1, ops, noDags())', Dag",
    "'Inst(1, ops.of(), ops)', DagList"
  })
  void javacChecksTheArgumentsOfAClass(String call, String word) throws IOException {
    convert(
        write(
            "src/Main.td",
            """
        def ops;
        class Inst<int n, dag d, list<dag> p, bit b = 0> { list<dag> l = !if(b, [d], p); int N = n; }
        def A : Inst<1, (ops), []>;
        """));
    edit("Main", "Inst(1, ops.of(), noDags())", call);

    Jtblgen run = Jtblgen.run(source("Main"));
    assertThat(run.tags()).containsExactly("java-error");
    assertThat(run.err()).contains(word);
  }

  @Test
  void aMistakeInAFactorysArgumentIsShownAtTheCall() throws IOException {
    convert(
        write(
            "src/Main.td",
            "class C<bits<2> n, int m = 0> { int N = !add(n, m); }\ndef A : C<0b01>;"));
    edit("Main", "C(0b01)", "C(\"text\")");
    assertThat(Jtblgen.run(source("Main")).err())
        .contains("    td.def(A, C(\"text\"));\n                ^");
  }

  @Test
  void spellsLiteralsAsTheSourceDoes() throws IOException {
    convert(
        write(
            "src/Main.td",
            """
        class C<bits<4> op = 0b0011> { bits<8> Inst = {op, 0b0110}; string Asm = "a\\tb\\\\u0009"; }
        def A : C<0b0110> { let Inst{1...0} = 0b10; bits<40> Wide = 0b1000000000000000000000000000000000000001; }
        """));
    assertThat(java("Main")).contains("self.bits(4, \"op\", 0b0011)");
    assertThat(java("Main")).contains("bitsOf(op, binary(\"0110\"))");
    assertThat(java("Main")).contains("\"a\\tb\\\\u0009\"");
    assertThat(java("Main")).contains("C(0b0110))");
    assertThat(java("Main")).contains("let(Inst.bits(1, 0), 0b10)");
  }

  @Test
  void aFieldKeepsItsNameAndStaysWithItsClass() throws IOException {
    write("lib/Other.td", "class Other { string Name; bits<8> Inst; }");
    write(
        "src/Formats.td",
        "class Long { string Name; bits<32> Inst; }\nclass Short { bits<16> Inst; }");
    convert(
        write(
            "src/Main.td",
            """
        include "Other.td"
        include "Formats.td"
        def A : Long { let Name = "a"; let Inst = 1; }
        def B : Short { let Inst = 2; }
        """));
    assertThat(classes()).containsExactly("Main", "Formats");
    assertThat(java("Formats")).contains(".field(bits(16, \"Inst\"))");
    assertThat(java("Main")).contains("td.def(B, Short).let(Inst, 2);");
  }

  @Test
  void oneNameCanMeanSeveralThingsInAFile() throws IOException {
    write(
        "src/Parts.td", "class Pseudo<int n> { int Mask = n; } class range<int n> { int N = n; }");
    write("src/Masks.td", "def Mask; multiclass Pseudo<int part1> { def x : range<part1>; }");
    convert(
        write(
            "src/Main.td",
            """
        include "Parts.td"
        include "Masks.td"
        def A : Pseudo<1> { let Mask = 2; }
        def B { dag d = (Mask A); }
        defm C : Pseudo<3>;
        """));
    assertThat(java("Main")).contains("td.def(A, Pseudo(1)).let(Parts.Names.Mask, 2);");
    assertThat(java("Main")).contains("td.defm(\"C\", Pseudo_multiclass(3));");
  }

  @Test
  void onlyWorksFromAnyFolder() throws IOException {
    write("lib/parts/Regs.td", "def R0;");
    convert(write("src/Main.td", "include \"parts/Regs.td\""), "--only", "../lib/parts/Regs.td");
    assertThat(java("Main")).contains("td.include(\"Main.td\");");
  }

  @Test
  void theExportWrapsLongLinesAndCastsOnlyWhereItMust() throws IOException {
    String name = "a_name_that_is_long_enough_to_fill_a_line";
    Path original =
        write(
            "src/Main.td",
            """
        class Leaf; def imm : Leaf; def @ : Leaf;
        class Format<dag d> { int imm = 1; dag D = d; string Text = "i" # imm # "x"; }
        def A : Format<(@ (@ (@ imm)))> { string s = "@" # "@" # "@" # imm; }
        """
                .replace("@", name));
    convert(original);
    String exported = Jtblgen.run(source("Main"), "-gen-td").out();
    assertThat(exported).doesNotContain("!cast");
    assertThat(exported).doesNotContainMatch(".{101}");
    assertThat(Jtblgen.withInput(exported).out()).isEqualTo(Jtblgen.run(original).out());
  }

  @Test
  void neverOverwritesAnEditWithoutForce() throws IOException {
    Path input = write("src/A.td", "def A;");
    write("out/toy/A.java", "// mine");
    assertThat(attempt(input).tags()).containsExactly("would-overwrite");
    assertThat(java("A")).isEqualTo("// mine");
    convert(input, "--force");
    assertThat(attempt(input).status()).isEqualTo(0);
  }

  @Test
  void writesNothingAfterAMistake() throws IOException {
    Path fine = write("src/Fine.td", "def A;");
    assertThat(attempt(write("src/Bad.td", "def A : Absent;")).err()).contains("Bad.td:1:9: error");
    assertThat(attempt(fine, "--only", "Other.td").tags()).containsExactly("not-included");
    assertThat(Jtblgen.run("convert", fine).tags()).containsExactly("missing-flag");
    assertThat(Files.exists(folder.resolve("out"))).isFalse();
  }
}
