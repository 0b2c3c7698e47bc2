// Stands in for LLVM's header of this name: the types and properties of intrinsics, and none of
// LLVM's own intrinsics. The declarations follow that header; docs/intrinsics.md explains each.

#ifndef JTABLEGEN_INTRINSICS_TD
#define JTABLEGEN_INTRINSICS_TD

include "jtablegen/ValueTypes.td"

// The bytes of a signature. The names and numbers are those that LLVM 21's C++ decodes.
class IIT_Base<int number> { int Number = number; }

defvar JTableGenTypeCodes = [
  "Done", "I1", "I8", "I16", "I32", "I64", "F16", "F32", "F64", "V2",
  "V4", "V8", "V16", "V32", "PTR", "ARG", "V64", "MMX", "TOKEN", "METADATA",
  "EMPTYSTRUCT", "STRUCT2", "STRUCT3", "STRUCT4", "STRUCT5",
  "EXTEND_ARG", "TRUNC_ARG", "ANYPTR", "V1", "VARARG",
  "ONE_NTH_ELTS_VEC_ARG", "SAME_VEC_WIDTH_ARG", "", "", "VEC_OF_ANYPTRS_TO_ELT",
  "I128", "V512", "V1024", "STRUCT6", "STRUCT7",
  "STRUCT8", "F128", "VEC_ELEMENT", "SCALABLE_VEC", "SUBDIVIDE2_ARG",
  "SUBDIVIDE4_ARG", "VEC_OF_BITCASTS_TO_INT", "V128", "BF16", "STRUCT9",
  "V256", "AMX", "PPCF128", "V3", "EXTERNREF", "FUNCREF", "", "I2", "I4", "AARCH64_SVCOUNT",
  "V6", "V10", "V2048", "V4096"];
foreach number = !range(JTableGenTypeCodes) in
  foreach name = [JTableGenTypeCodes[number]] in
    if !ne(name, "") then
      def IIT_ # name : IIT_Base<number>;

// The byte of this name in a list, which is empty if there is none.
class JTableGenCode<string name> {
  list<int> Bytes = !filter(n, !range(JTableGenTypeCodes), !eq(JTableGenTypeCodes[n], name));
}

// What a signature starts with, for each number of results.
defvar IIT_RetNumbers = !foreach(count, !range(10),
    JTableGenCode<!if(count, "STRUCT" # count, "Done")>.Bytes);

def ArgKind {
  int Any = 0;
  int AnyInteger = 1;
  int AnyFloat = 2;
  int AnyVector = 3;
  int AnyPointer = 4;
  int MatchType = 7;
}

// In Sig, a number above 255 is a placeholder that the backend fills in from the other types.
class LLVMType<ValueType type> {
  ValueType VT = type;
  defvar scalar = JTableGenCode<!cond(
      !eq(type, isVoid): "VARARG",
      !eq(type, OtherVT): "EMPTYSTRUCT",
      true: !toupper(!if(type.isVector, type.ElementType, type).LLVMName))>.Bytes;
  defvar length = JTableGenCode<"V" # type.nElem>.Bytes;
  list<int> Sig = !cond(
      !not(type.isVector): scalar,
      !empty(length): []<int>,
      true: !if(type.isScalable, [IIT_SCALABLE_VEC.Number], []<int>) # length # scalar);
}

class LLVMQualPointerType<int space> : LLVMType<iPTR> {
  assert !eq(space, !and(space, 255)), "an address space must be from 0 to 255";
  let Sig = !if(space, [IIT_ANYPTR.Number, space], [IIT_PTR.Number]);
}

// An overloaded type. They are numbered from 0, through the results and then the parameters.
class LLVMAnyType<ValueType type> : LLVMType<type> {
  defvar sorts = [Any, iAny, fAny, vAny, pAny];
  int ArgCode = !head(!filter(n, !range(sorts), !eq(sorts[n], type)));
  let Sig = [IIT_ARG.Number, !add(0x100, ArgCode)];
}
class LLVMAnyPointerType : LLVMAnyType<pAny>;

// The types that follow from the overloaded type with a given number.
class LLVMMatchType<int overload, IIT_Base how = IIT_ARG> : LLVMType<OtherVT> {
  int Number = overload;
  let Sig = [how.Number, !add(0x200, overload)];
}
class LLVMExtendedType<int n> : LLVMMatchType<n, IIT_EXTEND_ARG>;
class LLVMTruncatedType<int n> : LLVMMatchType<n, IIT_TRUNC_ARG>;
class LLVMVectorElementType<int n> : LLVMMatchType<n, IIT_VEC_ELEMENT>;
class LLVMSubdivide2VectorType<int n> : LLVMMatchType<n, IIT_SUBDIVIDE2_ARG>;
class LLVMSubdivide4VectorType<int n> : LLVMMatchType<n, IIT_SUBDIVIDE4_ARG>;
class LLVMVectorOfBitcastsToInt<int n> : LLVMMatchType<n, IIT_VEC_OF_BITCASTS_TO_INT>;
class LLVMScalarOrSameVectorWidth<int n, LLVMType element> : LLVMMatchType<n> {
  let Sig = [IIT_SAME_VEC_WIDTH_ARG.Number, !add(0x300, n)] # element.Sig;
}
class LLVMVectorOfAnyPointersToElt<int n> : LLVMMatchType<n> {
  let Sig = [IIT_VEC_OF_ANYPTRS_TO_ELT.Number, 0x400, !add(0x500, n)];
}
class LLVMOneNthElementsVectorType<int n, int divisor> : LLVMMatchType<n> {
  let Sig = [IIT_ONE_NTH_ELTS_VEC_ARG.Number, !add(0x500, n), divisor];
}

// llvm_i32_ty, llvm_v4f32_ty and so on.
foreach type = !instances<ValueType>("^(i[0-9]+|f128|v[0-9]+[a-z]+[0-9]+)$") in
  def llvm_ # type.LLVMName # _ty : LLVMType<type>;
def llvm_half_ty : LLVMType<f16>;
def llvm_bfloat_ty : LLVMType<bf16>;
def llvm_float_ty : LLVMType<f32>;
def llvm_double_ty : LLVMType<f64>;
def llvm_token_ty : LLVMType<token>;
def llvm_metadata_ty : LLVMType<MetadataVT>;
def llvm_vararg_ty : LLVMType<isVoid>;
def llvm_ptr_ty : LLVMQualPointerType<0>;
def llvm_any_ty : LLVMAnyType<Any>;
def llvm_anyint_ty : LLVMAnyType<iAny>;
def llvm_anyfloat_ty : LLVMAnyType<fAny>;
def llvm_anyvector_ty : LLVMAnyType<vAny>;
def llvm_anyptr_ty : LLVMAnyPointerType;

class IntrinsicProperty { bit IsDefault = false; }

foreach name = [
    "NoMem", "ReadMem", "WriteMem", "ArgMemOnly", "InaccessibleMemOnly",
    "InaccessibleMemOrArgMemOnly", "HasSideEffects", "NoReturn", "Cold", "NoDuplicate", "NoMerge",
    "Convergent", "Speculatable", "StrictFP"] in
  def Intr # name : IntrinsicProperty;
def Commutative : IntrinsicProperty;
def Throws : IntrinsicProperty;

// What a DefaultAttrsIntrinsic has unasked.
let IsDefault = true in
foreach name = ["NoCallback", "NoSync", "NoFree", "WillReturn"] in
  def Intr # name : IntrinsicProperty;

class AttrIndex<int position> { int Value = position; }
class ArgIndex<int parameter> : AttrIndex<!add(parameter, 1)>;
def RetIndex : AttrIndex<0>;

class JTableGenAttribute<AttrIndex on> : IntrinsicProperty { int ArgNo = on.Value; }
class NoAlias<AttrIndex on> : JTableGenAttribute<on>;
class NoUndef<AttrIndex on> : JTableGenAttribute<on>;
class NonNull<AttrIndex on> : JTableGenAttribute<on>;
class NoCapture<ArgIndex on> : JTableGenAttribute<on>;
class Returned<ArgIndex on> : JTableGenAttribute<on>;
class ImmArg<ArgIndex on> : JTableGenAttribute<on>;
class ReadOnly<ArgIndex on> : JTableGenAttribute<on>;
class WriteOnly<ArgIndex on> : JTableGenAttribute<on>;
class ReadNone<ArgIndex on> : JTableGenAttribute<on>;
class Align<AttrIndex on, int bytes> : JTableGenAttribute<on> { int Align = bytes; }
class Dereferenceable<AttrIndex on, int bytes> : JTableGenAttribute<on> { int Bytes = bytes; }
class Range<AttrIndex on, int from, int until> : JTableGenAttribute<on> {
  int Lower = from;
  int Upper = until;
}

class Intrinsic<list<LLVMType> results, list<LLVMType> parameters = [],
                list<IntrinsicProperty> properties = [], string name = ""> {
  // Left empty, it follows from the def: int_warp_load is llvm.warp.load.
  string LLVMName = name;
  string TargetPrefix = "";
  list<LLVMType> RetTypes = results;
  list<LLVMType> ParamTypes = parameters;
  list<IntrinsicProperty> IntrProperties = properties;
  bit DisableDefaultAttributes = true;
}

class DefaultAttrsIntrinsic<list<LLVMType> results, list<LLVMType> parameters = [],
                            list<IntrinsicProperty> properties = [], string name = "">
    : Intrinsic<results, parameters, properties, name> {
  let DisableDefaultAttributes = false;
}

class ClangBuiltin<string builtin> { string ClangBuiltinName = builtin; }
class MSBuiltin<string builtin> { string MSBuiltinName = builtin; }

#endif
