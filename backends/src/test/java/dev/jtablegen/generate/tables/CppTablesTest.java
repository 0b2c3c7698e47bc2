package dev.jtablegen.generate.tables;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.backend.BackendTester;
import org.junit.jupiter.api.Test;

final class CppTablesTest {
  private static final String UNITS =
      """
        class Unit<bits<4> id, string name> { bits<4> Id = id; string Name = name; }
        def Scalar : Unit<3, "salu">;
        def Vector : Unit<2, "valu">;
        def UnitKind : GenericEnum { let FilterClass = "Unit"; let ValueField = "Id"; }
        def Units : GenericTable {
          let FilterClass = "Unit";
          let Fields = ["Id", "Name"];
          let PrimaryKey = ["Id"];
          let PrimaryKeyName = "findUnit";
        }
        def findByName : SearchIndex { let Table = Units; let Key = ["Name"]; }
        """;

  private static String cpp(String td) {
    return BackendTester.of(new SearchableTablesBackend())
        .text("include \"llvm/TableGen/SearchableTable.td\"\n" + td);
  }

  @Test
  void rowsThatSortAlikeKeepTheOrderOfTheirNames() {
    String cpp =
        cpp(
            """
            class Spelling<string text> { string Text = text; }
            foreach i = 29...10 in {
              def b#i : Spelling<"r"#i>;
              def a#i : Spelling<"R"#i>;
            }
            def Spellings : GenericTable { let FilterClass = "Spelling"; let Fields = ["Text"]; }
            """);
    for (int i = 10; i < 30; i++) {
      assertThat(cpp).contains("{ \"R" + i + "\" }, // " + 2 * (i - 10) + "\n");
    }
  }

  @Test
  void writesAnEnumATableAndBothKindsOfLookup() {
    assertThat(cpp(UNITS))
        .isEqualTo(
            """
            #ifdef GET_UnitKind_DECL
            enum UnitKind {
              Scalar = 3,
              Vector = 2,
            };
            #endif

            #ifdef GET_Units_DECL
            const Unit *findUnit(uint8_t Id);
            const Unit *findByName(StringRef Name);
            #endif

            #ifdef GET_Units_IMPL
            constexpr Unit Units[] = {
              { 0x2, "valu" }, // 0
              { 0x3, "salu" }, // 1
             };

            const Unit *findUnit(uint8_t Id) {
              if ((uint8_t)Id != std::clamp((uint8_t)Id, (uint8_t)0x2, (uint8_t)0x3))
                return nullptr;

              auto Table = ArrayRef(Units);
              size_t Idx = Id - 0x2;
              return &Table[Idx];
            }

            const Unit *findByName(StringRef Name) {
              struct IndexType {
                const char * Name;
                unsigned _index;
              };
              static const struct IndexType Index[] = {
                { "SALU", 1 },
                { "VALU", 0 },
              };

              struct KeyType {
                std::string Name;
              };
              KeyType Key = {Name.upper()};
              struct Comp {
                bool operator()(const IndexType &LHS, const KeyType &RHS) const {
                  int CmpName = StringRef(LHS.Name).compare(RHS.Name);
                  if (CmpName < 0) return true;
                  if (CmpName > 0) return false;
                  return false;
                }
              };
              auto Table = ArrayRef(Index);
              auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
              if (Idx == Table.end() ||
                  Key.Name != Idx->Name)
                return nullptr;

              return &Units[Idx->_index];
            }
            #endif

            #undef GET_UnitKind_DECL
            #undef GET_Units_DECL
            #undef GET_Units_IMPL
            """);
  }

  @Test
  void spellsEachKindOfCell() {
    String td =
        """
        class Op {
          int Bias = -3; list<list<int>> Stages = [[1, 2], []]; string Text = "a \\"é\\"";
          code Guard = [{ isWide() }]; string Hook = "lower"; bit Wide = 1;
        }
        def : Op;
        def Ops : GenericTable {
          let FilterClass = "Op";
          let Fields = ["Bias", "Stages", "Text", "Guard", "Hook", "Wide"];
          string TypeOf_Hook = "code";
        }
        """;

    assertThat(cpp(td))
        .contains("{ -3, { { 1, 2 }, {} }, \"a \\\"\\303\\251\\\"\",  isWide() , lower, true }");
  }

  @Test
  void ordersGenericOpcodesByNumberAndNotByName() {
    String td =
        """
        class Instruction { string Namespace = "TargetOpcode"; bit isPseudo = 1; }
        def G_AND : Instruction; def G_SUB : Instruction;
        def ADD : Instruction { let Namespace = "Warp"; }
        class Cost<Instruction i> { Instruction Opc = i; }
        foreach i = [ADD, G_AND, G_SUB] in def : Cost<i>;
        def Costs : GenericTable {
          let FilterClass = "Cost"; let Fields = ["Opc"];
          let PrimaryKey = ["Opc"]; let PrimaryKeyName = "findCost";
        }
        """;

    assertThat(cpp(td)).contains("{ G_SUB }, // 0\n  { G_AND }, // 1\n  { ADD }, // 2");
  }

  @Test
  void makesATableAndAnEnumOfASearchableTableClass() {
    String cpp =
        cpp(
            """
            class Hint<string n, bits<3> e> : SearchableTable {
              let SearchableFields = ["Name"];
              let EnumValueField = "Encoding";
              string Name = n; bits<3> Encoding = e;
            }
            def : Hint<"keep", 5>;
            """);

    assertThat(cpp).contains("#ifdef GET_HINT_DECL\nenum HintValues {\n  keep = 5,\n");
    assertThat(cpp).contains("constexpr Hint HintsList[] = {\n  { \"keep\", 0x5 }, // 0");
    assertThat(cpp).contains("const Hint *lookupHintByName(StringRef Name);");
  }

  @Test
  void anEnumHasItsUnderlyingType() {
    String td =
        """
        include "llvm/TableGen/SearchableTable.td"
        class K { bits<64> Value = -1; } def All : K;
        def E : GenericEnum { let FilterClass = "K"; let ValueField = "Value"; let UnderlyingType = "uint64_t"; }
        """;

    assertThat(BackendTester.of(new SearchableTablesBackend()).text(td))
        .contains("enum E : uint64_t {\n  All = 18446744073709551615ULL,\n};");
  }
}
