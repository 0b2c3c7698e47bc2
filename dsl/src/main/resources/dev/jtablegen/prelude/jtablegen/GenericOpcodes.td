// Some of LLVM's target-independent instructions, with its names and numbers.

#ifndef JTABLEGEN_GENERICOPCODES_TD
#define JTABLEGEN_GENERICOPCODES_TD

class GenericInstruction : Instruction {
  let Namespace = "TargetOpcode";
  let isPseudo = true;
  let hasSideEffects = false;
  let mayLoad = false;
  let mayStore = false;
  // The kind of the operands that variable_ops stands for.
  TypedOperand variadicOpsType = ?;
}

class GenericShape<dag inputs, dag results = (outs type0:$dst)> : GenericInstruction {
  let OutOperandList = results;
  let InOperandList = inputs;
}

def COPY : GenericShape<(ins unknown:$src), (outs unknown:$dst)>;
def G_IMPLICIT_DEF : GenericShape<(ins)>;

foreach name = ["G_CONSTANT", "G_FCONSTANT"] in
  def "" # name : GenericShape<(ins unknown:$imm)>;

foreach name = ["G_FREEZE", "G_ABS", "G_BSWAP", "G_FNEG", "G_FABS", "G_FSQRT"] in
  def "" # name : GenericShape<(ins type0:$src)>;

foreach name = ["G_ANYEXT", "G_SEXT", "G_ZEXT", "G_TRUNC", "G_BITCAST", "G_PTRTOINT",
                "G_INTTOPTR", "G_CTLZ", "G_CTTZ", "G_CTPOP"] in
  def "" # name : GenericShape<(ins type1:$src)>;

foreach name = ["G_SUB", "G_SDIV", "G_UDIV", "G_SREM", "G_UREM", "G_FSUB", "G_FDIV"] in
  def "" # name : GenericShape<(ins type0:$src1, type0:$src2)>;

let isCommutable = true in {
  foreach name = ["G_ADD", "G_MUL", "G_AND", "G_OR", "G_XOR", "G_SMIN", "G_SMAX", "G_UMIN", "G_UMAX",
                  "G_SMULH", "G_UMULH", "G_FADD", "G_FMUL"] in
    def "" # name : GenericShape<(ins type0:$src1, type0:$src2)>;

  def G_UADDO : GenericShape<(ins type0:$src1, type0:$src2), (outs type0:$dst, type1:$carry_out)>;
}

foreach name = ["G_SHL", "G_LSHR", "G_ASHR", "G_ROTL", "G_ROTR"] in
  def "" # name : GenericShape<(ins type0:$src1, type1:$src2)>;

def G_SEXT_INREG : GenericShape<(ins type0:$src, untyped_imm_0:$sz)>;
def G_FMA : GenericShape<(ins type0:$src1, type0:$src2, type0:$src3)>;
def G_SELECT : GenericShape<(ins type1:$tst, type0:$src1, type0:$src2)>;

let variadicOpsType = type1 in
  def G_BUILD_VECTOR : GenericShape<(ins type1:$src0, variable_ops)>;
let variadicOpsType = type0 in
  def G_UNMERGE_VALUES : GenericShape<(ins type1:$src), (outs type0:$dst0, variable_ops)>;

foreach name = ["G_ICMP", "G_FCMP"] in
  def "" # name : GenericShape<(ins unknown:$tst, type1:$src1, type1:$src2)>;

// Its inputs are pairs of a value and a block.
def G_PHI : GenericShape<(ins variable_ops)>;

let isBranch = true, isTerminator = true in {
  def G_BRCOND : GenericShape<(ins type0:$tst, unknown:$truebb), (outs)>;
  let isBarrier = true in
    def G_BR : GenericShape<(ins unknown:$src1), (outs)>;
}

def G_FRAME_INDEX : GenericShape<(ins unknown:$src2), (outs ptype0:$dst)>;
def G_GLOBAL_VALUE : GenericShape<(ins unknown:$src)>;
def G_PTR_ADD : GenericShape<(ins ptype0:$src1, type1:$src2), (outs ptype0:$dst)>;

let mayLoad = true in
  foreach name = ["G_LOAD", "G_SEXTLOAD", "G_ZEXTLOAD"] in
    def "" # name : GenericShape<(ins ptype1:$addr)>;
let mayStore = true in
  def G_STORE : GenericShape<(ins type0:$src, ptype1:$addr), (outs)>;

// G_INTRINSIC and its three variants.
foreach convergent = [false, true] in
  foreach effects = [false, true] in
    def "G_INTRINSIC" # !if(convergent, "_CONVERGENT", "") # !if(effects, "_W_SIDE_EFFECTS", "")
        : GenericShape<(ins unknown:$intrin, variable_ops), (outs)> {
      let isConvergent = convergent;
      let hasSideEffects = effects;
      let mayLoad = effects;
      let mayStore = effects;
    }

#endif
