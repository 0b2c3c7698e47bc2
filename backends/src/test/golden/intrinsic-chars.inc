/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Intrinsic Function Source Fragment                                         *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_INTRINSIC_IITINFO
  IIT_Done = 0,
  IIT_I1 = 1,
  IIT_I8 = 2,
  IIT_I16 = 3,
  IIT_I32 = 4,
  IIT_I64 = 5,
  IIT_F16 = 6,
  IIT_F32 = 7,
  IIT_F64 = 8,
  IIT_V2 = 9,
  IIT_V4 = 10,
  IIT_V8 = 11,
  IIT_V16 = 12,
  IIT_V32 = 13,
  IIT_PTR = 14,
  IIT_ARG = 15,
  IIT_V64 = 16,
  IIT_MMX = 17,
  IIT_TOKEN = 18,
  IIT_METADATA = 19,
  IIT_EMPTYSTRUCT = 20,
  IIT_STRUCT2 = 21,
  IIT_STRUCT3 = 22,
  IIT_STRUCT4 = 23,
  IIT_STRUCT5 = 24,
  IIT_EXTEND_ARG = 25,
  IIT_TRUNC_ARG = 26,
  IIT_ANYPTR = 27,
  IIT_V1 = 28,
  IIT_VARARG = 29,
  IIT_ONE_NTH_ELTS_VEC_ARG = 30,
  IIT_SAME_VEC_WIDTH_ARG = 31,
  IIT_VEC_OF_ANYPTRS_TO_ELT = 34,
  IIT_I128 = 35,
  IIT_V512 = 36,
  IIT_V1024 = 37,
  IIT_STRUCT6 = 38,
  IIT_STRUCT7 = 39,
  IIT_STRUCT8 = 40,
  IIT_F128 = 41,
  IIT_VEC_ELEMENT = 42,
  IIT_SCALABLE_VEC = 43,
  IIT_SUBDIVIDE2_ARG = 44,
  IIT_SUBDIVIDE4_ARG = 45,
  IIT_VEC_OF_BITCASTS_TO_INT = 46,
  IIT_V128 = 47,
  IIT_BF16 = 48,
  IIT_STRUCT9 = 49,
  IIT_V256 = 50,
  IIT_AMX = 51,
  IIT_PPCF128 = 52,
  IIT_V3 = 53,
  IIT_EXTERNREF = 54,
  IIT_FUNCREF = 55,
  IIT_I2 = 57,
  IIT_I4 = 58,
  IIT_AARCH64_SVCOUNT = 59,
  IIT_V6 = 60,
  IIT_V10 = 61,
  IIT_V2048 = 62,
  IIT_V4096 = 63,
#endif

// Target mapping.
#ifdef GET_INTRINSIC_TARGET_DATA
struct IntrinsicTargetInfo {
  StringLiteral Name;
  size_t Offset;
  size_t Count;
};
static constexpr IntrinsicTargetInfo TargetInfos[] = {
  {"", 0, 2},
  {"ember", 2, 4},
};
#endif

// Intrinsic ID to name table.
#ifdef GET_INTRINSIC_NAME_TABLE
// Note that entry #0 is the invalid intrinsic!


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
static constexpr char IntrinsicNameTableStorage[] = 
  "\0"
  "not_intrinsic\0"
  "llvm.log\0"
  "llvm.pick\0"
  "llvm.ember.fetch\0"
  "llvm.ember.lane.id\0"
  "llvm.ember.square\0"
  "llvm.ember.widen\0"
  ;
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

static constexpr llvm::StringTable
IntrinsicNameTable = IntrinsicNameTableStorage;

static constexpr unsigned IntrinsicNameOffsetTable[] = {
  1, // not_intrinsic
  15, // llvm.log
  24, // llvm.pick
  34, // llvm.ember.fetch
  51, // llvm.ember.lane.id
  70, // llvm.ember.square
  88, // llvm.ember.widen

}; // IntrinsicNameOffsetTable

#endif

// Intrinsic ID to overload bitset.
#ifdef GET_INTRINSIC_OVERLOAD_TABLE
static constexpr uint8_t OTable[] = {
  0
   | (1<<2) | (1<<6)
};

return (OTable[id/8] & (1 << (id%8))) != 0;
#endif

// Global intrinsic function declaration type table.
#ifdef GET_INTRINSIC_GENERATOR_GLOBAL
static constexpr uint16_t IIT_Table[] = {
  (1U<<15) | 23, (1U<<15) | 7, (1U<<15) | 0, 0x4, 0x44, (1U<<15) | 13, 0
};

static constexpr unsigned char IIT_LongEncodingTable[] = {
  /* 0 */ 21, 10, 7, 1, 27, 3, 0,
  /* 7 */ 15, 1, 15, 7, 4, 0,
  /* 13 */ 15, 3, 26, 7, 31, 3, 1, 15, 12, 0,
  /* 23 */ 0, 14, 29, 0,
  255
};
#endif

// Add parameter attributes that are not common to all intrinsics.
#ifdef GET_INTRINSIC_ATTRIBUTES
static AttributeSet getIntrinsicArgAttributeSet(LLVMContext &C, unsigned ID,
                                                Type *ArgType) {
  unsigned BitWidth = ArgType->getScalarSizeInBits();
  switch (ID) {
  default: llvm_unreachable("Invalid attribute set number");
  case 0:
    return AttributeSet::get(C, {
      Attribute::get(C, Attribute::ImmArg),
    });
  case 1:
    return AttributeSet::get(C, {
      Attribute::getWithCaptureInfo(C, CaptureInfo::none()),
      Attribute::get(C, Attribute::Alignment, 16),
    });
  case 2:
    return AttributeSet::get(C, {
      Attribute::get(C, Attribute::Range, ConstantRange(APInt(BitWidth, 0, /*isSigned=*/true, /*implicitTrunc=*/true), APInt(BitWidth, 32, /*isSigned=*/true, /*implicitTrunc=*/true))),
    });
  }
} // getIntrinsicArgAttributeSet

static AttributeSet getIntrinsicFnAttributeSet(LLVMContext &C, unsigned ID) {
  switch (ID) {
    default: llvm_unreachable("Invalid attribute set number");
  case 0:
    return AttributeSet::get(C, {
      Attribute::get(C, Attribute::Cold),
    });
  case 1:
    return AttributeSet::get(C, {
      Attribute::get(C, Attribute::NoUnwind),
      Attribute::get(C, Attribute::NoCallback),
      Attribute::get(C, Attribute::NoSync),
      Attribute::get(C, Attribute::NoFree),
      Attribute::get(C, Attribute::WillReturn),
      // ArgMem: NoModRef, InaccessibleMem: NoModRef, ErrnoMem: NoModRef, Other: NoModRef
      Attribute::getWithMemoryEffects(C, MemoryEffects::createFromIntValue(0)),
    });
  case 2:
    return AttributeSet::get(C, {
      Attribute::get(C, Attribute::NoUnwind),
      // ArgMem: Ref, InaccessibleMem: NoModRef, ErrnoMem: NoModRef, Other: NoModRef
      Attribute::getWithMemoryEffects(C, MemoryEffects::createFromIntValue(1)),
    });
  case 3:
    return AttributeSet::get(C, {
      Attribute::get(C, Attribute::NoUnwind),
      Attribute::get(C, Attribute::Convergent),
      // ArgMem: NoModRef, InaccessibleMem: NoModRef, ErrnoMem: NoModRef, Other: NoModRef
      Attribute::getWithMemoryEffects(C, MemoryEffects::createFromIntValue(0)),
    });
  case 4:
    return AttributeSet::get(C, {
      Attribute::get(C, Attribute::NoUnwind),
      Attribute::get(C, Attribute::NoCallback),
      Attribute::get(C, Attribute::NoSync),
      Attribute::get(C, Attribute::NoFree),
      Attribute::get(C, Attribute::WillReturn),
      Attribute::get(C, Attribute::Speculatable),
      // ArgMem: NoModRef, InaccessibleMem: NoModRef, ErrnoMem: NoModRef, Other: NoModRef
      Attribute::getWithMemoryEffects(C, MemoryEffects::createFromIntValue(0)),
    });
  case 5:
    return AttributeSet::get(C, {
      Attribute::get(C, Attribute::NoUnwind),
      // ArgMem: Mod, InaccessibleMem: Mod, ErrnoMem: Mod, Other: Mod
      Attribute::getWithMemoryEffects(C, MemoryEffects::createFromIntValue(170)),
    });
  }
} // getIntrinsicFnAttributeSet

static constexpr uint16_t IntrinsicsToAttributesMap[] = {
    0 << 8 | 0, // llvm.log
    1 << 8 | 1, // llvm.pick
    2 << 8 | 2, // llvm.ember.fetch
    3 << 8 | 3, // llvm.ember.lane.id
    4 << 8 | 0, // llvm.ember.square
    5 << 8 | 0, // llvm.ember.widen
};

AttributeList Intrinsic::getAttributes(LLVMContext &C, ID id,
                                       FunctionType *FT) {
  if (id == 0)
    return AttributeList();

  uint16_t PackedID = IntrinsicsToAttributesMap[id - 1];
  uint8_t FnAttrID = PackedID >> 8;
  switch(PackedID & 0xFF) {
    default: llvm_unreachable("Invalid attribute number");
  case 0:
    return AttributeList::get(C, {
      {AttributeList::FunctionIndex, getIntrinsicFnAttributeSet(C, FnAttrID)}
    });
  case 1:
    return AttributeList::get(C, {
      {2, getIntrinsicArgAttributeSet(C, 0, FT->getContainedType(2))},
      {AttributeList::FunctionIndex, getIntrinsicFnAttributeSet(C, FnAttrID)}
    });
  case 2:
    return AttributeList::get(C, {
      {1, getIntrinsicArgAttributeSet(C, 1, FT->getContainedType(1))},
      {AttributeList::FunctionIndex, getIntrinsicFnAttributeSet(C, FnAttrID)}
    });
  case 3:
    return AttributeList::get(C, {
      {0, getIntrinsicArgAttributeSet(C, 2, FT->getContainedType(0))},
      {AttributeList::FunctionIndex, getIntrinsicFnAttributeSet(C, FnAttrID)}
    });
  }
}
#endif // GET_INTRINSIC_ATTRIBUTES


// Get the LLVM intrinsic that corresponds to a builtin. This is used by the
// C front-end. The builtin name is passed in as BuiltinName, and a target
// prefix (e.g. 'ppc') is passed in as TargetPrefix.
#ifdef GET_LLVM_INTRINSIC_FOR_CLANG_BUILTIN
Intrinsic::ID
Intrinsic::getIntrinsicForClangBuiltin(StringRef TargetPrefix, 
                                      StringRef BuiltinName) {
  using namespace Intrinsic;

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
static constexpr char BuiltinNamesStorage[] = 
  "\0"
  "fetch\0"
  "square\0"
  ;
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

static constexpr llvm::StringTable
BuiltinNames = BuiltinNamesStorage;

  struct BuiltinEntry {
    ID IntrinsicID;
    unsigned StrTabOffset;
    const char *getName() const { return BuiltinNames[StrTabOffset].data(); }
    bool operator<(StringRef RHS) const {
      return strncmp(getName(), RHS.data(), RHS.size()) < 0;
    }
  };

  // Builtins for ember.
  static constexpr BuiltinEntry emberNames[] = {
    {ember_fetch, 1}, // __builtin_ember_fetch
    {ember_square, 7}, // __builtin_ember_square
  }; // emberNames


  struct TargetEntry {
    StringLiteral TargetPrefix;
    ArrayRef<BuiltinEntry> Names;
    StringLiteral CommonPrefix;
    bool operator<(StringRef RHS) const {
      return TargetPrefix < RHS;
    };
  };
  static constexpr TargetEntry TargetTable[] = {
    {"ember", emberNames, "__builtin_ember_"},
  };

  auto TI = lower_bound(TargetTable, TargetPrefix);
  if (TI == std::end(TargetTable) || TI->TargetPrefix != TargetPrefix)
    return not_intrinsic;
  // This is the last use of BuiltinName, so no need to copy before using it in
  // consume_front.
  if (!BuiltinName.consume_front(TI->CommonPrefix))
    return not_intrinsic;
  auto II = lower_bound(TI->Names, BuiltinName);
  if (II == std::end(TI->Names) || II->getName() != BuiltinName)
    return not_intrinsic;
  return II->IntrinsicID;
}
#endif // GET_LLVM_INTRINSIC_FOR_CLANG_BUILTIN


// Get the LLVM intrinsic that corresponds to a builtin. This is used by the
// C front-end. The builtin name is passed in as BuiltinName, and a target
// prefix (e.g. 'ppc') is passed in as TargetPrefix.
#ifdef GET_LLVM_INTRINSIC_FOR_MS_BUILTIN
Intrinsic::ID
Intrinsic::getIntrinsicForMSBuiltin(StringRef TargetPrefix, 
                                      StringRef BuiltinName) {
  using namespace Intrinsic;

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
static constexpr char BuiltinNamesStorage[] = 
  "\0"
  ;
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

static constexpr llvm::StringTable
BuiltinNames = BuiltinNamesStorage;

  struct BuiltinEntry {
    ID IntrinsicID;
    unsigned StrTabOffset;
    const char *getName() const { return BuiltinNames[StrTabOffset].data(); }
    bool operator<(StringRef RHS) const {
      return strncmp(getName(), RHS.data(), RHS.size()) < 0;
    }
  };

  // Builtins for ember.
  static constexpr BuiltinEntry emberNames[] = {
    {ember_fetch, 0}, // __fetch
  }; // emberNames


  struct TargetEntry {
    StringLiteral TargetPrefix;
    ArrayRef<BuiltinEntry> Names;
    StringLiteral CommonPrefix;
    bool operator<(StringRef RHS) const {
      return TargetPrefix < RHS;
    };
  };
  static constexpr TargetEntry TargetTable[] = {
    {"ember", emberNames, "__fetch"},
  };

  auto TI = lower_bound(TargetTable, TargetPrefix);
  if (TI == std::end(TargetTable) || TI->TargetPrefix != TargetPrefix)
    return not_intrinsic;
  // This is the last use of BuiltinName, so no need to copy before using it in
  // consume_front.
  if (!BuiltinName.consume_front(TI->CommonPrefix))
    return not_intrinsic;
  auto II = lower_bound(TI->Names, BuiltinName);
  if (II == std::end(TI->Names) || II->getName() != BuiltinName)
    return not_intrinsic;
  return II->IntrinsicID;
}
#endif // GET_LLVM_INTRINSIC_FOR_MS_BUILTIN

