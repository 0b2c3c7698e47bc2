package dev.jtablegen;

import static com.google.common.truth.Truth.assertThat;
import static dev.jtablegen.Td.NAME;
import static dev.jtablegen.Td.STRING;
import static dev.jtablegen.Td.UNSET;
import static dev.jtablegen.Td.arg;
import static dev.jtablegen.Td.binary;
import static dev.jtablegen.Td.bit;
import static dev.jtablegen.Td.bits;
import static dev.jtablegen.Td.def;
import static dev.jtablegen.Td.field;
import static dev.jtablegen.Td.integer;
import static dev.jtablegen.Td.list;
import static dev.jtablegen.Td.listType;
import static dev.jtablegen.Td.lit;
import static dev.jtablegen.Td.named;
import static dev.jtablegen.Td.paste;
import static dev.jtablegen.Td.range;
import static dev.jtablegen.Td.rec;
import static dev.jtablegen.Td.recordClass;
import static dev.jtablegen.Td.span;
import static dev.jtablegen.Td.spans;
import static dev.jtablegen.Td.string;
import static dev.jtablegen.Td.when;
import static dev.jtablegen.Twins.assertSameRecords;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StatementsTest {
  private static final IntField SIZE = integer("size");
  private static final StrField ASM = string("asm");
  private static final BitField WIDE = bit("wide");
  private static final BitsField INST = bits(8, "Inst");
  private static final RecClass OP = recordClass("Op");
  private static final String OP_TD =
      "class Op<int size_> { int size = size_; string asm = ?; bit wide = false; }\n";

  private static void defineOp(Scope td) {
    td.recordClass(OP, SIZE).field(ASM, UNSET).field(WIDE, false);
  }

  @Test
  void aLetCanAppendAndPrepend() {
    StrField text = string("append");
    assertSameRecords(
        """
        class C { string append = "c"; let append append = "d"; }
        let prepend append = "b" in def X : C { let prepend append = "a"; let append append = "e"; }
        """,
        td -> {
          var base = td.recordClass("C").field(text, "c").let(text.appending("d"));
          td.let(text.prepending("b"))
              .in(
                  () ->
                      td.def("X", base)
                          .let(text.prepending("a"))
                          .body(b -> b.let(text.appending("e"))));
        });
  }

  @Test
  void classesWithParametersDefaultsAndParents() {
    assertSameRecords(
        OP_TD
            + """
            class Tagged;
            class Load<string name, int bytes = !size(name)> : Op<!mul(bytes, 8)>, Tagged {
              defvar upper = !toupper(name);
              let asm = upper # "." # NAME # size;
              field bits<8> Inst;
              bits<4> dst;
              let Inst{7...4} = dst;
              let Inst{3} = wide;
              let Inst{0, 2...1} = 0b011;
              assert !gt(bytes, 0), "empty " # name;
            }
            def LD : Load<"ld">;
            def LDW : Load<"ld", bytes = 4> { let wide = true; int extra = !add(size, 1); }
            def : Load<"anonymous">;
            """,
        td -> {
          defineOp(td);
          var tagged = td.recordClass("Tagged");
          var load =
              td.recordClass(
                  "Load",
                  c -> {
                    var name = c.param(string("name"));
                    var bytes = c.param(integer("bytes"), name.size());
                    c.extend(OP.of(bytes.mul(8)), tagged);
                    var upper = c.defvar("upper", name.toUpper());
                    c.let(ASM, upper.paste(".", NAME, SIZE));
                    c.openField(INST);
                    var dst = bits(4, "dst");
                    c.field(dst);
                    c.let(INST.bits(7, 4), dst);
                    c.let(INST.bit(3), WIDE);
                    c.let(INST.select(0, span(2, 1)), binary("011"));
                    c.check(bytes.gt(0), paste("empty ", name));
                  });
          td.def("LD", load.of("ld"));
          td.def("LDW", load.of("ld", named("bytes", 4)))
              .let(WIDE, true)
              .field(integer("extra"), SIZE.add(1));
          td.def(load.of("anonymous"));
        });
  }

  @Test
  void aFieldStandsForItsParameterInParentsDefaultsAndNamedArguments() {
    assertSameRecords(
        OP_TD
            + """
            class Vector<int lanes_, bit wide_ = !gt(lanes_, 2)> : Op<!mul(lanes_, 32)> {
              int lanes = lanes_;
              bit wide = wide_;
            }
            def V4 : Vector<4>;
            def V2 : Vector<lanes_ = 2, wide_ = true>;
            """,
        td -> {
          defineOp(td);
          var lanes = integer("lanes");
          var vector =
              td.recordClass("Vector", lanes)
                  .fieldParam(WIDE, lanes.gt(2))
                  .extend(OP.of(lanes.mul(32)));
          td.def("V4", vector.of(4));
          td.def("V2", vector.of(lanes.is(2), WIDE.is(true)));
        });
  }

  @Test
  void multiclassesAndDefsThatReferToTheirSiblings() {
    assertSameRecords(
        OP_TD
            + """
            class Pair<Op low_> { Op low = low_; }
            class Marked;
            multiclass Sized<int bytes> { def _ # bytes : Op<bytes>; }
            multiclass Both<int bytes, bit big = false> : Sized<1> {
              def _lo : Op<bytes>;
              def "hi_" # NAME : Op<bytes>;
              def _a : Pair<!cast<Op>(NAME # "_lo")>;
              def _b : Pair<!cast<Op>("hi_" # NAME)>;
              if big then defm _big : Sized<!mul(bytes, 2)>; else def _small : Op<0>;
            }
            defm ADD : Both<4>, Marked;
            defm SUB : Both<8, true>;
            defm : Sized<3>;
            """,
        td -> {
          defineOp(td);
          var pair = td.recordClass("Pair", rec(OP, "low"));
          var marked = td.recordClass("Marked");
          var sized =
              td.multiclass(
                  "Sized",
                  m -> {
                    var bytes = m.param(integer("bytes"));
                    td.def(paste("_", bytes), OP.of(bytes));
                  });
          var both =
              td.multiclass(
                  "Both",
                  m -> {
                    var bytes = m.param(integer("bytes"));
                    var big = m.param(bit("big"), false);
                    m.extend(sized.of(1));
                    var low = td.def("_lo", OP.of(bytes));
                    var high = td.def(paste("hi_", NAME), OP.of(bytes));
                    td.def("_a", pair.of(low));
                    td.def("_b", pair.of(high));
                    td.when(big, () -> td.defm("_big", sized.of(bytes.mul(2))))
                        .otherwise(() -> td.def("_small", OP.of(0)));
                  });
          td.defm("ADD", both.of(4), marked);
          td.defm("SUB", both.of(8, true));
          td.defm(sized.of(3));
        });
  }

  @Test
  void letsLoopsSetsAndVariables() {
    assertSameRecords(
        OP_TD
            + """
            deftype Ops = list<Op>;
            defvar prefix = "v";
            defset list<Op> All = {
              let wide = true, asm = "outer" in {
                foreach i = {1...2, 8} in def !strconcat(prefix, !cast<string>(i)) : Op<i>;
                let asm = "inner" in { defvar n = 5; def Five : Op<n>; }
              }
            }
            let wide = true in defvar kept = 7;
            foreach op = All in if !lt(op.size, kept) then def op # _copy : Op<op.size>;
            def Summary { Ops ops = All; defvar count = !size(All); int twice = !add(count, count); }
            """,
        td -> {
          defineOp(td);
          var ops = td.deftype("Ops", listType(OP));
          var prefix = td.defvar("prefix", lit("v"));
          Runnable five = () -> td.def("Five", OP.of(td.defvar("n", lit(5))));
          Runnable members =
              () -> {
                td.foreach(spans(span(1, 2), 8), i -> td.def(paste(prefix, i), OP.of(i)));
                td.let(ASM, "inner", five);
              };
          var all = td.defset("All", OP, () -> td.let(WIDE.is(true), ASM.is("outer")).in(members));
          var kept = integer("kept");
          td.let(WIDE.is(true)).inOuterScope(() -> td.defvar(kept, 7));
          td.foreach(
              all,
              op ->
                  td.when(
                      op.get(SIZE).lt(kept),
                      () -> td.def(paste(op, "_copy"), OP.of(op.get(SIZE)))));
          td.def("Summary")
              .field(field(ops, "ops"), all)
              .body(
                  b -> {
                    var count = b.defvar("count", all.size());
                    b.field(integer("twice"), count.add(count));
                  });
        });
  }

  @Test
  void anExpressionIsEvaluatedAtEachUseAndADefvarOnce() {
    var records =
        Descriptions.evaluate(
            td -> {
              defineOp(td);
              var count = OP.instances().size();
              td.def("A", OP.of(count));
              var frozen = td.defvar("frozen", count);
              td.def("B", OP.of(count));
              td.def("C", OP.of(count.mul(10).add(frozen)));
            });

    assertThat(records.defs().stream().map(def -> def.getLong("size")))
        .containsExactly(0L, 1L, 21L)
        .inOrder();
  }

  @Test
  void aDefMeansThatDefWhateverIsInScope() {
    var records =
        Descriptions.evaluate(
            td -> {
              defineOp(td);
              var size = td.def("size", OP.of(1));
              td.def("User", OP.of(2)).field(rec(OP, "other"), size);
            });

    assertThat(records.findDef("User").orElseThrow().getDef("other").name()).isEqualTo("size");
  }

  @Test
  void readsBringValuesIntoJava() {
    Descriptions.evaluate(
        td -> {
          defineOp(td);
          var a = td.def("A", OP.of(1)).let(ASM, "a");
          assertThat(td.read(a.get(ASM))).isEqualTo("a");
          td.def("B", OP.of(2));

          assertThat(td.readDefs(OP.instances())).containsExactly(def("A"), def("B")).inOrder();
          assertThat(td.readNumbers(OP.instances().map(op -> op.get(SIZE))))
              .containsExactly(1L, 2L);
          assertThat(td.readStrings(OP.instances().map(Rec::toStr))).containsExactly("A", "B");
          assertThat(td.read(a.get(WIDE))).isFalse();
          assertThat(td.read(OP.named("B")).name()).isEqualTo("B");
          assertThat(td.read(td.read(OP.of(9)).get(SIZE))).isEqualTo(9);
          assertThat(td.readValue(a.of(1, arg("x"))).toString()).isEqualTo("(A 1, ?:$x)");
        });
  }

  @Test
  void javacInfersTheTypeOfAMapWhereverItIsPassed() {
    var records =
        Descriptions.evaluate(
            td -> {
              defineOp(td);
              IntList two = range(2);
              td.foreach(two.map(i -> paste("r", i)), name -> td.def(name.toUpper(), OP.of(1)));
              StrList chosen = when(lit(true), two.map(i -> i.toStr())).otherwise(list(STRING));
              AnyList nested = list(two.map(i -> two.map(j -> i.add(j))));
              IntList sums = two.fold(two.map(i -> i), (all, i) -> all.map(j -> j.add(i)));
              IntList kept = td.defvar("kept", two.map(i -> i.mul(3)));
              td.def("Z").field(string("all"), paste(chosen.repr(), nested.repr(), sums.repr()));
              td.check(kept.anyMatch(i -> i.eq(3)), "no 3");
            });

    assertThat(records.instancesOf("Op").toString()).isEqualTo("[R0, R1]");
    assertThat(records.findDef("Z").orElseThrow().getString("all"))
        .isEqualTo("[\"0\", \"1\"][[[0, 1], [1, 2]]][1, 2]");
  }

  @TableGen(imports = @Import("ops.td"))
  private static final class Library implements Description {
    @Override
    public void describe(Scope td) {
      td.def("Shared", OP.of(4));
    }
  }

  @Test
  void includesFilesAndOtherDescriptions(@TempDir Path folder) throws Exception {
    Files.writeString(folder.resolve("ops.td"), OP_TD);
    Files.writeString(folder.resolve("more.td"), "def More : Op<Shared.size>;");

    var records =
        Descriptions.evaluate(
            td -> {
              td.includeOnce(new Library());
              td.includeOnce(new Library());
              td.let(WIDE, true, () -> td.include("more.td"));
            },
            folder);

    var more = records.findDef("More").orElseThrow();
    assertThat(List.of(more.getLong("size"), more.getLong("wide"))).containsExactly(4L, 1L);
  }
}
