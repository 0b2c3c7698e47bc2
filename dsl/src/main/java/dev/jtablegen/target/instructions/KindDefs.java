package dev.jtablegen.target.instructions;

import static dev.jtablegen.Td.def;
import static dev.jtablegen.Td.rec;
import static dev.jtablegen.Td.recordClass;
import static dev.jtablegen.Td.string;

import dev.jtablegen.Def;
import dev.jtablegen.DefBuilder;
import dev.jtablegen.Scope;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.diagnostics.Problem;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.target.adoption.Existing;
import dev.jtablegen.target.writing.MadeDefs;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The defs of a description's kinds of operand, one for all the kinds that are alike. */
final class KindDefs {
  static final Problem BAD_OPERAND_KIND =
      Problem.error("bad-operand-kind", "this is no kind of operand: %s");

  private KindDefs() {}

  /** Ends the description unless an operand list can name this def. */
  static void require(DefRecord kind, Location call) {
    if (Stream.of("DAGOperand", "PointerLikeRegClass", "unknown_class")
        .noneMatch(kind::isSubclassOf)) {
      String reason = "'" + kind.name() + "' is not of the class RegisterClass or Operand";
      throw BAD_OPERAND_KIND
          .at(call, reason + Existing.butOf(kind))
          .withNote(kind.location(), "it is defined here")
          .toException();
    }
  }

  /** The def that has these facts. If there is none, {@code define} makes it at the kind's call. */
  static Def intern(
      Scope td, Location call, String wanted, List<?> facts, Consumer<String> define) {
    return MadeDefs.shared(
        td,
        wanted,
        List.of(wanted, facts),
        name -> {
          MadeDefs.requireTopLevel(td, "the kind '" + wanted + "', by calling its toKind(),");
          td.extension().at(call, () -> define.accept(name));
        });
  }

  /** Begins the def by which LLVM's matcher knows a kind. */
  static DefBuilder matchClass(Scope td, String kind) {
    return td.def(kind + "AsmOperand", recordClass("AsmOperandClass"))
        .let(string("Name"), kind)
        .let(string("DiagnosticType"), "Invalid" + kind);
  }

  /** Names the C++ that prints and matches a kind. */
  static DefBuilder withAssembly(DefBuilder def, String kind) {
    return def.let(string("PrintMethod"), "print" + kind)
        .let(rec("AsmOperandClass", "ParserMatchClass"), def(kind + "AsmOperand"));
  }
}
