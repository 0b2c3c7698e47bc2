package dev.jtablegen.target;

import static com.google.common.truth.Truth.assertThat;
import static dev.jtablegen.Td.def;
import static dev.jtablegen.Td.rec;
import static dev.jtablegen.Td.recordClass;
import static dev.jtablegen.target.Condition.not;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.jtablegen.Def;
import dev.jtablegen.Descriptions;
import dev.jtablegen.InvalidDescriptionException;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The vocabulary on a target that it did not define. */
class AdoptionTest {
  private static final Def GPR = def("GPR");

  @TempDir Path folder;

  @BeforeEach
  void writeTarget() throws IOException {
    Files.writeString(
        folder.resolve("Toy.td"),
        """
        include "llvm/Target/Target.td"
        foreach i = 0...3 in def R#i : Register<"r"#i> { let Namespace = "TY"; let HWEncoding = i; }
        def GPR : RegisterClass<"TY", [i16], 16, (sequence "R%u", 0, 3)>;
        def FeatureMul : SubtargetFeature<"mul", "HasMul", "true", "">;
        class Unit<bits<2> number> { bits<2> Number = number; }
        def Alu : Unit<3>;
        class Timed<int cycles> { int Cycles = cycles; }
        class Word<dag i, dag o, string mnemonic, bits<2> op, Unit unit> : Instruction {
          field bits<8> Inst;
          bits<2> d;
          bits<2> s;
          let Inst = {op, unit.Number, d, s};
          let Namespace = "TY";
          let Size = 1;
          let DecoderNamespace = "Base";
          bit Signed;
          let OutOperandList = o;
          let InOperandList = i;
          let AsmString = mnemonic # " $d, $s";
        }
        class Load<string mnemonic> : Word<(ins GPR:$s), (outs GPR:$d), mnemonic, 1, Alu> {
          let mayLoad = true;
          string Family = mnemonic;
        }
        def MOV : Word<(ins GPR:$s), (outs GPR:$d), "mov", 0, Alu>;
        def Toy : Target;
        """);
  }

  private RecordSet records(Consumer<Target> extension) {
    return Descriptions.evaluate(
        td -> {
          td.include("Toy.td");
          extension.accept(Target.of(td, "Toy"));
        },
        folder);
  }

  private DefRecord record(String name, Consumer<Target> extension) {
    return records(extension).findDef(name).orElseThrow();
  }

  private String error(Consumer<Target> extension) {
    List<Diagnostic> errors =
        assertThrows(InvalidDescriptionException.class, () -> records(extension)).diagnostics();
    assertThat(errors).hasSize(1);
    assertThat(errors.get(0).location().file()).endsWith("AdoptionTest.java");
    return errors.get(0).message();
  }

  private static Format word(Target toy) {
    return toy.format(recordClass("Word")).with("op", 2).with("unit", def("Alu"));
  }

  @Test
  void newRecordsGetTheTargetsNamespaceAndWord() {
    RecordSet records =
        records(
            toy -> {
              toy.register("acc");
              toy.instruction("SET").in(toy.signed(4), "n");
              toy.requires(toy.feature("far"), "Far", () -> toy.instruction("FAR"));
            });
    assertThat(records.instancesOf("Target")).hasSize(1);
    assertThat(records.findDef("ACC").orElseThrow().getString("Namespace")).isEqualTo("TY");
    assertThat(records.findDef("SET").orElseThrow().getString("Namespace")).isEqualTo("TY");
    assertThat(records.findDef("SET").orElseThrow().getString("DecoderNamespace"))
        .isEqualTo("Base");
    assertThat(records.findDef("FAR").orElseThrow().getString("DecoderNamespace")).isEqualTo("Far");
    assertThat(records.findDef("SImm4").orElseThrow().getDef("Type").name()).isEqualTo("i16");
  }

  @Test
  void aClassOfInstructionsIsAFormat() {
    DefRecord neg =
        record(
            "NEG",
            toy ->
                toy.instruction("NEG")
                    .out(toy.registerClass(GPR), "d")
                    .in(GPR, "from")
                    .encoding(word(toy).with("s", "from").with("Signed", 1))
                    .extend(recordClass("Timed").of(2))
                    .assembly("neg $d, $from"));
    assertThat(neg.get("Inst").toString())
        .isEqualTo("{ 1, 0, 1, 1, d{1}, d{0}, from{1}, from{0} }");
    assertThat(neg.get("InOperandList").toString()).isEqualTo("(ins GPR:$from)");
    assertThat(neg.get("OutOperandList").toString()).isEqualTo("(outs GPR:$d)");
    assertThat(neg.getString("AsmString")).isEqualTo("neg $d, $from");
    assertThat(neg.getBoolean("Signed")).isTrue();
    assertThat(neg.getInt("Cycles")).isEqualTo(2);
  }

  @Test
  void aParentGivesWhatNoCallDoes() {
    DefRecord load =
        record("LD", toy -> toy.instruction("LD").extend(recordClass("Load").of("ld")));
    assertThat(load.getString("AsmString")).isEqualTo("ld $d, $s");
    assertThat(load.get("InOperandList").toString()).isEqualTo("(ins GPR:$s)");
    assertThat(
            List.of("mayLoad", "mayStore", "isCodeGenOnly").stream().map(load::getBoolean).toList())
        .containsExactly(true, false, false)
        .inOrder();
  }

  @Test
  void itsFeaturesAreConditions() {
    RecordSet records =
        records(
            toy -> {
              Feature mul = toy.feature(def("FeatureMul"));
              toy.processor("big", toy.feature("mac").implies(toy.feature(def("FeatureMul"))));
              toy.requires(not(mul), () -> toy.instruction("SLOW"));
            });
    assertThat(records.findDef("FeatureMac").orElseThrow().get("Implies").toString())
        .isEqualTo("[FeatureMul]");
    DefRecord needed = records.findDef("SLOW").orElseThrow().getDefs("Predicates").get(0);
    assertThat(needed.getString("CondString")).isEqualTo("!Subtarget->hasFeature(Toy::FeatureMul)");
    assertThat(needed.get("AssemblerCondDag").toString()).isEqualTo("(all_of (not FeatureMul))");
  }

  @Test
  void itsRegistersAndInstructionsServeInSetsAndAliases() {
    RecordSet records =
        records(
            toy -> {
              RegisterSet zero = toy.register(def("R0"));
              toy.registerClass(
                  "NonZero", toy.valueType(def("i16")), toy.registerClass(GPR).minus(zero));
              toy.registerBank("All", toy.registerClass(GPR));
              toy.alias("clr $d", d -> toy.instruction(def("MOV")).of(d, zero));
            });
    assertThat(records.findDef("NonZero").orElseThrow().get("MemberList").toString())
        .isEqualTo("(add (sub GPR, R0))");
    assertThat(records.instancesOf("InstAlias").get(0).get("ResultInst").toString())
        .isEqualTo("(MOV GPR:$d, R0)");
  }

  @Test
  void aDefOfTheWrongKindIsAnError() {
    assertThat(error(toy -> toy.feature(GPR)))
        .isEqualTo("'GPR' is not of the class SubtargetFeature, but of RegisterClass");
    assertThat(error(toy -> toy.registerClass(def("R0")))).contains("but of Register");
    assertThat(error(toy -> toy.valueType(GPR))).contains("not of the class ValueType,");
    assertThat(error(toy -> toy.register(GPR))).contains("not of the class Register,");
    assertThat(error(toy -> toy.instruction(def("MOVE")))).endsWith("did you mean 'MOV'?");
    assertThat(error(toy -> toy.instruction("X").in(def("FeatureMul"), "a")))
        .contains("'FeatureMul' is not of the class RegisterClass or Operand");
    assertThat(error(toy -> toy.format(recordClass("Unit")))).contains("not one of instructions");
  }

  @Test
  void aFormatNeedsEachParameterThatNoCallStandsFor() {
    assertThat(error(toy -> toy.instruction("X").encoding(toy.format(recordClass("Word")))))
        .contains("'bits<2> op' needs a value");
    assertThat(error(toy -> toy.instruction("X").encoding(toy.format(recordClass("Load")))))
        .contains("'string mnemonic' needs a value");
    assertThat(error(toy -> word(toy).with("op", 1))).contains("'op' is left to fill");
  }

  @Test
  void whatIsAdoptedCannotChange() {
    assertThat(error(toy -> toy.instruction(def("MOV")).mayLoad())).contains("defined elsewhere");
    assertThat(error(toy -> toy.feature(def("FeatureMul")).describedAs("x"))).contains("elsewhere");
    assertThat(error(toy -> toy.syntaxVariants("a", "b"))).contains("defined elsewhere");
  }

  @Test
  void aTargetOfAnotherNameIsAnError() {
    var thrown =
        assertThrows(
            InvalidDescriptionException.class,
            () ->
                Descriptions.evaluate(
                    td -> {
                      td.include("Toy.td");
                      Target.of(td, "TY");
                    },
                    folder));
    assertThat(thrown.diagnostics().get(0).message()).endsWith("it is 'Toy'");
  }

  @Test
  void theNextStatementCanReferToANewTarget() {
    RecordSet records =
        Targets.records(t -> t.scope().def("User").field(rec("Target", "Of"), def("T")));
    assertThat(records.findDef("User").orElseThrow().getDef("Of").name()).isEqualTo("T");
  }
}
