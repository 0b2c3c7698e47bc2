/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Target Register Enum Values                                                *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/


#ifdef GET_REGINFO_ENUM
#undef GET_REGINFO_ENUM

namespace llvm {

class MCRegisterClass;
extern const MCRegisterClass ChipMCRegisterClasses[];

namespace Chip {
enum : unsigned {
  NoRegister,
  CARRY = 1,
  FLAGS = 2,
  ZERO = 3,
  H0 = 4,
  H1 = 5,
  H2 = 6,
  H3 = 7,
  H4 = 8,
  H5 = 9,
  H6 = 10,
  H7 = 11,
  L0 = 12,
  L1 = 13,
  L2 = 14,
  L3 = 15,
  L4 = 16,
  L5 = 17,
  L6 = 18,
  L7 = 19,
  S0 = 20,
  S1 = 21,
  S2 = 22,
  S3 = 23,
  S4 = 24,
  S5 = 25,
  S6 = 26,
  S7 = 27,
  V0 = 28,
  V1 = 29,
  V2 = 30,
  V3 = 31,
  V4 = 32,
  V5 = 33,
  V6 = 34,
  V7 = 35,
  S0_S1 = 36,
  S2_S3 = 37,
  S4_S5 = 38,
  S6_S7 = 39,
  S0_S1_S2_S3 = 40,
  S4_S5_S6_S7 = 41,
  V0_V5 = 42,
  V1_V6 = 43,
  V2_V7 = 44,
  V3_V0 = 45,
  V4_V1 = 46,
  V5_V2 = 47,
  V6_V3 = 48,
  V7_V4 = 49,
  V0_V1 = 50,
  V1_V2 = 51,
  V2_V3 = 52,
  V3_V4 = 53,
  V4_V5 = 54,
  V5_V6 = 55,
  V6_V7 = 56,
  V0_V1_V2_V3 = 57,
  V1_V2_V3_V4 = 58,
  V2_V3_V4_V5 = 59,
  V3_V4_V5_V6 = 60,
  V4_V5_V6_V7 = 61,
  NUM_TARGET_REGS // 62
};
} // end namespace Chip

// Register classes

namespace Chip {
enum {
  VReg16RegClassID = 0,
  SourceRegClassID = 1,
  SReg32RegClassID = 2,
  VReg32RegClassID = 3,
  LowRegClassID = 4,
  MaskRegClassID = 5,
  VGap64RegClassID = 6,
  VReg64RegClassID = 7,
  SReg64RegClassID = 8,
  VGap64_with_sub0_in_LowRegClassID = 9,
  VGap64_with_sub1_in_LowRegClassID = 10,
  VReg64_with_sub0_in_LowRegClassID = 11,
  VReg64_with_sub1_in_LowRegClassID = 12,
  VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_LowRegClassID = 13,
  VReg128RegClassID = 14,
  VReg128_with_sub0_in_LowRegClassID = 15,
  VReg128_with_sub1_in_LowRegClassID = 16,
  SReg128RegClassID = 17,
  VReg128_with_sub2_in_LowRegClassID = 18,
  VReg128_with_sub3_in_LowRegClassID = 19,

};
} // end namespace Chip


// Register alternate name indices

namespace Chip {
enum {
  NoRegAltName,	// 0
  abi,	// 1
  NUM_TARGET_REG_ALT_NAMES = 2
};
} // end namespace Chip


// Subregister indices

namespace Chip {
enum : uint16_t {
  NoSubRegister,
  hi,	// 1
  lo,	// 2
  sub0,	// 3
  sub1,	// 4
  sub2,	// 5
  sub3,	// 6
  sub1_then_hi,	// 7
  sub1_then_lo,	// 8
  sub3_then_hi,	// 9
  sub3_then_lo,	// 10
  sub2_then_hi,	// 11
  sub2_then_lo,	// 12
  sub0_sub1,	// 13
  sub2_sub3,	// 14
  sub1_sub2,	// 15
  sub3_sub0,	// 16
  NUM_TARGET_SUBREGS
};
} // end namespace Chip

// Register pressure sets enum.
namespace Chip {
enum RegisterPressureSets {
  Mask = 0,
  VReg16 = 1,
  SReg32 = 2,
};
} // end namespace Chip

} // end namespace llvm

#endif // GET_REGINFO_ENUM

/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* MC Register Information                                                    *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/


#ifdef GET_REGINFO_MC_DESC
#undef GET_REGINFO_MC_DESC

namespace llvm {

extern const int16_t ChipRegDiffLists[] = {
  /* 0 */ -14, -16, -8, 21, -16, -8, 0,
  /* 7 */ -22, -16, -8, 25, -16, -8, 0,
  /* 14 */ -14, -16, -8, 29, -16, -8, 0,
  /* 21 */ -29, -16, -8, 25, -16, -8, 25, -16, -8, 25, -16, -8, 43, 2, -1, -6, 0,
  /* 38 */ -16, 1, 0,
  /* 41 */ -15, 1, 0,
  /* 44 */ -14, 1, 0,
  /* 47 */ -13, 1, 0,
  /* 50 */ 16, 14, 3, 4, 1, 4, 1, 1, 1, 0,
  /* 60 */ 24, 14, 3, 4, 1, 4, 1, 1, 1, 0,
  /* 70 */ 1, 1, 1, 5, 1, 1, 1, 0,
  /* 78 */ 16, 9, 5, 7, 1, 4, 1, 1, 0,
  /* 87 */ 24, 9, 5, 7, 1, 4, 1, 1, 0,
  /* 96 */ 16, 14, 3, 4, 1, 5, 1, 1, 0,
  /* 105 */ 24, 14, 3, 4, 1, 5, 1, 1, 0,
  /* 114 */ 16, 9, 5, 7, 1, 4, 1, 0,
  /* 122 */ 24, 9, 5, 7, 1, 4, 1, 0,
  /* 130 */ 5, 1, 0,
  /* 133 */ 16, 14, 3, 4, 1, 6, 1, 0,
  /* 141 */ 24, 14, 3, 4, 1, 6, 1, 0,
  /* 149 */ 1, 7, 1, 0,
  /* 153 */ -17, 1, 1, 1, 11, 1, 0,
  /* 160 */ -20, 1, 1, 1, 13, 1, 0,
  /* 167 */ 12, 2, 0,
  /* 170 */ 13, 2, 0,
  /* 173 */ 3, 5, 3, 0,
  /* 177 */ 13, 3, 0,
  /* 180 */ 14, 3, 0,
  /* 183 */ 15, 3, 0,
  /* 186 */ 15, 4, 0,
  /* 189 */ 16, 4, 0,
  /* 192 */ 5, 3, 5, 0,
  /* 196 */ 16, 9, 5, 7, 5, 0,
  /* 202 */ 24, 9, 5, 7, 5, 0,
  /* 208 */ 16, 14, 3, 5, 7, 0,
  /* 214 */ 24, 14, 3, 5, 7, 0,
  /* 220 */ 8, 0,
  /* 222 */ 12, 0,
};

extern const LaneBitmask ChipLaneMaskLists[] = {
  /* 0 */ LaneBitmask(0x0000000000000001), LaneBitmask(0x0000000000000002), 
  /* 2 */ LaneBitmask(0x0000000000000004), LaneBitmask(0x0000000000000001), LaneBitmask(0x0000000000000008), LaneBitmask(0x0000000000000002), 
  /* 6 */ LaneBitmask(0x0000000000000001), LaneBitmask(0x0000000000000004), LaneBitmask(0x0000000000000002), LaneBitmask(0x0000000000000008), 
  /* 10 */ LaneBitmask(0x0000000000000003), LaneBitmask(0x000000000000000C), 
  /* 12 */ LaneBitmask(0x0000000000000001), LaneBitmask(0x0000000000000004), LaneBitmask(0x0000000000000040), LaneBitmask(0x0000000000000010), LaneBitmask(0x0000000000000002), LaneBitmask(0x0000000000000008), LaneBitmask(0x0000000000000080), LaneBitmask(0x0000000000000020), 
  /* 20 */ LaneBitmask(0x0000000000000003), LaneBitmask(0x000000000000000C), LaneBitmask(0x00000000000000C0), LaneBitmask(0x0000000000000030), 
  /* 24 */ LaneBitmask(0xFFFFFFFFFFFFFFFF), LaneBitmask(0xFFFFFFFFFFFFFFFF), 
};

extern const uint16_t ChipSubRegIdxLists[] = {
  /* 0 */ 2, 1, 
  /* 2 */ 3, 4, 
  /* 4 */ 3, 2, 1, 4, 8, 7, 
  /* 10 */ 3, 4, 5, 6, 13, 14, 
  /* 16 */ 3, 2, 1, 4, 8, 7, 5, 12, 11, 6, 10, 9, 13, 14, 15, 16, 
};


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char ChipRegStrings[] = {
  /* 0 */ "H0\000"
  /* 3 */ "L0\000"
  /* 6 */ "S0\000"
  /* 9 */ "V3_V0\000"
  /* 15 */ "H1\000"
  /* 18 */ "L1\000"
  /* 21 */ "S0_S1\000"
  /* 27 */ "V0_V1\000"
  /* 33 */ "V4_V1\000"
  /* 39 */ "H2\000"
  /* 42 */ "L2\000"
  /* 45 */ "S2\000"
  /* 48 */ "V1_V2\000"
  /* 54 */ "V5_V2\000"
  /* 60 */ "H3\000"
  /* 63 */ "L3\000"
  /* 66 */ "S0_S1_S2_S3\000"
  /* 78 */ "V0_V1_V2_V3\000"
  /* 90 */ "V6_V3\000"
  /* 96 */ "H4\000"
  /* 99 */ "L4\000"
  /* 102 */ "S4\000"
  /* 105 */ "V1_V2_V3_V4\000"
  /* 117 */ "V7_V4\000"
  /* 123 */ "H5\000"
  /* 126 */ "L5\000"
  /* 129 */ "S4_S5\000"
  /* 135 */ "V0_V5\000"
  /* 141 */ "V2_V3_V4_V5\000"
  /* 153 */ "H6\000"
  /* 156 */ "L6\000"
  /* 159 */ "S6\000"
  /* 162 */ "V1_V6\000"
  /* 168 */ "V3_V4_V5_V6\000"
  /* 180 */ "H7\000"
  /* 183 */ "L7\000"
  /* 186 */ "S4_S5_S6_S7\000"
  /* 198 */ "V2_V7\000"
  /* 204 */ "V4_V5_V6_V7\000"
  /* 216 */ "ZERO\000"
  /* 221 */ "FLAGS\000"
  /* 227 */ "CARRY\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const MCRegisterDesc ChipRegDesc[] = { // Descriptors
  { 2, 0, 0, 0, 0, 0, 0, 0 },
  { 227, 6, 6, 2, 159744, 24, 0, 0 },
  { 221, 6, 6, 2, 159745, 24, 0, 0 },
  { 216, 6, 6, 2, 24579, 25, 1, 0 },
  { 0, 6, 214, 2, 24580, 25, 0, 1 },
  { 15, 6, 141, 2, 24581, 25, 0, 1 },
  { 39, 6, 105, 2, 24582, 25, 0, 1 },
  { 60, 6, 60, 2, 24583, 25, 0, 1 },
  { 96, 6, 60, 2, 24584, 25, 0, 1 },
  { 123, 6, 87, 2, 24585, 25, 0, 1 },
  { 153, 6, 122, 2, 24586, 25, 0, 1 },
  { 180, 6, 202, 2, 24587, 25, 0, 1 },
  { 3, 6, 208, 2, 24588, 25, 0, 0 },
  { 18, 6, 133, 2, 24589, 25, 0, 0 },
  { 42, 6, 96, 2, 24590, 25, 0, 0 },
  { 63, 6, 50, 2, 24591, 25, 0, 0 },
  { 99, 6, 50, 2, 24592, 25, 0, 0 },
  { 126, 6, 78, 2, 24593, 25, 0, 0 },
  { 156, 6, 114, 2, 24594, 25, 0, 0 },
  { 183, 6, 196, 2, 24595, 25, 0, 0 },
  { 6, 6, 189, 2, 24596, 25, 0, 0 },
  { 24, 6, 186, 2, 24597, 25, 0, 0 },
  { 45, 6, 183, 2, 24598, 25, 0, 0 },
  { 75, 6, 180, 2, 24599, 25, 0, 0 },
  { 102, 6, 180, 2, 24600, 25, 0, 0 },
  { 132, 6, 177, 2, 24601, 25, 0, 0 },
  { 159, 6, 170, 2, 24602, 25, 0, 0 },
  { 195, 6, 167, 2, 24603, 25, 0, 0 },
  { 12, 4, 209, 0, 901124, 0, 0, 0 },
  { 30, 4, 134, 0, 901125, 0, 0, 0 },
  { 51, 4, 97, 0, 901126, 0, 0, 0 },
  { 87, 4, 51, 0, 901127, 0, 0, 0 },
  { 114, 4, 51, 0, 901128, 0, 0, 0 },
  { 138, 4, 79, 0, 901129, 0, 0, 0 },
  { 165, 4, 115, 0, 901130, 0, 0, 0 },
  { 201, 4, 197, 0, 901131, 0, 0, 0 },
  { 21, 38, 187, 2, 159764, 10, 0, 0 },
  { 72, 41, 175, 2, 159766, 10, 0, 0 },
  { 129, 44, 175, 2, 159768, 10, 0, 0 },
  { 192, 47, 168, 2, 159770, 10, 0, 0 },
  { 66, 160, 6, 10, 229396, 20, 0, 0 },
  { 186, 153, 6, 10, 229400, 20, 0, 0 },
  { 135, 14, 6, 4, 786436, 6, 0, 0 },
  { 162, 14, 6, 4, 786437, 6, 0, 0 },
  { 198, 14, 6, 4, 786438, 6, 0, 0 },
  { 9, 0, 222, 4, 708612, 2, 0, 0 },
  { 33, 0, 222, 4, 708613, 2, 0, 0 },
  { 54, 0, 222, 4, 708614, 2, 0, 0 },
  { 90, 0, 222, 4, 708615, 2, 0, 0 },
  { 117, 0, 222, 4, 708616, 2, 0, 0 },
  { 27, 7, 212, 4, 610308, 6, 0, 0 },
  { 48, 7, 138, 4, 610309, 6, 0, 0 },
  { 84, 7, 101, 4, 610310, 6, 0, 0 },
  { 111, 7, 101, 4, 610311, 6, 0, 0 },
  { 147, 7, 101, 4, 610312, 6, 0, 0 },
  { 174, 7, 130, 4, 610313, 6, 0, 0 },
  { 210, 7, 194, 4, 610314, 6, 0, 0 },
  { 78, 21, 6, 16, 286724, 12, 0, 0 },
  { 105, 21, 6, 16, 286725, 12, 0, 0 },
  { 141, 21, 6, 16, 286726, 12, 0, 0 },
  { 168, 21, 6, 16, 286727, 12, 0, 0 },
  { 204, 21, 6, 16, 286728, 12, 0, 0 },
};

extern const MCPhysReg ChipRegUnitRoots[][2] = {
  { Chip::CARRY },
  { Chip::CARRY, Chip::FLAGS },
  { Chip::FLAGS },
  { Chip::ZERO },
  { Chip::H0 },
  { Chip::H1 },
  { Chip::H2 },
  { Chip::H3 },
  { Chip::H4 },
  { Chip::H5 },
  { Chip::H6 },
  { Chip::H7 },
  { Chip::L0 },
  { Chip::L1 },
  { Chip::L2 },
  { Chip::L3 },
  { Chip::L4 },
  { Chip::L5 },
  { Chip::L6 },
  { Chip::L7 },
  { Chip::S0 },
  { Chip::S1 },
  { Chip::S2 },
  { Chip::S3 },
  { Chip::S4 },
  { Chip::S5 },
  { Chip::S6 },
  { Chip::S7 },
};

namespace {     // Register classes...
  // VReg16 Register Class...
  const MCPhysReg VReg16[] = {
    Chip::L0, Chip::L1, Chip::L2, Chip::L3, Chip::L4, Chip::L5, Chip::L6, Chip::L7, 
  };

  // VReg16 Bit set.
  const uint8_t VReg16Bits[] = {
    0x00, 0xf0, 0x0f, 
  };

  // Source Register Class...
  const MCPhysReg Source[] = {
    Chip::V0, Chip::V1, Chip::V2, Chip::V3, Chip::V4, Chip::V5, Chip::V6, Chip::V7, Chip::S2, Chip::S3, Chip::S4, Chip::S5, Chip::S6, Chip::S7, Chip::S0, Chip::S1, Chip::ZERO, 
  };

  // Source Bit set.
  const uint8_t SourceBits[] = {
    0x08, 0x00, 0xf0, 0xff, 0x0f, 
  };

  // SReg32 Register Class...
  const MCPhysReg SReg32[] = {
    Chip::S2, Chip::S3, Chip::S4, Chip::S5, Chip::S6, Chip::S7, Chip::S0, Chip::S1, 
  };

  // SReg32 Bit set.
  const uint8_t SReg32Bits[] = {
    0x00, 0x00, 0xf0, 0x0f, 
  };

  // VReg32 Register Class...
  const MCPhysReg VReg32[] = {
    Chip::V0, Chip::V1, Chip::V2, Chip::V3, Chip::V4, Chip::V5, Chip::V6, Chip::V7, 
  };

  // VReg32 Bit set.
  const uint8_t VReg32Bits[] = {
    0x00, 0x00, 0x00, 0xf0, 0x0f, 
  };

  // Low Register Class...
  const MCPhysReg Low[] = {
    Chip::V0, Chip::V1, Chip::V2, Chip::V3, 
  };

  // Low Bit set.
  const uint8_t LowBits[] = {
    0x00, 0x00, 0x00, 0xf0, 
  };

  // Mask Register Class...
  const MCPhysReg Mask[] = {
    Chip::FLAGS, 
  };

  // Mask Bit set.
  const uint8_t MaskBits[] = {
    0x04, 
  };

  // VGap64 Register Class...
  const MCPhysReg VGap64[] = {
    Chip::V0_V5, Chip::V1_V6, Chip::V2_V7, Chip::V3_V0, Chip::V4_V1, Chip::V5_V2, Chip::V6_V3, Chip::V7_V4, 
  };

  // VGap64 Bit set.
  const uint8_t VGap64Bits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0xfc, 0x03, 
  };

  // VReg64 Register Class...
  const MCPhysReg VReg64[] = {
    Chip::V0_V1, Chip::V1_V2, Chip::V2_V3, Chip::V3_V4, Chip::V4_V5, Chip::V5_V6, Chip::V6_V7, 
  };

  // VReg64 Bit set.
  const uint8_t VReg64Bits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xfc, 0x01, 
  };

  // SReg64 Register Class...
  const MCPhysReg SReg64[] = {
    Chip::S0_S1, Chip::S2_S3, Chip::S4_S5, Chip::S6_S7, 
  };

  // SReg64 Bit set.
  const uint8_t SReg64Bits[] = {
    0x00, 0x00, 0x00, 0x00, 0xf0, 
  };

  // VGap64_with_sub0_in_Low Register Class...
  const MCPhysReg VGap64_with_sub0_in_Low[] = {
    Chip::V0_V5, Chip::V1_V6, Chip::V2_V7, Chip::V3_V0, 
  };

  // VGap64_with_sub0_in_Low Bit set.
  const uint8_t VGap64_with_sub0_in_LowBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x3c, 
  };

  // VGap64_with_sub1_in_Low Register Class...
  const MCPhysReg VGap64_with_sub1_in_Low[] = {
    Chip::V3_V0, Chip::V4_V1, Chip::V5_V2, Chip::V6_V3, 
  };

  // VGap64_with_sub1_in_Low Bit set.
  const uint8_t VGap64_with_sub1_in_LowBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0xe0, 0x01, 
  };

  // VReg64_with_sub0_in_Low Register Class...
  const MCPhysReg VReg64_with_sub0_in_Low[] = {
    Chip::V0_V1, Chip::V1_V2, Chip::V2_V3, Chip::V3_V4, 
  };

  // VReg64_with_sub0_in_Low Bit set.
  const uint8_t VReg64_with_sub0_in_LowBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x3c, 
  };

  // VReg64_with_sub1_in_Low Register Class...
  const MCPhysReg VReg64_with_sub1_in_Low[] = {
    Chip::V0_V1, Chip::V1_V2, Chip::V2_V3, 
  };

  // VReg64_with_sub1_in_Low Bit set.
  const uint8_t VReg64_with_sub1_in_LowBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x1c, 
  };

  // VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_Low Register Class...
  const MCPhysReg VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_Low[] = {
    Chip::V3_V0, 
  };

  // VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_Low Bit set.
  const uint8_t VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_LowBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x20, 
  };

  // VReg128 Register Class...
  const MCPhysReg VReg128[] = {
    Chip::V0_V1_V2_V3, Chip::V1_V2_V3_V4, Chip::V2_V3_V4_V5, Chip::V3_V4_V5_V6, Chip::V4_V5_V6_V7, 
  };

  // VReg128 Bit set.
  const uint8_t VReg128Bits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x3e, 
  };

  // VReg128_with_sub0_in_Low Register Class...
  const MCPhysReg VReg128_with_sub0_in_Low[] = {
    Chip::V0_V1_V2_V3, Chip::V1_V2_V3_V4, Chip::V2_V3_V4_V5, Chip::V3_V4_V5_V6, 
  };

  // VReg128_with_sub0_in_Low Bit set.
  const uint8_t VReg128_with_sub0_in_LowBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x1e, 
  };

  // VReg128_with_sub1_in_Low Register Class...
  const MCPhysReg VReg128_with_sub1_in_Low[] = {
    Chip::V0_V1_V2_V3, Chip::V1_V2_V3_V4, Chip::V2_V3_V4_V5, 
  };

  // VReg128_with_sub1_in_Low Bit set.
  const uint8_t VReg128_with_sub1_in_LowBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x0e, 
  };

  // SReg128 Register Class...
  const MCPhysReg SReg128[] = {
    Chip::S0_S1_S2_S3, Chip::S4_S5_S6_S7, 
  };

  // SReg128 Bit set.
  const uint8_t SReg128Bits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x03, 
  };

  // VReg128_with_sub2_in_Low Register Class...
  const MCPhysReg VReg128_with_sub2_in_Low[] = {
    Chip::V0_V1_V2_V3, Chip::V1_V2_V3_V4, 
  };

  // VReg128_with_sub2_in_Low Bit set.
  const uint8_t VReg128_with_sub2_in_LowBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x06, 
  };

  // VReg128_with_sub3_in_Low Register Class...
  const MCPhysReg VReg128_with_sub3_in_Low[] = {
    Chip::V0_V1_V2_V3, 
  };

  // VReg128_with_sub3_in_Low Bit set.
  const uint8_t VReg128_with_sub3_in_LowBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x02, 
  };

} // end anonymous namespace


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char ChipRegClassStrings[] = {
  /* 0 */ "SReg32\000"
  /* 7 */ "VReg32\000"
  /* 14 */ "SReg64\000"
  /* 21 */ "VReg64\000"
  /* 28 */ "VGap64\000"
  /* 35 */ "VReg16\000"
  /* 42 */ "SReg128\000"
  /* 50 */ "VReg128\000"
  /* 58 */ "Source\000"
  /* 65 */ "Mask\000"
  /* 70 */ "VReg64_with_sub0_in_Low\000"
  /* 94 */ "VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_Low\000"
  /* 146 */ "VReg128_with_sub0_in_Low\000"
  /* 171 */ "VReg64_with_sub1_in_Low\000"
  /* 195 */ "VGap64_with_sub1_in_Low\000"
  /* 219 */ "VReg128_with_sub1_in_Low\000"
  /* 244 */ "VReg128_with_sub2_in_Low\000"
  /* 269 */ "VReg128_with_sub3_in_Low\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const MCRegisterClass ChipMCRegisterClasses[] = {
  { VReg16, VReg16Bits, 35, 8, sizeof(VReg16Bits), Chip::VReg16RegClassID, 16, 1, true, false },
  { Source, SourceBits, 58, 17, sizeof(SourceBits), Chip::SourceRegClassID, 32, 1, false, false },
  { SReg32, SReg32Bits, 0, 8, sizeof(SReg32Bits), Chip::SReg32RegClassID, 32, 1, true, false },
  { VReg32, VReg32Bits, 7, 8, sizeof(VReg32Bits), Chip::VReg32RegClassID, 32, 1, true, true },
  { Low, LowBits, 90, 4, sizeof(LowBits), Chip::LowRegClassID, 32, 1, true, false },
  { Mask, MaskBits, 65, 1, sizeof(MaskBits), Chip::MaskRegClassID, 0, -1, true, false },
  { VGap64, VGap64Bits, 28, 8, sizeof(VGap64Bits), Chip::VGap64RegClassID, 64, 1, true, false },
  { VReg64, VReg64Bits, 21, 7, sizeof(VReg64Bits), Chip::VReg64RegClassID, 64, 1, true, false },
  { SReg64, SReg64Bits, 14, 4, sizeof(SReg64Bits), Chip::SReg64RegClassID, 64, 1, true, false },
  { VGap64_with_sub0_in_Low, VGap64_with_sub0_in_LowBits, 122, 4, sizeof(VGap64_with_sub0_in_LowBits), Chip::VGap64_with_sub0_in_LowRegClassID, 64, 1, true, false },
  { VGap64_with_sub1_in_Low, VGap64_with_sub1_in_LowBits, 195, 4, sizeof(VGap64_with_sub1_in_LowBits), Chip::VGap64_with_sub1_in_LowRegClassID, 64, 1, true, false },
  { VReg64_with_sub0_in_Low, VReg64_with_sub0_in_LowBits, 70, 4, sizeof(VReg64_with_sub0_in_LowBits), Chip::VReg64_with_sub0_in_LowRegClassID, 64, 1, true, false },
  { VReg64_with_sub1_in_Low, VReg64_with_sub1_in_LowBits, 171, 3, sizeof(VReg64_with_sub1_in_LowBits), Chip::VReg64_with_sub1_in_LowRegClassID, 64, 1, true, false },
  { VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_Low, VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_LowBits, 94, 1, sizeof(VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_LowBits), Chip::VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_LowRegClassID, 64, 1, true, false },
  { VReg128, VReg128Bits, 50, 5, sizeof(VReg128Bits), Chip::VReg128RegClassID, 128, 1, true, false },
  { VReg128_with_sub0_in_Low, VReg128_with_sub0_in_LowBits, 146, 4, sizeof(VReg128_with_sub0_in_LowBits), Chip::VReg128_with_sub0_in_LowRegClassID, 128, 1, true, false },
  { VReg128_with_sub1_in_Low, VReg128_with_sub1_in_LowBits, 219, 3, sizeof(VReg128_with_sub1_in_LowBits), Chip::VReg128_with_sub1_in_LowRegClassID, 128, 1, true, false },
  { SReg128, SReg128Bits, 42, 2, sizeof(SReg128Bits), Chip::SReg128RegClassID, 128, 1, true, false },
  { VReg128_with_sub2_in_Low, VReg128_with_sub2_in_LowBits, 244, 2, sizeof(VReg128_with_sub2_in_LowBits), Chip::VReg128_with_sub2_in_LowRegClassID, 128, 1, true, false },
  { VReg128_with_sub3_in_Low, VReg128_with_sub3_in_LowBits, 269, 1, sizeof(VReg128_with_sub3_in_LowBits), Chip::VReg128_with_sub3_in_LowRegClassID, 128, 1, true, false },
};

// Chip Dwarf<->LLVM register mappings.
extern const MCRegisterInfo::DwarfLLVMRegPair ChipDwarfFlavour0Dwarf2L[] = {
  { 100U, Chip::V0 },
  { 101U, Chip::V1 },
  { 102U, Chip::V2 },
  { 103U, Chip::V3 },
  { 104U, Chip::V4 },
  { 105U, Chip::V5 },
  { 106U, Chip::V6 },
  { 107U, Chip::V7 },
};
extern const unsigned ChipDwarfFlavour0Dwarf2LSize = std::size(ChipDwarfFlavour0Dwarf2L);

extern const MCRegisterInfo::DwarfLLVMRegPair ChipDwarfFlavour1Dwarf2L[] = {
  { 0U, Chip::V0 },
  { 1U, Chip::V1 },
  { 2U, Chip::V2 },
  { 3U, Chip::V3 },
  { 4U, Chip::V4 },
  { 5U, Chip::V5 },
  { 6U, Chip::V6 },
  { 7U, Chip::V7 },
};
extern const unsigned ChipDwarfFlavour1Dwarf2LSize = std::size(ChipDwarfFlavour1Dwarf2L);

extern const MCRegisterInfo::DwarfLLVMRegPair ChipEHFlavour0Dwarf2L[] = {
  { 100U, Chip::V0 },
  { 101U, Chip::V1 },
  { 102U, Chip::V2 },
  { 103U, Chip::V3 },
  { 104U, Chip::V4 },
  { 105U, Chip::V5 },
  { 106U, Chip::V6 },
  { 107U, Chip::V7 },
};
extern const unsigned ChipEHFlavour0Dwarf2LSize = std::size(ChipEHFlavour0Dwarf2L);

extern const MCRegisterInfo::DwarfLLVMRegPair ChipEHFlavour1Dwarf2L[] = {
  { 0U, Chip::V0 },
  { 1U, Chip::V1 },
  { 2U, Chip::V2 },
  { 3U, Chip::V3 },
  { 4U, Chip::V4 },
  { 5U, Chip::V5 },
  { 6U, Chip::V6 },
  { 7U, Chip::V7 },
};
extern const unsigned ChipEHFlavour1Dwarf2LSize = std::size(ChipEHFlavour1Dwarf2L);

extern const MCRegisterInfo::DwarfLLVMRegPair ChipDwarfFlavour0L2Dwarf[] = {
  { Chip::FLAGS, 100U },
  { Chip::V0, 100U },
  { Chip::V1, 101U },
  { Chip::V2, 102U },
  { Chip::V3, 103U },
  { Chip::V4, 104U },
  { Chip::V5, 105U },
  { Chip::V6, 106U },
  { Chip::V7, 107U },
};
extern const unsigned ChipDwarfFlavour0L2DwarfSize = std::size(ChipDwarfFlavour0L2Dwarf);

extern const MCRegisterInfo::DwarfLLVMRegPair ChipDwarfFlavour1L2Dwarf[] = {
  { Chip::FLAGS, 0U },
  { Chip::V0, 0U },
  { Chip::V1, 1U },
  { Chip::V2, 2U },
  { Chip::V3, 3U },
  { Chip::V4, 4U },
  { Chip::V5, 5U },
  { Chip::V6, 6U },
  { Chip::V7, 7U },
};
extern const unsigned ChipDwarfFlavour1L2DwarfSize = std::size(ChipDwarfFlavour1L2Dwarf);

extern const MCRegisterInfo::DwarfLLVMRegPair ChipEHFlavour0L2Dwarf[] = {
  { Chip::FLAGS, 100U },
  { Chip::V0, 100U },
  { Chip::V1, 101U },
  { Chip::V2, 102U },
  { Chip::V3, 103U },
  { Chip::V4, 104U },
  { Chip::V5, 105U },
  { Chip::V6, 106U },
  { Chip::V7, 107U },
};
extern const unsigned ChipEHFlavour0L2DwarfSize = std::size(ChipEHFlavour0L2Dwarf);

extern const MCRegisterInfo::DwarfLLVMRegPair ChipEHFlavour1L2Dwarf[] = {
  { Chip::FLAGS, 0U },
  { Chip::V0, 0U },
  { Chip::V1, 1U },
  { Chip::V2, 2U },
  { Chip::V3, 3U },
  { Chip::V4, 4U },
  { Chip::V5, 5U },
  { Chip::V6, 6U },
  { Chip::V7, 7U },
};
extern const unsigned ChipEHFlavour1L2DwarfSize = std::size(ChipEHFlavour1L2Dwarf);

extern const uint16_t ChipRegEncodingTable[] = {
  0,
  0,
  0,
  128,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  1,
  2,
  3,
  4,
  5,
  6,
  7,
  0,
  1,
  2,
  3,
  4,
  5,
  6,
  7,
  256,
  257,
  258,
  259,
  260,
  261,
  262,
  263,
  0,
  2,
  4,
  6,
  0,
  4,
  256,
  257,
  258,
  259,
  260,
  261,
  262,
  263,
  256,
  257,
  258,
  259,
  260,
  261,
  262,
  256,
  257,
  258,
  259,
  260,
};
static inline void InitChipMCRegisterInfo(MCRegisterInfo *RI, unsigned RA, unsigned DwarfFlavour = 0, unsigned EHFlavour = 0, unsigned PC = 0) {
  RI->InitMCRegisterInfo(ChipRegDesc, 62, RA, PC, ChipMCRegisterClasses, 20, ChipRegUnitRoots, 28, ChipRegDiffLists, ChipLaneMaskLists, ChipRegStrings, ChipRegClassStrings, ChipSubRegIdxLists, 17,
ChipRegEncodingTable);

  switch (DwarfFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    RI->mapDwarfRegsToLLVMRegs(ChipDwarfFlavour0Dwarf2L, ChipDwarfFlavour0Dwarf2LSize, false);
    break;
  case 1:
    RI->mapDwarfRegsToLLVMRegs(ChipDwarfFlavour1Dwarf2L, ChipDwarfFlavour1Dwarf2LSize, false);
    break;
  }
  switch (EHFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    RI->mapDwarfRegsToLLVMRegs(ChipEHFlavour0Dwarf2L, ChipEHFlavour0Dwarf2LSize, true);
    break;
  case 1:
    RI->mapDwarfRegsToLLVMRegs(ChipEHFlavour1Dwarf2L, ChipEHFlavour1Dwarf2LSize, true);
    break;
  }
  switch (DwarfFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    RI->mapLLVMRegsToDwarfRegs(ChipDwarfFlavour0L2Dwarf, ChipDwarfFlavour0L2DwarfSize, false);
    break;
  case 1:
    RI->mapLLVMRegsToDwarfRegs(ChipDwarfFlavour1L2Dwarf, ChipDwarfFlavour1L2DwarfSize, false);
    break;
  }
  switch (EHFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    RI->mapLLVMRegsToDwarfRegs(ChipEHFlavour0L2Dwarf, ChipEHFlavour0L2DwarfSize, true);
    break;
  case 1:
    RI->mapLLVMRegsToDwarfRegs(ChipEHFlavour1L2Dwarf, ChipEHFlavour1L2DwarfSize, true);
    break;
  }
}

} // end namespace llvm

#endif // GET_REGINFO_MC_DESC

/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Register Information Header Fragment                                       *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/


#ifdef GET_REGINFO_HEADER
#undef GET_REGINFO_HEADER

#include "llvm/CodeGen/TargetRegisterInfo.h"

namespace llvm {

class ChipFrameLowering;

struct ChipGenRegisterInfo : public TargetRegisterInfo {
  explicit ChipGenRegisterInfo(unsigned RA, unsigned D = 0, unsigned E = 0,
      unsigned PC = 0, unsigned HwMode = 0);
  unsigned composeSubRegIndicesImpl(unsigned, unsigned) const override;
  unsigned reverseComposeSubRegIndicesImpl(unsigned, unsigned) const override;
  LaneBitmask composeSubRegIndexLaneMaskImpl(unsigned, LaneBitmask) const override;
  LaneBitmask reverseComposeSubRegIndexLaneMaskImpl(unsigned, LaneBitmask) const override;
  const TargetRegisterClass *getSubClassWithSubReg(const TargetRegisterClass *, unsigned) const override;
  const TargetRegisterClass *getSubRegisterClass(const TargetRegisterClass *, unsigned) const override;
  const RegClassWeight &getRegClassWeight(const TargetRegisterClass *RC) const override;
  unsigned getRegUnitWeight(unsigned RegUnit) const override;
  unsigned getNumRegPressureSets() const override;
  const char *getRegPressureSetName(unsigned Idx) const override;
  unsigned getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx) const override;
  const int *getRegClassPressureSets(const TargetRegisterClass *RC) const override;
  const int *getRegUnitPressureSets(unsigned RegUnit) const override;
  ArrayRef<const char *> getRegMaskNames() const override;
  ArrayRef<const uint32_t *> getRegMasks() const override;
  bool isGeneralPurposeRegister(const MachineFunction &, MCRegister) const override;
  bool isGeneralPurposeRegisterClass(const TargetRegisterClass *RC) const override;
  bool isFixedRegister(const MachineFunction &, MCRegister) const override;
  bool isArgumentRegister(const MachineFunction &, MCRegister) const override;
  bool isConstantPhysReg(MCRegister PhysReg) const override final;
  /// Devirtualized TargetFrameLowering.
  static const ChipFrameLowering *getFrameLowering(
      const MachineFunction &MF);
  const TargetRegisterClass *getPhysRegBaseClass(MCRegister Reg) const override;
};

namespace Chip { // Register classes
  extern const TargetRegisterClass VReg16RegClass;
  extern const TargetRegisterClass SourceRegClass;
  extern const TargetRegisterClass SReg32RegClass;
  extern const TargetRegisterClass VReg32RegClass;
  extern const TargetRegisterClass LowRegClass;
  extern const TargetRegisterClass MaskRegClass;
  extern const TargetRegisterClass VGap64RegClass;
  extern const TargetRegisterClass VReg64RegClass;
  extern const TargetRegisterClass SReg64RegClass;
  extern const TargetRegisterClass VGap64_with_sub0_in_LowRegClass;
  extern const TargetRegisterClass VGap64_with_sub1_in_LowRegClass;
  extern const TargetRegisterClass VReg64_with_sub0_in_LowRegClass;
  extern const TargetRegisterClass VReg64_with_sub1_in_LowRegClass;
  extern const TargetRegisterClass VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_LowRegClass;
  extern const TargetRegisterClass VReg128RegClass;
  extern const TargetRegisterClass VReg128_with_sub0_in_LowRegClass;
  extern const TargetRegisterClass VReg128_with_sub1_in_LowRegClass;
  extern const TargetRegisterClass SReg128RegClass;
  extern const TargetRegisterClass VReg128_with_sub2_in_LowRegClass;
  extern const TargetRegisterClass VReg128_with_sub3_in_LowRegClass;
} // end namespace Chip

} // end namespace llvm

#endif // GET_REGINFO_HEADER

/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Target Register and Register Classes Information                           *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/


#ifdef GET_REGINFO_TARGET_DESC
#undef GET_REGINFO_TARGET_DESC

namespace llvm {

extern const MCRegisterClass ChipMCRegisterClasses[];

static const MVT::SimpleValueType VTLists[] = {
  /* 0 */ MVT::i16, MVT::Other,
  /* 2 */ MVT::i32, MVT::Other,
  /* 4 */ MVT::i64, MVT::Other,
  /* 6 */ MVT::i32, MVT::f32, MVT::Other,
  /* 9 */ MVT::v4i32, MVT::Other,
};

static const char *SubRegIndexNameTable[] = { "hi", "lo", "sub0", "sub1", "sub2", "sub3", "sub1_then_hi", "sub1_then_lo", "sub3_then_hi", "sub3_then_lo", "sub2_then_hi", "sub2_then_lo", "sub0_sub1", "sub2_sub3", "sub1_sub2", "sub3_sub0", "" };

static const TargetRegisterInfo::SubRegCoveredBits SubRegIdxRangeTable[] = {
  { 65535, 65535 },
  { 16, 16 },	// hi
  { 0, 16 },	// lo
  { 0, 32 },	// sub0
  { 32, 32 },	// sub1
  { 64, 32 },	// sub2
  { 96, 32 },	// sub3
  { 48, 16 },	// sub1_then_hi
  { 32, 16 },	// sub1_then_lo
  { 112, 16 },	// sub3_then_hi
  { 96, 16 },	// sub3_then_lo
  { 80, 16 },	// sub2_then_hi
  { 64, 16 },	// sub2_then_lo
  { 0, 64 },	// sub0_sub1
  { 64, 64 },	// sub2_sub3
  { 32, 64 },	// sub1_sub2
  { 65535, 64 },	// sub3_sub0
  { 65535, 65535 },
  { 16, 16 },	// hi
  { 0, 16 },	// lo
  { 0, 32 },	// sub0
  { 32, 32 },	// sub1
  { 64, 32 },	// sub2
  { 96, 32 },	// sub3
  { 48, 16 },	// sub1_then_hi
  { 32, 16 },	// sub1_then_lo
  { 112, 16 },	// sub3_then_hi
  { 96, 16 },	// sub3_then_lo
  { 80, 16 },	// sub2_then_hi
  { 64, 16 },	// sub2_then_lo
  { 0, 64 },	// sub0_sub1
  { 64, 64 },	// sub2_sub3
  { 32, 64 },	// sub1_sub2
  { 65535, 64 },	// sub3_sub0
};


static const LaneBitmask SubRegIndexLaneMaskTable[] = {
  LaneBitmask::getAll(),
  LaneBitmask(0x0000000000000001), // hi
  LaneBitmask(0x0000000000000002), // lo
  LaneBitmask(0x0000000000000003), // sub0
  LaneBitmask(0x000000000000000C), // sub1
  LaneBitmask(0x00000000000000C0), // sub2
  LaneBitmask(0x0000000000000030), // sub3
  LaneBitmask(0x0000000000000004), // sub1_then_hi
  LaneBitmask(0x0000000000000008), // sub1_then_lo
  LaneBitmask(0x0000000000000010), // sub3_then_hi
  LaneBitmask(0x0000000000000020), // sub3_then_lo
  LaneBitmask(0x0000000000000040), // sub2_then_hi
  LaneBitmask(0x0000000000000080), // sub2_then_lo
  LaneBitmask(0x000000000000000F), // sub0_sub1
  LaneBitmask(0x00000000000000F0), // sub2_sub3
  LaneBitmask(0x00000000000000CC), // sub1_sub2
  LaneBitmask(0x0000000000000033), // sub3_sub0
 };



static const TargetRegisterInfo::RegClassInfo RegClassInfos[] = {
  // Mode = 0 (Default)
  { 16, 16, 16, /*VTLists+*/0 },    // VReg16
  { 32, 32, 32, /*VTLists+*/2 },    // Source
  { 32, 32, 32, /*VTLists+*/2 },    // SReg32
  { 32, 32, 32, /*VTLists+*/6 },    // VReg32
  { 32, 32, 32, /*VTLists+*/2 },    // Low
  { 32, 32, 32, /*VTLists+*/2 },    // Mask
  { 64, 64, 32, /*VTLists+*/4 },    // VGap64
  { 64, 64, 32, /*VTLists+*/4 },    // VReg64
  { 64, 64, 32, /*VTLists+*/4 },    // SReg64
  { 64, 64, 32, /*VTLists+*/4 },    // VGap64_with_sub0_in_Low
  { 64, 64, 32, /*VTLists+*/4 },    // VGap64_with_sub1_in_Low
  { 64, 64, 32, /*VTLists+*/4 },    // VReg64_with_sub0_in_Low
  { 64, 64, 32, /*VTLists+*/4 },    // VReg64_with_sub1_in_Low
  { 64, 64, 32, /*VTLists+*/4 },    // VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_Low
  { 128, 128, 32, /*VTLists+*/9 },    // VReg128
  { 128, 128, 32, /*VTLists+*/9 },    // VReg128_with_sub0_in_Low
  { 128, 128, 32, /*VTLists+*/9 },    // VReg128_with_sub1_in_Low
  { 128, 128, 32, /*VTLists+*/9 },    // SReg128
  { 128, 128, 32, /*VTLists+*/9 },    // VReg128_with_sub2_in_Low
  { 128, 128, 32, /*VTLists+*/9 },    // VReg128_with_sub3_in_Low
  // Mode = 1 (Wide)
  { 16, 16, 16, /*VTLists+*/0 },    // VReg16
  { 32, 32, 32, /*VTLists+*/2 },    // Source
  { 32, 32, 32, /*VTLists+*/2 },    // SReg32
  { 32, 32, 32, /*VTLists+*/6 },    // VReg32
  { 32, 32, 32, /*VTLists+*/2 },    // Low
  { 64, 64, 64, /*VTLists+*/4 },    // Mask
  { 64, 64, 32, /*VTLists+*/4 },    // VGap64
  { 64, 64, 32, /*VTLists+*/4 },    // VReg64
  { 64, 64, 32, /*VTLists+*/4 },    // SReg64
  { 64, 64, 32, /*VTLists+*/4 },    // VGap64_with_sub0_in_Low
  { 64, 64, 32, /*VTLists+*/4 },    // VGap64_with_sub1_in_Low
  { 64, 64, 32, /*VTLists+*/4 },    // VReg64_with_sub0_in_Low
  { 64, 64, 32, /*VTLists+*/4 },    // VReg64_with_sub1_in_Low
  { 64, 64, 32, /*VTLists+*/4 },    // VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_Low
  { 128, 128, 32, /*VTLists+*/9 },    // VReg128
  { 128, 128, 32, /*VTLists+*/9 },    // VReg128_with_sub0_in_Low
  { 128, 128, 32, /*VTLists+*/9 },    // VReg128_with_sub1_in_Low
  { 128, 128, 32, /*VTLists+*/9 },    // SReg128
  { 128, 128, 32, /*VTLists+*/9 },    // VReg128_with_sub2_in_Low
  { 128, 128, 32, /*VTLists+*/9 },    // VReg128_with_sub3_in_Low
};
static const uint32_t VReg16SubClassMask[] = {
  0x00000001, 
  0x000dfed8, // lo
  0x000dfec0, // sub1_then_lo
  0x000dc000, // sub3_then_lo
  0x000dc000, // sub2_then_lo
};

static const uint32_t SourceSubClassMask[] = {
  0x0000001e, 
  0x000fffc0, // sub0
  0x000fffc0, // sub1
  0x000fc000, // sub2
  0x000fc000, // sub3
};

static const uint32_t SReg32SubClassMask[] = {
  0x00000004, 
  0x00020100, // sub0
  0x00020100, // sub1
  0x00020000, // sub2
  0x00020000, // sub3
};

static const uint32_t VReg32SubClassMask[] = {
  0x00000018, 
  0x000dfec0, // sub0
  0x000dfec0, // sub1
  0x000dc000, // sub2
  0x000dc000, // sub3
};

static const uint32_t LowSubClassMask[] = {
  0x00000010, 
  0x000dba00, // sub0
  0x000d3400, // sub1
  0x000c0000, // sub2
  0x00080000, // sub3
};

static const uint32_t MaskSubClassMask[] = {
  0x00000020, 
};

static const uint32_t VGap64SubClassMask[] = {
  0x00002640, 
  0x000dc000, // sub3_sub0
};

static const uint32_t VReg64SubClassMask[] = {
  0x00001880, 
  0x000dc000, // sub0_sub1
  0x000dc000, // sub2_sub3
  0x000dc000, // sub1_sub2
};

static const uint32_t SReg64SubClassMask[] = {
  0x00000100, 
  0x00020000, // sub0_sub1
  0x00020000, // sub2_sub3
};

static const uint32_t VGap64_with_sub0_in_LowSubClassMask[] = {
  0x00002200, 
  0x00080000, // sub3_sub0
};

static const uint32_t VGap64_with_sub1_in_LowSubClassMask[] = {
  0x00002400, 
  0x000d8000, // sub3_sub0
};

static const uint32_t VReg64_with_sub0_in_LowSubClassMask[] = {
  0x00001800, 
  0x000d8000, // sub0_sub1
  0x000c0000, // sub2_sub3
  0x000d0000, // sub1_sub2
};

static const uint32_t VReg64_with_sub1_in_LowSubClassMask[] = {
  0x00001000, 
  0x000d0000, // sub0_sub1
  0x00080000, // sub2_sub3
  0x000c0000, // sub1_sub2
};

static const uint32_t VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_LowSubClassMask[] = {
  0x00002000, 
  0x00080000, // sub3_sub0
};

static const uint32_t VReg128SubClassMask[] = {
  0x000dc000, 
};

static const uint32_t VReg128_with_sub0_in_LowSubClassMask[] = {
  0x000d8000, 
};

static const uint32_t VReg128_with_sub1_in_LowSubClassMask[] = {
  0x000d0000, 
};

static const uint32_t SReg128SubClassMask[] = {
  0x00020000, 
};

static const uint32_t VReg128_with_sub2_in_LowSubClassMask[] = {
  0x000c0000, 
};

static const uint32_t VReg128_with_sub3_in_LowSubClassMask[] = {
  0x00080000, 
};

static const uint16_t SuperRegIdxSeqs[] = {
  /* 0 */ 3, 4, 5, 6, 0,
  /* 5 */ 2, 8, 10, 12, 0,
  /* 10 */ 13, 14, 0,
  /* 13 */ 13, 14, 15, 0,
  /* 17 */ 16, 0,
};

static unsigned const SReg32Superclasses[] = {
  Chip::SourceRegClassID,
};

static unsigned const VReg32Superclasses[] = {
  Chip::SourceRegClassID,
};

static unsigned const LowSuperclasses[] = {
  Chip::SourceRegClassID,
  Chip::VReg32RegClassID,
};

static unsigned const VGap64_with_sub0_in_LowSuperclasses[] = {
  Chip::VGap64RegClassID,
};

static unsigned const VGap64_with_sub1_in_LowSuperclasses[] = {
  Chip::VGap64RegClassID,
};

static unsigned const VReg64_with_sub0_in_LowSuperclasses[] = {
  Chip::VReg64RegClassID,
};

static unsigned const VReg64_with_sub1_in_LowSuperclasses[] = {
  Chip::VReg64RegClassID,
  Chip::VReg64_with_sub0_in_LowRegClassID,
};

static unsigned const VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_LowSuperclasses[] = {
  Chip::VGap64RegClassID,
  Chip::VGap64_with_sub0_in_LowRegClassID,
  Chip::VGap64_with_sub1_in_LowRegClassID,
};

static unsigned const VReg128_with_sub0_in_LowSuperclasses[] = {
  Chip::VReg128RegClassID,
};

static unsigned const VReg128_with_sub1_in_LowSuperclasses[] = {
  Chip::VReg128RegClassID,
  Chip::VReg128_with_sub0_in_LowRegClassID,
};

static unsigned const VReg128_with_sub2_in_LowSuperclasses[] = {
  Chip::VReg128RegClassID,
  Chip::VReg128_with_sub0_in_LowRegClassID,
  Chip::VReg128_with_sub1_in_LowRegClassID,
};

static unsigned const VReg128_with_sub3_in_LowSuperclasses[] = {
  Chip::VReg128RegClassID,
  Chip::VReg128_with_sub0_in_LowRegClassID,
  Chip::VReg128_with_sub1_in_LowRegClassID,
  Chip::VReg128_with_sub2_in_LowRegClassID,
};


static inline unsigned VReg32AltOrderSelect(const MachineFunction &MF, bool Rev) { return Rev; }

static ArrayRef<MCPhysReg> VReg32GetRawAllocationOrder(const MachineFunction &MF, bool Rev) {
  static const MCPhysReg AltOrder1[] = { Chip::V0, Chip::V2, Chip::V4, Chip::V6 };
  const MCRegisterClass &MCR = ChipMCRegisterClasses[Chip::VReg32RegClassID];
  const ArrayRef<MCPhysReg> Order[] = {
    ArrayRef(MCR.begin(), MCR.getNumRegs()),
    ArrayRef(AltOrder1)
  };
  const unsigned Select = VReg32AltOrderSelect(MF, Rev);
  assert(Select < 2);
  return Order[Select];
}

namespace Chip {   // Register class instances
  extern const TargetRegisterClass VReg16RegClass = {
    &ChipMCRegisterClasses[VReg16RegClassID],
    VReg16SubClassMask,
    SuperRegIdxSeqs + 5,
    LaneBitmask(0x0000000000000001),
    0,
    false,
    0x00, /* TSFlags */
    false, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

  extern const TargetRegisterClass SourceRegClass = {
    &ChipMCRegisterClasses[SourceRegClassID],
    SourceSubClassMask,
    SuperRegIdxSeqs + 0,
    LaneBitmask(0x0000000000000002),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

  extern const TargetRegisterClass SReg32RegClass = {
    &ChipMCRegisterClasses[SReg32RegClassID],
    SReg32SubClassMask,
    SuperRegIdxSeqs + 0,
    LaneBitmask(0x0000000000000001),
    0,
    false,
    0x00, /* TSFlags */
    false, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    SReg32Superclasses,  1,
    nullptr
  };

  extern const TargetRegisterClass VReg32RegClass = {
    &ChipMCRegisterClasses[VReg32RegClassID],
    VReg32SubClassMask,
    SuperRegIdxSeqs + 0,
    LaneBitmask(0x0000000000000003),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    VReg32Superclasses,  1,
    VReg32GetRawAllocationOrder
  };

  extern const TargetRegisterClass LowRegClass = {
    &ChipMCRegisterClasses[LowRegClassID],
    LowSubClassMask,
    SuperRegIdxSeqs + 0,
    LaneBitmask(0x0000000000000003),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    LowSuperclasses,  2,
    nullptr
  };

  extern const TargetRegisterClass MaskRegClass = {
    &ChipMCRegisterClasses[MaskRegClassID],
    MaskSubClassMask,
    SuperRegIdxSeqs + 4,
    LaneBitmask(0x0000000000000001),
    0,
    false,
    0x00, /* TSFlags */
    false, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

  extern const TargetRegisterClass VGap64RegClass = {
    &ChipMCRegisterClasses[VGap64RegClassID],
    VGap64SubClassMask,
    SuperRegIdxSeqs + 17,
    LaneBitmask(0x000000000000000F),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

  extern const TargetRegisterClass VReg64RegClass = {
    &ChipMCRegisterClasses[VReg64RegClassID],
    VReg64SubClassMask,
    SuperRegIdxSeqs + 13,
    LaneBitmask(0x000000000000000F),
    3,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

  extern const TargetRegisterClass SReg64RegClass = {
    &ChipMCRegisterClasses[SReg64RegClassID],
    SReg64SubClassMask,
    SuperRegIdxSeqs + 10,
    LaneBitmask(0x000000000000000F),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

  extern const TargetRegisterClass VGap64_with_sub0_in_LowRegClass = {
    &ChipMCRegisterClasses[VGap64_with_sub0_in_LowRegClassID],
    VGap64_with_sub0_in_LowSubClassMask,
    SuperRegIdxSeqs + 17,
    LaneBitmask(0x000000000000000F),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    VGap64_with_sub0_in_LowSuperclasses,  1,
    nullptr
  };

  extern const TargetRegisterClass VGap64_with_sub1_in_LowRegClass = {
    &ChipMCRegisterClasses[VGap64_with_sub1_in_LowRegClassID],
    VGap64_with_sub1_in_LowSubClassMask,
    SuperRegIdxSeqs + 17,
    LaneBitmask(0x000000000000000F),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    VGap64_with_sub1_in_LowSuperclasses,  1,
    nullptr
  };

  extern const TargetRegisterClass VReg64_with_sub0_in_LowRegClass = {
    &ChipMCRegisterClasses[VReg64_with_sub0_in_LowRegClassID],
    VReg64_with_sub0_in_LowSubClassMask,
    SuperRegIdxSeqs + 13,
    LaneBitmask(0x000000000000000F),
    3,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    VReg64_with_sub0_in_LowSuperclasses,  1,
    nullptr
  };

  extern const TargetRegisterClass VReg64_with_sub1_in_LowRegClass = {
    &ChipMCRegisterClasses[VReg64_with_sub1_in_LowRegClassID],
    VReg64_with_sub1_in_LowSubClassMask,
    SuperRegIdxSeqs + 13,
    LaneBitmask(0x000000000000000F),
    3,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    VReg64_with_sub1_in_LowSuperclasses,  2,
    nullptr
  };

  extern const TargetRegisterClass VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_LowRegClass = {
    &ChipMCRegisterClasses[VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_LowRegClassID],
    VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_LowSubClassMask,
    SuperRegIdxSeqs + 17,
    LaneBitmask(0x000000000000000F),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_LowSuperclasses,  3,
    nullptr
  };

  extern const TargetRegisterClass VReg128RegClass = {
    &ChipMCRegisterClasses[VReg128RegClassID],
    VReg128SubClassMask,
    SuperRegIdxSeqs + 4,
    LaneBitmask(0x00000000000000FF),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

  extern const TargetRegisterClass VReg128_with_sub0_in_LowRegClass = {
    &ChipMCRegisterClasses[VReg128_with_sub0_in_LowRegClassID],
    VReg128_with_sub0_in_LowSubClassMask,
    SuperRegIdxSeqs + 4,
    LaneBitmask(0x00000000000000FF),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    VReg128_with_sub0_in_LowSuperclasses,  1,
    nullptr
  };

  extern const TargetRegisterClass VReg128_with_sub1_in_LowRegClass = {
    &ChipMCRegisterClasses[VReg128_with_sub1_in_LowRegClassID],
    VReg128_with_sub1_in_LowSubClassMask,
    SuperRegIdxSeqs + 4,
    LaneBitmask(0x00000000000000FF),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    VReg128_with_sub1_in_LowSuperclasses,  2,
    nullptr
  };

  extern const TargetRegisterClass SReg128RegClass = {
    &ChipMCRegisterClasses[SReg128RegClassID],
    SReg128SubClassMask,
    SuperRegIdxSeqs + 4,
    LaneBitmask(0x00000000000000FF),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

  extern const TargetRegisterClass VReg128_with_sub2_in_LowRegClass = {
    &ChipMCRegisterClasses[VReg128_with_sub2_in_LowRegClassID],
    VReg128_with_sub2_in_LowSubClassMask,
    SuperRegIdxSeqs + 4,
    LaneBitmask(0x00000000000000FF),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    VReg128_with_sub2_in_LowSuperclasses,  3,
    nullptr
  };

  extern const TargetRegisterClass VReg128_with_sub3_in_LowRegClass = {
    &ChipMCRegisterClasses[VReg128_with_sub3_in_LowRegClassID],
    VReg128_with_sub3_in_LowSubClassMask,
    SuperRegIdxSeqs + 4,
    LaneBitmask(0x00000000000000FF),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    VReg128_with_sub3_in_LowSuperclasses,  4,
    nullptr
  };

} // end namespace Chip

namespace {
  const TargetRegisterClass *const RegisterClasses[] = {
    &Chip::VReg16RegClass,
    &Chip::SourceRegClass,
    &Chip::SReg32RegClass,
    &Chip::VReg32RegClass,
    &Chip::LowRegClass,
    &Chip::MaskRegClass,
    &Chip::VGap64RegClass,
    &Chip::VReg64RegClass,
    &Chip::SReg64RegClass,
    &Chip::VGap64_with_sub0_in_LowRegClass,
    &Chip::VGap64_with_sub1_in_LowRegClass,
    &Chip::VReg64_with_sub0_in_LowRegClass,
    &Chip::VReg64_with_sub1_in_LowRegClass,
    &Chip::VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_LowRegClass,
    &Chip::VReg128RegClass,
    &Chip::VReg128_with_sub0_in_LowRegClass,
    &Chip::VReg128_with_sub1_in_LowRegClass,
    &Chip::SReg128RegClass,
    &Chip::VReg128_with_sub2_in_LowRegClass,
    &Chip::VReg128_with_sub3_in_LowRegClass,
  };
} // end anonymous namespace

static const uint8_t CostPerUseTable[] = { 
0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 2, 2, 2, 2, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, };


static const bool InAllocatableClassTable[] = { 
false, false, true, false, false, false, false, false, false, false, false, false, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, };


static const TargetRegisterInfoDesc ChipRegInfoDesc = { // Extra Descriptors
CostPerUseTable, 2, InAllocatableClassTable};

unsigned ChipGenRegisterInfo::composeSubRegIndicesImpl(unsigned IdxA, unsigned IdxB) const {
  static const uint8_t RowMap[16] = {
    0, 0, 0, 1, 2, 3, 0, 0, 0, 0, 0, 0, 0, 2, 1, 3, 
  };
  static const uint8_t Rows[4][16] = {
    { Chip::hi, Chip::lo, Chip::sub0, Chip::sub1, 0, 0, Chip::sub1_then_hi, Chip::sub1_then_lo, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Chip::sub1_then_hi, Chip::sub1_then_lo, Chip::sub1, Chip::sub2, 0, 0, Chip::sub2_then_hi, Chip::sub2_then_lo, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Chip::sub2_then_hi, Chip::sub2_then_lo, Chip::sub2, Chip::sub3, 0, 0, Chip::sub3_then_hi, Chip::sub3_then_lo, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Chip::sub3_then_hi, Chip::sub3_then_lo, Chip::sub3, Chip::sub0, 0, 0, Chip::hi, Chip::lo, 0, 0, 0, 0, 0, 0, 0, 0, },
  };

  --IdxA; assert(IdxA < 16); (void) IdxA;
  --IdxB; assert(IdxB < 16);
  return Rows[RowMap[IdxA]][IdxB];
}

unsigned ChipGenRegisterInfo::reverseComposeSubRegIndicesImpl(unsigned IdxA, unsigned IdxB) const {
  static const uint8_t Table[16][16] = {
    { Chip::hi, Chip::lo, Chip::sub0, Chip::sub1, 0, 0, Chip::sub1_then_hi, Chip::sub1_then_lo, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Chip::hi, Chip::lo, Chip::sub0, Chip::sub1, 0, 0, Chip::sub1_then_hi, Chip::sub1_then_lo, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Chip::hi, Chip::lo, Chip::sub0, Chip::sub1, 0, 0, Chip::sub1_then_hi, Chip::sub1_then_lo, 0, 0, 0, 0, 0, 0, 0, 0, },
    { 0, 0, 0, Chip::sub0, Chip::sub1, 0, Chip::hi, Chip::lo, 0, 0, Chip::sub1_then_hi, Chip::sub1_then_lo, 0, 0, 0, 0, },
    { 0, 0, 0, 0, Chip::sub0, Chip::sub1, 0, 0, Chip::sub1_then_hi, Chip::sub1_then_lo, Chip::hi, Chip::lo, 0, 0, 0, 0, },
    { Chip::sub1_then_hi, Chip::sub1_then_lo, Chip::sub1, 0, 0, Chip::sub0, 0, 0, Chip::hi, Chip::lo, 0, 0, 0, 0, 0, 0, },
    { Chip::hi, Chip::lo, Chip::sub0, Chip::sub1, 0, 0, Chip::sub1_then_hi, Chip::sub1_then_lo, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Chip::hi, Chip::lo, Chip::sub0, Chip::sub1, 0, 0, Chip::sub1_then_hi, Chip::sub1_then_lo, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Chip::hi, Chip::lo, Chip::sub0, Chip::sub1, 0, 0, Chip::sub1_then_hi, Chip::sub1_then_lo, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Chip::hi, Chip::lo, Chip::sub0, Chip::sub1, 0, 0, Chip::sub1_then_hi, Chip::sub1_then_lo, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Chip::hi, Chip::lo, Chip::sub0, Chip::sub1, 0, 0, Chip::sub1_then_hi, Chip::sub1_then_lo, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Chip::hi, Chip::lo, Chip::sub0, Chip::sub1, 0, 0, Chip::sub1_then_hi, Chip::sub1_then_lo, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Chip::hi, Chip::lo, Chip::sub0, Chip::sub1, 0, 0, Chip::sub1_then_hi, Chip::sub1_then_lo, 0, 0, 0, 0, 0, 0, 0, 0, },
    { 0, 0, 0, 0, Chip::sub0, Chip::sub1, 0, 0, Chip::sub1_then_hi, Chip::sub1_then_lo, Chip::hi, Chip::lo, 0, 0, 0, 0, },
    { 0, 0, 0, Chip::sub0, Chip::sub1, 0, Chip::hi, Chip::lo, 0, 0, Chip::sub1_then_hi, Chip::sub1_then_lo, 0, 0, 0, 0, },
    { Chip::sub1_then_hi, Chip::sub1_then_lo, Chip::sub1, 0, 0, Chip::sub0, 0, 0, Chip::hi, Chip::lo, 0, 0, 0, 0, 0, 0, },
  };

  --IdxA; assert(IdxA < 16);
  --IdxB; assert(IdxB < 16);
  return Table[IdxA][IdxB];
  }

  struct MaskRolOp {
    LaneBitmask Mask;
    uint8_t  RotateLeft;
  };
  static const MaskRolOp LaneMaskComposeSequences[] = {
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  0 }, { LaneBitmask::getNone(), 0 },   // Sequence 0
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  1 }, { LaneBitmask::getNone(), 0 },   // Sequence 2
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  2 }, { LaneBitmask::getNone(), 0 },   // Sequence 4
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  6 }, { LaneBitmask::getNone(), 0 },   // Sequence 6
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  4 }, { LaneBitmask::getNone(), 0 },   // Sequence 8
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  3 }, { LaneBitmask::getNone(), 0 },   // Sequence 10
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  5 }, { LaneBitmask::getNone(), 0 },   // Sequence 12
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  7 }, { LaneBitmask::getNone(), 0 },   // Sequence 14
    { LaneBitmask(0x0000000000000003),  6 }, { LaneBitmask(0x000000000000000C),  2 }, { LaneBitmask::getNone(), 0 },   // Sequence 16
    { LaneBitmask(0x0000000000000003),  2 }, { LaneBitmask(0x000000000000000C),  4 }, { LaneBitmask::getNone(), 0 },   // Sequence 19
    { LaneBitmask(0x0000000000000003),  4 }, { LaneBitmask(0x000000000000000C), 62 }, { LaneBitmask::getNone(), 0 }  // Sequence 22
  };
  static const uint8_t CompositeSequences[] = {
    0, // to hi
    2, // to lo
    0, // to sub0
    4, // to sub1
    6, // to sub2
    8, // to sub3
    4, // to sub1_then_hi
    10, // to sub1_then_lo
    8, // to sub3_then_hi
    12, // to sub3_then_lo
    6, // to sub2_then_hi
    14, // to sub2_then_lo
    0, // to sub0_sub1
    16, // to sub2_sub3
    19, // to sub1_sub2
    22 // to sub3_sub0
  };

LaneBitmask ChipGenRegisterInfo::composeSubRegIndexLaneMaskImpl(unsigned IdxA, LaneBitmask LaneMask) const {
  --IdxA; assert(IdxA < 16 && "Subregister index out of bounds");
  LaneBitmask Result;
  for (const MaskRolOp *Ops =
       &LaneMaskComposeSequences[CompositeSequences[IdxA]];
       Ops->Mask.any(); ++Ops) {
    LaneBitmask::Type M = LaneMask.getAsInteger() & Ops->Mask.getAsInteger();
    if (unsigned S = Ops->RotateLeft)
      Result |= LaneBitmask((M << S) | (M >> (LaneBitmask::BitWidth - S)));
    else
      Result |= LaneBitmask(M);
  }
  return Result;
}

LaneBitmask ChipGenRegisterInfo::reverseComposeSubRegIndexLaneMaskImpl(unsigned IdxA,  LaneBitmask LaneMask) const {
  LaneMask &= getSubRegIndexLaneMask(IdxA);
  --IdxA; assert(IdxA < 16 && "Subregister index out of bounds");
  LaneBitmask Result;
  for (const MaskRolOp *Ops =
       &LaneMaskComposeSequences[CompositeSequences[IdxA]];
       Ops->Mask.any(); ++Ops) {
    LaneBitmask::Type M = LaneMask.getAsInteger();
    if (unsigned S = Ops->RotateLeft)
      Result |= LaneBitmask((M >> S) | (M << (LaneBitmask::BitWidth - S)));
    else
      Result |= LaneBitmask(M);
  }
  return Result;
}

const TargetRegisterClass *ChipGenRegisterInfo::getSubClassWithSubReg(const TargetRegisterClass *RC, unsigned Idx) const {
  static const uint8_t Table[20][16] = {
    {	// VReg16
      0,	// hi
      0,	// lo
      0,	// sub0
      0,	// sub1
      0,	// sub2
      0,	// sub3
      0,	// sub1_then_hi
      0,	// sub1_then_lo
      0,	// sub3_then_hi
      0,	// sub3_then_lo
      0,	// sub2_then_hi
      0,	// sub2_then_lo
      0,	// sub0_sub1
      0,	// sub2_sub3
      0,	// sub1_sub2
      0,	// sub3_sub0
    },
    {	// Source
      0,	// hi
      4,	// lo -> VReg32
      0,	// sub0
      0,	// sub1
      0,	// sub2
      0,	// sub3
      0,	// sub1_then_hi
      0,	// sub1_then_lo
      0,	// sub3_then_hi
      0,	// sub3_then_lo
      0,	// sub2_then_hi
      0,	// sub2_then_lo
      0,	// sub0_sub1
      0,	// sub2_sub3
      0,	// sub1_sub2
      0,	// sub3_sub0
    },
    {	// SReg32
      0,	// hi
      0,	// lo
      0,	// sub0
      0,	// sub1
      0,	// sub2
      0,	// sub3
      0,	// sub1_then_hi
      0,	// sub1_then_lo
      0,	// sub3_then_hi
      0,	// sub3_then_lo
      0,	// sub2_then_hi
      0,	// sub2_then_lo
      0,	// sub0_sub1
      0,	// sub2_sub3
      0,	// sub1_sub2
      0,	// sub3_sub0
    },
    {	// VReg32
      4,	// hi -> VReg32
      4,	// lo -> VReg32
      0,	// sub0
      0,	// sub1
      0,	// sub2
      0,	// sub3
      0,	// sub1_then_hi
      0,	// sub1_then_lo
      0,	// sub3_then_hi
      0,	// sub3_then_lo
      0,	// sub2_then_hi
      0,	// sub2_then_lo
      0,	// sub0_sub1
      0,	// sub2_sub3
      0,	// sub1_sub2
      0,	// sub3_sub0
    },
    {	// Low
      5,	// hi -> Low
      5,	// lo -> Low
      0,	// sub0
      0,	// sub1
      0,	// sub2
      0,	// sub3
      0,	// sub1_then_hi
      0,	// sub1_then_lo
      0,	// sub3_then_hi
      0,	// sub3_then_lo
      0,	// sub2_then_hi
      0,	// sub2_then_lo
      0,	// sub0_sub1
      0,	// sub2_sub3
      0,	// sub1_sub2
      0,	// sub3_sub0
    },
    {	// Mask
      0,	// hi
      0,	// lo
      0,	// sub0
      0,	// sub1
      0,	// sub2
      0,	// sub3
      0,	// sub1_then_hi
      0,	// sub1_then_lo
      0,	// sub3_then_hi
      0,	// sub3_then_lo
      0,	// sub2_then_hi
      0,	// sub2_then_lo
      0,	// sub0_sub1
      0,	// sub2_sub3
      0,	// sub1_sub2
      0,	// sub3_sub0
    },
    {	// VGap64
      7,	// hi -> VGap64
      7,	// lo -> VGap64
      7,	// sub0 -> VGap64
      7,	// sub1 -> VGap64
      0,	// sub2
      0,	// sub3
      7,	// sub1_then_hi -> VGap64
      7,	// sub1_then_lo -> VGap64
      0,	// sub3_then_hi
      0,	// sub3_then_lo
      0,	// sub2_then_hi
      0,	// sub2_then_lo
      0,	// sub0_sub1
      0,	// sub2_sub3
      0,	// sub1_sub2
      0,	// sub3_sub0
    },
    {	// VReg64
      8,	// hi -> VReg64
      8,	// lo -> VReg64
      8,	// sub0 -> VReg64
      8,	// sub1 -> VReg64
      0,	// sub2
      0,	// sub3
      8,	// sub1_then_hi -> VReg64
      8,	// sub1_then_lo -> VReg64
      0,	// sub3_then_hi
      0,	// sub3_then_lo
      0,	// sub2_then_hi
      0,	// sub2_then_lo
      0,	// sub0_sub1
      0,	// sub2_sub3
      0,	// sub1_sub2
      0,	// sub3_sub0
    },
    {	// SReg64
      0,	// hi
      0,	// lo
      9,	// sub0 -> SReg64
      9,	// sub1 -> SReg64
      0,	// sub2
      0,	// sub3
      0,	// sub1_then_hi
      0,	// sub1_then_lo
      0,	// sub3_then_hi
      0,	// sub3_then_lo
      0,	// sub2_then_hi
      0,	// sub2_then_lo
      0,	// sub0_sub1
      0,	// sub2_sub3
      0,	// sub1_sub2
      0,	// sub3_sub0
    },
    {	// VGap64_with_sub0_in_Low
      10,	// hi -> VGap64_with_sub0_in_Low
      10,	// lo -> VGap64_with_sub0_in_Low
      10,	// sub0 -> VGap64_with_sub0_in_Low
      10,	// sub1 -> VGap64_with_sub0_in_Low
      0,	// sub2
      0,	// sub3
      10,	// sub1_then_hi -> VGap64_with_sub0_in_Low
      10,	// sub1_then_lo -> VGap64_with_sub0_in_Low
      0,	// sub3_then_hi
      0,	// sub3_then_lo
      0,	// sub2_then_hi
      0,	// sub2_then_lo
      0,	// sub0_sub1
      0,	// sub2_sub3
      0,	// sub1_sub2
      0,	// sub3_sub0
    },
    {	// VGap64_with_sub1_in_Low
      11,	// hi -> VGap64_with_sub1_in_Low
      11,	// lo -> VGap64_with_sub1_in_Low
      11,	// sub0 -> VGap64_with_sub1_in_Low
      11,	// sub1 -> VGap64_with_sub1_in_Low
      0,	// sub2
      0,	// sub3
      11,	// sub1_then_hi -> VGap64_with_sub1_in_Low
      11,	// sub1_then_lo -> VGap64_with_sub1_in_Low
      0,	// sub3_then_hi
      0,	// sub3_then_lo
      0,	// sub2_then_hi
      0,	// sub2_then_lo
      0,	// sub0_sub1
      0,	// sub2_sub3
      0,	// sub1_sub2
      0,	// sub3_sub0
    },
    {	// VReg64_with_sub0_in_Low
      12,	// hi -> VReg64_with_sub0_in_Low
      12,	// lo -> VReg64_with_sub0_in_Low
      12,	// sub0 -> VReg64_with_sub0_in_Low
      12,	// sub1 -> VReg64_with_sub0_in_Low
      0,	// sub2
      0,	// sub3
      12,	// sub1_then_hi -> VReg64_with_sub0_in_Low
      12,	// sub1_then_lo -> VReg64_with_sub0_in_Low
      0,	// sub3_then_hi
      0,	// sub3_then_lo
      0,	// sub2_then_hi
      0,	// sub2_then_lo
      0,	// sub0_sub1
      0,	// sub2_sub3
      0,	// sub1_sub2
      0,	// sub3_sub0
    },
    {	// VReg64_with_sub1_in_Low
      13,	// hi -> VReg64_with_sub1_in_Low
      13,	// lo -> VReg64_with_sub1_in_Low
      13,	// sub0 -> VReg64_with_sub1_in_Low
      13,	// sub1 -> VReg64_with_sub1_in_Low
      0,	// sub2
      0,	// sub3
      13,	// sub1_then_hi -> VReg64_with_sub1_in_Low
      13,	// sub1_then_lo -> VReg64_with_sub1_in_Low
      0,	// sub3_then_hi
      0,	// sub3_then_lo
      0,	// sub2_then_hi
      0,	// sub2_then_lo
      0,	// sub0_sub1
      0,	// sub2_sub3
      0,	// sub1_sub2
      0,	// sub3_sub0
    },
    {	// VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_Low
      14,	// hi -> VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_Low
      14,	// lo -> VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_Low
      14,	// sub0 -> VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_Low
      14,	// sub1 -> VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_Low
      0,	// sub2
      0,	// sub3
      14,	// sub1_then_hi -> VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_Low
      14,	// sub1_then_lo -> VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_Low
      0,	// sub3_then_hi
      0,	// sub3_then_lo
      0,	// sub2_then_hi
      0,	// sub2_then_lo
      0,	// sub0_sub1
      0,	// sub2_sub3
      0,	// sub1_sub2
      0,	// sub3_sub0
    },
    {	// VReg128
      15,	// hi -> VReg128
      15,	// lo -> VReg128
      15,	// sub0 -> VReg128
      15,	// sub1 -> VReg128
      15,	// sub2 -> VReg128
      15,	// sub3 -> VReg128
      15,	// sub1_then_hi -> VReg128
      15,	// sub1_then_lo -> VReg128
      15,	// sub3_then_hi -> VReg128
      15,	// sub3_then_lo -> VReg128
      15,	// sub2_then_hi -> VReg128
      15,	// sub2_then_lo -> VReg128
      15,	// sub0_sub1 -> VReg128
      15,	// sub2_sub3 -> VReg128
      15,	// sub1_sub2 -> VReg128
      15,	// sub3_sub0 -> VReg128
    },
    {	// VReg128_with_sub0_in_Low
      16,	// hi -> VReg128_with_sub0_in_Low
      16,	// lo -> VReg128_with_sub0_in_Low
      16,	// sub0 -> VReg128_with_sub0_in_Low
      16,	// sub1 -> VReg128_with_sub0_in_Low
      16,	// sub2 -> VReg128_with_sub0_in_Low
      16,	// sub3 -> VReg128_with_sub0_in_Low
      16,	// sub1_then_hi -> VReg128_with_sub0_in_Low
      16,	// sub1_then_lo -> VReg128_with_sub0_in_Low
      16,	// sub3_then_hi -> VReg128_with_sub0_in_Low
      16,	// sub3_then_lo -> VReg128_with_sub0_in_Low
      16,	// sub2_then_hi -> VReg128_with_sub0_in_Low
      16,	// sub2_then_lo -> VReg128_with_sub0_in_Low
      16,	// sub0_sub1 -> VReg128_with_sub0_in_Low
      16,	// sub2_sub3 -> VReg128_with_sub0_in_Low
      16,	// sub1_sub2 -> VReg128_with_sub0_in_Low
      16,	// sub3_sub0 -> VReg128_with_sub0_in_Low
    },
    {	// VReg128_with_sub1_in_Low
      17,	// hi -> VReg128_with_sub1_in_Low
      17,	// lo -> VReg128_with_sub1_in_Low
      17,	// sub0 -> VReg128_with_sub1_in_Low
      17,	// sub1 -> VReg128_with_sub1_in_Low
      17,	// sub2 -> VReg128_with_sub1_in_Low
      17,	// sub3 -> VReg128_with_sub1_in_Low
      17,	// sub1_then_hi -> VReg128_with_sub1_in_Low
      17,	// sub1_then_lo -> VReg128_with_sub1_in_Low
      17,	// sub3_then_hi -> VReg128_with_sub1_in_Low
      17,	// sub3_then_lo -> VReg128_with_sub1_in_Low
      17,	// sub2_then_hi -> VReg128_with_sub1_in_Low
      17,	// sub2_then_lo -> VReg128_with_sub1_in_Low
      17,	// sub0_sub1 -> VReg128_with_sub1_in_Low
      17,	// sub2_sub3 -> VReg128_with_sub1_in_Low
      17,	// sub1_sub2 -> VReg128_with_sub1_in_Low
      17,	// sub3_sub0 -> VReg128_with_sub1_in_Low
    },
    {	// SReg128
      0,	// hi
      0,	// lo
      18,	// sub0 -> SReg128
      18,	// sub1 -> SReg128
      18,	// sub2 -> SReg128
      18,	// sub3 -> SReg128
      0,	// sub1_then_hi
      0,	// sub1_then_lo
      0,	// sub3_then_hi
      0,	// sub3_then_lo
      0,	// sub2_then_hi
      0,	// sub2_then_lo
      18,	// sub0_sub1 -> SReg128
      18,	// sub2_sub3 -> SReg128
      0,	// sub1_sub2
      0,	// sub3_sub0
    },
    {	// VReg128_with_sub2_in_Low
      19,	// hi -> VReg128_with_sub2_in_Low
      19,	// lo -> VReg128_with_sub2_in_Low
      19,	// sub0 -> VReg128_with_sub2_in_Low
      19,	// sub1 -> VReg128_with_sub2_in_Low
      19,	// sub2 -> VReg128_with_sub2_in_Low
      19,	// sub3 -> VReg128_with_sub2_in_Low
      19,	// sub1_then_hi -> VReg128_with_sub2_in_Low
      19,	// sub1_then_lo -> VReg128_with_sub2_in_Low
      19,	// sub3_then_hi -> VReg128_with_sub2_in_Low
      19,	// sub3_then_lo -> VReg128_with_sub2_in_Low
      19,	// sub2_then_hi -> VReg128_with_sub2_in_Low
      19,	// sub2_then_lo -> VReg128_with_sub2_in_Low
      19,	// sub0_sub1 -> VReg128_with_sub2_in_Low
      19,	// sub2_sub3 -> VReg128_with_sub2_in_Low
      19,	// sub1_sub2 -> VReg128_with_sub2_in_Low
      19,	// sub3_sub0 -> VReg128_with_sub2_in_Low
    },
    {	// VReg128_with_sub3_in_Low
      20,	// hi -> VReg128_with_sub3_in_Low
      20,	// lo -> VReg128_with_sub3_in_Low
      20,	// sub0 -> VReg128_with_sub3_in_Low
      20,	// sub1 -> VReg128_with_sub3_in_Low
      20,	// sub2 -> VReg128_with_sub3_in_Low
      20,	// sub3 -> VReg128_with_sub3_in_Low
      20,	// sub1_then_hi -> VReg128_with_sub3_in_Low
      20,	// sub1_then_lo -> VReg128_with_sub3_in_Low
      20,	// sub3_then_hi -> VReg128_with_sub3_in_Low
      20,	// sub3_then_lo -> VReg128_with_sub3_in_Low
      20,	// sub2_then_hi -> VReg128_with_sub3_in_Low
      20,	// sub2_then_lo -> VReg128_with_sub3_in_Low
      20,	// sub0_sub1 -> VReg128_with_sub3_in_Low
      20,	// sub2_sub3 -> VReg128_with_sub3_in_Low
      20,	// sub1_sub2 -> VReg128_with_sub3_in_Low
      20,	// sub3_sub0 -> VReg128_with_sub3_in_Low
    },
  };
  assert(RC && "Missing regclass");
  if (!Idx) return RC;
  --Idx;
  assert(Idx < 16 && "Bad subreg");
  unsigned TV = Table[RC->getID()][Idx];
  return TV ? getRegClass(TV - 1) : nullptr;
}

const TargetRegisterClass *ChipGenRegisterInfo::getSubRegisterClass(const TargetRegisterClass *RC, unsigned Idx) const {
  static const uint8_t Table[20][16] = {
    {	// VReg16
      0,	// VReg16:hi
      0,	// VReg16:lo
      0,	// VReg16:sub0
      0,	// VReg16:sub1
      0,	// VReg16:sub2
      0,	// VReg16:sub3
      0,	// VReg16:sub1_then_hi
      0,	// VReg16:sub1_then_lo
      0,	// VReg16:sub3_then_hi
      0,	// VReg16:sub3_then_lo
      0,	// VReg16:sub2_then_hi
      0,	// VReg16:sub2_then_lo
      0,	// VReg16:sub0_sub1
      0,	// VReg16:sub2_sub3
      0,	// VReg16:sub1_sub2
      0,	// VReg16:sub3_sub0
    },
    {	// Source
      0,	// Source:hi
      1,	// Source:lo -> VReg16
      0,	// Source:sub0
      0,	// Source:sub1
      0,	// Source:sub2
      0,	// Source:sub3
      0,	// Source:sub1_then_hi
      0,	// Source:sub1_then_lo
      0,	// Source:sub3_then_hi
      0,	// Source:sub3_then_lo
      0,	// Source:sub2_then_hi
      0,	// Source:sub2_then_lo
      0,	// Source:sub0_sub1
      0,	// Source:sub2_sub3
      0,	// Source:sub1_sub2
      0,	// Source:sub3_sub0
    },
    {	// SReg32
      0,	// SReg32:hi
      0,	// SReg32:lo
      0,	// SReg32:sub0
      0,	// SReg32:sub1
      0,	// SReg32:sub2
      0,	// SReg32:sub3
      0,	// SReg32:sub1_then_hi
      0,	// SReg32:sub1_then_lo
      0,	// SReg32:sub3_then_hi
      0,	// SReg32:sub3_then_lo
      0,	// SReg32:sub2_then_hi
      0,	// SReg32:sub2_then_lo
      0,	// SReg32:sub0_sub1
      0,	// SReg32:sub2_sub3
      0,	// SReg32:sub1_sub2
      0,	// SReg32:sub3_sub0
    },
    {	// VReg32
      0,	// VReg32:hi
      1,	// VReg32:lo -> VReg16
      0,	// VReg32:sub0
      0,	// VReg32:sub1
      0,	// VReg32:sub2
      0,	// VReg32:sub3
      0,	// VReg32:sub1_then_hi
      0,	// VReg32:sub1_then_lo
      0,	// VReg32:sub3_then_hi
      0,	// VReg32:sub3_then_lo
      0,	// VReg32:sub2_then_hi
      0,	// VReg32:sub2_then_lo
      0,	// VReg32:sub0_sub1
      0,	// VReg32:sub2_sub3
      0,	// VReg32:sub1_sub2
      0,	// VReg32:sub3_sub0
    },
    {	// Low
      0,	// Low:hi
      1,	// Low:lo -> VReg16
      0,	// Low:sub0
      0,	// Low:sub1
      0,	// Low:sub2
      0,	// Low:sub3
      0,	// Low:sub1_then_hi
      0,	// Low:sub1_then_lo
      0,	// Low:sub3_then_hi
      0,	// Low:sub3_then_lo
      0,	// Low:sub2_then_hi
      0,	// Low:sub2_then_lo
      0,	// Low:sub0_sub1
      0,	// Low:sub2_sub3
      0,	// Low:sub1_sub2
      0,	// Low:sub3_sub0
    },
    {	// Mask
      0,	// Mask:hi
      0,	// Mask:lo
      0,	// Mask:sub0
      0,	// Mask:sub1
      0,	// Mask:sub2
      0,	// Mask:sub3
      0,	// Mask:sub1_then_hi
      0,	// Mask:sub1_then_lo
      0,	// Mask:sub3_then_hi
      0,	// Mask:sub3_then_lo
      0,	// Mask:sub2_then_hi
      0,	// Mask:sub2_then_lo
      0,	// Mask:sub0_sub1
      0,	// Mask:sub2_sub3
      0,	// Mask:sub1_sub2
      0,	// Mask:sub3_sub0
    },
    {	// VGap64
      0,	// VGap64:hi
      1,	// VGap64:lo -> VReg16
      4,	// VGap64:sub0 -> VReg32
      4,	// VGap64:sub1 -> VReg32
      0,	// VGap64:sub2
      0,	// VGap64:sub3
      0,	// VGap64:sub1_then_hi
      1,	// VGap64:sub1_then_lo -> VReg16
      0,	// VGap64:sub3_then_hi
      0,	// VGap64:sub3_then_lo
      0,	// VGap64:sub2_then_hi
      0,	// VGap64:sub2_then_lo
      0,	// VGap64:sub0_sub1
      0,	// VGap64:sub2_sub3
      0,	// VGap64:sub1_sub2
      0,	// VGap64:sub3_sub0
    },
    {	// VReg64
      0,	// VReg64:hi
      1,	// VReg64:lo -> VReg16
      4,	// VReg64:sub0 -> VReg32
      4,	// VReg64:sub1 -> VReg32
      0,	// VReg64:sub2
      0,	// VReg64:sub3
      0,	// VReg64:sub1_then_hi
      1,	// VReg64:sub1_then_lo -> VReg16
      0,	// VReg64:sub3_then_hi
      0,	// VReg64:sub3_then_lo
      0,	// VReg64:sub2_then_hi
      0,	// VReg64:sub2_then_lo
      0,	// VReg64:sub0_sub1
      0,	// VReg64:sub2_sub3
      0,	// VReg64:sub1_sub2
      0,	// VReg64:sub3_sub0
    },
    {	// SReg64
      0,	// SReg64:hi
      0,	// SReg64:lo
      3,	// SReg64:sub0 -> SReg32
      3,	// SReg64:sub1 -> SReg32
      0,	// SReg64:sub2
      0,	// SReg64:sub3
      0,	// SReg64:sub1_then_hi
      0,	// SReg64:sub1_then_lo
      0,	// SReg64:sub3_then_hi
      0,	// SReg64:sub3_then_lo
      0,	// SReg64:sub2_then_hi
      0,	// SReg64:sub2_then_lo
      0,	// SReg64:sub0_sub1
      0,	// SReg64:sub2_sub3
      0,	// SReg64:sub1_sub2
      0,	// SReg64:sub3_sub0
    },
    {	// VGap64_with_sub0_in_Low
      0,	// VGap64_with_sub0_in_Low:hi
      1,	// VGap64_with_sub0_in_Low:lo -> VReg16
      5,	// VGap64_with_sub0_in_Low:sub0 -> Low
      4,	// VGap64_with_sub0_in_Low:sub1 -> VReg32
      0,	// VGap64_with_sub0_in_Low:sub2
      0,	// VGap64_with_sub0_in_Low:sub3
      0,	// VGap64_with_sub0_in_Low:sub1_then_hi
      1,	// VGap64_with_sub0_in_Low:sub1_then_lo -> VReg16
      0,	// VGap64_with_sub0_in_Low:sub3_then_hi
      0,	// VGap64_with_sub0_in_Low:sub3_then_lo
      0,	// VGap64_with_sub0_in_Low:sub2_then_hi
      0,	// VGap64_with_sub0_in_Low:sub2_then_lo
      0,	// VGap64_with_sub0_in_Low:sub0_sub1
      0,	// VGap64_with_sub0_in_Low:sub2_sub3
      0,	// VGap64_with_sub0_in_Low:sub1_sub2
      0,	// VGap64_with_sub0_in_Low:sub3_sub0
    },
    {	// VGap64_with_sub1_in_Low
      0,	// VGap64_with_sub1_in_Low:hi
      1,	// VGap64_with_sub1_in_Low:lo -> VReg16
      4,	// VGap64_with_sub1_in_Low:sub0 -> VReg32
      5,	// VGap64_with_sub1_in_Low:sub1 -> Low
      0,	// VGap64_with_sub1_in_Low:sub2
      0,	// VGap64_with_sub1_in_Low:sub3
      0,	// VGap64_with_sub1_in_Low:sub1_then_hi
      1,	// VGap64_with_sub1_in_Low:sub1_then_lo -> VReg16
      0,	// VGap64_with_sub1_in_Low:sub3_then_hi
      0,	// VGap64_with_sub1_in_Low:sub3_then_lo
      0,	// VGap64_with_sub1_in_Low:sub2_then_hi
      0,	// VGap64_with_sub1_in_Low:sub2_then_lo
      0,	// VGap64_with_sub1_in_Low:sub0_sub1
      0,	// VGap64_with_sub1_in_Low:sub2_sub3
      0,	// VGap64_with_sub1_in_Low:sub1_sub2
      0,	// VGap64_with_sub1_in_Low:sub3_sub0
    },
    {	// VReg64_with_sub0_in_Low
      0,	// VReg64_with_sub0_in_Low:hi
      1,	// VReg64_with_sub0_in_Low:lo -> VReg16
      5,	// VReg64_with_sub0_in_Low:sub0 -> Low
      4,	// VReg64_with_sub0_in_Low:sub1 -> VReg32
      0,	// VReg64_with_sub0_in_Low:sub2
      0,	// VReg64_with_sub0_in_Low:sub3
      0,	// VReg64_with_sub0_in_Low:sub1_then_hi
      1,	// VReg64_with_sub0_in_Low:sub1_then_lo -> VReg16
      0,	// VReg64_with_sub0_in_Low:sub3_then_hi
      0,	// VReg64_with_sub0_in_Low:sub3_then_lo
      0,	// VReg64_with_sub0_in_Low:sub2_then_hi
      0,	// VReg64_with_sub0_in_Low:sub2_then_lo
      0,	// VReg64_with_sub0_in_Low:sub0_sub1
      0,	// VReg64_with_sub0_in_Low:sub2_sub3
      0,	// VReg64_with_sub0_in_Low:sub1_sub2
      0,	// VReg64_with_sub0_in_Low:sub3_sub0
    },
    {	// VReg64_with_sub1_in_Low
      0,	// VReg64_with_sub1_in_Low:hi
      1,	// VReg64_with_sub1_in_Low:lo -> VReg16
      5,	// VReg64_with_sub1_in_Low:sub0 -> Low
      5,	// VReg64_with_sub1_in_Low:sub1 -> Low
      0,	// VReg64_with_sub1_in_Low:sub2
      0,	// VReg64_with_sub1_in_Low:sub3
      0,	// VReg64_with_sub1_in_Low:sub1_then_hi
      1,	// VReg64_with_sub1_in_Low:sub1_then_lo -> VReg16
      0,	// VReg64_with_sub1_in_Low:sub3_then_hi
      0,	// VReg64_with_sub1_in_Low:sub3_then_lo
      0,	// VReg64_with_sub1_in_Low:sub2_then_hi
      0,	// VReg64_with_sub1_in_Low:sub2_then_lo
      0,	// VReg64_with_sub1_in_Low:sub0_sub1
      0,	// VReg64_with_sub1_in_Low:sub2_sub3
      0,	// VReg64_with_sub1_in_Low:sub1_sub2
      0,	// VReg64_with_sub1_in_Low:sub3_sub0
    },
    {	// VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_Low
      0,	// VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_Low:hi
      1,	// VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_Low:lo -> VReg16
      5,	// VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_Low:sub0 -> Low
      5,	// VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_Low:sub1 -> Low
      0,	// VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_Low:sub2
      0,	// VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_Low:sub3
      0,	// VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_Low:sub1_then_hi
      1,	// VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_Low:sub1_then_lo -> VReg16
      0,	// VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_Low:sub3_then_hi
      0,	// VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_Low:sub3_then_lo
      0,	// VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_Low:sub2_then_hi
      0,	// VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_Low:sub2_then_lo
      0,	// VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_Low:sub0_sub1
      0,	// VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_Low:sub2_sub3
      0,	// VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_Low:sub1_sub2
      0,	// VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_Low:sub3_sub0
    },
    {	// VReg128
      0,	// VReg128:hi
      1,	// VReg128:lo -> VReg16
      4,	// VReg128:sub0 -> VReg32
      4,	// VReg128:sub1 -> VReg32
      4,	// VReg128:sub2 -> VReg32
      4,	// VReg128:sub3 -> VReg32
      0,	// VReg128:sub1_then_hi
      1,	// VReg128:sub1_then_lo -> VReg16
      0,	// VReg128:sub3_then_hi
      1,	// VReg128:sub3_then_lo -> VReg16
      0,	// VReg128:sub2_then_hi
      1,	// VReg128:sub2_then_lo -> VReg16
      8,	// VReg128:sub0_sub1 -> VReg64
      8,	// VReg128:sub2_sub3 -> VReg64
      8,	// VReg128:sub1_sub2 -> VReg64
      7,	// VReg128:sub3_sub0 -> VGap64
    },
    {	// VReg128_with_sub0_in_Low
      0,	// VReg128_with_sub0_in_Low:hi
      1,	// VReg128_with_sub0_in_Low:lo -> VReg16
      5,	// VReg128_with_sub0_in_Low:sub0 -> Low
      4,	// VReg128_with_sub0_in_Low:sub1 -> VReg32
      4,	// VReg128_with_sub0_in_Low:sub2 -> VReg32
      4,	// VReg128_with_sub0_in_Low:sub3 -> VReg32
      0,	// VReg128_with_sub0_in_Low:sub1_then_hi
      1,	// VReg128_with_sub0_in_Low:sub1_then_lo -> VReg16
      0,	// VReg128_with_sub0_in_Low:sub3_then_hi
      1,	// VReg128_with_sub0_in_Low:sub3_then_lo -> VReg16
      0,	// VReg128_with_sub0_in_Low:sub2_then_hi
      1,	// VReg128_with_sub0_in_Low:sub2_then_lo -> VReg16
      12,	// VReg128_with_sub0_in_Low:sub0_sub1 -> VReg64_with_sub0_in_Low
      8,	// VReg128_with_sub0_in_Low:sub2_sub3 -> VReg64
      8,	// VReg128_with_sub0_in_Low:sub1_sub2 -> VReg64
      11,	// VReg128_with_sub0_in_Low:sub3_sub0 -> VGap64_with_sub1_in_Low
    },
    {	// VReg128_with_sub1_in_Low
      0,	// VReg128_with_sub1_in_Low:hi
      1,	// VReg128_with_sub1_in_Low:lo -> VReg16
      5,	// VReg128_with_sub1_in_Low:sub0 -> Low
      5,	// VReg128_with_sub1_in_Low:sub1 -> Low
      4,	// VReg128_with_sub1_in_Low:sub2 -> VReg32
      4,	// VReg128_with_sub1_in_Low:sub3 -> VReg32
      0,	// VReg128_with_sub1_in_Low:sub1_then_hi
      1,	// VReg128_with_sub1_in_Low:sub1_then_lo -> VReg16
      0,	// VReg128_with_sub1_in_Low:sub3_then_hi
      1,	// VReg128_with_sub1_in_Low:sub3_then_lo -> VReg16
      0,	// VReg128_with_sub1_in_Low:sub2_then_hi
      1,	// VReg128_with_sub1_in_Low:sub2_then_lo -> VReg16
      13,	// VReg128_with_sub1_in_Low:sub0_sub1 -> VReg64_with_sub1_in_Low
      8,	// VReg128_with_sub1_in_Low:sub2_sub3 -> VReg64
      12,	// VReg128_with_sub1_in_Low:sub1_sub2 -> VReg64_with_sub0_in_Low
      11,	// VReg128_with_sub1_in_Low:sub3_sub0 -> VGap64_with_sub1_in_Low
    },
    {	// SReg128
      0,	// SReg128:hi
      0,	// SReg128:lo
      3,	// SReg128:sub0 -> SReg32
      3,	// SReg128:sub1 -> SReg32
      3,	// SReg128:sub2 -> SReg32
      3,	// SReg128:sub3 -> SReg32
      0,	// SReg128:sub1_then_hi
      0,	// SReg128:sub1_then_lo
      0,	// SReg128:sub3_then_hi
      0,	// SReg128:sub3_then_lo
      0,	// SReg128:sub2_then_hi
      0,	// SReg128:sub2_then_lo
      9,	// SReg128:sub0_sub1 -> SReg64
      9,	// SReg128:sub2_sub3 -> SReg64
      0,	// SReg128:sub1_sub2
      0,	// SReg128:sub3_sub0
    },
    {	// VReg128_with_sub2_in_Low
      0,	// VReg128_with_sub2_in_Low:hi
      1,	// VReg128_with_sub2_in_Low:lo -> VReg16
      5,	// VReg128_with_sub2_in_Low:sub0 -> Low
      5,	// VReg128_with_sub2_in_Low:sub1 -> Low
      5,	// VReg128_with_sub2_in_Low:sub2 -> Low
      4,	// VReg128_with_sub2_in_Low:sub3 -> VReg32
      0,	// VReg128_with_sub2_in_Low:sub1_then_hi
      1,	// VReg128_with_sub2_in_Low:sub1_then_lo -> VReg16
      0,	// VReg128_with_sub2_in_Low:sub3_then_hi
      1,	// VReg128_with_sub2_in_Low:sub3_then_lo -> VReg16
      0,	// VReg128_with_sub2_in_Low:sub2_then_hi
      1,	// VReg128_with_sub2_in_Low:sub2_then_lo -> VReg16
      13,	// VReg128_with_sub2_in_Low:sub0_sub1 -> VReg64_with_sub1_in_Low
      12,	// VReg128_with_sub2_in_Low:sub2_sub3 -> VReg64_with_sub0_in_Low
      13,	// VReg128_with_sub2_in_Low:sub1_sub2 -> VReg64_with_sub1_in_Low
      11,	// VReg128_with_sub2_in_Low:sub3_sub0 -> VGap64_with_sub1_in_Low
    },
    {	// VReg128_with_sub3_in_Low
      0,	// VReg128_with_sub3_in_Low:hi
      1,	// VReg128_with_sub3_in_Low:lo -> VReg16
      5,	// VReg128_with_sub3_in_Low:sub0 -> Low
      5,	// VReg128_with_sub3_in_Low:sub1 -> Low
      5,	// VReg128_with_sub3_in_Low:sub2 -> Low
      5,	// VReg128_with_sub3_in_Low:sub3 -> Low
      0,	// VReg128_with_sub3_in_Low:sub1_then_hi
      1,	// VReg128_with_sub3_in_Low:sub1_then_lo -> VReg16
      0,	// VReg128_with_sub3_in_Low:sub3_then_hi
      1,	// VReg128_with_sub3_in_Low:sub3_then_lo -> VReg16
      0,	// VReg128_with_sub3_in_Low:sub2_then_hi
      1,	// VReg128_with_sub3_in_Low:sub2_then_lo -> VReg16
      13,	// VReg128_with_sub3_in_Low:sub0_sub1 -> VReg64_with_sub1_in_Low
      13,	// VReg128_with_sub3_in_Low:sub2_sub3 -> VReg64_with_sub1_in_Low
      13,	// VReg128_with_sub3_in_Low:sub1_sub2 -> VReg64_with_sub1_in_Low
      14,	// VReg128_with_sub3_in_Low:sub3_sub0 -> VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_Low
    },
  };
  assert(RC && "Missing regclass");
  if (!Idx) return RC;
  --Idx;
  assert(Idx < 16 && "Bad subreg");
  unsigned TV = Table[RC->getID()][Idx];
  return TV ? getRegClass(TV - 1) : nullptr;
}

/// Get the weight in units of pressure for this register class.
const RegClassWeight &ChipGenRegisterInfo::
getRegClassWeight(const TargetRegisterClass *RC) const {
  static const RegClassWeight RCWeightTable[] = {
    {1, 8},  	// VReg16
    {0, 16},  	// Source
    {1, 8},  	// SReg32
    {1, 8},  	// VReg32
    {1, 4},  	// Low
    {2, 2},  	// Mask
    {2, 8},  	// VGap64
    {2, 8},  	// VReg64
    {2, 8},  	// SReg64
    {2, 7},  	// VGap64_with_sub0_in_Low
    {2, 7},  	// VGap64_with_sub1_in_Low
    {2, 5},  	// VReg64_with_sub0_in_Low
    {2, 4},  	// VReg64_with_sub1_in_Low
    {2, 2},  	// VGap64_with_sub1_in_Low_and_VGap64_with_sub0_in_Low
    {4, 8},  	// VReg128
    {4, 7},  	// VReg128_with_sub0_in_Low
    {4, 6},  	// VReg128_with_sub1_in_Low
    {4, 8},  	// SReg128
    {4, 5},  	// VReg128_with_sub2_in_Low
    {4, 4},  	// VReg128_with_sub3_in_Low
  };
  return RCWeightTable[RC->getID()];
}

/// Get the weight in units of pressure for this register unit.
unsigned ChipGenRegisterInfo::
getRegUnitWeight(unsigned RegUnit) const {
  assert(RegUnit < 28 && "invalid register unit");
  // All register units have unit weight.
  return 1;
}


// Get the number of dimensions of register pressure.
unsigned ChipGenRegisterInfo::getNumRegPressureSets() const {
  return 3;
}

// Get the name of this register unit pressure set.
const char *ChipGenRegisterInfo::
getRegPressureSetName(unsigned Idx) const {
  static const char *PressureNameTable[] = {
    "Mask",
    "VReg16",
    "SReg32",
  };
  return PressureNameTable[Idx];
}

// Get the register unit pressure limit for this dimension.
// This limit must be adjusted dynamically for reserved registers.
unsigned ChipGenRegisterInfo::
getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx) const {
  static const uint8_t PressureLimitTable[] = {
    2,  	// 0: Mask
    8,  	// 1: VReg16
    8,  	// 2: SReg32
  };
  return PressureLimitTable[Idx];
}

/// Table of pressure sets per register class or unit.
static const int RCSetsTable[] = {
  /* 0 */ 0, -1,
  /* 2 */ 1, -1,
  /* 4 */ 2, -1,
};

/// Get the dimensions of register pressure impacted by this register class.
/// Returns a -1 terminated array of pressure set IDs
const int *ChipGenRegisterInfo::
getRegClassPressureSets(const TargetRegisterClass *RC) const {
  static const uint8_t RCSetStartTable[] = {
    2,1,4,2,2,0,2,2,4,2,2,2,2,2,2,2,2,4,2,2,};
  return &RCSetsTable[RCSetStartTable[RC->getID()]];
}

/// Get the dimensions of register pressure impacted by this register unit.
/// Returns a -1 terminated array of pressure set IDs
const int *ChipGenRegisterInfo::
getRegUnitPressureSets(unsigned RegUnit) const {
  assert(RegUnit < 28 && "invalid register unit");
  static const uint8_t RUSetStartTable[] = {
    1,0,0,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,4,4,4,4,4,4,4,4,};
  return &RCSetsTable[RUSetStartTable[RegUnit]];
}


// Register to base register class mapping


const TargetRegisterClass *ChipGenRegisterInfo::getPhysRegBaseClass(MCRegister Reg) const {
  static const uint16_t InvalidRegClassID = UINT16_MAX;

  static const uint16_t Mapping[62] = {
    InvalidRegClassID,  // NoRegister
    InvalidRegClassID,  // CARRY
    InvalidRegClassID,  // FLAGS
    InvalidRegClassID,  // ZERO
    InvalidRegClassID,  // H0
    InvalidRegClassID,  // H1
    InvalidRegClassID,  // H2
    InvalidRegClassID,  // H3
    InvalidRegClassID,  // H4
    InvalidRegClassID,  // H5
    InvalidRegClassID,  // H6
    InvalidRegClassID,  // H7
    InvalidRegClassID,  // L0
    InvalidRegClassID,  // L1
    InvalidRegClassID,  // L2
    InvalidRegClassID,  // L3
    InvalidRegClassID,  // L4
    InvalidRegClassID,  // L5
    InvalidRegClassID,  // L6
    InvalidRegClassID,  // L7
    InvalidRegClassID,  // S0
    InvalidRegClassID,  // S1
    InvalidRegClassID,  // S2
    InvalidRegClassID,  // S3
    InvalidRegClassID,  // S4
    InvalidRegClassID,  // S5
    InvalidRegClassID,  // S6
    InvalidRegClassID,  // S7
    Chip::VReg32RegClassID,  // V0
    Chip::VReg32RegClassID,  // V1
    Chip::VReg32RegClassID,  // V2
    Chip::VReg32RegClassID,  // V3
    Chip::VReg32RegClassID,  // V4
    Chip::VReg32RegClassID,  // V5
    Chip::VReg32RegClassID,  // V6
    Chip::VReg32RegClassID,  // V7
    InvalidRegClassID,  // S0_S1
    InvalidRegClassID,  // S2_S3
    InvalidRegClassID,  // S4_S5
    InvalidRegClassID,  // S6_S7
    InvalidRegClassID,  // S0_S1_S2_S3
    InvalidRegClassID,  // S4_S5_S6_S7
    InvalidRegClassID,  // V0_V5
    InvalidRegClassID,  // V1_V6
    InvalidRegClassID,  // V2_V7
    InvalidRegClassID,  // V3_V0
    InvalidRegClassID,  // V4_V1
    InvalidRegClassID,  // V5_V2
    InvalidRegClassID,  // V6_V3
    InvalidRegClassID,  // V7_V4
    InvalidRegClassID,  // V0_V1
    InvalidRegClassID,  // V1_V2
    InvalidRegClassID,  // V2_V3
    InvalidRegClassID,  // V3_V4
    InvalidRegClassID,  // V4_V5
    InvalidRegClassID,  // V5_V6
    InvalidRegClassID,  // V6_V7
    InvalidRegClassID,  // V0_V1_V2_V3
    InvalidRegClassID,  // V1_V2_V3_V4
    InvalidRegClassID,  // V2_V3_V4_V5
    InvalidRegClassID,  // V3_V4_V5_V6
    InvalidRegClassID,  // V4_V5_V6_V7
  };

  assert(Reg < ArrayRef(Mapping).size());
  unsigned RCID = Mapping[Reg.id()];
  if (RCID == InvalidRegClassID)
    return nullptr;
  return RegisterClasses[RCID];
}
extern const MCRegisterDesc ChipRegDesc[];
extern const int16_t ChipRegDiffLists[];
extern const LaneBitmask ChipLaneMaskLists[];
extern const char ChipRegStrings[];
extern const char ChipRegClassStrings[];
extern const MCPhysReg ChipRegUnitRoots[][2];
extern const uint16_t ChipSubRegIdxLists[];
extern const uint16_t ChipRegEncodingTable[];
// Chip Dwarf<->LLVM register mappings.
extern const MCRegisterInfo::DwarfLLVMRegPair ChipDwarfFlavour0Dwarf2L[];
extern const unsigned ChipDwarfFlavour0Dwarf2LSize;

extern const MCRegisterInfo::DwarfLLVMRegPair ChipDwarfFlavour1Dwarf2L[];
extern const unsigned ChipDwarfFlavour1Dwarf2LSize;

extern const MCRegisterInfo::DwarfLLVMRegPair ChipEHFlavour0Dwarf2L[];
extern const unsigned ChipEHFlavour0Dwarf2LSize;

extern const MCRegisterInfo::DwarfLLVMRegPair ChipEHFlavour1Dwarf2L[];
extern const unsigned ChipEHFlavour1Dwarf2LSize;

extern const MCRegisterInfo::DwarfLLVMRegPair ChipDwarfFlavour0L2Dwarf[];
extern const unsigned ChipDwarfFlavour0L2DwarfSize;

extern const MCRegisterInfo::DwarfLLVMRegPair ChipDwarfFlavour1L2Dwarf[];
extern const unsigned ChipDwarfFlavour1L2DwarfSize;

extern const MCRegisterInfo::DwarfLLVMRegPair ChipEHFlavour0L2Dwarf[];
extern const unsigned ChipEHFlavour0L2DwarfSize;

extern const MCRegisterInfo::DwarfLLVMRegPair ChipEHFlavour1L2Dwarf[];
extern const unsigned ChipEHFlavour1L2DwarfSize;

ChipGenRegisterInfo::
ChipGenRegisterInfo(unsigned RA, unsigned DwarfFlavour, unsigned EHFlavour,
      unsigned PC, unsigned HwMode)
  : TargetRegisterInfo(&ChipRegInfoDesc, RegisterClasses, RegisterClasses+20,
             SubRegIndexNameTable, SubRegIdxRangeTable, SubRegIndexLaneMaskTable,
             LaneBitmask(0xFFFFFFFFFFFFFFFF), RegClassInfos, VTLists, HwMode) {
  InitMCRegisterInfo(ChipRegDesc, 62, RA, PC,
                     ChipMCRegisterClasses, 20,
                     ChipRegUnitRoots,
                     28,
                     ChipRegDiffLists,
                     ChipLaneMaskLists,
                     ChipRegStrings,
                     ChipRegClassStrings,
                     ChipSubRegIdxLists,
                     17,
                     ChipRegEncodingTable);

  switch (DwarfFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    mapDwarfRegsToLLVMRegs(ChipDwarfFlavour0Dwarf2L, ChipDwarfFlavour0Dwarf2LSize, false);
    break;
  case 1:
    mapDwarfRegsToLLVMRegs(ChipDwarfFlavour1Dwarf2L, ChipDwarfFlavour1Dwarf2LSize, false);
    break;
  }
  switch (EHFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    mapDwarfRegsToLLVMRegs(ChipEHFlavour0Dwarf2L, ChipEHFlavour0Dwarf2LSize, true);
    break;
  case 1:
    mapDwarfRegsToLLVMRegs(ChipEHFlavour1Dwarf2L, ChipEHFlavour1Dwarf2LSize, true);
    break;
  }
  switch (DwarfFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    mapLLVMRegsToDwarfRegs(ChipDwarfFlavour0L2Dwarf, ChipDwarfFlavour0L2DwarfSize, false);
    break;
  case 1:
    mapLLVMRegsToDwarfRegs(ChipDwarfFlavour1L2Dwarf, ChipDwarfFlavour1L2DwarfSize, false);
    break;
  }
  switch (EHFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    mapLLVMRegsToDwarfRegs(ChipEHFlavour0L2Dwarf, ChipEHFlavour0L2DwarfSize, true);
    break;
  case 1:
    mapLLVMRegsToDwarfRegs(ChipEHFlavour1L2Dwarf, ChipEHFlavour1L2DwarfSize, true);
    break;
  }
}

static const MCPhysReg Call_SaveList[] = { Chip::S5, Chip::S4, Chip::V2, 0 };
static const uint32_t Call_RegMask[] = { 0x43004048, 0x00000040, };


ArrayRef<const uint32_t *> ChipGenRegisterInfo::getRegMasks() const {
  static const uint32_t *const Masks[] = {
    Call_RegMask,
  };
  return ArrayRef(Masks);
}

bool ChipGenRegisterInfo::
isGeneralPurposeRegister(const MachineFunction &MF, MCRegister PhysReg) const {
  return
      false;
}

bool ChipGenRegisterInfo::
isGeneralPurposeRegisterClass(const TargetRegisterClass *RC) const {
  return
      false;
}

bool ChipGenRegisterInfo::
isFixedRegister(const MachineFunction &MF, MCRegister PhysReg) const {
  return
      false;
}

bool ChipGenRegisterInfo::
isArgumentRegister(const MachineFunction &MF, MCRegister PhysReg) const {
  return
      false;
}

bool ChipGenRegisterInfo::
isConstantPhysReg(MCRegister PhysReg) const {
  return
      PhysReg == Chip::ZERO ||
      false;
}

ArrayRef<const char *> ChipGenRegisterInfo::getRegMaskNames() const {
  static const char *Names[] = {
    "Call",
  };
  return ArrayRef(Names);
}

const ChipFrameLowering *
ChipGenRegisterInfo::getFrameLowering(const MachineFunction &MF) {
  return static_cast<const ChipFrameLowering *>(
      MF.getSubtarget().getFrameLowering());
}

} // end namespace llvm

#endif // GET_REGINFO_TARGET_DESC

