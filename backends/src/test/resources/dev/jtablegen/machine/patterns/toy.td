// A small machine for the tests of patterns. It reads the same with LLVM's headers.
def ToyInstructions : InstrInfo;
def Toy : Target { let InstructionSet = ToyInstructions; }

def FeatureWide : SubtargetFeature<"wide", "IsWide", "true", "">;
def FeatureDot : SubtargetFeature<"dot", "HasDot", "true", "">;
def FeatureDot2 : SubtargetFeature<"dot2", "HasDot2", "true", "", [FeatureDot]>;
def IsWide : Predicate<"Subtarget->isWide()">, AssemblerPredicate<(all_of FeatureWide)>;
def HasDot : Predicate<"Subtarget->hasDot()">, AssemblerPredicate<(all_of FeatureDot)>;
def HasDot2 : Predicate<"Subtarget->hasDot2()">, AssemblerPredicate<(all_of FeatureDot2)>;
def Wide : HwMode<"+wide", [IsWide]>;
def Word : ValueTypeByHwMode<[DefaultMode, Wide], [i32, i64]>;

let Namespace = "Toy" in {
  foreach i = 0...3 in {
    def R#i : Register<"r"#i>;
    def F#i : Register<"f"#i>;
    def V#i : Register<"v"#i>;
  }
  def Flag : Register<"flag">;
}
def Gpr : RegisterClass<"Toy", [Word], 32, (sequence "R%u", 0, 3)> {
  let RegInfos = RegInfoByHwMode<[DefaultMode, Wide], [RegInfo<32, 32, 32>, RegInfo<64, 64, 64>]>;
}
def Fpr : RegisterClass<"Toy", [f32], 32, (sequence "F%u", 0, 3)>;
def Vec : RegisterClass<"Toy", [v4i32, v4f32, v2i64], 128, (sequence "V%u", 0, 3)>;
def Half : RegisterClass<"Toy", [v2i32, v2f32], 64, (sequence "V%u", 0, 1)>;
def Flags : RegisterClass<"Toy", [i1], 8, (add Flag)>;

class Binary<SDTypeConstraint family>
    : SDTypeProfile<1, 2, [SDTCisSameAs<0, 1>, SDTCisSameAs<0, 2>, family]>;
class Unary<string opcode, list<SDTypeConstraint> all> : SDNode<opcode, SDTypeProfile<1, 1, all>>;
def plus : SDNode<"ISD::ADD", Binary<SDTCisInt<0>>, [SDNPCommutative]>;
def minus : SDNode<"ISD::SUB", Binary<SDTCisInt<0>>>;
def times : SDNode<"ISD::MUL", Binary<SDTCisInt<0>>, [SDNPCommutative]>;
def fplus : SDNode<"ISD::FADD", Binary<SDTCisFP<0>>, [SDNPCommutative]>;
def shuffle : SDNode<"ToyISD::SHUFFLE", Binary<SDTCisVec<0>>>;
def fetch : Unary<"ISD::LOAD", [SDTCisPtrTy<1>]>;
def put : SDNode<"ISD::STORE", SDTypeProfile<0, 2, [SDTCisPtrTy<1>]>>;
def narrow : Unary<"ISD::TRUNCATE", [SDTCisInt<0>, SDTCisOpSmallerThanOp<0, 1>]>;
def to_float : Unary<"ISD::SINT_TO_FP", [SDTCisFP<0>, SDTCisInt<1>, SDTCisSameNumEltsAs<0, 1>]>;
def first_lane : Unary<"ToyISD::FIRST_LANE", [SDTCisEltOfVec<0, 1>]>;
def low_half : Unary<"ToyISD::LOW_HALF", [SDTCisSubVecOfVec<0, 1>]>;
def float_bits : Unary<"ToyISD::FLOAT_BITS", [SDTCisFP<0>, SDTCisSameSizeAs<0, 1>]>;
def float_lanes : SDNode<"ToyISD::FLOAT_LANES", SDTypeProfile<1, 0, [SDTCVecEltisVT<0, f32>]>>;
def extend_from : SDNode<"ISD::SIGN_EXTEND_INREG", SDTypeProfile<1, 2,
    [SDTCisSameAs<0, 1>, SDTCisVT<2, OtherVT>, SDTCisVTSmallerThanOp<2, 1>]>>;
def int_toy_mix : Intrinsic<[llvm_anyint_ty], [LLVMMatchType<0>, llvm_float_ty], [IntrNoMem]>;

class Number<ValueType type, code test, SDNodeXForm transform = NOOP_SDNodeXForm>
    : PatFrags<(ops), [(type imm)], [{}], transform> {
  code ImmediateCode = test;
  bit IsAPInt = false;
  bit IsAPFloat = false;
  bit FastIselShouldIgnore = false;
}
def negated : SDNodeXForm<imm, [{ return negate(N); }]>;
def small : Operand<Word>, Number<Word, [{ return isInt<8>(Imm); }]>;
def minus_small : Number<Word, [{ return isInt<8>(-Imm); }], negated>;
def address : ComplexPattern<iPTR, 2, "selectAddress">;
def Memory : Operand<Word> { dag MIOperandInfo = (ops Gpr, small); }
def Rounding : OperandWithDefaultOps<i32, (ops (i32 7))>;

class Op<dag results, dag inputs, list<dag> pattern = []> : Instruction {
  let Namespace = "Toy";
  let OutOperandList = results;
  let InOperandList = inputs;
  list<dag> Pattern = pattern;
  list<Register> Defs = [];
  list<Register> Uses = [];
}
def ADD : Op<(outs Gpr:$d), (ins Gpr:$a, Gpr:$b)>;
def SUB : Op<(outs Gpr:$d), (ins Gpr:$a, Gpr:$b)>;
def ADDI : Op<(outs Gpr:$d), (ins Gpr:$a, small:$n)>;
def NEG : Op<(outs Gpr:$d), (ins Gpr:$a)>;
def LOAD : Op<(outs Gpr:$d), (ins Memory:$from)>;
def STORE : Op<(outs), (ins Gpr:$a, Memory:$to)>;
def FADD : Op<(outs Fpr:$d), (ins Fpr:$a, Fpr:$b, Rounding:$mode)>;
def MIX : Op<(outs Gpr:$d), (ins Gpr:$a, Fpr:$b)>;
def LANE : Op<(outs Gpr:$d), (ins Vec:$a)>;
def VMOVE : Op<(outs Vec:$d), (ins Vec:$a)>;
def VHALF : Op<(outs Half:$d), (ins Vec:$a)>;
def VZERO : Op<(outs Vec:$d), (ins)>;
def DOT : Op<(outs Gpr:$d), (ins Gpr:$a, Gpr:$b)>, Requires<[HasDot]>;
def WIDEN : Op<(outs Gpr:$d), (ins Gpr:$a)>, Requires<[IsWide]>;
