/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Intrinsic Function Source Fragment                                         *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_INTRINSIC_ENUM_VALUES
// Enum values for intrinsics.
    log = 1,                                       // llvm.log
    pick,                                      // llvm.pick
    num_intrinsics = 7
#endif

// llvm::Intrinsic::IITDescriptor::ArgKind.
#ifdef GET_INTRINSIC_ARGKIND
    AK_Any = 0,
    AK_AnyInteger = 1,
    AK_AnyFloat = 2,
    AK_AnyVector = 3,
    AK_AnyPointer = 4,
    AK_MatchType = 7,
#endif

