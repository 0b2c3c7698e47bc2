/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Register Bank Source Fragments                                             *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_REGBANK_DECLARATIONS
#undef GET_REGBANK_DECLARATIONS
namespace llvm {
namespace Chip {
enum : unsigned {
  InvalidRegBankID = ~0u,
  ScalarID = 0,
  VectorID = 1,
  NumRegisterBanks,
};
} // end namespace Chip
} // end namespace llvm
#endif // GET_REGBANK_DECLARATIONS

#ifdef GET_TARGET_REGBANK_CLASS
#undef GET_TARGET_REGBANK_CLASS
private:
  static const RegisterBank *RegBanks[];
  static const unsigned Sizes[];

public:
  const RegisterBank &getRegBankFromRegClass(const TargetRegisterClass &RC, LLT Ty) const override;
protected:
  ChipGenRegisterBankInfo(unsigned HwMode = 0);

#endif // GET_TARGET_REGBANK_CLASS

#ifdef GET_TARGET_REGBANK_IMPL
#undef GET_TARGET_REGBANK_IMPL
namespace llvm {
namespace Chip {
const uint32_t ScalarCoverageData[] = {
    // 0-31
    (1u << (Chip::SReg64RegClassID - 0)) |
    (1u << (Chip::SourceRegClassID - 0)) |
    (1u << (Chip::SReg32RegClassID - 0)) |
    (1u << (Chip::SReg128RegClassID - 0)) |
    0,
};
const uint32_t VectorCoverageData[] = {
    // 0-31
    (1u << (Chip::VReg32RegClassID - 0)) |
    (1u << (Chip::VReg16RegClassID - 0)) |
    (1u << (Chip::LowRegClassID - 0)) |
    (1u << (Chip::VReg64RegClassID - 0)) |
    (1u << (Chip::SourceRegClassID - 0)) |
    (1u << (Chip::VReg64_with_sub0_in_LowRegClassID - 0)) |
    (1u << (Chip::VReg64_with_sub1_in_LowRegClassID - 0)) |
    (1u << (Chip::VReg128RegClassID - 0)) |
    (1u << (Chip::VGap64RegClassID - 0)) |
    (1u << (Chip::VReg128_with_sub0_in_LowRegClassID - 0)) |
    (1u << (Chip::VGap64_with_sub1_in_LowRegClassID - 0)) |
    (1u << (Chip::VReg128_with_sub1_in_LowRegClassID - 0)) |
    (1u << (Chip::VReg128_with_sub2_in_LowRegClassID - 0)) |
    (1u << (Chip::VReg128_with_sub3_in_LowRegClassID - 0)) |
    (1u << (Chip::VGap64_with_sub0_in_LowRegClassID - 0)) |
    (1u << (Chip::VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_LowRegClassID - 0)) |
    0,
};

constexpr RegisterBank Scalar(/* ID */ Chip::ScalarID, /* Name */ "scalar", /* CoveredRegClasses */ ScalarCoverageData, /* NumRegClasses */ 20);
constexpr RegisterBank Vector(/* ID */ Chip::VectorID, /* Name */ "vector", /* CoveredRegClasses */ VectorCoverageData, /* NumRegClasses */ 20);
} // end namespace Chip

const RegisterBank *ChipGenRegisterBankInfo::RegBanks[] = {
    &Chip::Scalar,
    &Chip::Vector,
};

const unsigned ChipGenRegisterBankInfo::Sizes[] = {
    // Mode = 0 (Default)
    128,
    128,
    // Mode = 1 (Wide)
    128,
    128,
};

ChipGenRegisterBankInfo::ChipGenRegisterBankInfo(unsigned HwMode)
    : RegisterBankInfo(RegBanks, Chip::NumRegisterBanks, Sizes, HwMode) {
  // Assert that RegBank indices match their ID's
#ifndef NDEBUG
  for (auto RB : enumerate(RegBanks))
    assert(RB.index() == RB.value()->getID() && "Index != ID");
#endif // NDEBUG
}
const RegisterBank &
ChipGenRegisterBankInfo::getRegBankFromRegClass(const TargetRegisterClass &RC, LLT) const {
  constexpr uint32_t InvalidRegBankID = uint32_t(Chip::InvalidRegBankID) & 3;
  static const uint32_t RegClass2RegBank[2] = {
    (uint32_t(Chip::VectorID) << 0) | // VReg16RegClassID
    (uint32_t(InvalidRegBankID) << 2) | // SourceRegClassID
    (uint32_t(Chip::ScalarID) << 4) | // SReg32RegClassID
    (uint32_t(Chip::VectorID) << 6) | // VReg32RegClassID
    (uint32_t(Chip::VectorID) << 8) | // LowRegClassID
    (uint32_t(InvalidRegBankID) << 10) |
    (uint32_t(Chip::VectorID) << 12) | // VGap64RegClassID
    (uint32_t(Chip::VectorID) << 14) | // VReg64RegClassID
    (uint32_t(Chip::ScalarID) << 16) | // SReg64RegClassID
    (uint32_t(Chip::VectorID) << 18) | // VGap64_with_sub0_in_LowRegClassID
    (uint32_t(Chip::VectorID) << 20) | // VGap64_with_sub1_in_LowRegClassID
    (uint32_t(Chip::VectorID) << 22) | // VReg64_with_sub0_in_LowRegClassID
    (uint32_t(Chip::VectorID) << 24) | // VReg64_with_sub1_in_LowRegClassID
    (uint32_t(Chip::VectorID) << 26) | // VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_LowRegClassID
    (uint32_t(Chip::VectorID) << 28) | // VReg128RegClassID
    (uint32_t(Chip::VectorID) << 30), // VReg128_with_sub0_in_LowRegClassID
    (uint32_t(Chip::VectorID) << 0) | // VReg128_with_sub1_in_LowRegClassID
    (uint32_t(Chip::ScalarID) << 2) | // SReg128RegClassID
    (uint32_t(Chip::VectorID) << 4) | // VReg128_with_sub2_in_LowRegClassID
    (uint32_t(Chip::VectorID) << 6) // VReg128_with_sub3_in_LowRegClassID
  };
  const unsigned RegClassID = RC.getID();
  if (LLVM_LIKELY(RegClassID < 20)) {
    unsigned RegBankID = (RegClass2RegBank[RegClassID / 16] >> ((RegClassID % 16) * 2)) & 3;
    if (RegBankID != InvalidRegBankID)
      return getRegBank(RegBankID);
  }
  llvm_unreachable(llvm::Twine("Target needs to handle register class ID 0x").concat(llvm::Twine::utohexstr(RegClassID)).str().c_str());
}
} // end namespace llvm
#endif // GET_TARGET_REGBANK_IMPL
