package dev.jtablegen.generate.registers.cpp;

import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.cpp.CppNames;
import dev.jtablegen.emit.cpp.CppText;
import dev.jtablegen.emit.cpp.CppWriter;
import dev.jtablegen.machine.registers.RegisterBank;
import dev.jtablegen.machine.registers.RegisterClass;
import dev.jtablegen.machine.registers.Registers;
import java.util.List;

/** Writes what {@code -gen-register-bank} prints. */
public record CppBanks(CppWriter out, Registers registers, List<RegisterBank> banks) {
  public CppBanks(Job job, Registers registers, List<RegisterBank> banks) {
    this(CppRegisters.writer(job, registers), registers, banks);
  }

  public void write() {
    for (RegisterBank bank : banks) {
      CppNames.identifier(bank.def());
    }
    out.banner("Register Bank Source Fragments")
        .section("GET_REGBANK_DECLARATIONS", () -> out.namespace("llvm", this::ids))
        .print("\n")
        .section("GET_TARGET_REGBANK_CLASS", this::members)
        .print("\n")
        .section("GET_TARGET_REGBANK_IMPL", () -> out.namespace("llvm", this::definitions));
  }

  private void ids() {
    out.namespace(
        registers.target().name(),
        () -> {
          out.print("enum : unsigned {\n  InvalidRegBankID = ~0u,\n");
          eachBank("  ${name}ID = ${id},\n");
          out.print("  NumRegisterBanks,\n};\n");
        });
  }

  private void members() {
    out.print(
        """
        private:
          static const RegisterBank *RegBanks[];
          static const unsigned Sizes[];

        public:
          const RegisterBank &getRegBankFromRegClass(const TargetRegisterClass &RC, LLT Ty) const override;
        protected:
          ${target}GenRegisterBankInfo(unsigned HwMode = 0);

        """);
  }

  private void eachBank(String row) {
    for (int id = 0; id < banks.size(); id++) {
      out.with("name", banks.get(id).def().name()).with("id", id);
      out.with("displayName", CppText.quote(banks.get(id).displayName())).print(row);
    }
  }

  private void coverage(RegisterBank bank) {
    for (int first = 0; first < registers.classes().size(); first += Integer.SIZE) {
      out.bind("first", first).with("last", first + Integer.SIZE - 1);
      out.print("    // ${first}-${last}\n");
      for (RegisterClass covered : bank.classes()) {
        if (covered.id() / Integer.SIZE == first / Integer.SIZE) {
          out.about(covered).print("    (1u << (${qualified}RegClassID - ${first})) |\n");
        }
      }
      out.print("    0,\n");
    }
  }

  private void instances() {
    for (RegisterBank bank : banks) {
      out.with("name", bank.def().name());
      out.array("const uint32_t ${name}CoverageData[]", () -> coverage(bank));
    }
    out.print("\n");
    eachBank(
        "constexpr RegisterBank ${name}(/* ID */ ${target}::${name}ID, /* Name */ ${displayName},"
            + " /* CoveredRegClasses */ ${name}CoverageData, /* NumRegClasses */ ${classCount});\n");
  }

  private void sizes() {
    for (int mode = 0; mode < registers.modes().count(); mode++) {
      CppRegisters.withMode(out, registers, mode).print("    // Mode = ${mode} (${modeName})\n");
      for (RegisterBank bank : banks) {
        out.with("bits", bank.bits(mode)).print("    ${bits},\n");
      }
    }
  }

  private void definitions() {
    out.namespace(registers.target().name(), this::instances);
    out.array(
        "\nconst RegisterBank *${target}GenRegisterBankInfo::RegBanks[]",
        () -> eachBank("    &${target}::${name},\n"));
    out.array("\nconst unsigned ${target}GenRegisterBankInfo::Sizes[]", this::sizes);
    out.print(
        """

        ${target}GenRegisterBankInfo::${target}GenRegisterBankInfo(unsigned HwMode)
            : RegisterBankInfo(RegBanks, ${target}::NumRegisterBanks, Sizes, HwMode) {
          // Assert that RegBank indices match their ID's
        #ifndef NDEBUG
          for (auto RB : enumerate(RegBanks))
            assert(RB.index() == RB.value()->getID() && "Index != ID");
        #endif // NDEBUG
        }
        """);
    lookup();
  }

  /** Writes the method from a class to its bank, over a table with a few bits for each class. */
  private void lookup() {
    int[] bankOf = RegisterBank.ofEachClass(banks, registers);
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
        "const RegisterBank &\n${target}GenRegisterBankInfo::getRegBankFromRegClass(const TargetRegisterClass &RC, LLT) const {\n");
    if (hasGaps) {
      out.with("mask", mask)
          .print(
              "  constexpr uint32_t InvalidRegBankID = uint32_t(${target}::InvalidRegBankID) & ${mask};\n");
    }
    out.with("words", (count + perWord - 1) / perWord)
        .print("  static const uint32_t RegClass2RegBank[${words}] = {\n");
    for (int id = 0; id < count; id++) {
      String bank =
          bankOf[id] < 0
              ? "InvalidRegBankID"
              : registers.target().name() + "::" + banks.get(bankOf[id]).def().name() + "ID";
      String joint = (id + 1) % perWord == 0 ? "," : " |";
      out.with("bank", bank)
          .with("shift", id % perWord * width)
          .with("comma", id + 1 == count ? "" : joint)
          .print("    (uint32_t(${bank}) << ${shift})${comma}");
      out.about(registers.classes().get(id))
          .print(bankOf[id] == RegisterBank.NONE ? "\n" : " // ${name}RegClassID\n");
    }
    out.with("count", count)
        .with("perWord", perWord)
        .with("width", width)
        .with("mask", mask)
        .with("guard", hasGaps ? "if (RegBankID != InvalidRegBankID)\n      " : "")
        .print(
            """
              };
              const unsigned RegClassID = RC.getID();
              if (LLVM_LIKELY(RegClassID < ${count})) {
                unsigned RegBankID = (RegClass2RegBank[RegClassID / ${perWord}] >> ((RegClassID % ${perWord}) * ${width})) & ${mask};
                ${guard}return getRegBank(RegBankID);
              }
              llvm_unreachable(llvm::Twine("Target needs to handle register class ID 0x")\
            .concat(llvm::Twine::utohexstr(RegClassID)).str().c_str());
            }
            """);
  }
}
