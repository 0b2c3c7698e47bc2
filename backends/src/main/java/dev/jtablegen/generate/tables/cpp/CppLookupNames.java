package dev.jtablegen.generate.tables.cpp;

import dev.jtablegen.emit.cpp.CppNames;
import dev.jtablegen.generate.tables.model.Column;
import dev.jtablegen.llvm.CppWords;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The names inside one C++ lookup. Each is llvm-tblgen's, with underscores after it if it would
 * hide or redeclare something that the function uses.
 */
final class CppLookupNames {
  private static final List<String> LIBRARY =
      List.of(
          "ArrayRef",
          "StringRef",
          "size_t",
          "int64_t",
          "uint8_t",
          "uint16_t",
          "uint32_t",
          "uint64_t");

  private final Set<String> taken = new HashSet<>(LIBRARY);
  private final Map<String, String> parameters = new HashMap<>();
  private final Set<String> outer;

  /**
   * Names the parameters.
   *
   * @param array the table, which the whole function uses
   * @param outer the enumerators and the row type, which parts of the function use
   */
  CppLookupNames(List<Column> key, String array, Set<String> outer) {
    this.outer = outer;
    taken.add(array);
    for (Column column : key) {
      String name = CppWords.isWord(column.name()) ? column.name() : "_" + column.name();
      parameters.put(column.name(), declareEarly(name));
    }
  }

  String parameter(Column column) {
    return parameters.getOrDefault(column.name(), column.name());
  }

  /** Names a local that is declared before the last use of an outer name. */
  String declareEarly(String wanted) {
    String name = wanted;
    while (outer.contains(name) || CppNames.isKeyword(name) || !taken.add(name)) {
      name += "_";
    }
    return name;
  }

  /** Names a local that is declared after every use of an outer name. */
  String declareLate(String wanted) {
    return taken.add(wanted) ? wanted : declareEarly(wanted);
  }
}
