package dev.jtablegen.generate.operands;

import dev.jtablegen.emit.cpp.CppText;
import dev.jtablegen.emit.cpp.CppWriter;
import dev.jtablegen.machine.instructions.ImmediateValues;
import dev.jtablegen.machine.instructions.OperandKind;
import java.util.List;
import java.util.function.Predicate;

/** Writes the functions that the vocabulary's records name, each of which passes on a table. */
final class KindMethods {
  private final List<OperandKind> immediates;
  private final List<OperandKind> compounds;

  KindMethods(List<OperandKind> kinds) {
    immediates = kinds.stream().filter(kind -> kind.values().isPresent()).toList();
    compounds = kinds.stream().filter(kind -> kind.partsText().isPresent()).toList();
  }

  void writeDecoders(CppWriter out) {
    writeEach(
        out,
        immediates,
        """
        inline DecodeStatus decode${kind}(MCInst &MI, uint64_t Field, uint64_t, const MCDisassembler *) {
          return addDecoded(MI, Field, ${target}Kinds::${kind}Values);
        }

        """);
  }

  void writeEncoders(CppWriter out) {
    writeEach(
        out,
        immediates,
        """

        uint64_t encode${kind}(const MCInst &MI, unsigned Index,
            SmallVectorImpl<MCFixup> &Fixups, const MCSubtargetInfo &STI) const {
          return fieldOf(${target}Kinds::${kind}Values, MI, Index, Fixups, STI);
        }
        void encode${kind}(const MCInst &MI, unsigned Index, APInt &Field,
            SmallVectorImpl<MCFixup> &Fixups, const MCSubtargetInfo &STI) const {
          Field = encode${kind}(MI, Index, Fixups, STI);
        }
        """);
  }

  void writePrinters(CppWriter out) {
    writeEach(
        out,
        immediates,
        """

        void print${kind}(const MCInst *MI, ${address}unsigned Index, const MCSubtargetInfo &, raw_ostream &O) {
          writeValue(MI->getOperand(Index), &${target}Kinds::${kind}Values, O);
        }
        """);
    writeEach(
        out,
        compounds,
        """

        void print${kind}(const MCInst *MI, unsigned Index, const MCSubtargetInfo &, raw_ostream &O) {
          writeParts(MI, Index, ${target}Kinds::${kind}Pieces, O);
        }
        """);
  }

  void writePredicates(CppWriter out) {
    writeEach(
        out,
        immediates,
        """

          bool is${kind}() const { return as(&${target}Kinds::${kind}Values).has_value(); }
          void add${kind}Operands(MCInst &MI, unsigned) const {
            MI.addOperand(*as(&${target}Kinds::${kind}Values));
          }
        """);
    writeEach(
        out,
        compounds,
        """

          bool is${kind}() const { return !as(${target}Kinds::${kind}Pieces).empty(); }
          void add${kind}Operands(MCInst &MI, unsigned) const {
            for (const MCOperand &Part : as(${target}Kinds::${kind}Pieces))
              MI.addOperand(Part);
          }
        """);
  }

  void writeParsers(CppWriter out) {
    writeEach(
        out,
        immediatesWith(values -> !values.names().isEmpty()),
        """

        ParseStatus parse${kind}(OperandVector &Operands) {
          Parsed Word = readWord(&${target}Kinds::${kind}Values);
          if (!Word)
            return ParseStatus::NoMatch;
          Operands.push_back(std::move(Word));
          return ParseStatus::Success;
        }
        """);
    // A word with no text stands for the default.
    writeEach(
        out,
        immediatesWith(values -> values.defaultValue().isPresent()),
        """

        Parsed default${kind}Operands() const {
          return std::make_unique<${target}Operand>(${target}Operand::Word, SMLoc(), SMLoc());
        }
        """);
    writeEach(
        out,
        compounds,
        """

        ParseStatus parse${kind}(OperandVector &Operands) {
          return readParts(Operands, ${target}Kinds::${kind}Pieces, ${count});
        }
        """);
  }

  void writeMismatches(CppWriter out) {
    writeEach(
        out,
        immediates,
        """
          case Match_Invalid${kind}:
            return ${target}Kinds::${kind}Values.Mismatch;
        """);
    for (OperandKind kind : compounds) {
      StringBuilder text =
          new StringBuilder("the operand must be " + kind.partsText().orElseThrow());
      for (OperandKind.Part part : kind.parts()) {
        part.kind()
            .values()
            .ifPresent(values -> text.append(", with $" + part.name() + " " + values.describe()));
      }
      out.with("kind", kind.name())
          .with("text", CppText.quote(text.toString()))
          .print("  case Match_Invalid${kind}:\n    return ${text};\n");
    }
  }

  private List<OperandKind> immediatesWith(Predicate<ImmediateValues> test) {
    return immediates.stream().filter(kind -> test.test(kind.values().orElseThrow())).toList();
  }

  private static void writeEach(CppWriter out, List<OperandKind> kinds, String template) {
    for (OperandKind kind : kinds) {
      out.with("kind", kind.name()).with("count", kind.parts().size());
      out.with("address", kind.isPcRelative() ? "uint64_t, " : "").print(template);
    }
  }
}
