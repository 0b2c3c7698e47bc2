// Instructions and their operands. Names and parameters agree with LLVM's, so that a description
// means the same with its headers.

#ifndef JTABLEGEN_INSTRUCTIONS_TD
#define JTABLEGEN_INSTRUCTIONS_TD

include "jtablegen/Registers.td"

def outs;
def ins;

// Negates flags in a rule, and features in an assembler predicate.
def not;

// Ends an operand list that takes any number of further operands.
def variable_ops;

class unknown_class;
def unknown : unknown_class;

// How the assembler tells that a piece of text is an operand of some kind.
class AsmOperandClass {
  string Name = ?;
  string ParserMethod = ?;
  string DiagnosticType = "";
  bit IsOptional = false;
}

def ImmAsmOperand : AsmOperandClass { let Name = "Imm"; }

class Operand<ValueType type> : DAGOperand {
  ValueType Type = type;
  string OperandType = "OPERAND_UNKNOWN";
  // The parts of a compound operand.
  dag MIOperandInfo = (ops);

  // What is left to C++.
  string EncoderMethod = "";
  string PrintMethod = "printOperand";
  code MCOperandPredicate = ?;
  AsmOperandClass ParserMatchClass = ImmAsmOperand;
}

class RegisterOperand<RegisterClass registers> : DAGOperand {
  RegisterClass RegClass = registers;
  string OperandType = "OPERAND_REGISTER";
}

// i1imm to i64imm: numbers that an instruction holds.
foreach type = [i1, i8, i16, i32, i64] in
  def type # "imm" : Operand<type> { let OperandType = "OPERAND_IMMEDIATE"; }

class TypedOperand<string kind> : Operand<untyped> {
  let OperandType = kind;
}

// type0 to type5, and ptype0 to ptype5 for pointers: values of any type, which is the same for all
// the operands of an instruction that have the same number.
foreach number = 0...5 in {
  def "type" # number : TypedOperand<"OPERAND_GENERIC_" # number>;
  def "ptype" # number : TypedOperand<"OPERAND_GENERIC_" # number>;
}

def untyped_imm_0 : TypedOperand<"OPERAND_GENERIC_IMM_0">;

class Instruction {
  string Namespace = "";
  dag OutOperandList = ?;
  dag InOperandList = ?;
  string AsmString = "";
  list<Predicate> Predicates = [];
  string DecoderNamespace = "";
  // In bytes.
  int Size = 0;
  // Ties, as in "$dst = $src".
  string Constraints = "";
  // Registers that it reads and writes, though they are no operands.
  list<Register> Uses = [];
  list<Register> Defs = [];

  // Until hasSideEffects is set, the instruction may do all three.
  bit hasSideEffects = ?;
  bit mayLoad = ?;
  bit mayStore = ?;

  bit isAsmParserOnly = false;
  bit isBarrier = false;
  bit isBranch = false;
  bit isCall = false;
  bit isCodeGenOnly = false;
  bit isCommutable = false;
  bit isConvergent = false;
  bit isIndirectBranch = false;
  bit isPseudo = false;
  bit isReturn = false;
  bit isTerminator = false;
}

class Requires<list<Predicate> predicates> {
  list<Predicate> Predicates = predicates;
}

// The second instruction is a shorter way to do what the first does.
class CompressPat<dag longer, dag shorter, list<Predicate> predicates = []> {
  dag Input = longer;
  dag Output = shorter;
  list<Predicate> Predicates = predicates;
  // Set unless the shorter one also expands to the longer.
  bit isCompressOnly = false;
}

include "jtablegen/GenericOpcodes.td"

#endif
