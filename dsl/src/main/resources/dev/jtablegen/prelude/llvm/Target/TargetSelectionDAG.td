// Follows the declarations of LLVM's header of this name: what selection patterns are written with.
// LLVM's Target.td includes its own. The prelude's does not, as these names are common words.

#ifndef JTABLEGEN_SELECTION_TD
#define JTABLEGEN_SELECTION_TD

include "jtablegen/Instructions.td"

foreach word = ["node", "set", "srcvalue", "null_frag"] in
  def "" # word;

class Pattern<dag source, list<dag> results> {
  dag PatternToMatch = source;
  list<dag> ResultInstrs = results;
  list<Predicate> Predicates = [];
  // Added to how much the source covers, by which patterns are ordered.
  int AddedComplexity = 0;
}
class Pat<dag source, dag result> : Pattern<source, [result]>;

// Says which generic opcode a node is.
class GINodeEquiv<Instruction opcode, SDNode same> {
  Instruction I = opcode;
  SDNode Node = same;
  Instruction IfSignExtend = ?;
  Instruction IfZeroExtend = ?;
  Instruction IfFloatingPoint = ?;
  bit CheckMMOIsNonAtomic = false;
}

// The method that does for GlobalISel what an SDNodeXForm does.
class GICustomOperandRenderer<string method> { string RendererFn = method; }
class GISDNodeXFormEquiv<SDNodeXForm same> { defvar unread = same; }

foreach name = ["add", "sub", "and", "shl", "rotl", "rotr", "trunc"] in
  def : GINodeEquiv<!cast<Instruction>("G_" # !toupper(name)), !cast<SDNode>(name)>;
def : GINodeEquiv<G_CONSTANT, imm>;

// A node together with its generic opcode. Its enumerator is its name, unless one is given.
class GenericNode<Instruction opcode, SDTypeProfile types, string enumerator = !toupper(NAME)>
    : SDNode<"ISD::" # enumerator, types, !if(opcode.isCommutable, [SDNPCommutative], [])>;
multiclass NodeFor<Instruction opcode, SDTypeProfile types, string enumerator = !toupper(NAME)> {
  def "" : GenericNode<opcode, types, enumerator>;
  def : GINodeEquiv<opcode, !cast<SDNode>(NAME)>;
}

def SDTIntUnaryOp : SDTypeProfile<1, 1, [SDTCisInt<0>, SDTCisSameAs<0, 1>]>;
def SDTIntBitCountUnaryOp : SDTypeProfile<1, 1, [SDTCisInt<0>, SDTCisInt<1>]>;
def SDTIntExtendOp : SDTypeProfile<1, 1, [SDTCisInt<0>, SDTCisInt<1>, SDTCisSameNumEltsAs<0, 1>,
                                          SDTCisOpSmallerThanOp<1, 0>]>;
class FloatProfile<int operands> : SDTypeProfile<1, operands, !listconcat(
    [SDTCisFP<0>]<SDTypeConstraint>,
    !foreach(i, !range(operands), !cast<SDTypeConstraint>(SDTCisSameAs<0, !add(i, 1)>)))>;
def SDTFPUnaryOp : FloatProfile<1>;
def SDTFPBinOp : FloatProfile<2>;
def SDTFPTernaryOp : FloatProfile<3>;

// Integers.
foreach name = ["mul", "sdiv", "udiv", "srem", "urem", "or", "xor", "smin", "smax", "umin", "umax"] in
  defm "" # name : NodeFor<!cast<Instruction>("G_" # !toupper(name)), SDTIntBinOp>;
defm mulhs : NodeFor<G_SMULH, SDTIntBinOp>;
defm mulhu : NodeFor<G_UMULH, SDTIntBinOp>;
defm srl : NodeFor<G_LSHR, SDTIntShiftOp>;
defm sra : NodeFor<G_ASHR, SDTIntShiftOp>;
defm abs : NodeFor<G_ABS, SDTIntUnaryOp>;
defm bswap : NodeFor<G_BSWAP, SDTIntUnaryOp>;
foreach name = ["ctlz", "cttz", "ctpop"] in
  defm "" # name : NodeFor<!cast<Instruction>("G_" # !toupper(name)), SDTIntBitCountUnaryOp>;

// Conversions.
defm anyext : NodeFor<G_ANYEXT, SDTIntExtendOp, "ANY_EXTEND">;
defm sext : NodeFor<G_SEXT, SDTIntExtendOp, "SIGN_EXTEND">;
defm zext : NodeFor<G_ZEXT, SDTIntExtendOp, "ZERO_EXTEND">;
defm bitconvert : NodeFor<G_BITCAST, SDTypeProfile<1, 1, []>, "BITCAST">;
defm sext_inreg : NodeFor<G_SEXT_INREG, SDTypeProfile<1, 2, [
    SDTCisInt<0>, SDTCisSameAs<0, 1>, SDTCisVT<2, OtherVT>, SDTCisVTSmallerThanOp<2, 1>]>,
    "SIGN_EXTEND_INREG">;

// Floating point.
foreach name = ["fneg", "fabs", "fsqrt"] in
  defm "" # name : NodeFor<!cast<Instruction>("G_" # !toupper(name)), SDTFPUnaryOp>;
foreach name = ["fadd", "fsub", "fmul", "fdiv"] in
  defm "" # name : NodeFor<!cast<Instruction>("G_" # !toupper(name)), SDTFPBinOp>;
defm fma : NodeFor<G_FMA, SDTFPTernaryOp>;

// Comparisons. Each code names what it is for floating-point numbers, and for integers.
class CondCode<string ofFloats = "", string ofIntegers = ""> {
  string FCmpPredicate = ofFloats;
  string ICmpPredicate = ofIntegers;
}
foreach order = ["GT", "GE", "LT", "LE"] in {
  def "SET" # order : CondCode<"", "ICMP_S" # order>;
  def "SETU" # order : CondCode<"FCMP_U" # order, "ICMP_U" # order>;
  def "SETO" # order : CondCode<"FCMP_O" # order>;
}
foreach equality = ["EQ", "NE"] in {
  def "SET" # equality : CondCode<"", "ICMP_" # equality>;
  def "SETU" # equality : CondCode<"FCMP_U" # equality>;
  def "SETO" # equality : CondCode<"FCMP_O" # equality>;
}

def setcc : GenericNode<G_ICMP, SDTypeProfile<1, 3, [
    SDTCisInt<0>, SDTCisSameAs<1, 2>, SDTCisVT<3, OtherVT>]>>;
def : GINodeEquiv<G_ICMP, setcc> { let IfFloatingPoint = G_FCMP; }

defm select : NodeFor<G_SELECT, SDTypeProfile<1, 3, [
    SDTCisInt<1>, SDTCisSameAs<0, 2>, SDTCisSameAs<0, 3>]>>;
defm undef : NodeFor<G_IMPLICIT_DEF, SDTypeProfile<1, 0, []>>;

// A number that its user holds, such as an intrinsic's ImmArg.
def timm : SDNode<"ISD::TargetConstant", SDTIntLeaf>;

// Branches.
def bb : SDNode<"ISD::BasicBlock", SDTypeProfile<1, 0, [SDTCisVT<0, OtherVT>]>>;
defm br : NodeFor<G_BR, SDTypeProfile<0, 1, [SDTCisVT<0, OtherVT>]>>;
defm brcond : NodeFor<G_BRCOND, SDTypeProfile<0, 2, [SDTCisInt<0>, SDTCisVT<1, OtherVT>]>>;

// Pointers and memory.
defm frameindex : NodeFor<G_FRAME_INDEX, SDTypeProfile<1, 0, [SDTCisPtrTy<0>]>, "FrameIndex">;
defm ptradd : NodeFor<G_PTR_ADD, SDTypeProfile<1, 2, [
    SDTCisPtrTy<1>, SDTCisSameAs<0, 1>, SDTCisInt<2>]>>;

def ld : GenericNode<G_LOAD, SDTypeProfile<1, 1, [SDTCisPtrTy<1>]>, "LOAD">;
def st : GenericNode<G_STORE, SDTypeProfile<0, 2, [SDTCisPtrTy<1>]>, "STORE">;
let CheckMMOIsNonAtomic = true in {
  let IfSignExtend = G_SEXTLOAD, IfZeroExtend = G_ZEXTLOAD in
    def : GINodeEquiv<G_LOAD, ld>;
  def : GINodeEquiv<G_STORE, st>;
}

class LoadOf<ValueType size> : PatFrag<(ops node:$address), (ld node:$address)> {
  let IsLoad = true;
  let MemoryVT = size;
}
class StoreOf<ValueType size, bit narrows>
    : PatFrag<(ops node:$value, node:$address), (st node:$value, node:$address)> {
  let IsStore = true;
  let IsTruncStore = narrows;
  let MemoryVT = size;
}

def load : LoadOf<?> { let IsNonExtLoad = true; }
def store : StoreOf<?, false>;
foreach size = [i8, i16, i32] in {
  def "extload" # size : LoadOf<size> { let IsAnyExtLoad = true; }
  def "sextload" # size : LoadOf<size> { let IsSignExtLoad = true; }
  def "zextload" # size : LoadOf<size> { let IsZeroExtLoad = true; }
  def "truncstore" # size : StoreOf<size, true>;
}

#endif
