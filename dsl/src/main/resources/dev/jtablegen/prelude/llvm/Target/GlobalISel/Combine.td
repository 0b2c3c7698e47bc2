// Follows the declarations of LLVM's header of this name: what rules are written with, and no rules.

#ifndef JTABLEGEN_COMBINE_TD
#define JTABLEGEN_COMBINE_TD

// The words of a rule.
foreach word = ["defs", "root", "match", "apply", "combine", "empty_action", "wip_match_opcode",
                "pattern", "gi_mo", "gi_imm", "GIReplaceReg", "GIEraseRoot", "MIFlags"] in
  def "" # word;

// A rule, or a group if it lists others.
class GICombine {
  list<GICombine> Rules = ?;
}

class GICombineRule<dag declarations, dag first, dag second = (empty_action)> : GICombine {
  dag Defs = declarations;
  dag Action0 = first;
  dag Action1 = second;
  list<Predicate> Predicates = [];
  // How many combinations the alternatives of its fragments may make; 0 for no limit of its own.
  int MaxPermutations = 16;
}

class GICombineGroup<list<GICombine> members> : GICombine {
  let Rules = members;
}

class GICombiner<string cppClass, list<GICombine> members> : GICombineGroup<members> {
  string Classname = cppClass;
  string CombineAllMethodName = "tryCombineAll";
}

class GICombinePatFrag<dag outputs, dag inputs, list<dag> alternatives> {
  dag InOperands = inputs;
  dag OutOperands = outputs;
  list<dag> Alternatives = alternatives;
}

class GIDefMatchData<string cppType> {
  string Type = cppType;
}

class GITypeOf<string operand> {
  string OpName = operand;
}

// All the remaining operands. A maximum of 0 stands for none.
class GIVariadic<int fewest = 1, int most = 0> {
  int MinArgs = fewest;
  int MaxArgs = most;
}

class MIFlagEnum<string enumerator> {
  string EnumName = "MachineInstr::" # enumerator;
}

// In generated Java, a flag's place in this order is its bit.
foreach flag = ["FmNoNans", "FmNoInfs", "FmNsz", "FmArcp", "FmContract", "FmAfn", "FmReassoc",
                "IsExact", "NoSWrap", "NoUWrap", "NonNeg"] in
  def "" # flag : MIFlagEnum<flag>;

#endif
