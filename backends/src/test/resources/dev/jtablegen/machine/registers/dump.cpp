// Prints what MCRegisterInfo makes of generated.inc, as Dump.java does for the generated Java.
// Define TARGET as the name of the target.
#include "llvm/MC/MCRegisterInfo.h"
#include <cstdio>
#include <set>

#define GET_REGINFO_ENUM
#define GET_REGINFO_MC_DESC
#include "generated.inc"

#define PASTE(A, B, C) A##B##C
#define INIT(T) PASTE(Init, T, MCRegisterInfo)

using namespace llvm;

static void print(const char *Label, const std::set<unsigned> &Numbers) {
  std::printf(" %s", Label);
  for (unsigned Number : Numbers)
    std::printf(" %u", Number);
}

int main() {
  MCRegisterInfo Info;
  INIT(TARGET)(&Info, 0);
  for (unsigned Reg = 1; Reg < Info.getNumRegs(); ++Reg) {
    std::printf("%s encoding %u subs", Info.getName(Reg), Info.getEncodingValue(Reg));
    for (unsigned Index = 1; Index < Info.getNumSubRegIndices(); ++Index)
      if (MCRegister Sub = Info.getSubReg(Reg, Index))
        std::printf(" %u=%u", Index, Sub.id());
    std::printf(" units");
    for (MCRegUnitMaskIterator Unit(Reg, &Info); Unit.isValid(); ++Unit)
      std::printf(" %u=%llx", (*Unit).first, (unsigned long long)(*Unit).second.getAsInteger());
    std::set<unsigned> Supers, Overlaps, Classes;
    for (MCPhysReg Super : Info.superregs(Reg))
      Supers.insert(Super);
    for (unsigned Other = 1; Other < Info.getNumRegs(); ++Other)
      if (Info.regsOverlap(Reg, Other))
        Overlaps.insert(Other);
    for (const MCRegisterClass &Class : Info.regclasses())
      if (Class.contains(Reg))
        Classes.insert(Class.getID());
    print("supers", Supers);
    print("overlaps", Overlaps);
    print("classes", Classes);
    std::printf("\n");
  }
  for (const MCRegisterClass &Class : Info.regclasses()) {
    std::printf("%s", Info.getRegClassName(&Class));
    for (MCPhysReg Reg : Class)
      std::printf(" %u", Reg);
    std::printf("\n");
  }
}
