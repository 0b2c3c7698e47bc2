// Follows the declarations of LLVM's header of this name, with just what JTableGen's backends read.

#ifndef JTABLEGEN_TARGET_TD
#define JTABLEGEN_TARGET_TD

include "jtablegen/Registers.td"
include "jtablegen/Instructions.td"
include "jtablegen/Assembly.td"
include "jtablegen/Conventions.td"
include "llvm/IR/Intrinsics.td"

class InstrInfo;

// The one def of this class gives the target its name.
class Target {
  InstrInfo InstructionSet = ?;
  list<AsmParser> AssemblyParsers = [DefaultAsmParser];
  list<AsmParserVariant> AssemblyParserVariants = [DefaultAsmParserVariant];
  list<AsmWriter> AssemblyWriters = [DefaultAsmWriter];
}

#endif
