package dev.jtablegen.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.CompilationSubject.assertThat;
import static dev.jtablegen.processor.Build.main;

import dev.jtablegen.processor.Build.Shown;
import org.junit.jupiter.api.Test;

/** Annotated classes under the processor: which set they join, and where their mistakes show. */
class AnnotatedTypesTest {
  private static final String OP =
      "@RecordClass record Op(@Width(4) int opcode, String name, Boolean store) {}";
  private static final String DEFS =
      """
      @Defs interface Ops {
        Op LOAD = new Op(1, "load", false);
        Op STORE = new Op(2, "store", true);
      }
      """;
  private static final String LOADS =
      "@Table(rows = Op.class, where = \"!not(store)\", key = \"opcode\") interface Loads {}";

  private static Shown error(String tag, String source) {
    return Build.of(OP, DEFS, source).failsWith(tag);
  }

  @Test
  void typesOfAPackageFormOneSet() throws Exception {
    Build build = Build.of(LOADS, DEFS, OP, main("LoadsTable.rows()"));
    assertThat(build.run()).isEqualTo("[Row[opcode=1, name=load, store=false]]");
  }

  @Test
  void typesJoinTheDescriptionThatIncludesThem() throws Exception {
    String description =
        """
        @TableGen class All implements Description {
          public void describe(Scope td) {
            td.def("FETCH", td.classOf(Op.class).of(3, "fetch", false));
            td.include(Ops.class, Loads.class);
          }
        }
        """;
    assertThat(Build.of(description, LOADS, DEFS, OP, main("LoadsTable.rows().size()")).run())
        .isEqualTo("2");
  }

  @Test
  void theValuesThatDefinedARowFindItWhateverItsTypesAreCalled() throws Exception {
    Build build =
        Build.of(
            "enum Row { A }",
            "enum LIST { B }",
            "enum Math { C }",
            "@RecordClass record Data(@Width(8) byte code, Row row, LIST list, Math java) {}",
            "@Defs interface All { Data X = new Data((byte) 0x90, Row.A, LIST.B, Math.C); }",
            "@Table(rows = Data.class, key = \"code\") interface Codes {}",
            main("CodesTable.findByCode(All.X.code())"));

    assertThat(build.run()).isEqualTo("Row[code=144, row=A, list=B, java_2=C]");
  }

  @Test
  void enumIsItsOwnTable() throws Exception {
    String bytecodes =
        """
        @RecordClass
        @Computed("string mnemonic = !tolower(NAME)")
        @Table(key = "value", indexes = @Index(method = "named", key = "mnemonic"))
        enum Bytecode {
          IADD(0x60, Kind.INT), LADD(0x61, Kind.LONG);
          enum Kind { INT, LONG }
          @Width(8) final int value;
          final Kind kind;
          Bytecode(int value, Kind kind) { this.value = value; this.kind = kind; }
        }
        """;
    assertThat(Build.of(bytecodes, main("BytecodeTable.named(\"ladd\")")).run())
        .isEqualTo("Row[value=97, kind=LONG, mnemonic=ladd]");
  }

  @Test
  void typesInADescriptionThatNothingIncludesAreLeftAlone() throws Exception {
    String library =
        """
        class Library implements Description {
          @RecordClass(parents = "Base") record Derived() {}
          public void describe(Scope td) { td.recordClass("Base"); }
        }
        """;
    assertThat(Build.of(library, main("1")).run()).isEqualTo("1");
  }

  @Test
  void predicateOfTheWrongType() {
    Shown error =
        error(
            "bad-predicate", "@Table(rows = Op.class, where = \"  name\") interface T {} // here");
    assertThat(error.pointsAt()).startsWith("name\"");
  }

  @Test
  void unknownFieldAfterEscapesInATextBlock() {
    Shown error =
        error(
            "unknown-field",
            """
            @Table(rows = Op.class, where = \"""
                !and(store,
                     !ne(name, "a\\\\tb"), stor) // here
                \""")
            interface T {}
            """);
    assertThat(error.pointsAt()).isEqualTo("stor)");
    assertThat(error.message()).contains("did you mean 'store'");
  }

  @Test
  void syntaxErrorInAString() {
    Build build =
        Build.of(OP, "@Defvar(name = \"v\", value = \"!add(1,\" + \" )\") interface T {} // here");
    assertThat(build.failsWith("syntax").pointsAt()).startsWith(")\"");
  }

  @Test
  void unsetFieldNamesTheElement() {
    Build build =
        Build.of(OP, "@Defs interface Ops { Op ODD = new Op(1, \"\", null); }", LOADS + " // here");
    assertThat(build.failsWith("unset-field").message()).contains("element ODD");
  }

  @Test
  void bitsOverflowIsAtTheArgument() {
    Shown error =
        error("bits-overflow", "@Defs interface More { Op BIG = new Op(16, \"\", true); } // here");
    assertThat(error.pointsAt()).startsWith("16");
  }

  @Test
  void duplicateDef() {
    Shown error =
        error(
            "duplicate-def", "@Defs interface Rival { Op LOAD = new Op(3, \"\", true); } // here");
    assertThat(error.pointsAt()).startsWith("LOAD");
  }

  @Test
  void secondCheckFails() {
    error(
        "assertion-failed",
        """
        @Check(value = "true", message = "fine")
        @Check(value = "!eq(LOAD.opcode, 2)", message = "moved") // here
        interface Rules {}
        """);
  }

  @Test
  void unknownKey() {
    Shown error =
        error(
            "unknown-table-field",
            "@Table(rows = Op.class, key = {\"name\", \"opcde\"}) interface T {} // here");
    assertThat(error.pointsAt()).startsWith("\"opcde\"");
  }

  @Test
  void javaTypeWithoutATwin() {
    Build.of(
            "@RecordClass record Real(int whole,\n double part) {} // here",
            "@Defs interface Reals { Real HALF = new Real(0, 0.5); }")
        .failsWith("unsupported-java-type");
  }

  @Test
  void annotationOnTheWrongType() {
    Build.of("@RecordClass record Tag(@Width(3) String name) {} // here")
        .failsWith("misplaced-annotation");
    Build.of("@RecordClass class Plain {} // here").failsWith("not-a-record-class");
  }

  @Test
  void eachTableIsChecked() {
    Build build =
        Build.of(
            OP,
            DEFS,
            "@Table(rows = Op.class, where = \"one\") interface A {}",
            "@Table(rows = Op.class, where = \"two\") interface B {}");
    assertThat(build.compile()).hadErrorCount(2);
  }

  private static String description(String statement) {
    return "@TableGen class All implements Description { public void describe(Scope td) { "
        + statement
        + " }}";
  }

  @Test
  void tableThatLostDefsToADescription() {
    String more = "@Defs interface More { List<Op> ALL = List.of(new Op(3, \"fetch\", false)); }";
    for (String included : new String[] {"More.class", "Ops.class, More.class"}) {
      Build build =
          Build.of(
              OP, DEFS, more, LOADS + " // here", description("td.include(" + included + ");"));
      assertThat(build.failsWith("split-table").message()).contains("defs of More");
    }
  }

  @Test
  void descriptionMayTakeDefsOfAnotherClass() throws Exception {
    String other = "@Defs @RecordClass record Other() { static final Other ONE = new Other(); }";
    Build build =
        Build.of(
            OP,
            DEFS,
            LOADS,
            other,
            description("td.include(Other.class);"),
            main("LoadsTable.rows().size()"));
    assertThat(build.run()).isEqualTo("1");
  }

  @Test
  void classKeepsItsTableWhenADescriptionOnlyMentionsIt() throws Exception {
    String mode =
        "@RecordClass @Table enum Mode { WIDE(2); final int size; Mode(int n) { size = n; } }";
    Build build = Build.of(mode, description("td.defOf(Mode.WIDE);"), main("ModeTable.rows()"));
    assertThat(build.run()).isEqualTo("[Row[size=2]]");
  }

  @Test
  void fieldsMayBeNamedAsKeywordsOfTableGen() throws Exception {
    Build build =
        Build.of(
            "@RecordClass record Port(int code, boolean in) {}",
            "@Defs interface Ports { Port A = new Port(1, true), B = new Port(2, false); }",
            "@Table(rows = Port.class, where = \"in_\", key = \"code\") interface Inputs {}",
            main("InputsTable.findByCode(1).code() + \" \" + InputsTable.rows()"));
    assertThat(build.run()).isEqualTo("1 [Row[code=1, in=true]]");
  }

  @Test
  void constantOfTheSameNameInTwoEnums() throws Exception {
    String use =
        "@Defs @RecordClass record Use(Mode mode, Carry carry) { static final Use U = new Use(Mode.NONE, Carry.NONE); }";
    Build clash = Build.of(use, "enum Mode { NONE }", "enum Carry { NONE } // here");
    assertThat(clash.failsWith("duplicate-def").message()).contains("Carry.NONE and Mode.NONE");
    Build renamed =
        Build.of(
            use,
            "enum Mode { NONE }",
            "enum Carry { @Named(\"NO_CARRY\") NONE }",
            "@Table(rows = Use.class) interface Uses {}",
            main("UsesTable.rows()"));
    assertThat(renamed.run()).isEqualTo("[Row[mode=NONE, carry=NO_CARRY]]");
  }

  @Test
  void defThatIsNotStatic() {
    Shown error =
        error(
            "misplaced-annotation",
            "@Defs class More { final Op nop = new Op(0, \"\", true); } // here");
    assertThat(error.pointsAt()).startsWith("nop");
  }

  @Test
  void javaOperatorInAString() {
    Shown error =
        error("syntax", "@Table(rows = Op.class, where = \"opcode > 1\") interface T {} // here");
    assertThat(error.message()).contains("!gt(a, 1)");
  }

  @Test
  void twoTypesOfOneSimpleName() throws Exception {
    String use =
        "@Defs @RecordClass record Use(A.Kind a, B.Kind b) { static final Use U = new Use(A.Kind.X, B.Kind.Y); }";
    String table = "@Table(rows = Use.class) interface Uses {}";
    String first = "class A { enum Kind { X } }";
    Build.of(use, table, first, "class B { enum Kind { Y } } // here").failsWith("duplicate-name");
    Build renamed =
        Build.of(
            use,
            table,
            first,
            "class B { @RecordClass(name = \"Sort\") enum Kind { Y } }",
            main("List.of(KindEnum.values()) + \" \" + List.of(SortEnum.values())"));
    assertThat(renamed.run()).isEqualTo("[X] [Y]");
  }

  @Test
  void negativeWidthIsNotReportedAtTheTableToo() {
    Build.of(
            "@RecordClass record Odd(@Width(-1) int n) {} // here",
            "@Table(rows = Odd.class, key = \"n\") interface Odds {}")
        .failsWith("misplaced-annotation");
  }
}
