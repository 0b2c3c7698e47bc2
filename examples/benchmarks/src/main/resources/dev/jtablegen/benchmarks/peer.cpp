// The C++ side of the races on machine code.
//
//   peer TRIPLE FEATURES JOB FILE ROUNDS MILLISECONDS
//
// FILE has the bytes of an instruction on each line, in hexadecimal. It prints a result for each,
// or "-" for what is no instruction, and then the nanoseconds that one takes in the fastest round.
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCCodeEmitter.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/MCTargetOptions.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/TargetSelect.h"
#include <capstone/capstone.h>
#include <chrono>
#include <fstream>
using namespace llvm;

template <class Pass> double fastest(int rounds, int milliseconds, size_t count, Pass pass) {
  using Clock = std::chrono::steady_clock;
  double best = 1e18;
  for (int round = 0; round < rounds; round++) {
    auto start = Clock::now();
    double done = 0;
    for (; Clock::now() - start < std::chrono::milliseconds(milliseconds); done += count) pass();
    best = std::min(best, std::chrono::duration<double, std::nano>(Clock::now() - start).count() / done);
  }
  return best;
}

int main(int, char **argv) {
  InitializeAllTargetInfos();
  InitializeAllTargetMCs();
  InitializeAllDisassemblers();
  std::string name = argv[1], job = argv[3], error;
  Triple triple(name);
  const Target *target = TargetRegistry::lookupTarget(name, error);
  auto *registers = target->createMCRegInfo(name);
  auto *syntax = target->createMCAsmInfo(*registers, name, MCTargetOptions());
  auto *subtarget = target->createMCSubtargetInfo(name, "", argv[2]);
  auto *info = target->createMCInstrInfo();
  MCContext context(triple, syntax, registers, subtarget);
  auto *decoder = target->createMCDisassembler(*subtarget, context);
  auto *encoder = target->createMCCodeEmitter(*info, context);
  auto *printer = target->createMCInstPrinter(triple, 0, *syntax, *info, *registers);
  printer->applyTargetSpecificCLOption("no-aliases");
  csh capstone;
  cs_open(CS_ARCH_RISCV, cs_mode(CS_MODE_RISCV64 | CS_MODE_RISCVC), &capstone);
  cs_insn *found = cs_malloc(capstone);

  SmallString<128> text;
  raw_svector_ostream out(text);
  SmallVector<MCFixup, 4> fixups;
  std::string all;
  std::vector<MCInst> insts;
  std::ifstream in(argv[4]);
  for (std::string line; in >> line; text.clear()) {
    std::string word = fromHex(line);
    ArrayRef<uint8_t> bytes = arrayRefFromStringRef(word);
    MCInst inst;
    uint64_t size, address = 0;
    if (decoder->getInstruction(inst, size, bytes, 0, nulls()) != MCDisassembler::Success) {
      outs() << "-\n";
      continue;
    }
    all += word;
    insts.push_back(inst);
    if (job == "name") {
      out << info->getName(inst.getOpcode());
    } else if (job == "encode") {
      SmallString<16> again;
      encoder->encodeInstruction(inst, again, fixups, *subtarget);
      out << toHex(again, true);
    } else if (job == "capstone") {
      const uint8_t *at = bytes.data();
      size_t left = bytes.size();
      out << (cs_disasm_iter(capstone, &at, &left, &address, found) ? utostr(found->size) : "-");
    } else {
      printer->printInst(&inst, 0, "", *subtarget, out);
      std::replace(text.begin(), text.end(), '\t', ' ');
    }
    outs() << text.str().trim() << '\n';
  }

  ArrayRef<uint8_t> code = arrayRefFromStringRef(all);
  SmallVector<char, 0> written;
  bool prints = job == "print";
  outs() << fastest(std::stoi(argv[5]), std::stoi(argv[6]), insts.size(), [&] {
    if (job == "encode") {
      written.clear();
      for (const MCInst &inst : insts) encoder->encodeInstruction(inst, written, fixups, *subtarget);
    } else if (job == "capstone") {
      const uint8_t *at = code.data();
      size_t left = code.size();
      for (uint64_t address = 0; cs_disasm_iter(capstone, &at, &left, &address, found);) {}
    } else {
      for (uint64_t at = 0, size; at < code.size(); at += size, text.clear()) {
        MCInst inst;
        decoder->getInstruction(inst, size, code.slice(at), at, nulls());
        if (prints) printer->printInst(&inst, at, "", *subtarget, out);
      }
    }
  }) << '\n';
}
