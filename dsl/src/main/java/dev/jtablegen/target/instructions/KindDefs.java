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
import dev.jtablegen.model.UniqueNames;
import dev.jtablegen.target.adoption.Existing;
import dev.jtablegen.target.subtarget.SubtargetRecords;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The defs of a description's kinds of operand, one for all the kinds that are alike. */
final class KindDefs {
  static final Problem BAD_OPERAND_KIND =
      Problem.error("bad-operand-kind", "this is no kind of operand: %s");

  private final Scope td;
  private final Map<List<?>, Def> defs = new HashMap<>();

  private KindDefs(Scope td) {
    this.td = td;
  }

  static KindDefs of(Scope td) {
    return td.extension().state(KindDefs.class, () -> new KindDefs(td));
  }

  /** Ends the description unless an operand list can name this def. */
  static void require(DefRecord kind, Location call) {
    if (Stream.of("DAGOperand", "PointerLikeRegClass", "unknown_class")
        .noneMatch(kind::isSubclassOf)) {
      throw BAD_OPERAND_KIND
          .at(
              call,
              "'"
                  + kind.name()
                  + "' is not of the class RegisterClass or Operand"
                  + Existing.butOf(kind))
          .withNote(kind.location(), "it is defined here")
          .toException();
    }
  }

  /** The def that has these facts. If there is none, {@code define} makes it under a free name. */
  Def intern(String wantedName, List<?> facts, Consumer<String> define) {
    List<?> key = List.of(wantedName, facts);
    Def known = defs.get(key);
    if (known != null) {
      return known;
    } else if (!td.extension().isAtTopLevel()) {
      throw SubtargetRecords.NOT_AT_TOP_LEVEL
          .at(td.extension().here(), "the kind '" + wantedName + "', by calling its toKind(),")
          .toException();
    }
    String name =
        new UniqueNames(wanted -> td.records().findDef(wanted).isEmpty()).claim(wantedName);
    define.accept(name);
    defs.put(key, def(name));
    return def(name);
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
