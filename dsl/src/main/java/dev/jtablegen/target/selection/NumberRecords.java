package dev.jtablegen.target.selection;

import static dev.jtablegen.Td.code;
import static dev.jtablegen.Td.codeField;
import static dev.jtablegen.Td.def;
import static dev.jtablegen.Td.recList;
import static dev.jtablegen.Td.recordClass;
import static dev.jtablegen.Td.string;
import static dev.jtablegen.Td.stringList;

import dev.jtablegen.Def;
import dev.jtablegen.Scope;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.target.rules.KindTests;
import dev.jtablegen.target.writing.MadeDefs;
import java.util.ArrayList;
import java.util.List;

/** The defs that test constants and compute immediates, one for all the uses that are alike. */
record NumberRecords(Scope td) {
  /** A number that must be one of the values of a kind. */
  record Fit(NumberFormula number, DefRecord kind) {}

  /** All that a rule asks of one constant. */
  record Tests(List<Fit> fits, List<NumberFormula> zeros, List<String> methods) {
    Tests() {
      this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }
  }

  /** What matches the constants of a type that pass some tests; {@code node} is imm or timm. */
  Def leaf(String node, String type, Tests tests) {
    List<String> terms = new ArrayList<>();
    tests.fits.forEach(fit -> terms.add(KindTests.cpp(fit.kind, fit.number.cpp())));
    tests.zeros.forEach(zero -> terms.add(zero.cpp() + " == 0"));
    tests.methods.forEach(method -> terms.add(method + "(Imm)"));
    if (terms.isEmpty()) {
      return def(node);
    }
    if (terms.size() == 1 && tests.fits.size() == 1 && node.equals("imm")) {
      Fit only = tests.fits.get(0);
      if (only.number.isItself()
          && only.kind.isSubclassOf("OperandValues")
          && only.kind.getDef("Type").name().equals(type)) {
        return def(only.kind.name());
      }
    }
    String test = "return " + String.join(" && ", terms) + ";";
    return MadeDefs.shared(
        td,
        "FittingConstant",
        List.of(node, type, test),
        name ->
            td.def(
                    name,
                    recordClass("ImmLeaf")
                        .of(def(type), code(test), def("NOOP_SDNodeXForm"), def(node)))
                .field(
                    stringList("FittingNumbers"),
                    tests.fits.stream().map(fit -> fit.number.words()).toList())
                .field(
                    recList("Operand", "FittedKinds"),
                    tests.fits.stream().map(fit -> def(fit.kind.name())).toList())
                .field(
                    stringList("ZeroNumbers"),
                    tests.zeros.stream().map(NumberFormula::words).toList())
                .field(stringList("TestMethods"), tests.methods));
  }

  /** What computes an immediate of a type. It is named after the first operand that takes it. */
  Def transform(String node, NumberFormula number, String type, String wantedName) {
    String operand =
        node.equals("imm")
            ? "MI.getOperand(1).getCImm()->getSExtValue()"
            : "MI.getOperand(OpIdx).getImm()";
    return transform(
        wantedName,
        node,
        number.words(),
        "int64_t Imm = N->getSExtValue(); return CurDAG->getTargetConstant(APInt(64, %s).zextOrTrunc(MVT(MVT::%s).getFixedSizeInBits()), SDLoc(N), MVT::%2$s);"
            .formatted(number.cpp(), type),
        "int64_t Imm = " + operand + "; MIB.addImm(" + number.cpp() + ");");
  }

  /** What lets an instruction hold a frame index. */
  Def frameIndex() {
    return transform(
        "HeldFrameIndex",
        "frameindex",
        NumberFormula.ITSELF,
        "return CurDAG->getTargetFrameIndex(N->getIndex(), N->getValueType(0));",
        "MIB.add(MI.getOperand(1));");
  }

  private Def transform(String wanted, String node, String words, String cpp, String renderer) {
    return MadeDefs.shared(
        td,
        wanted,
        List.of(node, cpp),
        name -> {
          td.def(name, recordClass("SDNodeXForm").of(def(node), code(cpp)))
              .field(string("Computes"), words);
          td.def(
                  name + "Renderer",
                  recordClass("GICustomOperandRenderer").of("render" + name),
                  recordClass("GISDNodeXFormEquiv").of(def(name)))
              .field(codeField("RendererCode"), code(renderer));
        });
  }
}
