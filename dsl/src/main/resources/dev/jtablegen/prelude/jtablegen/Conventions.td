// Calling conventions. Names and parameters agree with LLVM's, so that a description means the same
// with its headers.

#ifndef JTABLEGEN_CONVENTIONS_TD
#define JTABLEGEN_CONVENTIONS_TD

include "jtablegen/Registers.td"

class CCAction;

// Each value goes through the rules in order, until one gives it a place.
class CallingConv<list<CCAction> rules> {
  list<CCAction> Actions = rules;
  bit Entry = false;
  bit Custom = false;
}

// Hand-written code: a whole convention, and one rule.
let Custom = true in class CustomCallingConv : CallingConv<[]>;
class CCCustom<string function> : CCAction { string FuncName = function; }

// Tries the rules of another convention, and forgets their conversions if they give no place.
class CCDelegateTo<CallingConv other> : CCAction { CallingConv CC = other; }

// Rules that apply to some values only.
class CCPredicateAction<CCAction rule> : CCAction { CCAction SubAction = rule; }
class CCIfType<list<ValueType> types, CCAction rule> : CCPredicateAction<rule> {
  list<ValueType> VTs = types;
}
class CCIf<string cpp, CCAction rule> : CCPredicateAction<rule> { string Predicate = cpp; }
class CCIfByVal<CCAction rule> : CCIf<"ArgFlags.isByVal()", rule>;
class CCIfInReg<CCAction rule> : CCIf<"ArgFlags.isInReg()", rule>;
class CCIfNest<CCAction rule> : CCIf<"ArgFlags.isNest()", rule>;
class CCIfPtr<CCAction rule> : CCIf<"ArgFlags.isPointer()", rule>;
class CCIfSplit<CCAction rule> : CCIf<"ArgFlags.isSplit()", rule>;
class CCIfSRet<CCAction rule> : CCIf<"ArgFlags.isSRet()", rule>;
class CCIfVarArg<CCAction rule> : CCIf<"State.isVarArg()", rule>;
class CCIfNotVarArg<CCAction rule> : CCIf<"!State.isVarArg()", rule>;

// Rules that change the type in which a value travels.
class CCPromoteToType<ValueType type> : CCAction { ValueType DestTy = type; }
class CCPromoteToUpperBitsInType<ValueType type> : CCAction { ValueType DestTy = type; }
class CCBitConvertToType<ValueType type> : CCAction { ValueType DestTy = type; }
class CCTruncToType<ValueType type> : CCAction { ValueType DestTy = type; }
class CCPassIndirect<ValueType pointer> : CCAction { ValueType DestTy = pointer; }

// Rules that take the first free register. Its shadow is used up with it.
class CCAssignToReg<list<Register> registers> : CCAction { list<Register> RegList = registers; }
class CCAssignToRegTuple<list<string> names> : CCAction { list<string> RegList = names; }
class CCAssignToRegWithShadow<list<Register> registers, list<Register> shadows> : CCAction {
  list<Register> RegList = registers;
  list<Register> ShadowRegList = shadows;
}
class CCAssignToRegAndStack<list<Register> registers, int bytes, int alignment>
    : CCAssignToReg<registers> {
  int Size = bytes;
  int Align = alignment;
}

// Rules that take the next stack slot. A size or an alignment of 0 is the type's own.
class CCAssignToStack<int bytes, int alignment> : CCAction {
  int Size = bytes;
  int Align = alignment;
}
class CCAssignToStackWithShadow<int bytes, int alignment, list<Register> shadows> : CCAction {
  int Size = bytes;
  int Align = alignment;
  list<Register> ShadowRegList = shadows;
}
class CCPassByVal<int leastBytes, int leastAlignment> : CCAction {
  int Size = leastBytes;
  int Align = leastAlignment;
}

#endif
