// An assembler and a disassembler of what llvm-tblgen and -gen-operand-helpers write for @T@.
// A line of input is hexadecimal bytes after '=', or else assembly. For each it prints the bytes, the
// def, the text, the text with aliases and the def that it shrinks to; or '-' and why not.
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCDecoderOps.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/MCTargetOptions.h"
#include "llvm/Support/SourceMgr.h"
#include <iostream>
using namespace llvm;
#define DEBUG_TYPE "test"

#define GET_REGINFO_ENUM
#define GET_REGINFO_MC_DESC
#include "register-info.inc"
#define GET_INSTRINFO_ENUM
#define GET_INSTRINFO_MC_DESC
#include "instr-info.inc"
#define GET_SUBTARGETINFO_ENUM
#include "subtarget.inc"
#define GET_OPERAND_KINDS
#define GET_OPERAND_DECODERS
#define GET_PARSED_OPERAND
#include "helpers.inc"
#include "disassembler.inc"
#define GEN_COMPRESS_INSTR
#include "compress-inst-emitter.inc"

struct @T@MCCodeEmitter {
  using Fixups = SmallVectorImpl<MCFixup>;
  uint64_t encodeExpression(const MCInst &, const MCOperand &, Fixups &) const { return 0; }
#ifdef HAS_LONG_WORDS
  void getBinaryCodeForInstr(const MCInst &, Fixups &, APInt &, APInt &,
                             const MCSubtargetInfo &) const;
#else
  uint64_t getBinaryCodeForInstr(const MCInst &, Fixups &, const MCSubtargetInfo &) const;
#endif
  uint32_t getOperandBitOffset(const MCInst &, unsigned, const MCSubtargetInfo &) const;
#define GET_OPERAND_ENCODERS
#include "helpers.inc"
};
#include "emitter.inc"

struct @T@InstPrinter : MCInstPrinter {
  using MCInstPrinter::MCInstPrinter;
  using MCInstPrinter::PrintAliases;
  std::pair<const char *, uint64_t> getMnemonic(const MCInst &) const override;
  void printInstruction(const MCInst *, uint64_t, const MCSubtargetInfo &, raw_ostream &);
  bool printAliasInstr(const MCInst *, uint64_t, const MCSubtargetInfo &, raw_ostream &);
  void printCustomAliasOperand(const MCInst *, uint64_t, unsigned, unsigned,
                               const MCSubtargetInfo &, raw_ostream &);
  static const char *getRegisterName(MCRegister);
  static const char *getRegisterName(MCRegister, unsigned);
  void printInst(const MCInst *MI, uint64_t Address, StringRef, const MCSubtargetInfo &STI,
                 raw_ostream &O) override {
    printLine(MI, Address, STI, O);
  }
#define GET_OPERAND_PRINTERS
#include "helpers.inc"
};
#define PRINT_ALIAS_INSTR
#include "asm-writer.inc"

struct @T@AsmParser : MCTargetAsmParser {
  enum {
    Match_First = FIRST_TARGET_MATCH_RESULT_TY,
#define GET_OPERAND_DIAGNOSTIC_TYPES
#include "asm-matcher.inc"
  };
#define GET_ASSEMBLER_HEADER
#include "asm-matcher.inc"
#define GET_OPERAND_PARSERS
#include "helpers.inc"

  @T@AsmParser(const MCTargetOptions &Options, const MCSubtargetInfo &STI, const MCInstrInfo &MII)
      : MCTargetAsmParser(Options, STI, MII) {
    setAvailableFeatures(ComputeAvailableFeatures(STI.getFeatureBits()));
  }
  bool parseRegister(MCRegister &, SMLoc &, SMLoc &) override { return true; }
  ParseStatus tryParseRegister(MCRegister &, SMLoc &, SMLoc &) override { return {}; }
  bool matchAndEmitInstruction(SMLoc, unsigned &, OperandVector &, MCStreamer &, uint64_t &,
                               bool) override {
    return true;
  }

  bool parseInstruction(ParseInstructionInfo &, StringRef, SMLoc, OperandVector &All) override {
    All.push_back(readToken(@T@Operand::Token));
    StringRef Mnemonic = static_cast<@T@Operand &>(*All[0]).getToken();
    while (getTok().isNot(AsmToken::EndOfStatement)) {
      if (parseOptionalToken(AsmToken::Comma))
        continue;
      ParseStatus Custom = MatchOperandParserImpl(All, Mnemonic);
      bool IsToken = getTok().is(AsmToken::LParen) || getTok().is(AsmToken::RParen);
      if (Custom.isNoMatch())
        All.push_back(IsToken ? readToken(@T@Operand::Token) : readValue());
      if (Custom.isFailure() || !All.back())
        return true;
    }
    return false;
  }

  /// Why the line is no instruction, or null.
  const char *read(MCInst &MI) {
    ParseInstructionInfo Info;
    SmallVector<std::unique_ptr<MCParsedAsmOperand>, 8> All;
    if (parseInstruction(Info, "", SMLoc(), All))
      return "unreadable";
    uint64_t Culprit;
    unsigned Result = MatchInstructionImpl(All, MI, Culprit, false);
    const char *Why = describeMismatch(Result);
    return Why || Result == Match_Success ? Why : "no match";
  }
};
#define GET_REGISTER_MATCHER
#define GET_MATCHER_IMPLEMENTATION
#include "asm-matcher.inc"

static bool decode(const uint8_t *Table, unsigned Bits, StringRef Bytes, MCInst &MI,
                   const MCSubtargetInfo &STI) {
  if (Bytes.size() * 8 != Bits)
    return false;
  APInt Whole(Bits, 0);
  LoadIntFromMemory(Whole, Bytes.bytes_begin(), Bytes.size());
#ifdef HAS_LONG_WORDS
  APInt Word = Whole;
#else
  uint64_t Word = Whole.getZExtValue();
#endif
  if (decodeInstruction(Table, MI, Word, 0, nullptr, STI) != MCDisassembler::Success)
    return false;
  addImpliedOperands(MI);
  return true;
}
#define DECODE(Bits) decode(DecoderTable##Bits, Bits, Bytes, MI, STI)

int main() {
  Triple Elf("unknown-unknown-elf");
  MCAsmInfo MAI;
  MCRegisterInfo MRI;
  Init@T@MCRegisterInfo(&MRI, 0);
  MCInstrInfo MII;
  Init@T@MCInstrInfo(&MII);
  MCSubtargetInfo STI(Elf, "", "", "", {}, {}, {}, nullptr, nullptr, nullptr, nullptr, nullptr,
                      nullptr);
  STI.setFeatureBits(~FeatureBitset());
  MCContext Context(Elf, &MAI, &MRI, &STI);
  std::unique_ptr<MCStreamer> Nowhere(createNullStreamer(Context));
  MCTargetOptions Options;
  @T@InstPrinter Printer(MAI, MII, MRI);

  for (std::string Line; std::getline(std::cin, Line);) {
    MCInst MI;
    const char *Why = nullptr;
    if (Line[0] == '=') {
      std::string Bytes = fromHex(Line.substr(1));
      Why = DECODERS ? nullptr : "no instruction";
    } else {
      SourceMgr Source;
      Source.AddNewSourceBuffer(MemoryBuffer::getMemBufferCopy(Line + "\n"), SMLoc());
      std::unique_ptr<MCAsmParser> Generic(createMCAsmParser(Source, Context, *Nowhere, MAI));
      @T@AsmParser Parser(Options, STI, MII);
      Generic->setTargetParser(Parser);
      Generic->Lex();
      Why = Parser.read(MI);
    }
    if (Why) {
      outs() << "-|" << Why << "\n";
      continue;
    }
    SmallVector<MCFixup, 1> Fixups;
#ifdef HAS_LONG_WORDS
    APInt Word, Scratch;
    @T@MCCodeEmitter().getBinaryCodeForInstr(MI, Fixups, Word, Scratch, STI);
#else
    APInt Word(64, @T@MCCodeEmitter().getBinaryCodeForInstr(MI, Fixups, STI));
#endif
    StringRef Bytes((const char *)Word.getRawData(), MII.get(MI.getOpcode()).getSize());
    outs() << toHex(Bytes, true) << "|" << MII.getName(MI.getOpcode());
    for (const MCOperand &Op : MI)
      outs() << " " << (Op.isReg() ? Op.getReg().id() : Op.isImm() ? Op.getImm() : 0);
    for (bool Aliases : {false, true}) {
      std::string Text;
      raw_string_ostream Out(Text);
      Printer.PrintAliases = Aliases;
      Printer.printInst(&MI, 0, "", STI, Out);
      std::replace(Text.begin(), Text.end(), '\t', ' ');
      outs() << "|" << StringRef(Text).ltrim();
    }
    MCInst Short;
    outs() << "|" << (compressInst(Short, MI, STI) ? MII.getName(Short.getOpcode()) : "") << "\n";
  }
}
