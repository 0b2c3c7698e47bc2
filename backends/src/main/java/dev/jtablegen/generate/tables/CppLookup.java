package dev.jtablegen.generate.tables;

import dev.jtablegen.emit.cpp.CppText;
import dev.jtablegen.model.TextOutput;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;

/** Writes one lookup as C++: direct indexing if its keys are consecutive, or else a search. */
final class CppLookup {
  private final TextOutput out;
  private final Table table;
  private final String array;
  private final Lookup lookup;
  private final Lookup.Style style;
  private final Column first;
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

  CppLookup(TextOutput out, Table table, String array, Lookup lookup) {
    this.out = out;
    this.table = table;
    this.array = array;
    this.lookup = lookup;
    this.style = lookup.style();
    this.first = lookup.key().get(0);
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

  String signature() {
    String result =
        style.returnsRange()
            ? "llvm::iterator_range<const " + table.rowType() + " *> "
            : "const " + table.rowType() + " *";
    String parameters =
        eachKey(
            ", ", column -> CppCells.keyType(column, "StringRef") + " " + names.parameter(column));
    return result + lookup.name() + "(" + parameters + ")";
  }

  void writeDefinition() {
    out.append('\n').append(signature()).append(" {\n");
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
    out.append("}\n");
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
    out.append("  struct " + searchedType + " {\n" + members("const char *"));
    spellings.values().forEach(member -> out.append("    const char * " + member + ";\n"));
    out.append("    unsigned " + rowMember + ";\n  };\n");
    out.append("  static const struct " + searchedType + " " + searched + "[] = {\n");
    for (int position : lookup.ranking().order()) {
      out.append("    { ");
      for (Column column : lookup.key()) {
        out.append(indexEntry(column, table.rows().get(position).cell(column))).append(", ");
      }
      for (Column column : spellings.keySet()) {
        out.append(CppCells.spell(column, table.rows().get(position).cell(column))).append(", ");
      }
      out.append(position).append(" },\n");
    }
    out.append("  };\n\n");
    if (style.returnsRange()) {
      out.append("  static constexpr " + table.rowType() + " " + ranged + "[] = {\n");
      lookup.ranking().order().forEach(at -> out.append("    " + array + "[" + at + "],\n"));
      out.append("  };\n\n");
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
    String cast = cast(first);
    String key = cast + names.parameter(first);
    String bounds = cast + bound(0) + ", " + cast + bound(table.rows().size() - 1);
    String none =
        style.returnsRange() ? "llvm::make_range(" + array + ", " + array + ")" : "nullptr";
    out.append("  if (" + key + " != std::clamp(" + key + ", " + bounds + "))\n");
    out.append("    return " + none + ";\n\n");
  }

  private void writeDirectAccess() {
    String view = names.declareEarly("Table");
    String index = names.declareEarly("Idx");
    String element = view + "[" + index + "]";
    out.append("  auto " + view + " = ArrayRef(" + searched + ");\n");
    out.append("  size_t " + index + " = " + names.parameter(first) + " - " + bound(0) + ";\n");
    out.append("  return &");
    out.append(style.isPrimary() ? element : array + "[" + element + "." + rowMember + "]");
    out.append(";\n");
  }

  private void writeSearch() {
    String keyType = names.declareEarly("KeyType");
    String key = style.isPrimary() ? names.declareEarly("Key") : names.declareLate("Key");
    String comparator = names.declareEarly("Comp");
    String values = eachKey(", ", c -> names.parameter(c) + (c.isString() ? ".upper()" : ""));
    out.append("  struct " + keyType + " {\n" + members("std::string") + "  };\n");
    out.append("  " + keyType + " " + key + " = {" + values + "};\n");
    out.append("  struct " + comparator + " {\n");
    writeComparison(searchedType, keyType);
    if (style.returnsRange()) {
      writeComparison(keyType, searchedType);
    }
    String view = names.declareLate("Table");
    String arguments =
        "(" + view + ".begin(), " + view + ".end(), " + key + ", " + comparator + "());\n";
    out.append("  };\n  auto " + view + " = ArrayRef(" + searched + ");\n");
    if (style.returnsRange()) {
      String range = names.declareLate("It");
      out.append("  auto " + range + " = std::equal_range" + arguments);
      String before = style.isPrimary() ? "" : ranged + " + (";
      String after = style.isPrimary() ? "" : " - " + view + ".begin())";
      out.append("  return llvm::make_range(" + before + range + ".first" + after);
      out.append(", " + before + range + ".second" + after + ");\n");
      return;
    }
    String found = names.declareLate("Idx");
    out.append("  auto " + found + " = std::lower_bound" + arguments);
    out.append("  if (" + misses(found, view, key) + ")\n    return nullptr;\n\n");
    if (!spellings.isEmpty()) {
      String rival = names.declareLate("Rival");
      StringJoiner isExact = new StringJoiner(" && ");
      spellings.forEach(
          (column, member) ->
              isExact.add(names.parameter(column) + " == " + rival + "->" + member));
      out.append(
          "  for (auto "
              + rival
              + " = "
              + found
              + "; !("
              + misses(rival, view, key)
              + "); ++"
              + rival
              + ")\n");
      out.append("    if (" + isExact + ")\n      return &" + rowAt(rival) + ";\n\n");
    }
    out.append("  return &" + rowAt(found) + ";\n");
  }

  /** The test of whether an iterator is at the end, or at another key. */
  private String misses(String iterator, String view, String key) {
    return iterator
        + " == "
        + view
        + ".end()"
        + eachKey(
            "",
            c ->
                " ||\n      "
                    + key
                    + "."
                    + member(c)
                    + " != "
                    + folded(c, iterator + "->" + member(c)));
  }

  private String rowAt(String iterator) {
    return style.isPrimary() ? "*" + iterator : array + "[" + iterator + "->" + rowMember + "]";
  }

  private void writeComparison(String left, String right) {
    out.append("    bool operator()(const " + left + " &LHS, const " + right + " &RHS) const {\n");
    for (Column column : lookup.key()) {
      String cast = column.enumeration() != null ? cast(column) : "";
      String lhs = folded(column, cast + "LHS." + member(column));
      String rhs = folded(column, cast + "RHS." + member(column));
      if (column.isString()) {
        String result = "Cmp" + member(column);
        out.append("      int " + result + " = StringRef(" + lhs + ").compare(" + rhs + ");\n");
        out.append("      if (" + result + " < 0) return true;\n");
        out.append("      if (" + result + " > 0) return false;\n");
      } else {
        out.append("      if (" + lhs + " < " + rhs + ")\n        return true;\n");
        out.append("      if (" + lhs + " > " + rhs + ")\n        return false;\n");
      }
    }
    out.append("      return false;\n    }\n");
  }

  /** An index holds strings in upper case, but the table holds them as they were written. */
  private String folded(Column column, String access) {
    return style.isPrimary() && column.isString() ? "StringRef(" + access + ").upper()" : access;
  }

  private String members(String stringType) {
    return eachKey("", c -> "    " + CppCells.keyType(c, stringType) + " " + member(c) + ";\n");
  }

  /** The user declares the members of a row, and the lookup those of an index. */
  private String member(Column column) {
    return style.isPrimary() ? column.name() : names.parameter(column);
  }

  private String eachKey(String separator, Function<Column, String> spelling) {
    StringJoiner text = new StringJoiner(separator);
    lookup.key().forEach(column -> text.add(spelling.apply(column)));
    return text.toString();
  }

  private static String cast(Column column) {
    return "(" + CppCells.keyType(column, "") + ")";
  }

  private String bound(int rank) {
    return CppCells.spell(first, sortedCell(rank, first));
  }

  private Cell sortedCell(int rank, Column column) {
    return table.rows().get(lookup.ranking().order().get(rank)).cell(column);
  }
}
