package dev.jtablegen.eval;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.DefRecord;
import org.junit.jupiter.api.Test;

class RecordsTest {
  @Test
  void classesPrintHalfEvaluatedAndDefsSeeLaterLets() {
    Evaluated evaluated =
        Evaluated.cleanly(
            """
        class Op<int width, string suffix = "_b" # width> {
          int Width = width;
          string Name = NAME # suffix;
          int Bytes = !div(Width, 8);
        }
        def Load : Op<32> { let Width = 64; }
        """);
    assertThat(evaluated.printed())
        .isEqualTo(
            """
        ------------- Classes -----------------
        class Op<int Op:width = ?, string Op:suffix = !strconcat("_b", !cast<string>(Op:width))> {
          int Width = Op:width;
          string Name = !strconcat(Op:NAME, Op:suffix);
          int Bytes = !div(Width, 8);
        }
        ------------- Defs -----------------
        def Load {\t// Op
          int Width = 64;
          string Name = "Load_b32";
          int Bytes = 8;
        }
        """);
  }

  @Test
  void anAnonymousDefAvoidsANameThatIsTakenAndIsFoundByItsOwn() {
    Evaluated evaluated =
        Evaluated.cleanly(
            """
        class A<int n> { int N = n; string Own = NAME; }
        def anonymous_1 : A<10>;
        def anonymous_02 : A<11>;
        foreach n = 0...2 in def : A<n>;
        def Probe {
          list<int> Found = !foreach(n, ["0", "1", "2", "02", "3"], !cast<A>("anonymous_" # n).N);
          list<bit> Others = !foreach(n, ["", "00", "4", "4294967296", "1x"], !exists<A>("anonymous_" # n));
        }
        """);
    assertThat(evaluated.get("Probe.Found")).isEqualTo("[0, 10, 1, 11, 2]");
    assertThat(evaluated.get("Probe.Others")).isEqualTo("[0, 0, 0, 0, 0]");
    assertThat(evaluated.get("anonymous_3.Own")).isEqualTo("\"anonymous_3\"");
  }

  @Test
  void aCondThatStaysUndecidedHasTheElementInEveryArm() {
    Evaluated evaluated =
        Evaluated.cleanly(
            "class A<bit b> { list<int> L = !foreach(e, [7], !cond(0: e, b: 1, 1: e)); }");
    assertThat(evaluated.printed()).contains("L = [!cond(0: 7, A:b: 1, 1: 7)];");
  }

  @Test
  void anEncodingKeepsItsReferencesToOperands() {
    Evaluated evaluated =
        Evaluated.cleanly(
            """
        class Enc<bits<2> op> { bits<2> rd; bits<5> Inst; let Inst{4...3} = op; let Inst{0, 1} = rd; }
        def Add : Enc<2> { let Inst{2} = Inst{4}; }
        """);
    assertThat(evaluated.get("Add.Inst")).isEqualTo("{ 1, 0, 1, rd{0}, rd{1} }");
  }

  @Test
  void multiclassesLoopsAndBranchesExpandInOrder() {
    Evaluated evaluated =
        Evaluated.cleanly(
            """
        class Op { int Cost = 0; }
        class Fast { bit IsFast = 1; }
        multiclass Base { def "" : Op; }
        multiclass Sized<list<int> widths> : Base {
          foreach w = widths in
            if !gt(w, 16) then def _b # w : Op; else def narrow_ # NAME : Op { let Cost = w; }
        }
        defset list<Op> All = { let Cost = 7 in defm Load : Sized<[16, 32]>, Fast; }
        def Sets { list<Op> Members = All; }
        """);
    assertThat(evaluated.get("Sets.Members")).isEqualTo("[Load, narrow_Load, Load_b32]");
    assertThat(evaluated.get("narrow_Load.Cost")).isEqualTo("7");
    assertThat(evaluated.get("Load_b32.IsFast")).isEqualTo("1");
  }

  @Test
  void anonymousDefsAreNumberedAsTheyAreReadAndSharedAsTheyAreWritten() {
    Evaluated evaluated =
        Evaluated.cleanly(
            """
        class Box<int n = 0> { int N = n; }
        if false then def : Box;
        def X { list<Box> Boxes = [Box<>, Box<0>, Box<n = 0>, Box<0>]; }
        foreach i = 0...1 in def : Box<i>;
        """);
    assertThat(evaluated.get("X.Boxes"))
        .isEqualTo("[anonymous_1, anonymous_2, anonymous_3, anonymous_2]");
    assertThat(evaluated.get("anonymous_4.N")).isEqualTo("0");
    assertThat(evaluated.get("anonymous_5.N")).isEqualTo("1");
  }

  @Test
  void aDefCanNameItself() {
    Evaluated evaluated =
        Evaluated.cleanly(
            """
        class Node { Node Next = !cast<Node>(NAME); }
        def Head : Node { Node Again = Head; }
        """);
    assertThat(evaluated.get("Head.Next")).isEqualTo("Head");
    assertThat(evaluated.get("Head.Again")).isEqualTo("Head");
  }

  @Test
  void aFieldKnowsWhereItWasLastSet() {
    DefRecord def =
        Evaluated.cleanly(
                """
        class A { int X = 1; int Y = 1; int Z = 1; }
        class B : A { let Y = 2; }
        multiclass M { def _m : B; }
        let Z = 3 in
        defm D : M;
        """)
            .records()
            .findDef("D_m")
            .orElseThrow();
    assertThat(def.fields().stream().map(field -> def.locationOf(field.name()).line()))
        .containsExactly(1, 2, 4)
        .inOrder();
    assertThat(def.instantiations().stream().map(Location::line)).containsExactly(5);
  }

  @Test
  void dumpSpeaksOncePerCopyAndUnusedParametersAreWarnedOf() {
    Evaluated evaluated =
        Evaluated.cleanly(
            """
        class A<int unused>;
        foreach i = [1, 1] in dump "i=" # i;
        """);
    assertThat(evaluated.diagnostics().stream().map(Diagnostic::message))
        .containsExactly("unused template argument: A:unused", "i=1", "i=1")
        .inOrder();
  }
}
