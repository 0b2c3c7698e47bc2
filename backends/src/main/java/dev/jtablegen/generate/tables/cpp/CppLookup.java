package dev.jtablegen.generate.tables.cpp;

import dev.jtablegen.emit.cpp.CppText;
import dev.jtablegen.emit.cpp.CppWriter;
import dev.jtablegen.generate.tables.model.Cell;
import dev.jtablegen.generate.tables.model.Column;
import dev.jtablegen.generate.tables.model.Lookup;
import dev.jtablegen.generate.tables.model.Row;
import dev.jtablegen.generate.tables.model.Table;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/**
 * Writes one lookup as C++: direct indexing if its keys are consecutive, or else a search.
 *
 * <p>The text is llvm-tblgen's wherever that compiles and finds the right row. Users name the
 * parameters, so each local comes from {@link CppLookupNames}, and is then a hole of the templates.
 */
final class CppLookup {
  private static final String COMPARE_STRINGS =
      """
            int Cmp${member} = StringRef(${lhs}).compare(${rhs});
            if (Cmp${member} < 0) return true;
            if (Cmp${member} > 0) return false;
      """;
  private static final String COMPARE_NUMBERS =
      """
            if (${lhs} < ${rhs})
              return true;
            if (${lhs} > ${rhs})
              return false;
      """;

  private final CppWriter out;
  private final Table table;
  private final String array;
  private final Lookup lookup;
  private final Lookup.Style style;
  private final Column first;

  /** The position of every row, by key. */
  private final List<Integer> order = new ArrayList<>();

  private final boolean isConsecutive;
  private final boolean isDirect;
  private final CppLookupNames names;

  /** What is searched: the table itself, or for a secondary lookup a sorted index into it. */
  private final String searched;

  private final String searchedType;
  private final String rowMember;

  /** The rows in the order of an index that returns ranges of them, or else the table. */
  private final String ranged;

  /** The members of an index that hold strings as they were written, if case decides a lookup. */
  private final Map<Column, String> spellings = new LinkedHashMap<>();

  CppLookup(CppWriter out, Table table, String array, Lookup lookup) {
    this.out = out;
    this.table = table;
    this.array = array;
    this.lookup = lookup;
    this.style = lookup.style();
    this.first = lookup.key().get(0);
    lookup.runs().forEach(order::addAll);
    this.isConsecutive = !style.returnsRange() && hasConsecutiveKeys();
    this.isDirect = isConsecutive && !style.earlyOut();
    this.names = new CppLookupNames(lookup.key(), array, outerNames());
    this.searchedType = style.isPrimary() ? table.rowType() : names.declareEarly("IndexType");
    this.searched = style.isPrimary() ? array : names.declareEarly("Index");
    this.rowMember = names.declareLate("_index");
    this.ranged = style.returnsRange() && !style.isPrimary() ? names.declareEarly("Rows") : array;
    for (Column column : lookup.key()) {
      if (column.isString() && !lookup.rivals().isEmpty()) {
        spellings.put(
            column,
            style.isPrimary() ? member(column) : names.declareEarly(member(column) + "AsWritten"));
      }
    }
  }

  void writeDeclaration() {
    writeSignature();
    out.print(";\n");
  }

  private void writeSignature() {
    out.bind("Row", table.rowType());
    out.print(style.returnsRange() ? "llvm::iterator_range<const ${Row} *> " : "const ${Row} *");
    out.with("name", lookup.name()).print("${name}(");
    for (Column column : lookup.key()) {
      out.with("type", CppCells.keyType(column, "StringRef")).with("name", names.parameter(column));
      out.print(column.position() == first.position() ? "${type} ${name}" : ", ${type} ${name}");
    }
    out.print(")");
  }

  void writeDefinition() {
    out.bind("array", array).bind("Searched", searchedType).bind("searched", searched);
    out.bind("row", rowMember).bind("ranged", ranged).bind("first", names.parameter(first));
    out.bind("lowest", bound(0)).print("\n");
    writeSignature();
    out.print(" {\n");
    if (!style.isPrimary()) {
      writeIndex();
    }
    if (style.earlyOut() || isConsecutive) {
      writeRangeCheck();
    }
    if (isDirect) {
      writeDirectAccess();
    } else {
      writeSearch();
    }
    out.print("}\n");
  }

  private boolean hasConsecutiveKeys() {
    boolean isCounted =
        switch (first.kind()) {
          case BITS, INT, ENUM, INSTRUCTION -> true;
          case BIT, STRING, INTRINSIC -> false;
        };
    if (!isCounted || lookup.key().size() > 1) {
      return false;
    }
    for (int i = 1; i < table.rows().size(); i++) {
      if (sortedCell(i, first).number() != sortedCell(0, first).number() + i) {
        return false;
      }
    }
    return true;
  }

  private Set<String> outerNames() {
    Set<String> outer = new HashSet<>();
    if (style.returnsRange() || (style.isPrimary() && !isDirect)) {
      outer.add(table.rowType());
    }
    if (style.earlyOut() || isConsecutive) {
      outer.addAll(List.of(bound(0), bound(table.rows().size() - 1)));
    }
    for (Column column : lookup.key()) {
      if (!style.isPrimary()
          && (column.kind() == Column.Kind.ENUM || column.kind() == Column.Kind.INSTRUCTION)) {
        table.rows().forEach(row -> outer.add(row.cell(column).text()));
      }
    }
    return outer;
  }

  private void writeIndex() {
    out.with("members", o -> writeMembers("const char *"))
        .print("  struct ${Searched} {\n${members}");
    spellings.values().forEach(name -> out.with("name", name).print("    const char * ${name};\n"));
    out.print("    unsigned ${row};\n  };\n");
    out.array("  static const struct ${Searched} ${searched}[]", this::writeEntries).print("\n");
    if (style.returnsRange()) {
      Runnable rows = () -> order.forEach(at -> out.with("at", at).print("    ${array}[${at}],\n"));
      out.array("  static constexpr ${Row} ${ranged}[]", rows).print("\n");
    }
  }

  private void writeEntries() {
    for (int position : order) {
      Row row = table.rows().get(position);
      StringJoiner cells = new StringJoiner(", ");
      for (Column column : lookup.key()) {
        cells.add(indexEntry(column, row.cell(column)));
      }
      for (Column column : spellings.keySet()) {
        cells.add(CppCells.spell(column, row.cell(column)));
      }
      out.with("cells", cells).with("position", position).print("    { ${cells}, ${position} },\n");
    }
  }

  private static String indexEntry(Column column, Cell cell) {
    if (column.isString()) {
      return CppText.quote(cell.foldedText());
    }
    boolean narrows = column.kind() == Column.Kind.ENUM && cell.number() < 0;
    return (narrows ? cast(column) : "") + CppCells.spell(column, cell);
  }

  private void writeRangeCheck() {
    out.with("as", cast(first)).with("highest", bound(table.rows().size() - 1));
    out.print(
        "  if (${as}${first} != std::clamp(${as}${first}, ${as}${lowest}, ${as}${highest}))\n");
    out.print(
        style.returnsRange()
            ? "    return llvm::make_range(${array}, ${array});\n\n"
            : "    return nullptr;\n\n");
  }

  private void writeDirectAccess() {
    out.bind("view", names.declareEarly("Table")).bind("at", names.declareEarly("Idx"));
    out.print("  auto ${view} = ArrayRef(${searched});\n  size_t ${at} = ${first} - ${lowest};\n");
    out.print(
        style.isPrimary()
            ? "  return &${view}[${at}];\n"
            : "  return &${array}[${view}[${at}].${row}];\n");
  }

  private void writeSearch() {
    String keyType = names.declareEarly("KeyType");
    out.bind("key", style.isPrimary() ? names.declareEarly("Key") : names.declareLate("Key"));
    out.bind("Comp", names.declareEarly("Comp")).bind("view", names.declareLate("Table"));
    out.with("Key", keyType).with("members", o -> writeMembers("std::string"));
    StringJoiner values = new StringJoiner(", ");
    for (Column column : lookup.key()) {
      values.add(names.parameter(column) + (column.isString() ? ".upper()" : ""));
    }
    out.with("values", values)
        .print("  struct ${Key} {\n${members}  };\n  ${Key} ${key} = {${values}};\n");
    out.print("  struct ${Comp} {\n");
    writeComparison(searchedType, keyType);
    if (style.returnsRange()) {
      writeComparison(keyType, searchedType);
    }
    String found = names.declareLate(style.returnsRange() ? "It" : "Idx");
    out.bind("at", found).with("search", style.returnsRange() ? "equal_range" : "lower_bound");
    out.print(
        """
          };
          auto ${view} = ArrayRef(${searched});
          auto ${at} = std::${search}(${view}.begin(), ${view}.end(), ${key}, ${Comp}());
        """);
    if (!style.returnsRange()) {
      writeChoice(found);
    } else if (style.isPrimary()) {
      out.print("  return llvm::make_range(${at}.first, ${at}.second);\n");
    } else {
      out.print("  return llvm::make_range(${ranged} + (${at}.first - ${view}.begin()), ");
      out.print("${ranged} + (${at}.second - ${view}.begin()));\n");
    }
  }

  /** Returns the row that was found, unless one after it is spelt exactly as the key is. */
  private void writeChoice(String found) {
    out.with("misses", o -> writeMisses(found)).print("  if (${misses})\n    return nullptr;\n\n");
    if (!spellings.isEmpty()) {
      String rival = names.declareLate("Rival");
      out.bind("rival", rival).with("misses", o -> writeMisses(rival));
      out.print("  for (auto ${rival} = ${at}; !(${misses}); ++${rival})\n    if (");
      String and = "";
      for (Map.Entry<Column, String> spelt : spellings.entrySet()) {
        out.print(and)
            .with("name", names.parameter(spelt.getKey()))
            .with("member", spelt.getValue());
        out.print("${name} == ${rival}->${member}");
        and = " && ";
      }
      out.with("row", o -> writeRowAt(rival)).print(")\n      return &${row};\n\n");
    }
    out.with("row", o -> writeRowAt(found)).print("  return &${row};\n");
  }

  /** The test of whether an iterator is at the end, or at another key. */
  private void writeMisses(String iterator) {
    out.with("it", iterator).print("${it} == ${view}.end()");
    for (Column column : lookup.key()) {
      out.with("it", iterator).with("member", member(column));
      out.print(
          folds(column)
              ? " ||\n      ${key}.${member} != StringRef(${it}->${member}).upper()"
              : " ||\n      ${key}.${member} != ${it}->${member}");
    }
  }

  private void writeRowAt(String iterator) {
    out.with("it", iterator).print(style.isPrimary() ? "*${it}" : "${array}[${it}->${row}]");
  }

  private void writeComparison(String left, String right) {
    out.with("Left", left).with("Right", right);
    out.print("    bool operator()(const ${Left} &LHS, const ${Right} &RHS) const {\n");
    for (Column column : lookup.key()) {
      out.with("lhs", o -> writeSide("LHS", column)).with("rhs", o -> writeSide("RHS", column));
      out.with("member", member(column))
          .print(column.isString() ? COMPARE_STRINGS : COMPARE_NUMBERS);
    }
    out.print("      return false;\n    }\n");
  }

  private void writeSide(String side, Column column) {
    out.with("as", column.enumeration() != null ? cast(column) : "");
    out.with("side", side).with("member", member(column));
    out.print(folds(column) ? "StringRef(${side}.${member}).upper()" : "${as}${side}.${member}");
  }

  /** An index holds strings in upper case, but the table holds them as they were written. */
  private boolean folds(Column column) {
    return style.isPrimary() && column.isString();
  }

  private void writeMembers(String stringType) {
    for (Column column : lookup.key()) {
      out.with("type", CppCells.keyType(column, stringType)).with("member", member(column));
      out.print("    ${type} ${member};\n");
    }
  }

  /** The user declares the members of a row, and the lookup those of an index. */
  private String member(Column column) {
    return style.isPrimary() ? column.name() : names.parameter(column);
  }

  private static String cast(Column column) {
    return "(" + CppCells.keyType(column, "") + ")";
  }

  private String bound(int rank) {
    return CppCells.spell(first, sortedCell(rank, first));
  }

  private Cell sortedCell(int rank, Column column) {
    return table.rows().get(order.get(rank)).cell(column);
  }
}
