// Features, instructions, intrinsics and combine rules of each kind.
include "llvm/Target/Target.td"
include "llvm/Target/GlobalISel/Combine.td"
def EmberInstructions : InstrInfo;
def Ember : Target { let InstructionSet = EmberInstructions; }

def FeatureMul : SubtargetFeature<"mul", "Mul", "true", "Multiplication">;
def FeatureMac : SubtargetFeature<"mac", "Mac", "true", "Multiply and add", [FeatureMul]>;
def FeatureTiny : SubtargetFeature<"tiny", "Tiny", "true", "No memory unit">;
def HasMul : Predicate<"Subtarget->hasMul()">, AssemblerPredicate<(all_of FeatureMul)>;
def HasMac : Predicate<"Subtarget->hasMac()">, AssemblerPredicate<(all_of FeatureMac)>;
def NotTiny : Predicate<"!Subtarget->isTiny()">, AssemblerPredicate<(all_of (not FeatureTiny))>;
let RecomputePerFunction = true in def ForSize : Predicate<"MF->getFunction().hasOptSize()">;
def : ProcessorModel<"spark", NoSchedModel, [FeatureTiny]>;
def : ProcessorModel<"flame", NoSchedModel, [FeatureMul]>;
def : ProcessorModel<"blaze", NoSchedModel, [FeatureMac]>;

foreach n = 0...7 in def R#n : Register<"r"#n> { let Namespace = "Ember"; let HWEncoding = n; }
def Words : RegisterClass<"Ember", [i32], 32, (sequence "R%u", 0, 7)>;

class Op<dag results, dag inputs> : Instruction {
  let Namespace = "Ember";
  let OutOperandList = results;
  let InOperandList = inputs;
  let hasSideEffects = false;
  let mayLoad = false;
  let mayStore = false;
}
def ADDI : Op<(outs Words:$d), (ins Words:$a, i8imm:$n)>;
let isCommutable = true in def MUL : Op<(outs Words:$d), (ins Words:$a, Words:$b)>, Requires<[HasMul]>;
def MAC : Op<(outs Words:$d), (ins Words:$a, Words:$b, Words:$c)>, Requires<[HasMac]>;
let mayLoad = true in def LOAD : Op<(outs Words:$d), (ins Words:$a)>, Requires<[NotTiny]>;
let isPseudo = true, isCall = true in def CALL : Op<(outs), (ins i32imm:$to, variable_ops)>;

def int_pick : DefaultAttrsIntrinsic<[llvm_anyint_ty], [LLVMMatchType<0>, llvm_i32_ty], [IntrNoMem, ImmArg<ArgIndex<1>>]>;
def int_log : Intrinsic<[], [llvm_ptr_ty, llvm_vararg_ty], [IntrCold, Throws]>;
let TargetPrefix = "ember" in {
  def int_ember_square : ClangBuiltin<"__builtin_ember_square">,
      DefaultAttrsIntrinsic<[llvm_i32_ty], [llvm_i32_ty], [IntrNoMem, IntrSpeculatable]>;
  def int_ember_fetch : ClangBuiltin<"__builtin_ember_fetch">, MSBuiltin<"__fetch">,
      Intrinsic<[llvm_v4f32_ty, llvm_i1_ty], [LLVMQualPointerType<3>],
                [IntrReadMem, IntrArgMemOnly, NoCapture<ArgIndex<0>>, Align<ArgIndex<0>, 16>]>;
  def int_ember_lane_id : Intrinsic<[llvm_i32_ty], [], [IntrNoMem, IntrConvergent, Range<RetIndex, 0, 32>]>;
  def int_ember_widen : Intrinsic<[llvm_anyvector_ty],
      [LLVMTruncatedType<0>, LLVMScalarOrSameVectorWidth<0, llvm_i1_ty>, llvm_anyptr_ty], [IntrWriteMem]>;
}

def add_zero : GICombineRule<(defs root:$d), (match (G_ADD $d, $x, 0)), (apply (GIReplaceReg $d, $x))>;
def negate_twice : GICombineRule<(defs root:$d),
  (match (G_FNEG $t, f32:$x), (G_FNEG $d, $t)), (apply (COPY $d, $x))>;
let Predicates = [HasMul] in def fuse : GICombineRule<(defs root:$d),
  (match (G_FMUL $m, $a, $b, (MIFlags FmContract)), (G_FADD $d, $m, $c):$sum),
  (apply (G_FMA $d, $a, $b, $c, (MIFlags $sum)))>;
let Predicates = [HasMac, ForSize] in def accumulate : GICombineRule<(defs root:$d),
  (match (MUL $m, $a, $b), (G_SUB $d, $c, $m)), (apply (G_SUB $n, (GITypeOf<"$a"> 0), $a), (MAC $d, $n, $b, $c))>;
def square : GICombineRule<(defs root:$d), (match (int_ember_square $d, $x)), (apply (G_MUL $d, $x, $x))>;
def any_extension : GICombinePatFrag<(outs root:$to), (ins $from),
  [(pattern (G_SEXT $to, $from)), (pattern (G_ZEXT $to, $from))]>;
def narrow_again : GICombineRule<(defs root:$d),
  (match (any_extension $w, i32:$x), (G_TRUNC i32:$d, $w)), (apply (COPY $d, $x))>;
def shift_amount : GIDefMatchData<"unsigned">;
def by_hand : GICombineRule<(defs root:$root, shift_amount:$amount),
  (match (G_UDIV $d, $x, $y):$root, [{ return isPowerOfTwo(${y}, ${amount}); }]),
  (apply [{ shiftRight(*${root}, ${amount}); }])>;
def by_opcode : GICombineRule<(defs root:$root),
  (match (wip_match_opcode G_AND, G_OR):$root, [{ return isFoldable(*${root}); }]), (apply [{ fold(*${root}); }])>;
def identities : GICombineGroup<[add_zero, negate_twice, narrow_again]>;
def EmberCombiner : GICombiner<"EmberCombinerImpl", [identities, fuse, accumulate, square, by_hand, by_opcode]>;
