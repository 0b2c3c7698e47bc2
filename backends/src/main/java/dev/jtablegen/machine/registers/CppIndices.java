package dev.jtablegen.machine.registers;

import dev.jtablegen.emit.cpp.CppText;
import dev.jtablegen.model.TextOutput;
import java.util.List;

/** Writes the tables of sub-register indices, and the methods that take an index. */
final class CppIndices {
  private final CppOutput out;
  private final RegisterInfo info;
  private final List<SubRegIndex> indices;

  CppIndices(CppOutput out, RegisterInfo info) {
    this.out = out;
    this.info = info;
    this.indices = info.indices.all();
  }

  void tables() {
    out.print("\nstatic const char *SubRegIndexNameTable[] = { ");
    for (SubRegIndex index : indices) {
      out.print("\"$1\", ", index.name);
    }
    out.print("\"\" };\n\n");
    out.print("static const TargetRegisterInfo::SubRegCoveredBits SubRegIdxRangeTable[] = {\n");
    for (int mode = 0; mode < info.modes.count(); mode++) {
      out.print("  { $1, $1 },\n", SubRegIndex.UNKNOWN);
      for (SubRegIndex index : indices) {
        out.print("  { $1, $2 },\t// $3\n", index.offsets[mode], index.sizes[mode], index.name);
      }
    }
    out.print("};\n\n\nstatic const LaneBitmask SubRegIndexLaneMaskTable[] = {\n");
    out.print("  LaneBitmask::getAll(),\n");
    for (SubRegIndex index : indices) {
      out.print("  $1, // $2\n", CppOutput.laneMask(info.lanes.of(index)), index.name);
    }
    out.print(" };\n\n\n");
  }

  void methods() {
    CompositionRows table = new CompositionRows(info.indices);
    byte[][] entries = new byte[info.indices.idLimit()][];
    entries[0] = CppOutput.utf8("0, ");
    for (SubRegIndex index : indices) {
      entries[index.id] = CppOutput.utf8(CppOutput.qualified(index.namespace, index.name) + ", ");
    }
    compose(table, entries);
    reverseCompose(table, entries);
    new CppLaneRotations(out, info).write();
    classTable("getSubClassWithSubReg", false);
    classTable("getSubRegisterClass", true);
  }

  private void compose(CompositionRows table, byte[][] entries) {
    int rows = table.rows.size();
    out.print(
        "unsigned $TGenRegisterInfo::composeSubRegIndicesImpl(unsigned IdxA, unsigned IdxB) const {\n");
    if (rows > 1) {
      out.print(
          "  static const $1 RowMap[$2] = {\n    ", CppText.unsignedType(rows), indices.size());
      for (SubRegIndex index : indices) {
        out.text.append(table.rowOf[index.id]).append(", ");
      }
      out.print("\n  };\n");
    }
    out.print(
        "  static const $1 Rows[$2][$3] = {\n",
        CppText.unsignedType(entries.length),
        rows,
        indices.size());
    for (int[] row : table.rows) {
      row(row, entries);
    }
    out.print(
        """
          };

          --IdxA; assert(IdxA < $1); (void) IdxA;
          --IdxB; assert(IdxB < $1);
          return Rows[$2][IdxB];
        }

        """,
        indices.size(),
        rows > 1 ? "RowMap[IdxA]" : "0");
  }

  private void reverseCompose(CompositionRows table, byte[][] entries) {
    int[][] inverses = new int[table.rows.size()][entries.length];
    for (int row = 0; row < inverses.length; row++) {
      for (int inner = entries.length - 1; inner > 0; inner--) {
        inverses[row][table.rows.get(row)[inner]] = inner;
      }
    }
    out.print(
        """
        unsigned $TGenRegisterInfo::reverseComposeSubRegIndicesImpl(unsigned IdxA, unsigned IdxB) const {
          static const $1 Table[$2][$2] = {
        """,
        CppText.unsignedType(entries.length),
        indices.size());
    for (SubRegIndex outer : indices) {
      row(inverses[table.rowOf[outer.id]], entries);
    }
    out.print(
        """
          };

          --IdxA; assert(IdxA < $1);
          --IdxB; assert(IdxB < $1);
          return Table[IdxA][IdxB];
          }

        """,
        indices.size());
  }

  private void row(int[] ids, byte[][] entries) {
    out.text.append("    { ");
    for (int i = 1; i < ids.length; i++) {
      out.text.append(entries[ids[i]]);
    }
    out.text.append("},\n");
  }

  /** Writes a method from a class and an index to a class. These two make most of a large file. */
  private void classTable(String method, boolean ofSubRegisters) {
    List<RegisterClass> classes = info.classes;
    out.print(
        """
        const TargetRegisterClass *$TGenRegisterInfo::$1(const TargetRegisterClass *RC, unsigned Idx) const {
          static const $2 Table[$3][$4] = {
        """,
        method,
        CppText.unsignedType(classes.size()),
        classes.size(),
        indices.size());
    // Each line is the start for its answer, the question, and the end for its answer.
    byte[][] starts = new byte[classes.size() + 1][];
    byte[][] ends = new byte[starts.length][];
    for (int answer = 0; answer < starts.length; answer++) {
      starts[answer] = CppOutput.utf8("      " + answer + ",\t// ");
      ends[answer] =
          CppOutput.utf8(answer == 0 ? "\n" : " -> " + classes.get(answer - 1).name + "\n");
    }
    byte[][] indexNames = new byte[indices.size()][];
    for (int i = 0; i < indexNames.length; i++) {
      indexNames[i] = CppOutput.utf8(indices.get(i).name);
    }
    for (RegisterClass asked : classes) {
      out.print("    {\t// $1\n", asked.name);
      classRow(asked, ofSubRegisters, starts, indexNames, ends);
      out.print("    },\n");
    }
    out.print(
        """
          };
          assert(RC && "Missing regclass");
          if (!Idx) return RC;
          --Idx;
          assert(Idx < $1 && "Bad subreg");
          unsigned TV = Table[RC->getID()][Idx];
          return TV ? getRegClass(TV - 1) : nullptr;
        }

        """,
        indices.size());
  }

  private void classRow(
      RegisterClass asked,
      boolean ofSubRegisters,
      byte[][] starts,
      byte[][] indexNames,
      byte[][] ends) {
    TextOutput text = out.text;
    byte[] question = CppOutput.utf8(ofSubRegisters ? asked.name + ":" : "");
    for (int i = 0; i < indexNames.length; i++) {
      SubRegIndex index = indices.get(i);
      RegisterClass found =
          ofSubRegisters ? info.projections.subRegisterClass(asked, index) : asked.withIndex(index);
      int answer = found == null ? 0 : found.id + 1;
      text.append(starts[answer]).append(question).append(indexNames[i]).append(ends[answer]);
    }
  }
}
