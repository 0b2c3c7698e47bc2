// What the operations of a selection pattern are made of. Most of the operations themselves are in
// TargetSelectionDAG.td, so that a description without patterns can have their names.

#ifndef JTABLEGEN_NODES_TD
#define JTABLEGEN_NODES_TD

include "jtablegen/ValueTypes.td"

// A fact about the type at one place of a node. Places count the results and then the operands.
class SDTypeConstraint<int place> { int OperandNum = place; }
class SDTCisInt<int place> : SDTypeConstraint<place>;
class SDTCisFP<int place> : SDTypeConstraint<place>;
class SDTCisPtrTy<int place> : SDTypeConstraint<place>;
class SDTCisVT<int place, ValueType type> : SDTypeConstraint<place> { ValueType VT = type; }
class SDTCisSameAs<int place, int other> : SDTypeConstraint<place> { int OtherOperandNum = other; }
class SDTCisSameNumEltsAs<int place, int other> : SDTypeConstraint<place> {
  int OtherOperandNum = other;
}
class SDTCisOpSmallerThanOp<int place, int wider> : SDTypeConstraint<place> {
  int BigOperandNum = wider;
}
// The operand at this place is itself a type.
class SDTCisVTSmallerThanOp<int place, int wider> : SDTypeConstraint<place> {
  int OtherOperandNum = wider;
}

class SDTypeProfile<int results, int operands, list<SDTypeConstraint> facts> {
  int NumResults = results;
  int NumOperands = operands;
  list<SDTypeConstraint> Constraints = facts;
}

class SDNodeProperty;
def SDNPCommutative : SDNodeProperty;

class SDNode<string enumerator, SDTypeProfile types, list<SDNodeProperty> traits = []> {
  string Opcode = enumerator;
  SDTypeProfile TypeProfile = types;
  list<SDNodeProperty> Properties = traits;
}

def SDTIntLeaf : SDTypeProfile<1, 0, [SDTCisInt<0>]>;
def SDTIntBinOp : SDTypeProfile<1, 2, [SDTCisInt<0>, SDTCisSameAs<0, 1>, SDTCisSameAs<0, 2>]>;
def SDTIntShiftOp : SDTypeProfile<1, 2, [SDTCisInt<0>, SDTCisSameAs<0, 1>, SDTCisInt<2>]>;
def SDTIntTruncOp : SDTypeProfile<1, 1, [SDTCisInt<0>, SDTCisInt<1>, SDTCisSameNumEltsAs<0, 1>,
                                         SDTCisOpSmallerThanOp<0, 1>]>;

def imm : SDNode<"ISD::Constant", SDTIntLeaf>;

// These are also operators on sets of registers.
def add : SDNode<"ISD::ADD", SDTIntBinOp, [SDNPCommutative]>;
def and : SDNode<"ISD::AND", SDTIntBinOp, [SDNPCommutative]>;
def sub : SDNode<"ISD::SUB", SDTIntBinOp>;
def trunc : SDNode<"ISD::TRUNCATE", SDTIntTruncOp>;
foreach name = ["shl", "rotl", "rotr"] in
  def "" # name : SDNode<"ISD::" # !toupper(name), SDTIntShiftOp>;

// C++ that makes an operand of a result from the matched node "N".
class SDNodeXForm<SDNode input, code body> {
  SDNode Opcode = input;
  code XFormFunction = body;
}
def NOOP_SDNodeXForm : SDNodeXForm<imm, [{}]>;

def ops;

// A name for some alternative trees, with what their root must satisfy.
class PatFrags<dag parameters, list<dag> trees, code test = [{}],
               SDNodeXForm transform = NOOP_SDNodeXForm> {
  dag Operands = parameters;
  list<dag> Fragments = trees;
  code PredicateCode = test;
  code ImmediateCode = [{}];
  SDNodeXForm OperandTransform = transform;

  // Each of these that is set must hold, or fail, as it says.
  bit HasNoUse = ?;
  bit HasOneUse = ?;
  bit IsLoad = ?;
  bit IsNonExtLoad = ?;
  bit IsAnyExtLoad = ?;
  bit IsSignExtLoad = ?;
  bit IsZeroExtLoad = ?;
  bit IsStore = ?;
  bit IsTruncStore = ?;
  ValueType MemoryVT = ?;
}

class PatFrag<dag parameters, dag tree, code test = [{}], SDNodeXForm transform = NOOP_SDNodeXForm>
    : PatFrags<parameters, [tree], test, transform>;

// The constants for which some C++ over "Imm" returns true.
class ImmLeaf<ValueType type, code test, SDNodeXForm transform = NOOP_SDNodeXForm,
              SDNode constant = imm> : PatFrag<(ops), (type constant), [{}], transform> {
  let ImmediateCode = test;
}

#endif
