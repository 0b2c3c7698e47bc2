package dev.jtablegen.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.CompilationSubject.assertThat;
import static dev.jtablegen.processor.Build.main;

import dev.jtablegen.processor.Build.Shown;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Imported {@code .td} files, and their bindings. */
class ImportsTest {
  private static final String IMPORT = "@TableGen(imports = @Import(\"my-ops.td\"))";

  @TempDir Path folder;

  @BeforeEach
  void writeOps() throws IOException {
    write(
        """
        include "llvm/TableGen/SearchableTable.td"
        class Op<bits<4> n, string s = "none"> {
          bits<4> Opcode = n;
          string Text = s;
          assert !ne(n, 13), "unlucky";
        }
        def add : Op<1, "+">;
        #ifdef WITH_SUB
        def sub : Op<2, "-">;
        #endif
        def All : GenericTable {
          let FilterClass = "Op";
          let Fields = ["Opcode", "Text"];
          let PrimaryKey = ["Opcode"];
          let PrimaryKeyName = "find";
        }
        """);
  }

  private void write(String text) throws IOException {
    Files.writeString(folder.resolve("my-ops.td"), text);
  }

  private Build build(String... sources) {
    return Build.of(sources).with("-Ajtablegen.includePath=" + folder);
  }

  private static String description(String annotation, String statements) {
    return "import static p.MyOpsTd.*; %s class Ops implements Description {\npublic void describe(Scope td) {\n%s\n}}"
        .formatted(annotation, statements);
  }

  @Test
  void importAloneGeneratesItsTables() throws Exception {
    assertThat(build(IMPORT + " class Ops {}", main("AllTable.find(1).text()")).run())
        .isEqualTo("+");
  }

  @Test
  void annotationGivesIncludePathAndMacros() throws Exception {
    String annotation =
        "@TableGen(imports = @Import(\"my-ops.td\"), macros = \"WITH_SUB\", includePath = \"%s\")"
            .formatted(folder.toString().replace('\\', '/'));
    assertThat(Build.of(annotation + " class Ops {}", main("AllTable.rows().size()")).run())
        .isEqualTo("2");
  }

  @Test
  void importOnTheIncludePathWinsOverTheWorkingDirectory() throws Exception {
    // Tests run in a folder that has a file of this name.
    Files.move(folder.resolve("my-ops.td"), folder.resolve("pom.xml"));
    String ops = "@TableGen(imports = @Import(value = \"pom.xml\", bindings = \"B\")) class Ops {}";
    assertThat(build(ops, main("AllTable.find(1).text()")).run()).isEqualTo("+");
  }

  @Test
  void mistypedFolderDoesNotLeadToThePrelude() {
    build(
            "@TableGen(imports = @Import(\"my-ops.td\"), includePath = \"typo\") class Ops {} // here")
        .failsWith("missing-include-folder");
  }

  @Test
  void includedDescriptionBringsItsMacros() throws Exception {
    String inner =
        """
        @TableGen(imports = @Import("my-ops.td"), macros = "WITH_SUB", generate = {})
        class Inner implements Description { public void describe(Scope td) {} }
        """;
    String outer =
        """
        @TableGen class Ops implements Description {
          public void describe(Scope td) { td.include(new Inner()); }
        }
        """;
    assertThat(build(inner, outer, main("AllTable.rows().size()")).run()).isEqualTo("2");
  }

  @Test
  void optionGivesMacros() throws Exception {
    Build build = build(IMPORT + " class Ops {}", main("AllTable.rows().size()"));
    assertThat(build.with("-Ajtablegen.macros=A,WITH_SUB").run()).isEqualTo("2");
  }

  @Test
  void bindingsAreTyped() throws Exception {
    String statements =
        """
        td.def("twice", Op(add.get(Opcode).mul(2), add.get(Text).paste("+")));
        td.def("plain", Op(3));
        """;
    Build build =
        build(
            description(IMPORT, statements),
            main("AllTable.find(2).text() + AllTable.find(3).text()"));
    assertThat(build.run()).isEqualTo("++none");
  }

  @Test
  void typoInABindingIsAJavaError() {
    build(description(IMPORT, "td.dump(ad); // here")).failsWith("unresolved-java-name");
  }

  @Test
  void mistakeInAFactoryCallIsAtItsArgument() {
    Build build = build(description(IMPORT, "td.def(\"big\", Op(16, \"x\")); // here"));
    assertThat(build.failsWith("bits-overflow").pointsAt()).startsWith("16");
  }

  @Test
  void bindingsCompileBesideClassesNamedLikeThoseTheyUse() throws Exception {
    write(
        """
        class Object<int java, int dev = 0> { int sum = !add(java, dev); }
        def Def : Object<1>; def java; def dev; def Instance;
        """);
    Build build =
        build(
            IMPORT + " class Ops {}",
            "class Object {}",
            "class Def {}",
            "class RecClass {}",
            "class Bindings {}",
            "class java {}");

    assertThat(build.generated("p/MyOpsTd.java")).contains("Def Def = def(\"Def\")");
  }

  @Test
  void aTableWithTheNameOfTheUsersClassIsRefused() {
    assertThat(build(IMPORT + " class Ops {}", "class AllTable {}").compile())
        .hadErrorContaining("already has one of that name");
  }

  @Test
  void clashingNamesAreKeptApart() throws IOException {
    write(
        """
        class Size { int Size = 1; list<list<bits<2>>> native = []; }
        class Target { string Size = ""; }
        def Size : Size;
        def "a.b" : Size;
        multiclass Size { def x; }
        defvar Limit = 4;
        """);
    String statements =
        """
        Int n = Size.get(Size_int).add(Limit);
        td.check(n.eq(5).and(a_b.isa(Size_class)).and(Size.get(native_).isEmpty()), "wrong");
        td.check(Target_class.instances().map(each -> each.get(Size_string)).isEmpty(), "wrong");
        td.defm("m", Size_multiclass);
        """;
    assertThat(build(description(IMPORT, statements)).compile()).succeededWithoutWarnings();
  }

  @Test
  void largeImportBindsTheDefsThatAreAskedForOrMentioned() throws IOException {
    write("class A; class B; foreach i = 0...2100 in def a#i : A; def b0 : B;");
    String annotation =
        "@TableGen(imports = @Import(value = \"my-ops.td\", defsOf = \"B\", defs = \"a19*9\"))";
    String bindings =
        build(description(annotation, "td.defvar(\"v\", a7);")).generated("p/MyOpsTd.java");
    assertThat(bindings).contains("Def a7 ");
    assertThat(bindings).contains("Def b0 ");
    assertThat(bindings).contains("Def a1909 ");
    assertThat(bindings).doesNotContain("Def a8 ");
  }

  @Test
  void bindingsOutgrowOneClass() throws IOException {
    write("class A; foreach i = 0...4100 in def a#i : A;");
    String annotation = "@TableGen(imports = @Import(value = \"my-ops.td\", defsOf = \"A\"))";
    assertThat(build(description(annotation, "td.check(a0.ne(a999), \"\");")).compile())
        .succeededWithoutWarnings();
  }

  @Test
  void errorInAnImportShowsItsLineAtTheImport() throws IOException {
    Files.writeString(folder.resolve("inner.td"), "class A;\ndef x : Missing;\n");
    write("include \"inner.td\"");
    Shown error =
        build(description(IMPORT + " // here\n", "td.dump(x);")).failsWith("unknown-class");
    assertThat(error.pointsAt()).startsWith("\"my-ops.td\"");
    assertThat(error.message()).contains("inner.td:2:9");
    assertThat(error.message()).contains("def x : Missing;");
  }

  @Test
  void backendErrorInAnImportIsAtTheImport() throws IOException {
    write(
        """
        include "llvm/TableGen/SearchableTable.td"
        def T : GenericTable { let FilterClass = "Nothing"; let Fields = ["x"]; }
        """);
    Build build = build(IMPORT + " // here\n class Ops {}");
    assertThat(build.compile()).hadErrorCount(1);
    assertThat(build.compile().errors().get(0).getLineNumber()).isEqualTo(1);
    assertThat(build.compile()).hadErrorContaining("my-ops.td:2:");
  }

  @Test
  void assertionOfAnImportedClassIsAtTheJavaThatBreaksIt() {
    Build build = build(description(IMPORT, "td.def(\"bad\", Op(13)); // here"));
    assertThat(build.failsWith("assertion-failed").message()).contains("my-ops.td:5:");
  }

  @Test
  void missingImport() {
    Build build = build("@TableGen(imports = @Import(\"none.td\")) // here\nclass Ops {}");
    assertThat(build.failsWith("include-not-found").message()).contains("none.td");
  }

  @Test
  void mistakesInTheAnnotation() {
    build(
            "@TableGen(imports = @Import(value = \"my-ops.td\", defsOf = \"Opp\")) // here\nclass Ops {}")
        .failsWith("unknown-imported-class");
    build(
            "@TableGen(imports = @Import(value = \"my-ops.td\", bindings = \"a b\")) // here\nclass Ops {}")
        .failsWith("bad-bindings-name");
    Build unknownConstant = build("@TableGen(imports = @Import(NO_FILE)) class Ops {}");
    assertThat(unknownConstant.compile()).hadErrorCount(1);
  }

  @Test
  void fileThatNeedsJavaRecordsIsIncludedByACall() throws IOException {
    Files.writeString(folder.resolve("late.td"), "def c : Op<\"z\", 3>;\ndef d : Op<\"z\", 99>;");
    Build build = build(Build.ops("td.include(\"late.td\"); // here"));
    assertThat(build.failsWith("bits-overflow").message()).contains("late.td:2:");
  }
}
