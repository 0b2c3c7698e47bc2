package dev.jtablegen.target.instructions;

import static dev.jtablegen.Td.dag;
import static dev.jtablegen.Td.def;
import static dev.jtablegen.Td.recordClass;
import static dev.jtablegen.Td.string;

import dev.jtablegen.Def;
import dev.jtablegen.Expr;
import dev.jtablegen.Scope;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.target.Kind;
import java.util.ArrayList;
import java.util.List;

/** Writes the def of a kind of operand that has parts. */
public final class CompoundRecords {
  private final Scope td;
  private final Location call;
  private final String name;
  private final String text;

  public CompoundRecords(Scope td, String name, String text) {
    this.td = td;
    this.call = td.extension().here();
    this.name = name;
    this.text = text;
  }

  /** Ends the description unless the running call names each part. */
  public void checkCount(int parts, int names) {
    if (parts != names) {
      throw td.extension()
          .failure(
              KindDefs.BAD_OPERAND_KIND, "'" + name + "' has " + parts + " parts, not " + names);
    }
  }

  /** The def that has these parts. */
  public Def define(List<Kind> kinds, List<String> names) {
    for (String shown : AssemblyText.operandsOf(text)) {
      if (!names.contains(shown)) {
        throw KindDefs.BAD_OPERAND_KIND
            .at(call, "the text of '" + name + "' names '" + shown + "', which is no part of it")
            .suggesting(shown, names)
            .toException();
      }
    }
    List<Object> parts = new ArrayList<>();
    List<String> facts = new ArrayList<>(List.of(text));
    for (int i = 0; i < kinds.size(); i++) {
      Expr kind = kinds.get(i).toKind();
      td.records().findDef(kind.toString()).ifPresent(part -> KindDefs.require(part, call));
      parts.add(kind.as(names.get(i)));
      facts.add(kind + ":" + names.get(i));
    }
    return KindDefs.intern(td, call, name, facts, free -> write(free, parts));
  }

  private void write(String defName, List<Object> parts) {
    KindDefs.matchClass(td, defName).let(string("ParserMethod"), "parse" + defName);
    KindDefs.withAssembly(td.def(defName, recordClass("Operand").of(def("iPTR"))), defName)
        .let(dag("MIOperandInfo"), def("ops").of(parts.toArray()))
        .field(string("PartsText"), text);
  }
}
