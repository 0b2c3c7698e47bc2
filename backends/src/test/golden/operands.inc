/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Operand helpers                                                            *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

// At file scope, after GET_REGINFO_ENUM and before any other section.
#ifdef GET_OPERAND_KINDS
#undef GET_OPERAND_KINDS
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/SmallBitVector.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/raw_ostream.h"
#include <optional>

namespace llvm {
extern const uint16_t CallsRegEncodingTable[];

namespace CallsKinds {
enum class Spelling { DECIMAL, HEX, NAME, NAME_OR_NUMBER, FLAGS };

struct Name {
  StringLiteral Text;
  int64_t Value;
};

/// The numbers that a kind of immediate can be, and how they are written.
struct Immediate {
  unsigned Bits;
  bool IsSigned;
  int64_t Min, Max, Scale;
  ArrayRef<int64_t> Excluded;
  ArrayRef<Name> Names;
  Spelling Spelt;
  unsigned ShownBits;
  std::optional<int64_t> Default;
  bool TakesSymbol;
  const char *Mismatch;

  bool contains(int64_t Value) const {
    int64_t Flags = 0;
    bool IsNamed = false;
    for (const Name &Each : Names) {
      Flags |= Each.Value;
      IsNamed |= Each.Value == Value;
    }
    return Value >= Min && Value <= Max && Value % Scale == 0 && !is_contained(Excluded, Value) &&
           (Spelt != Spelling::NAME || IsNamed) && (Spelt != Spelling::FLAGS || !(Value & ~Flags));
  }

  /// The value that a number in assembly stands for.
  std::optional<int64_t> fromNumber(int64_t Number) const {
    if (Spelt == Spelling::NAME || (Spelt == Spelling::FLAGS && Number) ||
        (ShownBits && !isUIntN(ShownBits, Number)))
      return std::nullopt;
    return checked(ShownBits ? SignExtend64(Number, ShownBits) : Number);
  }

  /// The value that a name, or a row of flags, stands for.
  std::optional<int64_t> fromWord(StringRef Word) const {
    int64_t Flags = 0;
    for (const Name &Each : Names) {
      if (Spelt == Spelling::FLAGS && Word.consume_front_insensitive(Each.Text))
        Flags |= Each.Value;
      else if (Spelt != Spelling::FLAGS && Word.equals_insensitive(Each.Text))
        return checked(Each.Value);
    }
    return Flags && Word.empty() ? checked(Flags) : std::nullopt;
  }

  void print(int64_t Value, raw_ostream &O) const {
    int64_t Left = Value;
    for (const Name &Each : Names) {
      bool IsFlag = Spelt == Spelling::FLAGS;
      if (IsFlag ? Each.Value && (Left & Each.Value) == Each.Value : Each.Value == Value) {
        O << Each.Text;
        if (!(Left &= ~Each.Value))
          return;
      }
    }
    bool IsNegative = Value < 0 && IsSigned && !ShownBits;
    uint64_t Digits = ShownBits ? Value & maskTrailingOnes<uint64_t>(ShownBits) : Value;
    if (IsNegative) {
      O << '-';
      Digits = -Digits;
    }
    if (Spelt == Spelling::HEX)
      (O << "0x").write_hex(Digits);
    else
      O << Digits;
  }

  std::optional<int64_t> checked(int64_t Value) const {
    return contains(Value) ? std::optional(Value) : std::nullopt;
  }
};

/// A stretch of the text of a compound operand: fixed text, or else one of its parts.
struct Piece {
  StringLiteral Text;
  unsigned Part;
  const Immediate *Values;
  int RegisterClass;
};

inline constexpr int64_t OffsetExcluded[] = {
    0,
};
inline constexpr Immediate OffsetValues = {
    5, true, -16, 14, 2, OffsetExcluded, {}, Spelling::DECIMAL, 0, {}, false,
    "the operand must be a multiple of 2 from -16 to 14, but not 0"};
inline constexpr Name ReachNames[] = {
    {"near", 0},
    {"far", 1},
};
inline constexpr Immediate ReachValues = {
    1, false, 0, 1, 1, {}, ReachNames, Spelling::NAME, 0, 0, false,
    "the operand must be one of near, far"};
inline constexpr Piece AddressPieces[] = {
    {"", 1, &OffsetValues, -1},
    {"(", 0, nullptr, -1},
    {"", 0, nullptr, Calls::WordRegClassID},
    {")", 0, nullptr, -1},
};

/// By the number of the register.
inline constexpr const char *PrintedNames[] = {
    "",
    "r0",
    "r1",
    "r2",
    "r3",
    "R0_R1",
    "R2_R3",
};

/// The register that has a name, in any case; or else none.
inline MCRegister registerNamed(StringRef Text) {
  static constexpr Name All[] = {
      {"r0", Calls::R0},
      {"r1", Calls::R1},
      {"r2", Calls::R2},
      {"r3", Calls::R3},
      {"R0_R1", Calls::R0_R1},
      {"R2_R3", Calls::R2_R3},
  };
  static const StringMap<unsigned> ByName = [] {
    StringMap<unsigned> Map;
    for (const Name &Each : All)
      Map.try_emplace(Each.Text.lower(), Each.Value);
    return Map;
  }();
  return ByName.lookup(Text.lower());
}
} // end namespace CallsKinds
} // end namespace llvm
#endif // GET_OPERAND_KINDS

// At file scope, after GET_INSTRINFO_ENUM and before the output of -gen-disassembler.
#ifdef GET_OPERAND_DECODERS
#undef GET_OPERAND_DECODERS
namespace {
using DecodeStatus = MCDisassembler::DecodeStatus;

inline DecodeStatus addDecoded(MCInst &MI, MCRegister Reg) {
  MI.addOperand(MCOperand::createReg(Reg));
  return MCDisassembler::Success;
}

inline DecodeStatus addDecoded(MCInst &MI, uint64_t Field, const CallsKinds::Immediate &Kind) {
  int64_t Value = Kind.IsSigned ? SignExtend64(Field, Kind.Bits) : int64_t(Field);
  MI.addOperand(MCOperand::createImm(Value));
  return Kind.contains(Value) ? MCDisassembler::Success : MCDisassembler::Fail;
}

inline DecodeStatus DecodeWordRegisterClass(MCInst &MI, uint64_t Field, uint64_t, const MCDisassembler *) {
  switch (Field) {
  case 0: return addDecoded(MI, Calls::R0);
  case 1: return addDecoded(MI, Calls::R1);
  case 2: return addDecoded(MI, Calls::R2);
  case 3: return addDecoded(MI, Calls::R3);
  default: return MCDisassembler::Fail;
  }
}

inline DecodeStatus decodeOffset(MCInst &MI, uint64_t Field, uint64_t, const MCDisassembler *) {
  return addDecoded(MI, Field, CallsKinds::OffsetValues);
}

inline DecodeStatus decodeReach(MCInst &MI, uint64_t Field, uint64_t, const MCDisassembler *) {
  return addDecoded(MI, Field, CallsKinds::ReachValues);
}

/// Call this on what decodeInstruction gives, which lacks the registers that no bit holds.
inline void addImpliedOperands(MCInst &MI) {
  switch (MI.getOpcode()) {
  case Calls::PUSH:
    MI.insert(MI.begin() + 0, MCOperand::createReg(Calls::R3));
    break;
  default:
    break;
  }
}
} // end anonymous namespace
#endif // GET_OPERAND_DECODERS

// In the class CallsMCCodeEmitter, which must have
//   uint64_t encodeExpression(const MCInst &, const MCOperand &, SmallVectorImpl<MCFixup> &) const;
#ifdef GET_OPERAND_ENCODERS
#undef GET_OPERAND_ENCODERS
uint64_t getMachineOpValue(const MCInst &MI, const MCOperand &Op, SmallVectorImpl<MCFixup> &Fixups,
                           const MCSubtargetInfo &) const {
  if (Op.isReg())
    return CallsRegEncodingTable[Op.getReg().id()];
  return Op.isImm() ? Op.getImm() : encodeExpression(MI, Op, Fixups);
}

// A target that has words of more than 64 bits gets its fields in this form.
void getMachineOpValue(const MCInst &MI, const MCOperand &Op, APInt &Field,
                       SmallVectorImpl<MCFixup> &Fixups, const MCSubtargetInfo &STI) const {
  Field = getMachineOpValue(MI, Op, Fixups, STI);
}

uint64_t fieldOf(const CallsKinds::Immediate &Kind, const MCInst &MI, unsigned Index,
                 SmallVectorImpl<MCFixup> &Fixups, const MCSubtargetInfo &STI) const {
  const MCOperand &Op = MI.getOperand(Index);
  if (Op.isImm() && !Kind.contains(Op.getImm()))
    report_fatal_error("cannot encode " + Twine(Op.getImm()) + ": " + Kind.Mismatch);
  return getMachineOpValue(MI, Op, Fixups, STI);
}

uint64_t encodeOffset(const MCInst &MI, unsigned Index,
    SmallVectorImpl<MCFixup> &Fixups, const MCSubtargetInfo &STI) const {
  return fieldOf(CallsKinds::OffsetValues, MI, Index, Fixups, STI);
}
void encodeOffset(const MCInst &MI, unsigned Index, APInt &Field,
    SmallVectorImpl<MCFixup> &Fixups, const MCSubtargetInfo &STI) const {
  Field = encodeOffset(MI, Index, Fixups, STI);
}

uint64_t encodeReach(const MCInst &MI, unsigned Index,
    SmallVectorImpl<MCFixup> &Fixups, const MCSubtargetInfo &STI) const {
  return fieldOf(CallsKinds::ReachValues, MI, Index, Fixups, STI);
}
void encodeReach(const MCInst &MI, unsigned Index, APInt &Field,
    SmallVectorImpl<MCFixup> &Fixups, const MCSubtargetInfo &STI) const {
  Field = encodeReach(MI, Index, Fixups, STI);
}
#endif // GET_OPERAND_ENCODERS

// In the class CallsInstPrinter, which must declare what -gen-asm-writer defines.
#ifdef GET_OPERAND_PRINTERS
#undef GET_OPERAND_PRINTERS
/// The text so far, and the places in it of the operands that are left out.
SmallString<64> Line;
SmallVector<size_t, 2> Gaps;

/// Prints an instruction, or its alias, without the operands that have their default.
void printLine(const MCInst *MI, uint64_t Address, const MCSubtargetInfo &STI, raw_ostream &O) {
  raw_svector_ostream Text(Line);
  if (!PrintAliases || !printAliasInstr(MI, Address, STI, Text))
    printInstruction(MI, Address, STI, Text);
  // Each takes its separator with it, unless a bracket follows as in 0(sp).
  size_t Done = 0;
  for (size_t Gap : Gaps) {
    StringRef Before = Line.slice(Done, Gap);
    O << (Gap < Line.size() && StringRef("([{").contains(Line[Gap]) ? Before : Before.rtrim(", \t"));
    Done = Gap;
  }
  O << Line.substr(Done);
  Line.clear();
  Gaps.clear();
}

void printRegName(raw_ostream &O, MCRegister Reg) override {
  O << CallsKinds::PrintedNames[Reg.id()];
}

void writeValue(const MCOperand &Op, const CallsKinds::Immediate *Kind, raw_ostream &O) {
  if (Op.isReg())
    printRegName(O, Op.getReg());
  else if (!Op.isImm())
    MAI.printExpr(O, *Op.getExpr());
  else if (!Kind)
    O << Op.getImm();
  else if (Kind->Default == Op.getImm() && !Line.empty())
    Gaps.push_back(Line.size());
  else
    Kind->print(Op.getImm(), O);
}

void writeParts(const MCInst *MI, unsigned First, ArrayRef<CallsKinds::Piece> Pieces,
                raw_ostream &O) {
  for (const CallsKinds::Piece &Piece : Pieces) {
    if (Piece.Text.empty())
      writeValue(MI->getOperand(First + Piece.Part), Piece.Values, O);
    O << Piece.Text;
  }
}

void printOperand(const MCInst *MI, unsigned Index, const MCSubtargetInfo &, raw_ostream &O) {
  writeValue(MI->getOperand(Index), nullptr, O);
}

void printOffset(const MCInst *MI, unsigned Index, const MCSubtargetInfo &, raw_ostream &O) {
  writeValue(MI->getOperand(Index), &CallsKinds::OffsetValues, O);
}

void printReach(const MCInst *MI, unsigned Index, const MCSubtargetInfo &, raw_ostream &O) {
  writeValue(MI->getOperand(Index), &CallsKinds::ReachValues, O);
}

void printAddress(const MCInst *MI, unsigned Index, const MCSubtargetInfo &, raw_ostream &O) {
  writeParts(MI, Index, CallsKinds::AddressPieces, O);
}
#endif // GET_OPERAND_PRINTERS

// At file scope, before the class CallsAsmParser.
#ifdef GET_PARSED_OPERAND
#undef GET_PARSED_OPERAND
namespace {
struct CallsOperand final : MCParsedAsmOperand {
  enum Sort { Token, Register, Expression, Word, Compound } Is;
  SMLoc Start, End;
  /// Of a token, or of a word that names a value.
  StringRef Text;
  MCRegister Reg;
  const MCExpr *Expr = nullptr;
  /// Of a compound operand: how it was read, and what each part was.
  const CallsKinds::Piece *Pieces = nullptr;
  std::vector<std::unique_ptr<CallsOperand>> Parts;

  CallsOperand(Sort Is, SMLoc Start, SMLoc End, StringRef Text = "")
      : Is(Is), Start(Start), End(End), Text(Text) {}

  bool isToken() const override { return Is == Token; }
  bool isReg() const override { return Is == Register; }
  bool isImm() const override { return Is == Expression; }
  bool isMem() const override { return false; }
  StringRef getToken() const { return Text; }
  MCRegister getReg() const override { return Reg; }
  SMLoc getStartLoc() const override { return Start; }
  SMLoc getEndLoc() const override { return End; }
  void print(raw_ostream &O, const MCAsmInfo &) const override {
    O << StringRef(Start.getPointer(), End.getPointer() - Start.getPointer());
  }

  /// What it is as an immediate of a kind, or of none. Only a distance can be left to a fixup.
  std::optional<MCOperand> as(const CallsKinds::Immediate *Kind) const {
    std::optional<int64_t> Value;
    int64_t Number;
    if (Is == Word && Kind)
      Value = Text.empty() ? Kind->Default : Kind->fromWord(Text);
    else if (Is == Expression && Expr->evaluateAsAbsolute(Number))
      Value = Kind ? Kind->fromNumber(Number) : Number;
    else if (Is == Expression && (!Kind || Kind->TakesSymbol))
      return MCOperand::createExpr(Expr);
    return Value ? std::optional(MCOperand::createImm(*Value)) : std::nullopt;
  }

  /// The same for the parts of a compound kind. If one does not fit, there are none.
  SmallVector<MCOperand, 4> as(ArrayRef<CallsKinds::Piece> Kind) const {
    SmallVector<MCOperand, 4> Values(Pieces == Kind.data() ? Parts.size() : 0);
    for (const CallsKinds::Piece &Piece : Kind) {
      if (Values.empty() || !Piece.Text.empty())
        continue;
      const CallsOperand &Part = *Parts[Piece.Part];
      std::optional<MCOperand> Value;
      if (Piece.RegisterClass < 0)
        Value = Part.as(Piece.Values);
      else if (CallsMCRegisterClasses[Piece.RegisterClass].contains(Part.Reg))
        Value = MCOperand::createReg(Part.Reg);
      if (!Value)
        return {};
      Values[Piece.Part] = *Value;
    }
    return Values;
  }

  void addRegOperands(MCInst &MI, unsigned) const { MI.addOperand(MCOperand::createReg(Reg)); }
  void addImmOperands(MCInst &MI, unsigned) const { MI.addOperand(*as(nullptr)); }

  bool isOffset() const { return as(&CallsKinds::OffsetValues).has_value(); }
  void addOffsetOperands(MCInst &MI, unsigned) const {
    MI.addOperand(*as(&CallsKinds::OffsetValues));
  }

  bool isReach() const { return as(&CallsKinds::ReachValues).has_value(); }
  void addReachOperands(MCInst &MI, unsigned) const {
    MI.addOperand(*as(&CallsKinds::ReachValues));
  }

  bool isAddress() const { return !as(CallsKinds::AddressPieces).empty(); }
  void addAddressOperands(MCInst &MI, unsigned) const {
    for (const MCOperand &Part : as(CallsKinds::AddressPieces))
      MI.addOperand(Part);
  }
};
} // end anonymous namespace
#endif // GET_PARSED_OPERAND

// In the class CallsAsmParser, after GET_ASSEMBLER_HEADER and GET_OPERAND_DIAGNOSTIC_TYPES.
#ifdef GET_OPERAND_PARSERS
#undef GET_OPERAND_PARSERS
using Parsed = std::unique_ptr<CallsOperand>;

Parsed readToken(CallsOperand::Sort Is) {
  AsmToken Next = getTok();
  Lex();
  return std::make_unique<CallsOperand>(Is, Next.getLoc(), Next.getEndLoc(), Next.getString());
}

/// Reads a register if one is next. Its name may be two tokens, as %r1 is.
Parsed readRegister() {
  SMLoc Start = getTok().getLoc();
  for (int Count = 1; Count <= 2 && getTok().isNot(AsmToken::EndOfStatement); ++Count) {
    SMLoc End = Count == 1 ? getTok().getEndLoc() : getLexer().peekTok().getEndLoc();
    StringRef Text(Start.getPointer(), End.getPointer() - Start.getPointer());
    if (MCRegister Reg = CallsKinds::registerNamed(Text)) {
      while (Count--)
        Lex();
      Parsed Result = std::make_unique<CallsOperand>(CallsOperand::Register, Start, End);
      Result->Reg = Reg;
      return Result;
    }
  }
  return nullptr;
}

/// Reads one of a kind's names if one is next.
Parsed readWord(const CallsKinds::Immediate *Kind) {
  bool IsNext = Kind && getTok().is(AsmToken::Identifier) && Kind->fromWord(getTok().getString());
  return IsNext ? readToken(CallsOperand::Word) : nullptr;
}

/// Reads a name, a register or an expression. If there is none, an error has been reported.
Parsed readValue(const CallsKinds::Immediate *Kind = nullptr) {
  if (Parsed Word = readWord(Kind))
    return Word;
  if (Parsed Reg = readRegister())
    return Reg;
  Parsed Result =
      std::make_unique<CallsOperand>(CallsOperand::Expression, getTok().getLoc(), SMLoc());
  return getParser().parseExpression(Result->Expr, Result->End) ? nullptr : std::move(Result);
}

/// Reads a compound operand. A first part that nothing fitting follows is an operand of its own.
ParseStatus readParts(OperandVector &Operands, ArrayRef<CallsKinds::Piece> Pieces,
                      unsigned PartCount) {
  Parsed Whole =
      std::make_unique<CallsOperand>(CallsOperand::Compound, getTok().getLoc(), SMLoc());
  Whole->Pieces = Pieces.data();
  Whole->Parts.resize(PartCount);
  for (const CallsKinds::Piece &Piece : Pieces) {
    if (Piece.Text.empty() && !(Whole->Parts[Piece.Part] = readValue(Piece.Values)))
      return ParseStatus::Failure;
    for (StringRef Left = Piece.Text.ltrim(); !Left.empty(); Left = Left.ltrim()) {
      if (!getTok().getString().empty() && Left.consume_front_insensitive(getTok().getString())) {
        Lex();
      } else if (getTok().getLoc() == Whole->Start) {
        return ParseStatus::NoMatch;
      } else if (&Piece == Pieces.begin() + 1 && Left == Piece.Text.ltrim() &&
                 Pieces[0].Text.empty()) {
        Operands.push_back(std::move(Whole->Parts[Pieces[0].Part]));
        return ParseStatus::Success;
      } else {
        return Error(getTok().getLoc(), "expected '" + Left + "'");
      }
    }
  }
  Whole->End = getTok().getLoc();
  Operands.push_back(std::move(Whole));
  return ParseStatus::Success;
}

ParseStatus parseReach(OperandVector &Operands) {
  Parsed Word = readWord(&CallsKinds::ReachValues);
  if (!Word)
    return ParseStatus::NoMatch;
  Operands.push_back(std::move(Word));
  return ParseStatus::Success;
}

Parsed defaultReachOperands() const {
  return std::make_unique<CallsOperand>(CallsOperand::Word, SMLoc(), SMLoc());
}

ParseStatus parseAddress(OperandVector &Operands) {
  return readParts(Operands, CallsKinds::AddressPieces, 2);
}

/// What a result of the matcher says of an operand, or null if it is of no kind here.
static const char *describeMismatch(unsigned Result) {
  switch (Result) {
  case Match_InvalidOffset:
    return CallsKinds::OffsetValues.Mismatch;
  case Match_InvalidReach:
    return CallsKinds::ReachValues.Mismatch;
  case Match_InvalidAddress:
    return "the operand must be $offset($base), with $offset a multiple of 2 from -16 to 14, but not 0";
  default:
    return nullptr;
  }
}
#endif // GET_OPERAND_PARSERS
