package dev.jtablegen.target;

import static com.google.common.truth.Truth.assertThat;
import static dev.jtablegen.target.Targets.error;
import static dev.jtablegen.target.Targets.records;
import static dev.jtablegen.target.ValueType.I32;

import dev.jtablegen.Td;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

final class OperandKindsTest {
  private enum Mode {
    NEAR,
    TO_ZERO
  }

  @Test
  void anImmediateStatesItsValuesAndNamesItsHelpers() {
    DefRecord kind = kind(t -> t.signed(13).multipleOf(2).except(0).pcRelative());
    assertThat(kind.name()).isEqualTo("SImm13By2NonZeroPcRel");
    assertThat(
            fields(
                kind,
                "ValueBits",
                "ValueIsSigned",
                "ValueScale",
                "ExcludedValues",
                "DefaultValue",
                "OperandType"))
        .isEqualTo("13 1 2 [0] ? \"OPERAND_PCREL\"");
    assertThat(kind.getString("ImmediateCode"))
        .isEqualTo("return isInt<13>(Imm) && Imm % 2 == 0 && Imm != 0;");
    assertThat(kind.getString("DecoderMethod")).isEqualTo("decode" + kind.name());
    assertThat(kind.getDef("ParserMatchClass").getString("Name")).isEqualTo(kind.name());
  }

  @Test
  void anEnumNamesValues() {
    DefRecord kind =
        kind(t -> t.unsigned(3).names(Mode.class).name("chop", 1).optional(Mode.TO_ZERO));
    assertThat(fields(kind, "ValueNames", "NamedValues", "ValueSpelling", "DefaultValue"))
        .isEqualTo("[\"near\", \"to.zero\", \"chop\"] [0, 1, 1] \"name\" 1");
    assertThat(kind.getString("ImmediateCode")).endsWith("(Imm == 0 || Imm == 1);");
    assertThat(kind.getDef("ParserMatchClass").getBoolean("IsOptional")).isTrue();
  }

  @Test
  void aTableNamesValues() {
    DefRecord kind =
        kind(
            t -> {
              var rows = t.scope().recordClass("Csr", Td.string("Name"), Td.bits(12, "Address"));
              t.scope().def("Cycle", rows.of("cycle", 0xc00));
              return t.unsigned(12)
                  .orNumber()
                  .names(rows, Td.string("Name"), Td.bits(12, "Address"));
            });
    assertThat(fields(kind, "ValueNames", "NamedValues", "ValueSpelling"))
        .isEqualTo("[\"cycle\"] [3072] \"name-or-number\"");
  }

  @Test
  void flagsAllowOnlyTheirBits() {
    assertThat(
            kind(t -> t.unsigned(4).name("r", 2).name("w", 1).asFlags()).getString("ImmediateCode"))
        .endsWith("(Imm & -4) == 0;");
  }

  @Test
  void anUnsignedValueThatFillsItsTypeMayArriveNegative() {
    assertThat(kind(t -> t.unsigned(32).except(0xffffffffL)).getString("ImmediateCode"))
        .isEqualTo(
            "return (isInt<32>(Imm) || isUInt<32>(Imm)) && (Imm & 4294967295) != 4294967295;");
  }

  @Test
  void itsTypeIsThatOfTheIntegerRegisters() {
    DefRecord kind =
        kind(
            t -> {
              t.registers("f", 2, ValueType.F32);
              t.registers("r", 2, ValueType.I16);
              return t.signed(8);
            });
    assertThat(kind.getDef("Type").name()).isEqualTo("i16");
  }

  @Test
  void kindsThatAreAlikeShareADef() {
    RecordSet records =
        records(
            t ->
                t.instruction("I")
                    .in(t.signed(4), "a")
                    .in(t.signed(4), "b")
                    .in(t.signed(4).except(3), "c"));
    assertThat(records.findDef("I").orElseThrow().get("InOperandList").toString())
        .isEqualTo("(ins SImm4:$a, SImm4:$b, SImm4_2:$c)");
  }

  @Test
  void aCompoundKindIsEncodedByItsParts() {
    RecordSet records =
        records(
            t -> {
              var r = t.registers("r", 4, I32);
              var address =
                  t.compound("Address", "$offset($base)")
                      .part(r, "base")
                      .part(t.unsigned(3).multipleOf(2), "offset");
              t.instruction("MOVE")
                  .in(address, "from")
                  .in(address.as("b", "o"), "to")
                  .encoding("base:2 offset:2 b:2 o:2");
            });
    assertThat(fields(records.findDef("Address").orElseThrow(), "MIOperandInfo", "PartsText"))
        .isEqualTo("(ops RReg32:$base, UImm3By2:$offset) \"$offset($base)\"");
    assertThat(fields(records.findDef("MOVE").orElseThrow(), "InOperandList", "Inst"))
        .isEqualTo(
            "(ins (Address ?:$base, ?:$offset):$from, (Address ?:$b, ?:$o):$to) { base{1}, base{0}, offset{2}, offset{1}, b{1}, b{0}, o{2}, o{1} }");
  }

  @Test
  void rejectsWhatIsNoKind() {
    assertThat(
            error(
                    t ->
                        t.signed(8)
                            .names(
                                Td.recordClass("InstAlias"),
                                Td.string("AsmString"),
                                Td.integer("EmitPriority"))
                            .toKind())
                .message())
        .contains("has no defs");
    assertThat(error(t -> t.signed(65)).tag()).isEqualTo("immediate-width");
    assertThat(error(t -> t.signed(8).multipleOf(3).toKind()).message())
        .contains("3 is not a power of two");
    assertThat(error(t -> t.signed(8).names(Mode.class).optional("naer").toKind()).message())
        .contains("no value called 'naer'");
    assertThat(error(t -> t.compound("A", "$a").part(t.signed(2), "a").as("b", "c")).message())
        .contains("has 1 parts, not 2");
    assertThat(error(t -> t.instruction("I").in(RegisterSet.sequence("R%u", 0, 1), "a")).message())
        .contains("'a' needs a class");
  }

  @Test
  void aKindIsNotDefinedUnderALet() {
    Consumer<Target> underLet =
        t -> t.scope().let(Td.bit("isCall"), true, () -> t.instruction("I").in(t.signed(4), "a"));
    assertThat(error(underLet).tag()).isEqualTo("not-at-top-level");
    Consumer<Target> beforehand = t -> t.signed(4).toKind();
    assertThat(records(beforehand.andThen(underLet)).findDef("I")).isPresent();
  }

  private static DefRecord kind(Function<Target, Immediate> kind) {
    List<String> name = new ArrayList<>();
    return records(t -> name.add(kind.apply(t).toKind().name())).findDef(name.get(0)).orElseThrow();
  }

  private static String fields(DefRecord def, String... names) {
    return String.join(" ", List.of(names).stream().map(name -> def.get(name).toString()).toList());
  }
}
