// A target as LLVM's are written: with C++ functions, hardware modes and decoder namespaces.
include "llvm/Target/Target.td"

def Kiln : Target { string ByteOrder = "big"; }
def FeatureHot : SubtargetFeature<"hot", "IsHot", "true", "">;
def FeatureNew : SubtargetFeature<"new", "IsNew", "true", "">;
def IsHot : Predicate<"">, AssemblerPredicate<(all_of FeatureHot)>;
def NewMode : HwMode<"+new", []>;

foreach i = 0...3 in def R#i : Register<"r"#i> { let HWEncoding = i; }
def Gpr : RegisterClass<"Kiln", [i8], 8, (sequence "R%u", 0, 3)>;
def Base : RegisterClass<"Kiln", [i8], 8, (sequence "R%u", 1, 3)>;
def Odd : Operand<i8> { let DecoderMethod = "readOdd<8>"; let EncoderMethod = "writeOdd"; }
def Distance : Operand<i8> { let OperandType = "OPERAND_PCREL"; }

class Word<bits<8> opcode, int size = 2> {
  int Size = size;
  bits<8> a;
  bits<16> Inst = {opcode, a};
}
class Op<bits<8> opcode, dag inputs> : Instruction {
  let OutOperandList = (outs);
  let InOperandList = inputs;
  let Size = 2;
  bits<8> a;
  bits<16> Inst = {opcode, a};
}
def ANY : Op<1, (ins i8imm:$a)>;
def NOP : Op<1, (ins)> { let a = 0; }
def HOT : Op<1, (ins)> { let a = 1; let Predicates = [IsHot]; }
def OTHER : Op<1, (ins i8imm:$a)> { string DecoderNamespace = "Other"; }
def ODD : Op<2, (ins Odd:$a)> { let Predicates = [IsHot]; }
def LOAD : Op<3, (ins Base:$b)> { bits<2> b; let a = {0, 0, 0, 0, 0, 0, b}; }
def INC : Op<4, (ins Gpr:$s)> {
  bits<2> d; bits<2> s;
  let OutOperandList = (outs Gpr:$d);
  let Constraints = "$d = $s";
  let a = {0, 0, d, d, s};
  bits<16> SoftFail = 0x80;
}
def CALL : Op<5, (ins Distance:$a)> { let isCall = true; let Uses = [R1]; let Defs = [R2, R3]; }
def JUMP : Op<6, (ins i8imm:$a)> {
  let isBranch = true; let isBarrier = true; let isTerminator = true;
  string DecoderMethod = "readJump";
  string PostEncoderMethod = "sealJump";
}
def BACK : Op<6, (ins)> {
  let a = {1, ?, ?, ?, ?, ?, ?, ?};
  let isReturn = true; let isIndirectBranch = true;
  string DecoderMethod = "readBack";
  bit hasCompleteDecoder = false;
}

class ByMode<list<HwMode> modes, list<Word> words> : HwModeSelect<modes> {
  list<Word> Objects = words;
}
def MOVED : Instruction {
  let OutOperandList = (outs);
  let InOperandList = (ins i8imm:$a);
  ByMode EncodingInfos = ByMode<[DefaultMode, NewMode], [Word<7>, Word<8>]>;
}
