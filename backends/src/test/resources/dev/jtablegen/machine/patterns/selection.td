// The classes of selection that the prelude lacks, so that these tests need no LLVM.
include "llvm/Target/TargetSelectionDAG.td"

class SDTCVecEltisVT<int place, ValueType type> : SDTypeConstraint<place> { ValueType VT = type; }
class SDTCisVec<int place> : SDTypeConstraint<place>;
class TwoPlaces<int place, int other> : SDTypeConstraint<place> {
  int OtherOperandNum = other;
  int OtherOpNum = other;
}
class SDTCisEltOfVec<int a, int b> : TwoPlaces<a, b>;
class SDTCisSubVecOfVec<int a, int b> : TwoPlaces<a, b>;
class SDTCisSameSizeAs<int a, int b> : TwoPlaces<a, b>;

class OutPatFrag<dag parameters, dag body> : PatFrag<parameters, body>;
class ComplexPattern<ValueType type, int count, string function> {
  ValueType Ty = type;
  int NumOperands = count;
  string SelectFunc = function;
  int Complexity = -1;
}
class OperandWithDefaultOps<ValueType type, dag values> : Operand<type> { dag DefaultOps = values; }
