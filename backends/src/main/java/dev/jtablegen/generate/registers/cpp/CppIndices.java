package dev.jtablegen.generate.registers.cpp;

import dev.jtablegen.emit.cpp.CppText;
import dev.jtablegen.emit.cpp.CppWriter;
import dev.jtablegen.machine.registers.CompositionRows;
import dev.jtablegen.machine.registers.RegisterClass;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.machine.registers.SubRegIndex;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Writes the tables of sub-register indices, and the methods that take an index. */
record CppIndices(CppWriter out, Registers registers, List<SubRegIndex> indices) {
  private static final byte[] NO_ANSWER = CppRegisters.utf8("      0,\t// ");
  private static final byte[] NO_REMARK = CppRegisters.utf8("\n");

  void tables() {
    out.print("\nstatic const char *SubRegIndexNameTable[] = { ");
    out.each(indices, "\"${name}\", ").print("\"\" };\n\n");
    out.array(
        "static const TargetRegisterInfo::SubRegCoveredBits SubRegIdxRangeTable[]", this::ranges);
    out.print("\n\nstatic const LaneBitmask SubRegIndexLaneMaskTable[] = {\n");
    out.print("  LaneBitmask::getAll(),\n");
    for (SubRegIndex index : indices) {
      out.about(index).with("lanes", CppRegisters.laneMask(registers.lanes().of(index)));
      out.print("  ${lanes}, // ${name}\n");
    }
    out.print(" };\n\n\n");
  }

  private void ranges() {
    for (int mode = 0; mode < registers.modes().count(); mode++) {
      out.with("unknown", SubRegIndex.UNKNOWN).print("  { ${unknown}, ${unknown} },\n");
      for (SubRegIndex index : indices) {
        out.about(index).with("offset", index.offset(mode)).with("size", index.size(mode));
        out.print("  { ${offset}, ${size} },\t// ${name}\n");
      }
    }
  }

  void methods() {
    CompositionRows table = new CompositionRows(registers);
    byte[][] entries = CppWriter.prepare(indices, "${qualified}, ");
    entries[0] = CppRegisters.utf8("0, ");
    out.bind("Index", CppText.unsignedType(entries.length));
    compose(table, entries);
    reverseCompose(table, entries);
    new CppLaneRotations(out, registers).write();
    classTable("getSubClassWithSubReg", false);
    classTable("getSubRegisterClass", true);
  }

  private void compose(CompositionRows table, byte[][] entries) {
    int rows = table.rows.size();
    out.print(
        "unsigned ${target}GenRegisterInfo::composeSubRegIndicesImpl(unsigned IdxA, unsigned IdxB) const {\n");
    if (rows > 1) {
      int[] rowMap = Arrays.copyOfRange(table.rowOf, 1, table.rowOf.length);
      out.with("type", CppText.unsignedType(rows));
      out.array(
          "  static const ${type} RowMap[${indexCount}]",
          () -> out.print("    ").each(rowMap, "${value}, ").print("\n"));
    }
    out.with("rows", rows);
    out.array(
        "  static const ${Index} Rows[${rows}][${indexCount}]", () -> rows(table.rows, entries));
    out.with("row", rows > 1 ? "RowMap[IdxA]" : "0")
        .print(
            """

              --IdxA; assert(IdxA < ${indexCount}); (void) IdxA;
              --IdxB; assert(IdxB < ${indexCount});
              return Rows[${row}][IdxB];
            }

            """);
  }

  private void reverseCompose(CompositionRows table, byte[][] entries) {
    int[][] inverses = new int[table.rows.size()][entries.length];
    for (int row = 0; row < inverses.length; row++) {
      for (int inner = entries.length - 1; inner > 0; inner--) {
        inverses[row][table.rows.get(row)[inner]] = inner;
      }
    }
    List<int[]> rows = new ArrayList<>();
    for (SubRegIndex outer : indices) {
      rows.add(inverses[table.rowOf[outer.id()]]);
    }
    out.print(
        "unsigned ${target}GenRegisterInfo::reverseComposeSubRegIndicesImpl(unsigned IdxA, unsigned IdxB) const {\n");
    out.array(
        "  static const ${Index} Table[${indexCount}][${indexCount}]", () -> rows(rows, entries));
    out.print(
        """

          --IdxA; assert(IdxA < ${indexCount});
          --IdxB; assert(IdxB < ${indexCount});
          return Table[IdxA][IdxB];
          }

        """);
  }

  private void rows(List<int[]> rows, byte[][] entries) {
    for (int[] ids : rows) {
      out.print("    { ");
      for (int i = 1; i < ids.length; i++) {
        out.raw(entries[ids[i]]);
      }
      out.print("},\n");
    }
  }

  /** Writes a method from a class and an index to a class. These two make most of a large file. */
  private void classTable(String method, boolean ofSubRegisters) {
    List<RegisterClass> classes = registers.classes();
    out.with("method", method)
        .with("type", CppText.unsignedType(classes.size()))
        .print(
            """
            const TargetRegisterClass *${target}GenRegisterInfo::${method}(const TargetRegisterClass *RC, unsigned Idx) const {
              static const ${type} Table[${classCount}][${indexCount}] = {
            """);
    byte[][] answers = new byte[classes.size()][];
    for (RegisterClass answer : classes) {
      answers[answer.id()] = CppRegisters.utf8("      " + (answer.id() + 1) + ",\t// ");
    }
    byte[][] questions = CppWriter.prepare(indices, "${name}");
    byte[][] remarks = CppWriter.prepare(classes, " -> ${name}\n");
    for (RegisterClass asked : classes) {
      out.about(asked).print("    {\t// ${name}\n");
      classRow(asked, ofSubRegisters, answers, questions, remarks);
      out.print("    },\n");
    }
    out.print(
        """
          };
          assert(RC && "Missing regclass");
          if (!Idx) return RC;
          --Idx;
          assert(Idx < ${indexCount} && "Bad subreg");
          unsigned TV = Table[RC->getID()][Idx];
          return TV ? getRegClass(TV - 1) : nullptr;
        }

        """);
  }

  private void classRow(
      RegisterClass asked,
      boolean ofSubRegisters,
      byte[][] answers,
      byte[][] questions,
      byte[][] remarks) {
    byte[] prefix = CppRegisters.utf8(ofSubRegisters ? asked.name() + ":" : "");
    for (SubRegIndex index : indices) {
      RegisterClass found =
          ofSubRegisters
              ? registers.projections().subRegisterClass(asked, index)
              : asked.withIndex(index);
      out.raw(found == null ? NO_ANSWER : answers[found.id()]).raw(prefix);
      out.raw(questions[index.id()]).raw(found == null ? NO_REMARK : remarks[found.id()]);
    }
  }
}
