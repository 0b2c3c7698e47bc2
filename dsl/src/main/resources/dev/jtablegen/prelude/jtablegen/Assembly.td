// Aliases and the syntax of assembly. Names and parameters agree with LLVM's, so that a description
// means the same with its headers.

#ifndef JTABLEGEN_ASSEMBLY_TD
#define JTABLEGEN_ASSEMBLY_TD

include "jtablegen/Subtargets.td"

// Another text for an instruction. The highest priority is printed, and 0 never is.
class InstAlias<string text, dag meaning, int priority = 1, string variant = ""> {
  string AsmString = text;
  dag ResultInst = meaning;
  int EmitPriority = priority;
  string AsmVariantName = variant;
  list<Predicate> Predicates = [];
}

class MnemonicAlias<string other, string mnemonic, string variant = ""> {
  string FromMnemonic = other;
  string ToMnemonic = mnemonic;
  string AsmVariantName = variant;
  list<Predicate> Predicates = [];
}

class AsmParser {
  bit ShouldEmitMatchRegisterAltName = false;
  bit AllowDuplicateRegisterNames = false;
}

// A variant's number chooses from each "{a|b}" in a text.
class AsmParserVariant {
  int Variant = 0;
  string Name = "";
  string CommentDelimiter = "";
}

class AsmWriter {
  int Variant = 0;
  string AsmWriterClassName = "InstPrinter";
  int PassSubtarget = 0;
}

def DefaultAsmParser : AsmParser;
def DefaultAsmParserVariant : AsmParserVariant;
def DefaultAsmWriter : AsmWriter;

#endif
