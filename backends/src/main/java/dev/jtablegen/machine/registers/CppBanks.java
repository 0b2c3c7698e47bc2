package dev.jtablegen.machine.registers;

import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.cpp.CppText;
import java.util.List;

/** Writes what {@code -gen-register-bank} prints. */
final class CppBanks {
  private final CppOutput out;
  private final RegisterInfo info;
  private final List<RegisterBank> banks;

  CppBanks(Job job, RegisterInfo info, List<RegisterBank> banks) {
    this.out = new CppOutput(job, info);
    this.info = info;
    this.banks = banks;
  }

  void write() {
    CppOutput.checkNames(info, "RegisterBank", "RegisterClass", "HwMode");
    CppText.banner(out.text, "Register Bank Source Fragments");
    declarations();
    out.print("#ifdef GET_TARGET_REGBANK_IMPL\n#undef GET_TARGET_REGBANK_IMPL\n");
    out.print("namespace llvm {\nnamespace $T {\n");
    for (RegisterBank bank : banks) {
      coverage(bank);
    }
    instances();
    lookup();
    out.print("} // end namespace llvm\n#endif // GET_TARGET_REGBANK_IMPL\n");
  }

  private void declarations() {
    out.print(
        """
        #ifdef GET_REGBANK_DECLARATIONS
        #undef GET_REGBANK_DECLARATIONS
        namespace llvm {
        namespace $T {
        enum : unsigned {
          InvalidRegBankID = ~0u,
        """);
    for (int id = 0; id < banks.size(); id++) {
      out.print("  $1ID = $2,\n", banks.get(id).def.name(), id);
    }
    out.print(
        """
          NumRegisterBanks,
        };
        } // end namespace $T
        } // end namespace llvm
        #endif // GET_REGBANK_DECLARATIONS

        #ifdef GET_TARGET_REGBANK_CLASS
        #undef GET_TARGET_REGBANK_CLASS
        private:
          static const RegisterBank *RegBanks[];
          static const unsigned Sizes[];

        public:
          const RegisterBank &getRegBankFromRegClass(const TargetRegisterClass &RC, LLT Ty) const override;
        protected:
          $TGenRegisterBankInfo(unsigned HwMode = 0);

        #endif // GET_TARGET_REGBANK_CLASS

        """);
  }

  private void coverage(RegisterBank bank) {
    out.print("const uint32_t $1CoverageData[] = {\n", bank.def.name());
    for (int first = 0; first < info.classes.size(); first += Integer.SIZE) {
      out.print("    // $1-$2\n", first, first + Integer.SIZE - 1);
      for (RegisterClass covered : bank.classes) {
        if (covered.id / Integer.SIZE == first / Integer.SIZE) {
          out.print("    (1u << ($1RegClassID - $2)) |\n", CppOutput.qualified(covered), first);
        }
      }
      out.print("    0,\n");
    }
    out.print("};\n");
  }

  private void instances() {
    out.print("\n");
    for (RegisterBank bank : banks) {
      out.print(
          "constexpr RegisterBank $1(/* ID */ $T::$1ID, /* Name */ $2,"
              + " /* CoveredRegClasses */ $1CoverageData, /* NumRegClasses */ $3);\n",
          bank.def.name(),
          CppText.quote(bank.displayName),
          info.classes.size());
    }
    out.print(
        "} // end namespace $T\n\nconst RegisterBank *$TGenRegisterBankInfo::RegBanks[] = {\n");
    for (RegisterBank bank : banks) {
      out.print("    &$T::$1,\n", bank.def.name());
    }
    out.print("};\n\nconst unsigned $TGenRegisterBankInfo::Sizes[] = {\n");
    for (int mode = 0; mode < info.modes.count(); mode++) {
      out.print("    // Mode = $1 ($2)\n", mode, info.modes.name(mode));
      for (RegisterBank bank : banks) {
        out.print("    $1,\n", bank.bits(mode));
      }
    }
    out.print(
        """
        };

        $TGenRegisterBankInfo::$TGenRegisterBankInfo(unsigned HwMode)
            : RegisterBankInfo(RegBanks, $T::NumRegisterBanks, Sizes, HwMode) {
          // Assert that RegBank indices match their ID's
        #ifndef NDEBUG
          for (auto RB : enumerate(RegBanks))
            assert(RB.index() == RB.value()->getID() && "Index != ID");
        #endif // NDEBUG
        }
        """);
  }

  /** Writes the method from a class to its bank, over a table with a few bits for each class. */
  private void lookup() {
    int[] bankOf = RegisterBank.ofEachClass(banks, info);
    int count = bankOf.length;
    while (bankOf[count - 1] == RegisterBank.NONE) {
      count--;
    }
    boolean hasGaps = false;
    for (int id = 0; id < count; id++) {
      hasGaps |= bankOf[id] < 0;
    }
    // A power of two, so that no entry spans words, with the all-ones value left for "no bank".
    int width = 1;
    while (banks.size() >= 1 << width) {
      width *= 2;
    }
    int perWord = Integer.SIZE / width;
    int mask = (1 << width) - 1;
    out.print(
        "const RegisterBank &\n$TGenRegisterBankInfo::getRegBankFromRegClass(const TargetRegisterClass &RC, LLT) const {\n");
    if (hasGaps) {
      out.print(
          "  constexpr uint32_t InvalidRegBankID = uint32_t($T::InvalidRegBankID) & $1;\n", mask);
    }
    out.print(
        "  static const uint32_t RegClass2RegBank[$1] = {\n", (count + perWord - 1) / perWord);
    for (int id = 0; id < count; id++) {
      String bank =
          bankOf[id] < 0
              ? "InvalidRegBankID"
              : out.target + "::" + banks.get(bankOf[id]).def.name() + "ID";
      String joint = (id + 1) % perWord == 0 ? "," : " |";
      out.print(
          "    (uint32_t($1) << $2)$3", bank, id % perWord * width, id + 1 == count ? "" : joint);
      out.print(
          bankOf[id] == RegisterBank.NONE ? "\n" : " // $1RegClassID\n", info.classes.get(id).name);
    }
    out.print(
        """
          };
          const unsigned RegClassID = RC.getID();
          if (LLVM_LIKELY(RegClassID < $1)) {
            unsigned RegBankID = (RegClass2RegBank[RegClassID / $2] >> ((RegClassID % $2) * $3)) & $4;
            $5return getRegBank(RegBankID);
          }
          llvm_unreachable(llvm::Twine("Target needs to handle register class ID 0x")\
        .concat(llvm::Twine::utohexstr(RegClassID)).str().c_str());
        }
        """,
        count, perWord, width, mask, hasGaps ? "if (RegBankID != InvalidRegBankID)\n      " : "");
  }
}
