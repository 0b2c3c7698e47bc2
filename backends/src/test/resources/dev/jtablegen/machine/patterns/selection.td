// The classes of selection that the prelude lacks, so that these tests need no LLVM.
class SDTypeConstraint<int place> { int OperandNum = place; }
class SDTCisVT<int place, ValueType type> : SDTypeConstraint<place> { ValueType VT = type; }
class SDTCVecEltisVT<int place, ValueType type> : SDTypeConstraint<place> { ValueType VT = type; }
class SDTCisPtrTy<int place> : SDTypeConstraint<place>;
class SDTCisInt<int place> : SDTypeConstraint<place>;
class SDTCisFP<int place> : SDTypeConstraint<place>;
class SDTCisVec<int place> : SDTypeConstraint<place>;
class TwoPlaces<int place, int other> : SDTypeConstraint<place> {
  int OtherOperandNum = other;
  int BigOperandNum = other;
  int OtherOpNum = other;
}
class SDTCisSameAs<int a, int b> : TwoPlaces<a, b>;
class SDTCisVTSmallerThanOp<int a, int b> : TwoPlaces<a, b>;
class SDTCisOpSmallerThanOp<int a, int b> : TwoPlaces<a, b>;
class SDTCisEltOfVec<int a, int b> : TwoPlaces<a, b>;
class SDTCisSubVecOfVec<int a, int b> : TwoPlaces<a, b>;
class SDTCisSameNumEltsAs<int a, int b> : TwoPlaces<a, b>;
class SDTCisSameSizeAs<int a, int b> : TwoPlaces<a, b>;

class SDTypeProfile<int results, int operands, list<SDTypeConstraint> all> {
  int NumResults = results;
  int NumOperands = operands;
  list<SDTypeConstraint> Constraints = all;
}
class NodeProperty;
def SDNPCommutative : NodeProperty;
class SDNode<string opcode, SDTypeProfile profile, list<NodeProperty> all = []> {
  string Opcode = opcode;
  SDTypeProfile TypeProfile = profile;
  list<NodeProperty> Properties = all;
}
def imm : SDNode<"ISD::Constant", SDTypeProfile<1, 0, [SDTCisInt<0>]>>;
def timm : SDNode<"ISD::TargetConstant", SDTypeProfile<1, 0, [SDTCisInt<0>]>>;
def set;
def node;
def null_frag;

class SDNodeXForm<SDNode of, code text> { code XFormFunction = text; }
def NOOP_SDNodeXForm : SDNodeXForm<imm, [{}]>;
class PatFrags<dag parameters, list<dag> bodies, code test = [{}],
               SDNodeXForm transform = NOOP_SDNodeXForm> {
  dag Operands = parameters;
  list<dag> Fragments = bodies;
  code PredicateCode = test;
  SDNodeXForm OperandTransform = transform;
  bit HasNoUse = ?;
  bit IsLoad = ?;
  ValueType MemoryVT = ?;
}
class PatFrag<dag parameters, dag body, code test = [{}]> : PatFrags<parameters, [body], test>;
class OutPatFrag<dag parameters, dag body> : PatFrag<parameters, body>;
class ComplexPattern<ValueType type, int count, string function> {
  ValueType Ty = type;
  int NumOperands = count;
  string SelectFunc = function;
  int Complexity = -1;
}
class OperandWithDefaultOps<ValueType type, dag values> : Operand<type> { dag DefaultOps = values; }
class Pattern {
  list<Predicate> Predicates = [];
  int AddedComplexity = 0;
}
class Pat<dag source, dag result> : Pattern {
  dag PatternToMatch = source;
  list<dag> ResultInstrs = [result];
}
