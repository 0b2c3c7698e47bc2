package dev.jtablegen.target.selection;

import static dev.jtablegen.Td.rec;
import static dev.jtablegen.Td.recList;
import static dev.jtablegen.Td.recordClass;

import dev.jtablegen.DefBuilder;
import dev.jtablegen.RecClass;
import dev.jtablegen.RecField;
import dev.jtablegen.Scope;
import dev.jtablegen.target.Comparison;
import dev.jtablegen.target.Operation;
import dev.jtablegen.target.ValueType;
import dev.jtablegen.target.rules.RuleTree.Sized;
import java.util.List;

/** Writes what a description says that its selection rules cover. */
public final class CoverageRecords {
  private static final RecClass MUST_SELECT = recordClass("MustSelect");
  private static final RecField OPCODE = rec("Instruction", "Opcode");
  private static final RecField COMPARISON = rec("CondCode", "Comparison");
  private static final RecField SIZE = rec("ValueType", "Size");

  private CoverageRecords() {}

  /** Defines a {@code MustSelect} for each operation. */
  public static void define(Scope td, ValueType type, List<Operation> operations) {
    PatRecords.includeHeader(td);
    if (td.records().findClass(MUST_SELECT.name()).isEmpty()) {
      td.recordClass(MUST_SELECT, rec("ValueType", "Type"))
          .field(OPCODE)
          .field(COMPARISON)
          .field(SIZE)
          .field(recList("Predicate", "Predicates"), List.of());
    }
    for (Operation operation : operations) {
      DefBuilder def =
          td.def(MUST_SELECT.of(type))
              .let(operation instanceof Comparison ? COMPARISON : OPCODE, operation.toExpr());
      if (operation instanceof Sized sized) {
        def.let(SIZE, sized.size().toExpr());
      }
    }
  }
}
