// A target in LLVM's style, with two variants of syntax and operands that it leaves to C++.
include "llvm/Target/Target.td"

def Signs : AsmParserVariant { let Name = "signs"; string RegisterPrefix = "%"; let CommentDelimiter = "//"; }
def Plain : AsmParserVariant { let Name = "plain"; let Variant = 1; }
def Quill : Target {
  let AssemblyParserVariants = [Signs, Plain];
  string ByteOrder = "big";
}

foreach i = 0...7 in def R#i : Register<"r"#i> { let HWEncoding = i; }
def All : RegisterClass<"Quill", [i32], 32, (sequence "R%u", 0, 7)>;
def Low : RegisterClass<"Quill", [i32], 32, (sequence "R%u", 0, 3)>;

def Wide : SubtargetFeature<"wide", "Wide", "true", "">;
def HasWide : Predicate<"Subtarget->hasWide()">, AssemblerPredicate<(all_of Wide)>;

def Shift : Operand<i32> { let PrintMethod = "printShift<2>"; }
def Packed : Operand<i32> { let DecoderMethod = "decodePacked"; }
def Address : Operand<i32> { let PrintMethod = "printAddress"; let MIOperandInfo = (ops All, i8imm); }

class Op<bits<4> op, dag inputs, string text> : Instruction {
  let OutOperandList = (outs All:$d);
  let InOperandList = inputs;
  let AsmString = text;
  let Size = 2;
  bits<3> d; bits<3> a; bits<6> n;
  field bits<16> Inst = {op, d, a, n};
}

def ADD : Op<1, (ins All:$a, i8imm:$n), "add{l}\t{#$n, $a, $d|$d, $a, $n}">;
def SHL : Op<2, (ins All:$a, Shift:$n), "shl $d, $a, $n">;
def MIX : Op<3, (ins All:$a, Packed:$n), "mix $d, \\{$a\\}, $n">, Requires<[HasWide]>;
def LOAD : Op<4, (ins (Address $a, $n):$from), "load $d, $from">;

def : InstAlias<"mov $d, $a", (ADD Low:$d, All:$a, 0)>;
def : MnemonicAlias<"plus", "addl", "signs">;
