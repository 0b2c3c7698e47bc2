#include "llvm/ADT/ArrayRef.h"
#include <algorithm>
#include <cstdint>
#include <cstdio>

using llvm::ArrayRef;

struct Opcode {
  uint8_t Encoding;
  const char *Mnemonic;
};

#define GET_Opcodes_DECL
#define GET_Opcodes_IMPL
#include "Opcodes.inc"

int main() {
  const Opcode *Found = findOpcode(0x64);
  std::printf("0x64 is %s\n", Found ? Found->Mnemonic : "unknown");
}
