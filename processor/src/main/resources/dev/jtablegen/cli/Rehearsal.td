// A little of everything, so that a rehearsal meets the code that real runs use.
include "llvm/TableGen/SearchableTable.td"
include "llvm/Target/Target.td"
include "llvm/Target/TargetSelectionDAG.td"
include "llvm/Target/GlobalISel/Combine.td"

def ToyInstructions : InstrInfo;
def Toy : Target {
  let InstructionSet = ToyInstructions;
  string ByteOrder = "little";
}

let Namespace = "Toy" in {
  def low : SubRegIndex<32>;
  def high : SubRegIndex<32, 32>;
  foreach n = 0...7 in
    def R#n : Register<"r"#n>, DwarfRegNum<[n]> { let HWEncoding{2...0} = n; }
}
def Words : RegisterClass<"Toy", [i32], 32, (sequence "R%u", 0, 7)>;
def LowWords : RegisterClass<"Toy", [i32], 32, (trunc (sub Words, R0), 4)>;
def Pairs : RegisterTuples<[low, high], [(decimate Words, 2), (decimate (shl Words, 1), 2)]>;
def Longs : RegisterClass<"Toy", [i64], 64, (add Pairs)>;
def Integers : RegisterBank<"Integers", [Words, Longs]>;

def FeatureWide : SubtargetFeature<"wide", "Wide", "true", "Wide operations">;
def HasWide : Predicate<"Subtarget->isWide()">, AssemblerPredicate<(all_of FeatureWide)>;

def int_pick : Intrinsic<[llvm_anyint_ty], [LLVMMatchType<0>, llvm_i32_ty], [IntrNoMem, ImmArg<ArgIndex<1>>]>;
let TargetPrefix = "toy" in
  def int_toy_load : ClangBuiltin<"__builtin_toy_load">,
    Intrinsic<[llvm_i32_ty], [llvm_ptr_ty], [IntrReadMem, NoCapture<ArgIndex<0>>]>;

class Unit<int number> { int Number = number; }
def Adder : Unit<0>;
def Units : GenericEnum { let FilterClass = "Unit"; }

class Sum<list<int> terms> { int value = !foldl(0, terms, sum, term, !add(sum, term)); }

class Operation<bits<4> code_, string name, dag inputs = (ins Words:$a)> : Instruction {
  let Namespace = "Toy";
  let OutOperandList = (outs Words:$d);
  let InOperandList = !con(inputs, !dag(ins, [Words], ["b"]));
  let AsmString = !interleave([!subst("_", ".", name), "$d"], " ");
  Instruction Opcode = !cast<Instruction>(NAME);
  string Mnemonic = !tolower(!substr(name, 0, 8));
  bits<4> Code = code_;
  bits<3> d;
  field bits<8> Inst = {1, d, Code};
  Unit RunsOn = Adder;
  int Cost = Sum<!foreach(n, !filter(m, !range(4), !gt(m, 1)), !shl(n, 1))>.value;
  bit IsWide = !cond(!eq(code_{0}, 1) : true, true : !isa<Unit>(RunsOn));
  list<int> Stages = !listconcat([0, 1, 2][0...1], !if(IsWide, !listsplat(1, 2), []));
  assert !not(!empty(name)), "an operation has a name";
}

multiclass Widths<int first> {
  defvar wide = !add(first, 1);
  def _32 : Operation<first, NAME # "_32">;
  if !lt(wide, 16) then
    def _64 : Operation<wide, name = NAME # "_64">;
}
multiclass Named<int first> : Widths<first>;
multiclass Twice<int first> {
  let IsWide = true in defm A : Named<first>;
  defm B : Widths<!add(first, 2)>, Requires<[]>;
}
defm TWICE : Twice<8>;
defset list<Operation> Operations = {
  foreach n = [0, 4] in
    defm OP#n : Widths<n>;
}

def OperationTable : GenericTable {
  let FilterClass = "Operation";
  let Fields = ["Opcode", "Mnemonic", "Code", "RunsOn"];
  string TypeOf_RunsOn = "Units";
  let PrimaryKey = ["Opcode"];
  let PrimaryKeyName = "findOperation";
  let PrimaryKeyEarlyOut = true;
}
def findMnemonic : SearchIndex { let Table = OperationTable; let Key = ["Mnemonic"]; }
def findCode : SearchIndex { let Table = OperationTable; let Key = ["RunsOn", "Code"]; }

def times_one : GICombineRule<(defs root:$d), (match (G_MUL $d, $x, 1)), (apply (GIReplaceReg $d, $x))>;
def undo_add : GICombineRule<(defs root:$d),
  (match (G_ADD $t, $x, $y), (G_SUB $d, $t, $y), [{ return isCheap(${x}); }]), (apply (COPY $d, $x))>;
let Predicates = [HasWide] in
def by_hand : GICombineRule<(defs root:$root),
  (match (wip_match_opcode G_AND, G_OR):$root, [{ return matches(*${root}); }]), (apply [{ fold(*${root}); }])>;
def ADD : Instruction {
  let Namespace = "Toy";
  let OutOperandList = (outs Words:$d);
  let InOperandList = (ins Words:$a, Words:$b);
  let AsmString = "add $d, $a, $b";
  let hasSideEffects = false;
  let Size = 2;
  bits<3> d;
  bits<3> a;
  bits<3> b;
  field bits<16> Inst = {0b0000001, d, a, b};
}
def : InstAlias<"double $d, $a", (ADD Words:$d, Words:$a, Words:$a)>;
def : Pat<(add i32:$a, i32:$b), (ADD Words:$a, Words:$b)>;
def Calls : CallingConv<[CCIfType<[i32], CCAssignToReg<[R1, R2]>>, CCAssignToStack<4, 4>]>;

def Rehearsal : GICombiner<"RehearsalImpl", [times_one, undo_add, by_hand]>;

dump "rehearsed " # !size(!instances<Operation>()) # " of " # !size(Operations);

// A few warnings, so that the predicate checks get as far as the solver and their messages.
def FeatureDeep : SubtargetFeature<"deep", "Deep", "true", "", [FeatureWide]>;
def HasDeep : Predicate<"Subtarget->hasDeep() && fast()">, AssemblerPredicate<(any_of FeatureDeep, FeatureWide)>;
def Narrow : Predicate<"!Subtarget->isWide() || !Subtarget->hasDeep() && slow()">;
def NotWide : Predicate<"!Subtarget->isWide()">, AssemblerPredicate<(all_of (not FeatureWide))>;
def : ProcessorModel<"first", NoSchedModel, []>;
class Gated : Instruction {
  let OutOperandList = (outs);
  let InOperandList = (ins);
  Predicate Gate = Narrow;
  let Predicates = [Gate];
}
let Predicates = [HasDeep, NotWide] in def NEVER : Gated;
let Predicates = [HasWide] in {
  def LOSES_GATE : Gated;
  def LOSES_REQUIRES : Gated, Requires<[Narrow]>;
}
