/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* EmberCombinerImpl Combiner Match Table                                     *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_GICOMBINER_DEPS
#include "llvm/ADT/SparseBitVector.h"
namespace llvm {
extern cl::OptionCategory GICombinerOptionCategory;
} // end namespace llvm
#endif // ifdef GET_GICOMBINER_DEPS

#ifdef GET_GICOMBINER_TYPES
struct EmberCombinerImplRuleConfig {
  SparseBitVector<> DisabledRules;

  bool isRuleEnabled(unsigned RuleID) const;
  bool parseCommandLineOption();
  bool setRuleEnabled(StringRef RuleIdentifier);
  bool setRuleDisabled(StringRef RuleIdentifier);
};

static std::optional<uint64_t> getRuleIdxForIdentifier(StringRef RuleIdentifier) {
  uint64_t I;
  // getAtInteger(...) returns false on success
  bool Parsed = !RuleIdentifier.getAsInteger(0, I);
  if (Parsed)
    return I;

#ifndef NDEBUG
  switch (RuleIdentifier.size()) {
  default: break;
  case 4:	 // 1 string to match.
    if (memcmp(RuleIdentifier.data()+0, "fuse", 4) != 0)
      break;
    return 3;	 // "fuse"
  case 6:	 // 1 string to match.
    if (memcmp(RuleIdentifier.data()+0, "square", 6) != 0)
      break;
    return 5;	 // "square"
  case 7:	 // 1 string to match.
    if (memcmp(RuleIdentifier.data()+0, "by_hand", 7) != 0)
      break;
    return 6;	 // "by_hand"
  case 8:	 // 1 string to match.
    if (memcmp(RuleIdentifier.data()+0, "add_zero", 8) != 0)
      break;
    return 0;	 // "add_zero"
  case 9:	 // 1 string to match.
    if (memcmp(RuleIdentifier.data()+0, "by_opcode", 9) != 0)
      break;
    return 7;	 // "by_opcode"
  case 10:	 // 1 string to match.
    if (memcmp(RuleIdentifier.data()+0, "accumulate", 10) != 0)
      break;
    return 4;	 // "accumulate"
  case 12:	 // 2 strings to match.
    if (RuleIdentifier[0] != 'n')
      break;
    switch (RuleIdentifier[1]) {
    default: break;
    case 'a':	 // 1 string to match.
      if (memcmp(RuleIdentifier.data()+2, "rrow_again", 10) != 0)
        break;
      return 2;	 // "narrow_again"
    case 'e':	 // 1 string to match.
      if (memcmp(RuleIdentifier.data()+2, "gate_twice", 10) != 0)
        break;
      return 1;	 // "negate_twice"
    }
    break;
  }
#endif // ifndef NDEBUG

  return std::nullopt;
}
static std::optional<std::pair<uint64_t, uint64_t>> getRuleRangeForIdentifier(StringRef RuleIdentifier) {
  std::pair<StringRef, StringRef> RangePair = RuleIdentifier.split('-');
  if (!RangePair.second.empty()) {
    const auto First = getRuleIdxForIdentifier(RangePair.first);
    const auto Last = getRuleIdxForIdentifier(RangePair.second);
    if (!First || !Last)
      return std::nullopt;
    if (First >= Last)
      report_fatal_error("Beginning of range should be before end of range");
    return {{*First, *Last + 1}};
  }
  if (RangePair.first == "*") {
    return {{0, 8}};
  }
  const auto I = getRuleIdxForIdentifier(RangePair.first);
  if (!I)
    return std::nullopt;
  return {{*I, *I + 1}};
}

bool EmberCombinerImplRuleConfig::setRuleEnabled(StringRef RuleIdentifier) {
  auto MaybeRange = getRuleRangeForIdentifier(RuleIdentifier);
  if (!MaybeRange)
    return false;
  for (auto I = MaybeRange->first; I < MaybeRange->second; ++I)
    DisabledRules.reset(I);
  return true;
}

bool EmberCombinerImplRuleConfig::setRuleDisabled(StringRef RuleIdentifier) {
  auto MaybeRange = getRuleRangeForIdentifier(RuleIdentifier);
  if (!MaybeRange)
    return false;
  for (auto I = MaybeRange->first; I < MaybeRange->second; ++I)
    DisabledRules.set(I);
  return true;
}

static std::vector<std::string> EmberCombinerOption;
static cl::list<std::string> EmberCombinerDisableOption(
    "embercombiner-disable-rule",
    cl::desc("Disable one or more combiner rules temporarily in the EmberCombiner pass"),
    cl::CommaSeparated,
    cl::Hidden,
    cl::cat(GICombinerOptionCategory),
    cl::callback([](const std::string &Str) {
      EmberCombinerOption.push_back(Str);
    }));
static cl::list<std::string> EmberCombinerOnlyEnableOption(
    "embercombiner-only-enable-rule",
    cl::desc("Disable all rules in the EmberCombiner pass then re-enable the specified ones"),
    cl::Hidden,
    cl::cat(GICombinerOptionCategory),
    cl::callback([](const std::string &CommaSeparatedArg) {
      StringRef Str = CommaSeparatedArg;
      EmberCombinerOption.push_back("*");
      do {
        auto X = Str.split(",");
        EmberCombinerOption.push_back(("!" + X.first).str());
        Str = X.second;
      } while (!Str.empty());
    }));


bool EmberCombinerImplRuleConfig::isRuleEnabled(unsigned RuleID) const {
    return  !DisabledRules.test(RuleID);
}
bool EmberCombinerImplRuleConfig::parseCommandLineOption() {
  for (StringRef Identifier : EmberCombinerOption) {
    bool Enabled = Identifier.consume_front("!");
    if (Enabled && !setRuleEnabled(Identifier))
      return false;
    if (!Enabled && !setRuleDisabled(Identifier))
      return false;
  }
  return true;
}

#endif // ifdef GET_GICOMBINER_TYPES

#ifdef GET_GICOMBINER_TYPES
const unsigned MAX_SUBTARGET_PREDICATES = 3;
using PredicateBitset = llvm::Bitset<MAX_SUBTARGET_PREDICATES>;
#endif // ifdef GET_GICOMBINER_TYPES

#ifdef GET_GICOMBINER_CLASS_MEMBERS
PredicateBitset AvailableModuleFeatures;
mutable PredicateBitset AvailableFunctionFeatures;
PredicateBitset getAvailableFeatures() const {
  return AvailableModuleFeatures | AvailableFunctionFeatures;
}
PredicateBitset
computeAvailableModuleFeatures(const EmberSubtarget *Subtarget) const;
PredicateBitset
computeAvailableFunctionFeatures(const EmberSubtarget *Subtarget,
                                 const MachineFunction *MF) const;
void setupGeneratedPerFunctionState(MachineFunction &MF) override;
#endif // ifdef GET_GICOMBINER_CLASS_MEMBERS
#ifdef GET_GICOMBINER_CLASS_MEMBERS
  mutable MatcherState State;
  typedef ComplexRendererFns(EmberCombinerImpl::*ComplexMatcherMemFn)(MachineOperand &) const;
  typedef void(EmberCombinerImpl::*CustomRendererFn)(MachineInstrBuilder &, const MachineInstr &, int) const;
  const ExecInfoTy<PredicateBitset, ComplexMatcherMemFn, CustomRendererFn> ExecInfo;
  static EmberCombinerImpl::ComplexMatcherMemFn ComplexPredicateFns[];
  static EmberCombinerImpl::CustomRendererFn CustomRenderers[];
  bool testImmPredicate_I64(unsigned PredicateID, int64_t Imm) const override;
  bool testImmPredicate_APInt(unsigned PredicateID, const APInt &Imm) const override;
  bool testImmPredicate_APFloat(unsigned PredicateID, const APFloat &Imm) const override;
  const uint8_t *getMatchTable() const override;
  bool testMIPredicate_MI(unsigned PredicateID, const MachineInstr &MI, const MatcherState &State) const override;
  bool testMOPredicate_MO(unsigned PredicateID, const MachineOperand &MO, const MatcherState &State) const override;
  bool testSimplePredicate(unsigned PredicateID) const override;
  bool runCustomAction(unsigned FnID, const MatcherState &State, NewMIVector &OutMIs) const override;
#endif // ifdef GET_GICOMBINER_CLASS_MEMBERS

#ifdef GET_GICOMBINER_IMPL
// LLT Objects.
enum {
  GILLT_s32,
};
const static size_t NumTypeObjects = 1;
const static LLT TypeObjects[] = {
  LLT::scalar(32),
};

// Bits for subtarget features that participate in instruction matching.
enum SubtargetFeatureBits : uint8_t {
  Feature_HasMulBit = 0,
  Feature_HasMacBit = 1,
  Feature_ForSizeBit = 2,
};

PredicateBitset EmberCombinerImpl::
computeAvailableModuleFeatures(const EmberSubtarget *Subtarget) const {
  PredicateBitset Features{};
  if (Subtarget->hasMul())
    Features.set(Feature_HasMulBit);
  if (Subtarget->hasMac())
    Features.set(Feature_HasMacBit);
  return Features;
}

void EmberCombinerImpl::setupGeneratedPerFunctionState(MachineFunction &MF) {
  AvailableFunctionFeatures = computeAvailableFunctionFeatures((const EmberSubtarget *)&MF.getSubtarget(), &MF);
}
PredicateBitset EmberCombinerImpl::
computeAvailableFunctionFeatures(const EmberSubtarget *Subtarget, const MachineFunction *MF) const {
  PredicateBitset Features{};
  if (MF->getFunction().hasOptSize())
    Features.set(Feature_ForSizeBit);
  return Features;
}

// Feature bitsets.
enum {
  GIFBS_Invalid,
  GIFBS_HasMul,
  GIFBS_HasMac_ForSize,
};
constexpr static PredicateBitset FeatureBitsets[] {
  {}, // GIFBS_Invalid
  {Feature_HasMulBit, },
  {Feature_HasMacBit, Feature_ForSizeBit, },
};

// ComplexPattern predicates.
enum {
  GICP_Invalid,
};
// See constructor for table contents

EmberCombinerImpl::ComplexMatcherMemFn
EmberCombinerImpl::ComplexPredicateFns[] = {
  nullptr, // GICP_Invalid
};

bool EmberCombinerImpl::testMIPredicate_MI(unsigned PredicateID, const MachineInstr & MI, const MatcherState &State) const {
  llvm_unreachable("Unknown predicate");
  return false;
}
bool EmberCombinerImpl::testMOPredicate_MO(unsigned PredicateID, const MachineOperand & MO, const MatcherState &State) const {
  llvm_unreachable("Unknown predicate");
  return false;
}
bool EmberCombinerImpl::testImmPredicate_I64(unsigned PredicateID, int64_t Imm) const {
  llvm_unreachable("Unknown predicate");
  return false;
}
bool EmberCombinerImpl::testImmPredicate_APFloat(unsigned PredicateID, const APFloat & Imm) const {
  llvm_unreachable("Unknown predicate");
  return false;
}
bool EmberCombinerImpl::testImmPredicate_APInt(unsigned PredicateID, const APInt & Imm) const {
  llvm_unreachable("Unknown predicate");
  return false;
}
enum {
  GICXXPred_Simple_IsRule0Enabled = GICXXPred_Invalid + 1,
  GICXXPred_Simple_IsRule1Enabled,
  GICXXPred_Simple_IsRule2Enabled,
  GICXXPred_Simple_IsRule3Enabled,
  GICXXPred_Simple_IsRule4Enabled,
  GICXXPred_Simple_IsRule5Enabled,
  GICXXPred_Simple_IsRule6Enabled,
  GICXXPred_Simple_IsRule7Enabled,
};

bool EmberCombinerImpl::testSimplePredicate(unsigned Predicate) const {
    return RuleConfig.isRuleEnabled(Predicate - GICXXPred_Invalid - 1);
}
// Custom renderers.
enum {
  GICR_Invalid,
};
EmberCombinerImpl::CustomRendererFn
EmberCombinerImpl::CustomRenderers[] = {
  nullptr, // GICR_Invalid
};

bool EmberCombinerImpl::tryCombineAll(MachineInstr &I) const {
  const TargetSubtargetInfo &ST = MF.getSubtarget();
  const PredicateBitset AvailableFeatures = getAvailableFeatures();
  B.setInstrAndDebugLoc(I);
  State.MIs.clear();
  State.MIs.push_back(&I);
  if (executeMatchTable(*this, State, ExecInfo, B, getMatchTable(), *ST.getInstrInfo(), MRI, *MRI.getTargetRegisterInfo(), *ST.getRegBankInfo(), AvailableFeatures, /*CoverageInfo*/ nullptr)) {
    return true;
  }

  return false;
}

enum {
  GICXXCustomAction_GICombiner0 = GICXXCustomAction_Invalid + 1,
  GICXXCustomAction_GICombiner1,
};
bool EmberCombinerImpl::runCustomAction(unsigned ApplyID, const MatcherState &State, NewMIVector &OutMIs) const {
  Helper.getBuilder().setInstrAndDebugLoc(*State.MIs[0]);
  switch(ApplyID) {
  case GICXXCustomAction_GICombiner0:{
    unsigned GIMatchData_amount;
    // Match Patterns
    if(![&](){return isPowerOfTwo(State.MIs[0]->getOperand(2), GIMatchData_amount);}()) {
      return false;
    }
    // Apply Patterns
    shiftRight(*State.MIs[0], GIMatchData_amount);
    return true;
  }
  case GICXXCustomAction_GICombiner1:{
    // Match Patterns
    if(![&](){return isFoldable(*State.MIs[0]);}()) {
      return false;
    }
    // Apply Patterns
    fold(*State.MIs[0]);
    return true;
  }
  }
  llvm_unreachable("Unknown Apply Action");
}
#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define GIMT_Encode2(Val) uint8_t(Val), uint8_t((uint16_t)Val >> 8)
#define GIMT_Encode4(Val) uint8_t(Val), uint8_t((uint32_t)Val >> 8), uint8_t((uint32_t)Val >> 16), uint8_t((uint32_t)Val >> 24)
#define GIMT_Encode8(Val) uint8_t(Val), uint8_t((uint64_t)Val >> 8), uint8_t((uint64_t)Val >> 16), uint8_t((uint64_t)Val >> 24),  uint8_t((uint64_t)Val >> 32), uint8_t((uint64_t)Val >> 40), uint8_t((uint64_t)Val >> 48), uint8_t((uint64_t)Val >> 56)
#else
#define GIMT_Encode2(Val) uint8_t((uint16_t)Val >> 8), uint8_t(Val)
#define GIMT_Encode4(Val) uint8_t((uint32_t)Val >> 24), uint8_t((uint32_t)Val >> 16), uint8_t((uint32_t)Val >> 8), uint8_t(Val)
#define GIMT_Encode8(Val) uint8_t((uint64_t)Val >> 56), uint8_t((uint64_t)Val >> 48), uint8_t((uint64_t)Val >> 40), uint8_t((uint64_t)Val >> 32),  uint8_t((uint64_t)Val >> 24), uint8_t((uint64_t)Val >> 16), uint8_t((uint64_t)Val >> 8), uint8_t(Val)
#endif
const uint8_t *EmberCombinerImpl::getMatchTable() const {
  constexpr static uint8_t MatchTable0[] = {
     /*   0 */ GIM_SwitchOpcode, /*MI*/0, /*[*/GIMT_Encode2(53), GIMT_Encode2(201), /*)*//*default:*//*Label 9*/ GIMT_Encode4(920),
     /*  10 */ /*TargetOpcode::G_ADD*//*Label 0*/ GIMT_Encode4(602),
     /*  14 */ /*TargetOpcode::G_SUB*//*Label 1*/ GIMT_Encode4(626), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  26 */ /*TargetOpcode::G_UDIV*//*Label 2*/ GIMT_Encode4(703), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  46 */ /*TargetOpcode::G_AND*//*Label 3*/ GIMT_Encode4(715),
     /*  50 */ /*TargetOpcode::G_OR*//*Label 4*/ GIMT_Encode4(727), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /* 314 */ /*TargetOpcode::G_INTRINSIC*//*Label 5*/ GIMT_Encode4(739), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /* 334 */ /*TargetOpcode::G_TRUNC*//*Label 6*/ GIMT_Encode4(766), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /* 530 */ /*TargetOpcode::G_FADD*//*Label 7*/ GIMT_Encode4(840), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /* 598 */ /*TargetOpcode::G_FNEG*//*Label 8*/ GIMT_Encode4(887),
     /* 602 */ // Label 0: @602
     /* 602 */ GIM_Try, /*On fail goto*//*Label 10*/ GIMT_Encode4(625), // Rule ID 0 //
     /* 607 */   GIM_CheckSimplePredicate, GIMT_Encode2(GICXXPred_Simple_IsRule0Enabled),
     /* 610 */   // MIs[0] d
     /* 610 */   // No operand predicates
     /* 610 */   // MIs[0] x
     /* 610 */   // No operand predicates
     /* 610 */   // MIs[0] Operand 2
     /* 610 */   GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 0,
     /* 614 */   GIM_CheckCanReplaceReg, /*OldInsnID*/0, /*OldOpIdx*/0, /*NewInsnId*/0, /*NewOpIdx*/1,
     /* 619 */   // Combiner Rule #0: add_zero
     /* 619 */   GIR_ReplaceReg, /*OldInsnID*/0, /*OldOpIdx*/0, /*NewInsnId*/0, /*NewOpIdx*/1,
     /* 624 */   GIR_EraseRootFromParent_Done,
     /* 625 */ // Label 10: @625
     /* 625 */ GIM_Reject,
     /* 626 */ // Label 1: @626
     /* 626 */ GIM_Try, /*On fail goto*//*Label 11*/ GIMT_Encode4(702), // Rule ID 5 //
     /* 631 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasMac_ForSize),
     /* 634 */   GIM_CheckSimplePredicate, GIMT_Encode2(GICXXPred_Simple_IsRule4Enabled),
     /* 637 */   // MIs[0] d
     /* 637 */   // No operand predicates
     /* 637 */   // MIs[0] c
     /* 637 */   // No operand predicates
     /* 637 */   // MIs[0] m
     /* 637 */   GIM_RecordInsnIgnoreCopies, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 641 */   GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(Ember::MUL),
     /* 645 */   // MIs[1] a
     /* 645 */   GIM_RecordRegType, /*MI*/1, /*Op*/1, /*TempTypeIdx*/uint8_t(-1),
     /* 649 */   // MIs[1] b
     /* 649 */   // No operand predicates
     /* 649 */   GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 651 */   GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/uint8_t(-1),
     /* 654 */   GIR_BuildConstant, /*TempRegID*/1, /*Val*/GIMT_Encode8(0),
     /* 664 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/uint8_t(-1),
     /* 667 */   // Combiner Rule #4: accumulate
     /* 667 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(TargetOpcode::G_SUB),
     /* 670 */   GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 675 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/1,
     /* 678 */   GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 682 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Ember::MAC),
     /* 686 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/0, // d
     /* 690 */   GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/0,
     /* 693 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/1, /*OpIdx*/2, // b
     /* 697 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // c
     /* 701 */   GIR_EraseRootFromParent_Done,
     /* 702 */ // Label 11: @702
     /* 702 */ GIM_Reject,
     /* 703 */ // Label 2: @703
     /* 703 */ GIM_Try, /*On fail goto*//*Label 12*/ GIMT_Encode4(714), // Rule ID 7 //
     /* 708 */   GIM_CheckSimplePredicate, GIMT_Encode2(GICXXPred_Simple_IsRule6Enabled),
     /* 711 */   // MIs[0] d
     /* 711 */   // No operand predicates
     /* 711 */   // MIs[0] x
     /* 711 */   // No operand predicates
     /* 711 */   // MIs[0] y
     /* 711 */   // No operand predicates
     /* 711 */   // Combiner Rule #6: by_hand
     /* 711 */   GIR_DoneWithCustomAction, /*Fn*/GIMT_Encode2(GICXXCustomAction_GICombiner0),
     /* 714 */ // Label 12: @714
     /* 714 */ GIM_Reject,
     /* 715 */ // Label 3: @715
     /* 715 */ GIM_Try, /*On fail goto*//*Label 13*/ GIMT_Encode4(726), // Rule ID 8 //
     /* 720 */   GIM_CheckSimplePredicate, GIMT_Encode2(GICXXPred_Simple_IsRule7Enabled),
     /* 723 */   // Combiner Rule #7: by_opcode; wip_match_opcode 'G_AND'
     /* 723 */   GIR_DoneWithCustomAction, /*Fn*/GIMT_Encode2(GICXXCustomAction_GICombiner1),
     /* 726 */ // Label 13: @726
     /* 726 */ GIM_Reject,
     /* 727 */ // Label 4: @727
     /* 727 */ GIM_Try, /*On fail goto*//*Label 14*/ GIMT_Encode4(738), // Rule ID 9 //
     /* 732 */   GIM_CheckSimplePredicate, GIMT_Encode2(GICXXPred_Simple_IsRule7Enabled),
     /* 735 */   // Combiner Rule #7: by_opcode; wip_match_opcode 'G_OR'
     /* 735 */   GIR_DoneWithCustomAction, /*Fn*/GIMT_Encode2(GICXXCustomAction_GICombiner1),
     /* 738 */ // Label 14: @738
     /* 738 */ GIM_Reject,
     /* 739 */ // Label 5: @739
     /* 739 */ GIM_Try, /*On fail goto*//*Label 15*/ GIMT_Encode4(765), // Rule ID 6 //
     /* 744 */   GIM_CheckSimplePredicate, GIMT_Encode2(GICXXPred_Simple_IsRule5Enabled),
     /* 747 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /* 750 */   GIM_CheckIntrinsicID, /*MI*/0, /*Op*/1, GIMT_Encode2(Intrinsic::ember_square),
     /* 755 */   // MIs[0] d
     /* 755 */   // No operand predicates
     /* 755 */   // MIs[0] x
     /* 755 */   // No operand predicates
     /* 755 */   // Combiner Rule #5: square
     /* 755 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(TargetOpcode::G_MUL),
     /* 758 */   GIR_RootToRootCopy, /*OpIdx*/0, // d
     /* 760 */   GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 762 */   GIR_RootToRootCopy, /*OpIdx*/2, // x
     /* 764 */   GIR_EraseRootFromParent_Done,
     /* 765 */ // Label 15: @765
     /* 765 */ GIM_Reject,
     /* 766 */ // Label 6: @766
     /* 766 */ GIM_Try, /*On fail goto*//*Label 16*/ GIMT_Encode4(839),
     /* 771 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 774 */   GIM_Try, /*On fail goto*//*Label 17*/ GIMT_Encode4(806), // Rule ID 2 //
     /* 779 */     GIM_CheckSimplePredicate, GIMT_Encode2(GICXXPred_Simple_IsRule2Enabled),
     /* 782 */     // MIs[0] w
     /* 782 */     GIM_RecordInsnIgnoreCopies, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 786 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SEXT),
     /* 790 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /* 794 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 796 */     // Combiner Rule #2: narrow_again @ [__narrow_again_match_0[0]]
     /* 796 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(TargetOpcode::COPY),
     /* 799 */     GIR_RootToRootCopy, /*OpIdx*/0, // d
     /* 801 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // x
     /* 805 */     GIR_EraseRootFromParent_Done,
     /* 806 */   // Label 17: @806
     /* 806 */   GIM_Try, /*On fail goto*//*Label 18*/ GIMT_Encode4(838), // Rule ID 3 //
     /* 811 */     GIM_CheckSimplePredicate, GIMT_Encode2(GICXXPred_Simple_IsRule2Enabled),
     /* 814 */     // MIs[0] w
     /* 814 */     GIM_RecordInsnIgnoreCopies, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 818 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ZEXT),
     /* 822 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /* 826 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 828 */     // Combiner Rule #2: narrow_again @ [__narrow_again_match_0[1]]
     /* 828 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(TargetOpcode::COPY),
     /* 831 */     GIR_RootToRootCopy, /*OpIdx*/0, // d
     /* 833 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // x
     /* 837 */     GIR_EraseRootFromParent_Done,
     /* 838 */   // Label 18: @838
     /* 838 */   GIM_Reject,
     /* 839 */ // Label 16: @839
     /* 839 */ GIM_Reject,
     /* 840 */ // Label 7: @840
     /* 840 */ GIM_Try, /*On fail goto*//*Label 19*/ GIMT_Encode4(886), // Rule ID 4 //
     /* 845 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasMul),
     /* 848 */   GIM_CheckSimplePredicate, GIMT_Encode2(GICXXPred_Simple_IsRule3Enabled),
     /* 851 */   // MIs[0] d
     /* 851 */   // No operand predicates
     /* 851 */   // MIs[0] m
     /* 851 */   GIM_RecordInsnIgnoreCopies, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 855 */   GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FMUL),
     /* 859 */   GIM_MIFlags, /*MI*/1, GIMT_Encode4(MachineInstr::FmContract),
     /* 865 */   // MIs[1] a
     /* 865 */   // No operand predicates
     /* 865 */   // MIs[1] b
     /* 865 */   // No operand predicates
     /* 865 */   // MIs[0] c
     /* 865 */   // No operand predicates
     /* 865 */   GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 867 */   // Combiner Rule #3: fuse
     /* 867 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(TargetOpcode::G_FMA),
     /* 870 */   GIR_RootToRootCopy, /*OpIdx*/0, // d
     /* 872 */   GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 876 */   GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // b
     /* 880 */   GIR_RootToRootCopy, /*OpIdx*/2, // c
     /* 882 */   GIR_CopyMIFlags, /*InsnID*/0, /*OldInsnID*/0,
     /* 885 */   GIR_EraseRootFromParent_Done,
     /* 886 */ // Label 19: @886
     /* 886 */ GIM_Reject,
     /* 887 */ // Label 8: @887
     /* 887 */ GIM_Try, /*On fail goto*//*Label 20*/ GIMT_Encode4(919), // Rule ID 1 //
     /* 892 */   GIM_CheckSimplePredicate, GIMT_Encode2(GICXXPred_Simple_IsRule1Enabled),
     /* 895 */   // MIs[0] d
     /* 895 */   // No operand predicates
     /* 895 */   // MIs[0] t
     /* 895 */   GIM_RecordInsnIgnoreCopies, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 899 */   GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_FNEG),
     /* 903 */   GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /* 907 */   GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 909 */   // Combiner Rule #1: negate_twice
     /* 909 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(TargetOpcode::COPY),
     /* 912 */   GIR_RootToRootCopy, /*OpIdx*/0, // d
     /* 914 */   GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // x
     /* 918 */   GIR_EraseRootFromParent_Done,
     /* 919 */ // Label 20: @919
     /* 919 */ GIM_Reject,
     /* 920 */ // Label 9: @920
     /* 920 */ GIM_Reject,
     /* 921 */ }; // Size: 921 bytes
  return MatchTable0;
}
#undef GIMT_Encode2
#undef GIMT_Encode4
#undef GIMT_Encode8

#endif // ifdef GET_GICOMBINER_IMPL

#ifdef GET_GICOMBINER_CONSTRUCTOR_INITS
AvailableModuleFeatures(computeAvailableModuleFeatures(&STI)),
AvailableFunctionFeatures()
#endif // ifdef GET_GICOMBINER_CONSTRUCTOR_INITS
#ifdef GET_GICOMBINER_CONSTRUCTOR_INITS
, State(0),
ExecInfo(TypeObjects, NumTypeObjects, FeatureBitsets, ComplexPredicateFns, CustomRenderers)
#endif // ifdef GET_GICOMBINER_CONSTRUCTOR_INITS

