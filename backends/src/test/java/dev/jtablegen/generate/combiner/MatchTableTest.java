package dev.jtablegen.generate.combiner;

import static com.google.common.truth.Truth.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class MatchTableTest {
  @Test
  void rulesOfOneOpcodeShareChecksAndSwitchOnTheType() {
    assertThat(
            table(
                """
                def wide : Rule<(match (G_MUL i64:$d, $x, -1)), (apply (G_SUB $d, 0, $x))>;
                def narrow : Rule<(match (G_MUL i32:$d, $x, 1)), (apply (GIReplaceReg $d, $x))>;
                """))
        .isEqualTo(
            """
            GIM_Try, /*On fail goto*//*Label 0*/ GIMT_Encode4(94),
              GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_MUL),
              GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 3*/ GIMT_Encode4(93),
              /*GILLT_s32*//*Label 1*/ GIMT_Encode4(28),
              /*GILLT_s64*//*Label 2*/ GIMT_Encode4(52),
              // Label 1: @28
              GIM_Try, /*On fail goto*//*Label 4*/ GIMT_Encode4(51), // Rule ID 1 //
                GIM_CheckSimplePredicate, GIMT_Encode2(GICXXPred_Simple_IsRule1Enabled),
                // MIs[0] x
                // No operand predicates
                // MIs[0] Operand 2
                GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 1,
                GIM_CheckCanReplaceReg, /*OldInsnID*/0, /*OldOpIdx*/0, /*NewInsnId*/0, /*NewOpIdx*/1,
                // Combiner Rule #1: narrow
                GIR_ReplaceReg, /*OldInsnID*/0, /*OldOpIdx*/0, /*NewInsnId*/0, /*NewOpIdx*/1,
                GIR_EraseRootFromParent_Done,
              // Label 4: @51
              GIM_Reject,
              // Label 2: @52
              GIM_Try, /*On fail goto*//*Label 5*/ GIMT_Encode4(92), // Rule ID 0 //
                GIM_CheckSimplePredicate, GIMT_Encode2(GICXXPred_Simple_IsRule0Enabled),
                GIM_RecordRegType, /*MI*/0, /*Op*/0, /*TempTypeIdx*/uint8_t(-1),
                // MIs[0] x
                // No operand predicates
                // MIs[0] Operand 2
                GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, uint8_t(-1),
                GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/uint8_t(-1),
                GIR_BuildConstant, /*TempRegID*/0, /*Val*/GIMT_Encode8(0),
                // Combiner Rule #0: wide
                GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(TargetOpcode::G_SUB),
                GIR_RootToRootCopy, /*OpIdx*/0, // d
                GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
                GIR_RootToRootCopy, /*OpIdx*/1, // x
                GIR_EraseRootFromParent_Done,
              // Label 5: @92
              GIM_Reject,
              // Label 3: @93
              GIM_Reject,
            // Label 0: @94
            GIM_Reject,
            }; // Size: 95 bytes
            """);
  }

  @Test
  void opcodeOnlyRulesRunFirst() {
    String table =
        table(
            """
            def first : Rule<(match (G_ADD $d, $x, 0)), (apply (COPY $d, $x))>;
            def second : Rule<(match (wip_match_opcode G_ADD):$d, [{ return f(); }]), (apply [{ g(); }])>;
            """);
    assertThat(table.indexOf("Rule #1: second")).isLessThan(table.indexOf("Rule #0: first"));
  }

  @Test
  void eachAlternativeBindsItsOwnOperandsInCode() {
    String text =
        Toy.tester()
            .text(
                Toy.td(
                    """
        def either : GICombinePatFrag<(outs root:$d), (ins $x), [(pattern (G_ADD $d, $x, 0)), (pattern (G_ADD $d, 0, $x))]>;
        def r : Rule<(match (either $d, $x)), (apply [{ keep(${x}); }])>;
        """));
    assertThat(text).contains("keep(State.MIs[0]->getOperand(1));");
    assertThat(text).contains("keep(State.MIs[0]->getOperand(2));");
  }

  @Test
  void everyIntrinsicOfAMatchIsChecked() {
    String table =
        table(
            "def r : Rule<(match (int_toy_a $t, $x), (int_toy_b $d, $t)), (apply (COPY $d, $x))>;");
    assertThat(table).contains("/*MI*/0, /*Op*/1, GIMT_Encode2(Intrinsic::toy_b)");
    assertThat(table).contains("/*MI*/1, /*Op*/1, GIMT_Encode2(Intrinsic::toy_a)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          IntrNoMem | G_INTRINSIC
          | G_INTRINSIC_W_SIDE_EFFECTS
          IntrReadMem | G_INTRINSIC_W_SIDE_EFFECTS
          IntrWriteMem, IntrInaccessibleMemOnly | G_INTRINSIC_W_SIDE_EFFECTS
          IntrNoMem, IntrHasSideEffects | G_INTRINSIC_W_SIDE_EFFECTS
          IntrNoMem, IntrConvergent | G_INTRINSIC_CONVERGENT
          IntrConvergent | G_INTRINSIC_CONVERGENT_W_SIDE_EFFECTS
          """)
  void anIntrinsicHasTheOpcodeOfItsProperties(String properties, String opcode) {
    String table =
        table(
            "def int_f : Intrinsic<[llvm_i32_ty], [llvm_i32_ty], ["
                + (properties == null ? "" : properties)
                + "]>;\ndef r : Rule<(match (int_f $d, 0)), (apply (int_f $d, (i32 1)))>;");
    String spelt = "GIMT_Encode2(TargetOpcode::" + opcode + ")";
    assertThat(table).contains("GIM_CheckOpcode, /*MI*/0, " + spelt);
    assertThat(table).contains("GIR_BuildRootMI, /*Opcode*/" + spelt);
  }

  @Test
  void aNumberForAnIntrinsicIsHeldOnlyByAnImmediateArgument() {
    String table =
        table(
            """
            def int_f : Intrinsic<[llvm_i32_ty], [llvm_i32_ty, llvm_i32_ty], [IntrNoMem, ImmArg<ArgIndex<1>>]>;
            def r : Rule<(match (int_f $d, 1, 2)), (apply (int_f $d, 3, 4))>;
            """);
    assertThat(table).contains("GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 1,");
    assertThat(table).contains("GIM_CheckLiteralInt, /*MI*/0, /*Op*/3, GIMT_Encode8(2),");
    assertThat(table).contains("GIR_BuildConstant, /*TempRegID*/0, /*Val*/GIMT_Encode8(3),");
    assertThat(table).contains("GIR_AddImm8, /*InsnID*/0, /*Imm*/4,");
  }

  @ParameterizedTest
  @CsvSource({",GIFBS_HasDot", "IsSmall,GIFBS_IsSmall_HasDot", "IsGen2,GIFBS_IsGen2"})
  void aRuleNeedsWhatItBuildsNeeds(String own, String tested) {
    assertThat(
            table(
                Toy.PREDICATES
                    + Toy.DOT
                    + "def r : Rule<(match (G_FNEG $d, $x)), (apply (DOT $d, $x))>, Requires<["
                    + (own == null ? "" : own)
                    + "]>;"))
        .contains("GIM_CheckFeatures, GIMT_Encode2(" + tested + ")");
  }

  @Test
  void severalFlagsAreOneArgumentOfTheMacro() {
    assertThat(
            table(
                "def r : Rule<(match (G_ADD $d, $x, $x, (MIFlags NoSWrap, NoUWrap))), (apply (COPY $d, $x))>;"))
        .contains("GIMT_Encode4((MachineInstr::NoSWrap | MachineInstr::NoUWrap))");
  }

  @Test
  void aFlagThatARuleClearsDoesNotComeBackFromTheRoot() {
    assertThat(
            table(
                "def r : Rule<(match (G_MUL $d, $x, 2)), (apply (G_ADD $d, $x, $x, (MIFlags (not NoSWrap))))>;"))
        .containsMatch("GIR_CopyMIFlags.*\n *GIR_UnsetMIFlags.*\n *GIR_DoneWithCustomAction");
  }

  @Test
  void theFirstOfVariableResultsIsCheckedThoughOnlyTheOthersAreRead() {
    assertThat(
            table(
                "def r : Rule<(match (G_UNMERGE_VALUES $a, $b, $v), (G_FNEG $d, $a)), (apply (G_FABS $d, $b))>;"))
        .contains("GIM_CheckIsSameOperandIgnoreCopies, /*MI*/1, /*OpIdx*/0");
  }

  @Test
  void anIntrinsicMayStartWithADigit() {
    assertThat(
            table(
                """
            def int_1st : Intrinsic<[llvm_i32_ty], [llvm_i32_ty], [IntrNoMem]>;
            def r : Rule<(match (int_1st $d, $x)), (apply (COPY $d, $x))>;
            """))
        .contains("Intrinsic::1st");
  }

  @Test
  void aMatchedResultCanBeUsedTwice() {
    String table =
        table(
            "def r : Rule<(match (G_FNEG $n, $x), (G_FMUL $d, $n, $n)), (apply (G_FMUL $d, $x, $x))>;");
    assertThat(table)
        .contains(
            "GIM_CheckIsSameOperandIgnoreCopies, /*MI*/0, /*OpIdx*/2, /*OtherMI*/0, /*OtherOpIdx*/1");
  }

  @Test
  void noCheckIsSharedAheadOfTheInstructionThatItReads() {
    String table =
        table(
            """
            def a : Rule<(match (G_FNEG $t, $x), (G_FADD $d, $t, $x), [{ return f(${x}); }]), (apply (COPY $d, $x))>;
            def b : Rule<(match (G_FABS $t, $x), (G_FADD $d, $t, $x), [{ return f(${x}); }]), (apply (COPY $d, $x))>;
            """);
    assertThat(table.indexOf("GIM_RecordInsn")).isLessThan(table.indexOf("GIM_CheckIsSameOperand"));
    assertThat(table.indexOf("GIM_RecordInsn"))
        .isLessThan(table.indexOf("GIM_CheckCxxInsnPredicate"));
  }

  @Test
  void aFragmentsTypeForItsParameterIsChecked() {
    String table =
        table(
            """
            def f : GICombinePatFrag<(outs root:$r), (ins $x), [(pattern (G_ZEXT i64:$r, i8:$x))]>;
            def r : Rule<(match (f $d, $x)), (apply (G_SEXT $d, $x))>;
            """);
    assertThat(table).contains("GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64");
    assertThat(table).contains("GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s8");
  }

  @ParameterizedTest
  @ValueSource(strings = {"G_UADDO $a, $b, $x, $y", "G_UNMERGE_VALUES $a, $b, $x"})
  void theFirstOfSeveralResultsIsToldFromTheOthers(String pattern) {
    assertThat(
            table(
                "def r : Rule<(match ("
                    + pattern
                    + "), (G_ZEXT $d, $a)), (apply (G_SEXT $d, $x))>;"))
        .contains(
            "GIM_CheckIsSameOperandIgnoreCopies, /*MI*/1, /*OpIdx*/0, /*OtherMI*/0, /*OtherOpIdx*/1");
  }

  @Test
  void aFragmentsConditionWaitsForItsOperands() {
    String table =
        table(
            """
            def f : GICombinePatFrag<(outs root:$r), (ins), [
                (pattern (G_FNEG $r, $x), "return g(${x});"), (pattern (G_FABS $r, $x), "return g(${x});")]>;
            def r : Rule<(match (G_ABS $d, $a), (f $a)), (apply [{ act(); }])>;
            """);
    assertThat(table.indexOf("GIM_RecordInsn"))
        .isLessThan(table.indexOf("GIM_CheckCxxInsnPredicate"));
  }

  @Test
  void aFragmentsConditionFindsItsRootInEachAlternative() {
    String text =
        Toy.tester()
            .text(
                Toy.td(
                    """
            def f : GICombinePatFrag<(outs root:$r), (ins), [
                (pattern (G_FNEG $r, $x), (G_FNEG $x, $y)), (pattern (G_FABS $r, $x), "return g(${r});")]>;
            def r : Rule<(match (G_ADD $d, $a, $t), (f $a), (G_ABS $t, $b), (f $b)), (apply [{ act(); }])>;
            """));
    // The G_ABS is found after the one or two instructions that give $a.
    assertThat(text).contains("return g(State.MIs[2]->getOperand(1));");
    assertThat(text).contains("return g(State.MIs[3]->getOperand(1));");
  }

  @Test
  void anImmediateOperandIsComparedAsOne() {
    assertThat(table("def r : Rule<(match (G_SEXT_INREG i32:$d, $x, 32)), (apply (COPY $d, $x))>;"))
        .contains("GIM_CheckLiteralInt, /*MI*/0, /*Op*/2, GIMT_Encode8(32)");
  }

  @Test
  void aRepeatedOperandKeepsItsConstant() {
    assertThat(table("def r : Rule<(match (G_SUB $d, $x, 5:$x)), (apply (COPY $d, $x))>;"))
        .contains("GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 5");
  }

  @Test
  void aConstantTakesTheStatedTypeOfANewValue() {
    assertThat(
            table(
                "def r : Rule<(match (G_ZEXT $d, $x)), (apply (G_ADD i16:$t, 1, 2), (G_SEXT $d, $t))>;"))
        .doesNotContain("GIR_AddImm");
  }

  @Test
  void codeKeepsItsEscapes() {
    assertThat(
            Toy.tester()
                .text(
                    Toy.td(
                        "def r : Rule<(match (G_FNEG $d, $x)), (apply [{ log(\"\\$\\n%%name%%\"); }])>;")))
        .contains("log(\"$\\n%%name%%\");");
  }

  @Test
  void anIndexOfTwoBytesIsEncoded() {
    String operands =
        IntStream.range(0, 130).mapToObj(i -> ", $x" + i).collect(Collectors.joining());
    assertThat(
            table(
                "def r : Rule<(match (G_BUILD_VECTOR $d"
                    + operands
                    + ")), (apply (G_IMPLICIT_DEF $d))>;"))
        .contains("/*Expected*//* 131(*/0x83, 0x01/*)*/,");
  }

  /** The lines of the table, without their offsets. */
  private static String table(String rules) {
    String text = Toy.tester().text(Toy.td(rules));
    return text.substring(
            text.indexOf("MatchTable0[] = {\n"), text.indexOf("  return MatchTable0;"))
        .replaceAll("(?m)^(MatchTable0.*\n| +/\\* +\\d+ \\*/ )", "");
  }
}
