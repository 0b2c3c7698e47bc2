package dev.jtablegen.generate.registers.cpp;

import dev.jtablegen.emit.cpp.CppText;
import dev.jtablegen.emit.cpp.CppWriter;
import dev.jtablegen.generate.registers.shared.CompositionRows;
import dev.jtablegen.machine.registers.RegisterClass;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.machine.registers.SubRegIndex;
import java.util.List;

/** Writes the tables of sub-register indices, and the methods that take an index. */
final class CppIndices {
  private final CppWriter out;
  private final Registers registers;
  private final List<SubRegIndex> indices;

  CppIndices(CppWriter out, Registers registers) {
    this.out = out;
    this.registers = registers;
    this.indices = registers.indices();
  }

  void tables() {
    out.print("\nstatic const char *SubRegIndexNameTable[] = { ");
    for (SubRegIndex index : indices) {
      out.with("name", index.name()).print("\"${name}\", ");
    }
    out.print("\"\" };\n\n");
    out.print("static const TargetRegisterInfo::SubRegCoveredBits SubRegIdxRangeTable[] = {\n");
    for (int mode = 0; mode < registers.modes().count(); mode++) {
      out.with("unknown", SubRegIndex.UNKNOWN).print("  { ${unknown}, ${unknown} },\n");
      for (SubRegIndex index : indices) {
        out.with("offset", index.offset(mode))
            .with("size", index.size(mode))
            .with("name", index.name())
            .print("  { ${offset}, ${size} },\t// ${name}\n");
      }
    }
    out.print("};\n\n\nstatic const LaneBitmask SubRegIndexLaneMaskTable[] = {\n");
    out.print("  LaneBitmask::getAll(),\n");
    for (SubRegIndex index : indices) {
      out.with("lanes", CppRegisters.laneMask(registers.lanes().of(index)))
          .with("name", index.name())
          .print("  ${lanes}, // ${name}\n");
    }
    out.print(" };\n\n\n");
  }

  void methods() {
    CompositionRows table = new CompositionRows(registers);
    byte[][] entries = new byte[registers.indexLimit()][];
    entries[0] = CppRegisters.utf8("0, ");
    for (SubRegIndex index : indices) {
      entries[index.id()] =
          CppRegisters.utf8(CppRegisters.qualified(index.namespace(), index.name()) + ", ");
    }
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
      out.with("type", CppText.unsignedType(rows))
          .print("  static const ${type} RowMap[${indexCount}] = {\n    ");
      for (SubRegIndex index : indices) {
        out.number(table.rowOf[index.id()]).raw(", ");
      }
      out.print("\n  };\n");
    }
    out.with("type", CppText.unsignedType(entries.length))
        .with("rows", rows)
        .print("  static const ${type} Rows[${rows}][${indexCount}] = {\n");
    for (int[] row : table.rows) {
      row(row, entries);
    }
    out.with("row", rows > 1 ? "RowMap[IdxA]" : "0")
        .print(
            """
          };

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
    out.with("type", CppText.unsignedType(entries.length))
        .print(
            """
        unsigned ${target}GenRegisterInfo::reverseComposeSubRegIndicesImpl(unsigned IdxA, unsigned IdxB) const {
          static const ${type} Table[${indexCount}][${indexCount}] = {
        """);
    for (SubRegIndex outer : indices) {
      row(inverses[table.rowOf[outer.id()]], entries);
    }
    out.print(
        """
          };

          --IdxA; assert(IdxA < ${indexCount});
          --IdxB; assert(IdxB < ${indexCount});
          return Table[IdxA][IdxB];
          }

        """);
  }

  private void row(int[] ids, byte[][] entries) {
    out.raw("    { ");
    for (int i = 1; i < ids.length; i++) {
      out.raw(entries[ids[i]]);
    }
    out.raw("},\n");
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
    // Each line is the start for its answer, the question, and the end for its answer.
    byte[][] starts = new byte[classes.size() + 1][];
    byte[][] ends = new byte[starts.length][];
    for (int answer = 0; answer < starts.length; answer++) {
      starts[answer] = CppRegisters.utf8("      " + answer + ",\t// ");
      ends[answer] =
          CppRegisters.utf8(answer == 0 ? "\n" : " -> " + classes.get(answer - 1).name() + "\n");
    }
    byte[][] indexNames = new byte[indices.size()][];
    for (int i = 0; i < indexNames.length; i++) {
      indexNames[i] = CppRegisters.utf8(indices.get(i).name());
    }
    for (RegisterClass asked : classes) {
      out.with("name", asked.name()).print("    {\t// ${name}\n");
      classRow(asked, ofSubRegisters, starts, indexNames, ends);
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
      byte[][] starts,
      byte[][] indexNames,
      byte[][] ends) {
    byte[] question = CppRegisters.utf8(ofSubRegisters ? asked.name() + ":" : "");
    for (int i = 0; i < indexNames.length; i++) {
      SubRegIndex index = indices.get(i);
      RegisterClass found =
          ofSubRegisters
              ? registers.projections().subRegisterClass(asked, index)
              : asked.withIndex(index);
      int answer = found == null ? 0 : found.id() + 1;
      out.raw(starts[answer]).raw(question).raw(indexNames[i]).raw(ends[answer]);
    }
  }
}
