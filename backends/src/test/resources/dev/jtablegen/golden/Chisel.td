// Selection patterns with hardware modes, each sort of C++, and two that a selector leaves out.
include "llvm/Target/Target.td"
include "llvm/Target/TargetSelectionDAG.td"

def Info : InstrInfo;
def Chisel : Target { let InstructionSet = Info; }

def FeatureWide : SubtargetFeature<"wide", "IsWide", "true", "">;
def IsWide : Predicate<"Subtarget->isWide()">, AssemblerPredicate<(all_of FeatureWide)>;
def Optimizing : Predicate<"TM.getOptLevel() > 0">;
def Wide : HwMode<"+wide", [IsWide]>;
def Word : ValueTypeByHwMode<[DefaultMode, Wide], [i32, i64]>;

foreach i = 0...3 in
  def R#i : Register<"r"#i>;
def Gpr : RegisterClass<"Chisel", [Word], 32, (sequence "R%u", 0, 3)> {
  let RegInfos = RegInfoByHwMode<[DefaultMode, Wide], [RegInfo<32, 32, 32>, RegInfo<64, 64, 64>]>;
}

class ComplexPattern<ValueType type, int count, string function> {
  ValueType Ty = type;
  int NumOperands = count;
  string SelectFunc = function;
  int Complexity = -1;
}
def address : ComplexPattern<Word, 2, "selectAddress">;
def small : Operand<Word>, ImmLeaf<Word, [{ return isInt<8>(Imm); }]>;
def negated : SDNodeXForm<imm, [{ return negate(N); }]>;
def mix : SDNode<"ChiselISD::MIX", SDTIntBinOp>;

class Op<dag inputs, dag results = (outs Gpr:$d)> : Instruction {
  let Namespace = "Chisel";
  let OutOperandList = results;
  let InOperandList = inputs;
  let hasSideEffects = false;
  let mayLoad = !eq(NAME, "LOAD");
  let mayStore = false;
}
def USE : Op<(ins variable_ops), (outs)>;
def ADD : Op<(ins Gpr:$a, Gpr:$b)>;
def ADDI : Op<(ins Gpr:$a, small:$n)>;
def LOAD : Op<(ins Gpr:$base, small:$offset)>;

def : Pat<(add Gpr:$a, Gpr:$b), (ADD $a, $b)>;
def : Pat<(add Gpr:$a, small:$n), (ADDI $a, imm:$n)>;
def : Pat<(sub Gpr:$a, small:$n), (ADDI $a, (negated imm:$n))>, Requires<[Optimizing]>;
def : Pat<(load (address Gpr:$base, small:$offset)), (LOAD $base, $offset)>;
def : Pat<(i64 (shl Gpr:$a, (i64 srcvalue))), (ADD (ADDI $a, 0), (ADDI $a, 0))>;
def : Pat<(mix Gpr:$a, Gpr:$b), (ADD $a, $b)>;
def : Pat<(xor Gpr:$a, R1), (ADD $a, $a)>;
