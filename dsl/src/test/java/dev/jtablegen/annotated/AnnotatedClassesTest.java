package dev.jtablegen.annotated;

import static com.google.common.truth.Truth.assertThat;
import static dev.jtablegen.Td.UNSET;
import static dev.jtablegen.Td.bit;
import static dev.jtablegen.Td.bits;
import static dev.jtablegen.Td.def;
import static dev.jtablegen.Td.integer;
import static dev.jtablegen.Td.rec;
import static dev.jtablegen.Td.string;
import static dev.jtablegen.Twins.assertSameRecords;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.jtablegen.Check;
import dev.jtablegen.Code;
import dev.jtablegen.Computed;
import dev.jtablegen.Dag;
import dev.jtablegen.Default;
import dev.jtablegen.Defs;
import dev.jtablegen.Defvar;
import dev.jtablegen.Description;
import dev.jtablegen.Descriptions;
import dev.jtablegen.Expander;
import dev.jtablegen.Expands;
import dev.jtablegen.Index;
import dev.jtablegen.InvalidDescriptionException;
import dev.jtablegen.Named;
import dev.jtablegen.OfClass;
import dev.jtablegen.Rec;
import dev.jtablegen.RecordClass;
import dev.jtablegen.Scope;
import dev.jtablegen.Table;
import dev.jtablegen.Width;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AnnotatedClassesTest {
  interface Images {
    @RecordClass
    record ImageOp(@Width(8) int opcode, String name, boolean store) {}

    @Defs
    interface ImageOps {
      ImageOp LOAD = new ImageOp(0, "image_load", false);
      ImageOp STORE = new ImageOp(8, "image_store", true);
    }

    @Table(rows = ImageOp.class, where = "!not(store)", key = "opcode")
    interface Loads {}
  }

  @Test
  void oneDescriptionWrittenThreeWays() {
    String td =
        """
        class ImageOp<bits<8> opcode_, string name_, bit store_> {
          bits<8> opcode = opcode_;
          string name = name_;
          bit store = store_;
        }
        def LOAD : ImageOp<0, "image_load", false>;
        def STORE : ImageOp<8, "image_store", true>;

        include "llvm/TableGen/SearchableTable.td"
        class LoadsRow<bits<8> opcode_, string name_, bit store_> {
          bits<8> opcode = opcode_;
          string name = name_;
          bit store = store_;
        }
        foreach op = !filter(op, !instances<ImageOp>(), !not(op.store)) in
          def Loads_0_#op : LoadsRow<op.opcode, op.name, op.store>;
        def Loads : GenericTable {
          let FilterClass = "LoadsRow";
          let Fields = ["opcode", "name", "store"];
          let PrimaryKey = ["opcode"];
          let PrimaryKeyName = "findByOpcode";
          bit UniqueKeys = true;
        }
        """;
    assertSameRecords(td, scope -> scope.include(Images.class));
    assertSameRecords(
        td,
        scope -> {
          var opcode = bits(8, "opcode");
          var store = bit("store");
          var op = scope.recordClass("ImageOp", opcode, string("name"), store);
          scope.def("LOAD", op.of(0, "image_load", false));
          scope.def("STORE", op.of(8, "image_store", true));
          scope
              .table("Loads", op.instances().filter(each -> each.get(store).not()))
              .columns(opcode, string("name"), store)
              .key("findByOpcode", opcode);
        });
  }

  interface Inheritance {
    @RecordClass
    interface Op {
      @Width(4)
      int opcode();

      @Default("\"op\" # opcode")
      String text();

      default boolean commutes() {
        return false;
      }
    }

    @RecordClass(name = "Arith")
    @Computed("int bytes = !mul(words, 4)")
    @Check(value = "!lt(words, 3)", message = "too long")
    record Arithmetic(int opcode, String text, @Default("1") Integer words) implements Op {
      @Override
      public boolean commutes() {
        return opcode == 1;
      }

      @Computed
      @Named("Cost")
      long cost() {
        return opcode * 10L;
      }
    }

    @Defs
    interface Ops {
      Op ADD = new Arithmetic(1, "add", 2);

      @Named("sub.w")
      Op SUB = new Arithmetic(2, null, null);
    }
  }

  @Test
  void inheritanceDefaultsAndComputedFields() {
    assertSameRecords(
        """
        class Op { bits<4> opcode; string text = "op" # opcode; bit commutes; }
        class Arith<bits<4> opcode_, string text_ = "op" # opcode_, int words_ = 1, int Cost_,
                    bit commutes_> : Op {
          let opcode = opcode_;
          let text = text_;
          int words = words_;
          int Cost = Cost_;
          let commutes = commutes_;
          int bytes = !mul(words, 4);
          assert !lt(words, 3), "too long";
        }
        def ADD : Arith<1, "add", 2, 10, true>;
        def "sub.w" : Arith<2, Cost_ = 20, commutes_ = false>;
        """,
        td -> td.include(Inheritance.class));
  }

  interface References {
    enum Unit {
      ALU,
      FPU
    }

    @RecordClass
    enum Size {
      WORD(32),
      HALF(16);

      @Width(6)
      final int width;

      Size(int width) {
        this.width = width;
      }
    }

    @RecordClass
    record Node(Unit unit, List<Size> sizes, Node next, @Code String body) {}

    @Defs
    interface Nodes {
      int LIMIT = 3;
      Node LAST = new Node(Unit.FPU, List.of(), null, "f();");
      Node FIRST = new Node(Unit.ALU, List.of(Size.HALF), LAST, null);
      Node HEAD = FIRST;
      Node OUTER = new Node(Unit.ALU, List.of(), new Node(Unit.FPU, List.of(), null, null), null);
      List<Node> MORE = List.of(LAST, new Node(Unit.ALU, List.of(), null, null));
    }

    @Defvar(name = "count", value = "!foldl(LIMIT, MORE, n, node, !add(n, 1))")
    @Check(value = "!and(!eq(count, 5), !eq(HEAD, FIRST))", message = "miscounted")
    interface Totals {}
  }

  @Test
  void referencesEnumsListsAndVariables() {
    assertSameRecords(
        """
        class Size<bits<6> width_> { bits<6> width = width_; }
        def WORD : Size<32>;
        def HALF : Size<16>;
        class Unit;
        def ALU : Unit;
        def FPU : Unit;
        class Node<Unit unit_, list<Size> sizes_, Node next_, code body_> {
          Unit unit = unit_;
          list<Size> sizes = sizes_;
          Node next = next_;
          code body = body_;
        }
        def LAST : Node<FPU, [], ?, [{f();}]>;
        def FIRST : Node<ALU, [HALF], LAST, ?>;
        def OUTER : Node<ALU, [], Node<FPU, [], ?, ?>, ?>;
        def MORE_1 : Node<ALU, [], ?, ?>;
        """,
        td -> td.include(References.class));
  }

  @RecordClass(parents = "Base<!add(size, 1)>")
  record Mixed(int size, @OfClass("Base") Rec other, Dag pattern) {}

  @Defs
  interface Mixes {
    Mixed M = new Mixed(2, def("b"), def("b").of(1));
  }

  @Test
  void eitherStyleRefersToTheOther() {
    assertSameRecords(
        """
        class Base<int n_> { int n = n_; }
        def b : Base<1>;
        class Mixed<int size_, Base other_, dag pattern_> : Base<!add(size_, 1)> {
          int size = size_;
          Base other = other_;
          dag pattern = pattern_;
        }
        def M : Mixed<2, b, (b 1)>;
        def user : Mixed<M.n, b, ?> { Mixed last = M; }
        """,
        td -> {
          td.def("b", td.recordClass("Base", integer("n")).of(1));
          td.include(Mixes.class);
          var mixed = td.classOf(Mixed.class);
          td.def("user", mixed.of(td.defOf(Mixes.M).get(integer("n")), def("b"), UNSET))
              .field(rec(mixed, "last"), td.defOf(Mixes.M));
        });
  }

  static final class Shapes implements Description {
    enum Kind {
      FLAT,
      DEEP
    }

    @RecordClass
    record Shape(int id, Kind kind, List<Integer> sides) {}

    @Defs
    interface All {
      List<Shape> SHAPE =
          IntStream.range(0, 3)
              .mapToObj(i -> new Shape(i, Kind.values()[i % 2], List.of(i, i + 1)))
              .toList();
    }

    @Table(
        from = "!filter(shape, SHAPE, shape.id)",
        where = "!lt(id, limit)",
        columns = {"id", "kind", "total", "label"},
        key = {"kind", "id"},
        earlyOut = true,
        indexes = @Index(method = "findByLabel", key = "label"))
    @Computed({
      "int total = !foldl(0, sides, sum, side, !add(sum, side))",
      "string label = !interleave(!foreach(side, sides, !mul(side, 2)), \"x\");"
    })
    interface Sizes {}

    @Override
    public void describe(Scope td) {
      td.defvar(integer("limit"), 9);
    }
  }

  @Test
  void tableWithFilterMapAndFoldNestedInADescription() {
    RecordSet records = Descriptions.evaluate(new Shapes());
    List<DefRecord> rows = records.instancesOf("SizesRow");
    assertThat(rows.stream().map(row -> row.getLong("total")).toList()).containsExactly(3L, 5L);
    assertThat(rows.get(1).getString("label")).isEqualTo("4x6");
    DefRecord table = records.findDef("Sizes").orElseThrow();
    assertThat(table.getString("PrimaryKeyName")).isEqualTo("findByKindAndId");
    assertThat(table.getString("TypeOf_kind")).isEqualTo("KindEnum");
    assertThat(records.findDef("findByLabel").orElseThrow().getStrings("Key"))
        .containsExactly("label");
  }

  interface Grid {
    enum Colour {
      RED
    }

    enum Side {
      TOP
    }

    enum Mark {
      DOT
    }

    @RecordClass
    record Cell(int row, Colour colour, Side side, List<Mark> marks) {}

    @Defs
    interface Cells {
      Cell A = new Cell(1, Colour.RED, Side.TOP, List.of(Mark.DOT));
      Cell B = new Cell(2, Colour.RED, Side.TOP, List.of());
      List<Cell> NONE = List.of();
    }

    @Table(
        rows = Cell.class,
        columns = "marks",
        key = "colour",
        indexes = @Index(method = "findBySide", key = "side"))
    interface Keyed {}

    @Table(rows = Cell.class, where = "!eq(row, 2)", columns = "label")
    @Computed("string label = !cast<string>(row_2) # row")
    interface Second {}
  }

  @Test
  void keysAndListsOfDefsGetTheirEnums() {
    DefRecord table =
        Descriptions.evaluate(td -> td.include(Grid.class)).findDef("Keyed").orElseThrow();
    assertThat(table.getString("TypeOf_colour")).isEqualTo("ColourEnum");
    assertThat(table.getString("TypeOf_side")).isEqualTo("SideEnum");
    assertThat(table.getString("TypeOf_marks")).isEqualTo("MarkEnum");
  }

  @Test
  void aFieldMayBeCalledRow() {
    List<DefRecord> rows =
        Descriptions.evaluate(td -> td.include(Grid.class)).instancesOf("SecondRow");
    assertThat(rows.stream().map(row -> row.getString("label")).toList()).containsExactly("B2");
  }

  @Test
  void anEmptyListHasTheTypeOfItsField() {
    RecordSet records = Descriptions.evaluate(td -> td.include(Grid.class));
    assertThat(records.globals().get("NONE").type().toString()).isEqualTo("list<Cell>");
  }

  @Table(rows = Grid.Cell.class, method = "find")
  interface Keyless {}

  @Test
  void aLookupWithoutAKeyIsAnError() {
    var failure =
        assertThrows(
            InvalidDescriptionException.class,
            () -> Descriptions.evaluate(td -> td.include(Keyless.class)));
    assertThat(failure.diagnostics()).hasSize(1);
    assertThat(failure.diagnostics().get(0).tag()).isEqualTo("misplaced-annotation");
  }

  interface Order {
    @RecordClass
    record Item() {}

    @Defs
    interface Zebra {
      Item Z = new Item();
    }

    @Defs
    interface Apple {
      Item A = new Item();
    }
  }

  @Test
  void defsAreInSourceOrder() {
    RecordSet records = Descriptions.evaluate(td -> td.include(Order.class));
    assertThat(records.findDef("Z").orElseThrow().id())
        .isLessThan(records.findDef("A").orElseThrow().id());
  }

  @RecordClass
  record Hen(Egg laid) {}

  @RecordClass
  record Egg(Hen hatched) {}

  @Defs
  interface Eggs {
    Egg EGG = new Egg(null);
  }

  @Defs
  interface Hens {
    Hen HEN = new Hen(Eggs.EGG);
  }

  @Test
  void classesMayMentionEachOtherAndDefsThoseOfLaterTypes() {
    RecordSet records = Descriptions.evaluate(td -> td.include(Hens.class, Eggs.class));
    assertThat(records.findDef("HEN").orElseThrow().getDef("laid").name()).isEqualTo("EGG");
  }

  @Test
  void constantThatWasTakenForAnAnonymousDefIsAnError() {
    Description tooLate =
        td -> {
          td.include(Hens.class);
          td.include(Eggs.class);
        };
    var failure =
        assertThrows(InvalidDescriptionException.class, () -> Descriptions.evaluate(tooLate));
    assertThat(failure.diagnostics()).hasSize(1);
    assertThat(failure.diagnostics().get(0).tag()).isEqualTo("late-defs");
    assertThat(failure.diagnostics().get(0).location().file()).endsWith("Eggs.EGG");
  }

  @Retention(RetentionPolicy.RUNTIME)
  @Expands(Numbered.Expansion.class)
  @interface Numbered {
    int value();

    final class Expansion implements Expander<Numbered> {
      @Override
      public void expand(Numbered annotation, Class<?> type, Scope td) {
        IntStream.range(0, annotation.value()).forEach(i -> td.def(type.getSimpleName() + i));
      }
    }
  }

  @Numbered(2)
  interface R {}

  @Test
  void annotationOfAVocabulary() {
    assertSameRecords("def R0; def R1;", td -> td.include(R.class));
  }
}
