// A target with something for every backend. Its names start with a Z, to leave the others free.
include "llvm/Target/Target.td"
include "llvm/Target/GlobalISel/Combine.td"
include "llvm/TableGen/SearchableTable.td"
def ZInstructions : InstrInfo;
def Z : Target { let InstructionSet = ZInstructions; }

def ZF : SubtargetFeature<"zf", "ZF", "true", "">;
def ZP : Predicate<"S->hasZF()">, AssemblerPredicate<(all_of ZF)>;
def : ProcessorModel<"zp", NoSchedModel, [ZF]>;

def ZAlt : RegAltNameIndex;
def zlo : SubRegIndex<32>;
def zhi : SubRegIndex<32, 32>;
let RegAltNameIndices = [ZAlt] in foreach i = 0...3 in def ZR#i : Register<"r"#i, ["a"#i]>;
def ZC : RegisterClass<"Z", [i32], 32, (sequence "ZR%u", 0, 3)>;
def ZT : RegisterTuples<[zlo, zhi], [(add ZC), (shl ZC, 1)]>;
def ZD : RegisterClass<"Z", [i64], 32, (add ZT)>;
def ZB : RegisterBank<"zb", [ZC]>;
def ZS : CalleeSavedRegs<(add ZR0)>;

class ZI : Instruction {
  let Namespace = "Z";
  let OutOperandList = (outs type0:$d);
  let InOperandList = (ins type0:$a);
  let hasSideEffects = false;
}
def ZNEG : ZI;
let TargetPrefix = "z" in def int_z_a : Intrinsic<[llvm_i32_ty], [llvm_i32_ty], [IntrNoMem]>;

class ZK;
def ZK0 : ZK;
def ZKs : GenericEnum { let FilterClass = "ZK"; }
class ZRow<int n, string s> {
  bits<8> zn = n;
  string zs = s;
  ZK zk = ZK0;
  list<int> zl = [n];
  Instruction zi = ZNEG;
  Intrinsic zt = int_z_a;
}
def : ZRow<1, "a">;
def : ZRow<200, "b">;
def ZRows : GenericTable {
  let FilterClass = "ZRow";
  let Fields = ["zn", "zs", "zk", "zl", "zi", "zt"];
  string TypeOf_zk = "ZKs";
  let PrimaryKey = ["zn"];
  let PrimaryKeyName = "zfind";
}
def zbyText : SearchIndex { let Table = ZRows; let Key = ["zs"]; }

class ZCopies<dag from> : GICombineRule<(defs root:$d), (match from), (apply (COPY $d, $x))>;
let Predicates = [ZP] in def zrule : ZCopies<(ZNEG $d, $x)>;
def ZCombiner : GICombiner<"ZImpl", [zrule]>;
