package dev.jtablegen;

import static com.google.common.truth.Truth.assertThat;
import static dev.jtablegen.Td.bit;
import static dev.jtablegen.Td.bits;
import static dev.jtablegen.Td.code;
import static dev.jtablegen.Td.codeField;
import static dev.jtablegen.Td.list;
import static dev.jtablegen.Td.rec;
import static dev.jtablegen.Td.recList;
import static dev.jtablegen.Td.string;
import static dev.jtablegen.Twins.assertSameRecords;

import org.junit.jupiter.api.Test;

class TablesTest {
  private static final BitsField OPCODE = bits(8, "opcode");
  private static final StrField ASM = string("asm");

  @Test
  void aTableOverAClassWithAnEnumAndAnIndex() {
    assertSameRecords(
        """
        class Unit<string asm_> { string asm = asm_; }
        def Alu : Unit<"ALU">;
        class Op<bits<8> opcode_, Unit unit_> {
          bits<8> opcode = opcode_; Unit unit = unit_; code action = [{run}]; bit real = true;
        }
        include "llvm/TableGen/SearchableTable.td"
        def Units : GenericEnum { let FilterClass = "Unit"; let NameField = "asm"; let UnderlyingType = "uint8_t"; }
        def Ops : GenericTable {
          let FilterClass = "Op";
          let FilterClassField = "real";
          let CppTypeName = "OpInfo";
          let Fields = ["opcode", "unit", "action"];
          string TypeOf_unit = "Units";
          string TypeOf_action = "code";
          let PrimaryKey = ["opcode"];
          let PrimaryKeyName = "findOps";
          let PrimaryKeyReturnRange = true;
          bit UniqueKeys = true;
        }
        def findByUnit : SearchIndex {
          let Table = Ops; let Key = ["unit"]; let EarlyOut = true; bit ReturnRange = true;
        }
        def Add : Op<1, Alu>;
        """,
        td -> {
          var units = td.recordClass("Unit", ASM);
          var alu = td.def("Alu", units.of("ALU"));
          var unit = rec(units, "unit");
          var action = codeField("action");
          var real = bit("real");
          var op = td.recordClass("Op", OPCODE, unit).field(action, code("run")).field(real, true);
          td.enumeration("Units", units).names(ASM).underlyingType("uint8_t");
          td.table("Ops", op)
              .where(real)
              .rowType("OpInfo")
              .columns(OPCODE, unit, action)
              .key("findOps", OPCODE)
              .returnRange()
              .index("findByUnit", unit)
              .returnRange()
              .earlyOut();
          td.def("Add", op.of(1, alu));
        });
  }

  @Test
  void keysBecomeColumnsAndListsOfSubclassesFindTheirEnum() {
    var records =
        Descriptions.evaluate(
            td -> {
              var unit = td.recordClass("Unit");
              var units = recList(td.recordClass("VectorUnit").extend(unit), "units");
              td.enumeration("Units", unit);
              td.table("Ops", td.recordClass("Op", OPCODE, units))
                  .key("find", OPCODE)
                  .columns(units);
            });

    var table = records.findDef("Ops").orElseThrow();
    assertThat(table.getStrings("Fields")).containsExactly("units", "opcode").inOrder();
    assertThat(table.getString("TypeOf_units")).isEqualTo("Units");
  }

  @Test
  void aTableOverAListCopiesItsElementsInOrder() {
    assertSameRecords(
        """
        class Op<bits<8> opcode_, string asm_> { bits<8> opcode = opcode_; string asm = asm_; }
        def A : Op<1, "a">;
        def B : Op<2, "b">;
        def C : Op<3, "c">;
        include "llvm/TableGen/SearchableTable.td"
        class OddRow<bits<8> opcode_> { bits<8> opcode = opcode_; }
        def Odd_0_C : OddRow<3>;
        def Odd_1_A : OddRow<1>;
        def Odd : GenericTable {
          let FilterClass = "OddRow";
          let Fields = ["opcode"];
          let PrimaryKey = ["opcode"];
          let PrimaryKeyName = "find";
          let PrimaryKeyEarlyOut = true;
          bit UniqueKeys = true;
        }
        """,
        td -> {
          var op = td.recordClass("Op", OPCODE, ASM);
          var a = td.def("A", op.of(1, "a"));
          var b = td.def("B", op.of(2, "b"));
          var c = td.def("C", op.of(3, "c"));
          var odd = list(c, b, a).filter(each -> each.get(OPCODE).and(1));
          td.table("Odd", odd).columns(OPCODE).key("find", OPCODE).earlyOut();
        });
  }
}
