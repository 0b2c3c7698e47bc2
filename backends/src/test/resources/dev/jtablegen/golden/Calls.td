// Each sort of rule of a calling convention, and of operand.
include "llvm/Target/Target.td"

def CallsInfo : InstrInfo;
def Calls : Target { let InstructionSet = CallsInfo; }

let Namespace = "Calls" in {
  foreach i = 0...3 in def R#i : Register<"r"#i> { let HWEncoding = i; }
  def low : SubRegIndex<32>;
  def high : SubRegIndex<32, 32>;
}
def Word : RegisterClass<"Calls", [i32], 32, (sequence "R%u", 0, 3)>;
def Stack : RegisterClass<"Calls", [i32], 32, (add R3)>;
def Pairs : RegisterTuples<[low, high], [(add R0, R2), (add R1, R3)]>;
def Pair : RegisterClass<"Calls", [i64], 64, (add Pairs)>;

def ByHand : CustomCallingConv;
def Words : CallingConv<[
  CCIfType<[i8, i16], CCPromoteToType<i32>>,
  CCIfType<[i32], CCIfVarArg<CCAssignToRegAndStack<[R0, R1], 4, 4>>>,
  CCIfType<[i32], CCAssignToRegWithShadow<[R0, R2], [R1, R3]>>]>;
def All : CallingConv<[
  CCIfByVal<CCPassByVal<4, 4>>,
  CCIf<"State.getCallingConv() == CallingConv::Fast", CCDelegateTo<ByHand>>,
  CCIfType<[f32], CCPromoteToType<f64>>,
  CCIfType<[f64], CCBitConvertToType<i64>>,
  CCIfType<[i128], CCPassIndirect<i32>>,
  CCIfInReg<CCIfType<[i16], CCPromoteToUpperBitsInType<i32>>>,
  CCIfNest<CCIfType<[i64], CCTruncToType<i32>>>,
  CCDelegateTo<Words>,
  CCIfType<[i64], CCAssignToRegTuple<["R0_R1", "R2_R3"]>>,
  CCIfType<[i64], CCAssignToStackWithShadow<8, 8, [R3]>>,
  CCIfSplit<CCCustom<"splitValue">>,
  CCAssignToStack<0, 0>]>;

class OperandValues<int width, bit signed> {
  int ValueBits = width;
  bit ValueIsSigned = signed;
  int ValueScale = 1;
  list<int> ExcludedValues = [];
  list<string> ValueNames = [];
  list<int> NamedValues = [];
  string ValueSpelling = "decimal";
  int ShownBits = 0;
  int DefaultValue = ?;
}
let ValueScale = 2, ExcludedValues = [0] in def Offset : Operand<i32>, OperandValues<5, true>;
let ValueNames = ["near", "far"], NamedValues = [0, 1], ValueSpelling = "name", DefaultValue = 0 in
  def Reach : Operand<i32>, OperandValues<1, false>;
def Address : Operand<i32> {
  let MIOperandInfo = (ops Word:$base, Offset:$offset);
  string PartsText = "$offset($base)";
}

def PUSH : Instruction {
  let Namespace = "Calls";
  let OutOperandList = (outs);
  let InOperandList = (ins Stack:$top, Word:$value);
  let AsmString = "push $top, $value";
  let Size = 1;
  bits<0> top;
  bits<2> value;
  field bits<8> Inst = 4;
  let Inst{1...0} = value;
}
