/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Intrinsic Function Source Fragment                                         *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifndef LLVM_IR_INTRINSIC_EMBER_ENUMS_H
#define LLVM_IR_INTRINSIC_EMBER_ENUMS_H
namespace llvm::Intrinsic {
enum EMBERIntrinsics : unsigned {
// Enum values for intrinsics.
    ember_fetch = 3,                               // llvm.ember.fetch
    ember_lane_id,                             // llvm.ember.lane.id
    ember_square,                              // llvm.ember.square
    ember_widen,                               // llvm.ember.widen
}; // enum
} // namespace llvm::Intrinsic
#endif

