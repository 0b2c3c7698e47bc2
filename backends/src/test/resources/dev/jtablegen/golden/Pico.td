// A target with machine code: a named and optional operand, a label, an alias and a short form.
include "llvm/Target/Target.td"

def Pico : Target { string ByteOrder = "big"; }
def FeatureShort : SubtargetFeature<"short", "HasShort", "true", "Instructions of one byte">;
def HasShort : Predicate<"Subtarget->hasShort()">, AssemblerPredicate<(all_of FeatureShort)>;

foreach i = 0...2 in def R#i : Register<"r"#i> { let HWEncoding = i; }
def R3 : Register<"r3", ["sp"]> { let HWEncoding = 3; }
def Gpr : RegisterClass<"Pico", [i8], 8, (sequence "R%u", 0, 3)>;
def Low : RegisterClass<"Pico", [i8], 8, (add R0, R1)>;

class OperandValues<int width, bit isSigned, list<string> names = []> : Operand<i8> {
  int ValueBits = width;
  bit ValueIsSigned = isSigned;
  int ValueScale = 1;
  list<int> ExcludedValues = [];
  list<string> ValueNames = names;
  list<int> NamedValues = !range(names);
  string ValueSpelling = !if(!empty(names), "decimal", "name");
  int ShownBits = 0;
  int DefaultValue = ?;
}
def Amount : OperandValues<8, true>;
def Offset : OperandValues<8, true> { let OperandType = "OPERAND_PCREL"; }
def When : OperandValues<2, false, ["always", "zero", "carry"]> { let DefaultValue = 0; }

class Op<string text, dag results, dag inputs> : Instruction {
  let OutOperandList = results;
  let InOperandList = inputs;
  let AsmString = text;
  let Size = 2;
}
def ADD : Op<"add $d, $a, $n", (outs Gpr:$d), (ins Gpr:$a, Amount:$n)> {
  bits<2> d; bits<2> a; bits<8> n;
  field bits<16> Inst = {0, 0, 0, 1, d, a, n};
}
def JUMP : Op<"jump $to, $when", (outs), (ins When:$when, Offset:$to)> {
  bits<2> when; bits<8> to;
  field bits<16> Inst = {0, 0, 1, 0, 0, 0, when, to};
}
def INC : Op<"inc $d", (outs Low:$d), (ins Low:$a)> {
  bits<1> d;
  field bits<8> Inst = {1, 0, 0, 0, 0, 0, 0, d};
  let Size = 1;
  let Constraints = "$d = $a";
  let Predicates = [HasShort];
}
def : InstAlias<"move $d, $a", (ADD Gpr:$d, Gpr:$a, 0)>;
def : CompressPat<(ADD Low:$r, Low:$r, 1), (INC Low:$r)>;
