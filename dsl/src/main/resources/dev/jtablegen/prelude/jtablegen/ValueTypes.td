// Machine value types. The declarations follow LLVM 21's ValueTypes.td, as the C++ refers to its MVT.

#ifndef JTABLEGEN_VALUE_TYPES_TD
#define JTABLEGEN_VALUE_TYPES_TD

class ValueType<int bitCount, int number> {
  int Size = bitCount;
  int Value = number;
  // The enumerator in C++.
  string LLVMName = NAME;
  bit isInteger = false;
  bit isFP = false;
  bit isVector = false;
  bit isScalable = false;
  bit isOverloaded = false;
  int nElem = 1;
  ValueType ElementType = ?;
}

class PtrValueType<ValueType address, int space> : ValueType<address.Size, address.Value> {
  int AddrSpace = space;
}

let isInteger = true in
foreach power = 0...7 in
  def "i" # !shl(1, power) : ValueType<!shl(1, power), !add(2, power)>;

let isFP = true in {
  def bf16 : ValueType<16, 10>;
  def f16 : ValueType<16, 11>;
  def f32 : ValueType<32, 12>;
  def f64 : ValueType<64, 13>;
  def f80 : ValueType<80, 14>;
  def f128 : ValueType<128, 15>;
}

// Defines a vector of each length, such as v4i32, numbered from `first`.
multiclass VectorTypes<string prefix, ValueType element, int first, list<int> lengths> {
  foreach i = !range(lengths) in
    def prefix # lengths[i] # element.LLVMName
        : ValueType<!mul(lengths[i], element.Size), !add(first, i)> {
      let isInteger = element.isInteger;
      let isFP = element.isFP;
      let isVector = true;
      let isScalable = !eq(prefix, "nxv");
      let nElem = lengths[i];
      let ElementType = element;
    }
}

defm "" : VectorTypes<"v", i1, 17, [1, 2, 3, 4, 8, 16, 32, 64, 128, 256, 512, 1024]>;
defm "" : VectorTypes<"v", i8, 35, [1, 2, 3, 4, 8, 16, 32, 64, 128, 256]>;
defm "" : VectorTypes<"v", i16, 47, [1, 2, 3, 4, 8, 16, 32, 64, 128]>;
defm "" : VectorTypes<"v", i32, 59, !listconcat(!range(1, 13), [16, 32, 64])>;
defm "" : VectorTypes<"v", i64, 80, [1, 2, 3, 4, 8, 16, 32, 64]>;
defm "" : VectorTypes<"v", i128, 90, [1]>;
defm "" : VectorTypes<"v", f16, 91, [1, 2, 3, 4, 8, 16, 32, 64, 128]>;
defm "" : VectorTypes<"v", bf16, 103, [1, 2, 3, 4, 8, 16, 32, 64, 128]>;
defm "" : VectorTypes<"v", f32, 113, !listconcat(!range(1, 13), [16, 32, 64])>;
defm "" : VectorTypes<"v", f64, 133, [1, 2, 3, 4, 8, 16, 32, 64]>;
defm "" : VectorTypes<"nxv", i1, 143, [1, 2, 4, 8, 16, 32, 64]>;
defm "" : VectorTypes<"nxv", i8, 150, [1, 2, 4, 8, 16, 32, 64]>;
defm "" : VectorTypes<"nxv", i16, 157, [1, 2, 4, 8, 16, 32]>;
defm "" : VectorTypes<"nxv", i32, 163, [1, 2, 4, 8, 16, 32]>;
defm "" : VectorTypes<"nxv", i64, 169, [1, 2, 4, 8, 16, 32]>;
defm "" : VectorTypes<"nxv", f16, 175, [1, 2, 4, 8, 16, 32]>;
defm "" : VectorTypes<"nxv", bf16, 181, [1, 2, 4, 8, 16, 32]>;
defm "" : VectorTypes<"nxv", f32, 187, [1, 2, 4, 8, 16]>;
defm "" : VectorTypes<"nxv", f64, 192, [1, 2, 4, 8]>;

let LLVMName = "Other" in def OtherVT : ValueType<0, 1>;
let LLVMName = "Untyped" in def untyped : ValueType<8, 231>;
let LLVMName = "Metadata" in def MetadataVT : ValueType<0, 505>;
def isVoid : ValueType<0, 230>;
def token : ValueType<0, 504>;
def iPTR : ValueType<0, 510>;

// These stand for any pointer, vector, floating-point type, integer, or type at all.
let isOverloaded = true in {
  def pAny : ValueType<0, 506>;
  def vAny : ValueType<0, 507>;
  def fAny : ValueType<0, 508>;
  def iAny : ValueType<0, 509>;
  def Any : ValueType<0, 511>;
}

#endif
