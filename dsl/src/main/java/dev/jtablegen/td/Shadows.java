package dev.jtablegen.td;

import dev.jtablegen.model.ClassRecord;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.Type;
import dev.jtablegen.model.Value;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Reference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Follows the names that hide globals while a tree is printed, and finds ways around them. */
final class Shadows {
  private record Alias(String name, Lines.Line before) {}

  private final RecordSet records;
  private final Map<Alias, String> aliases = new HashMap<>();
  private final Map<String, Lines.Line> lastSeenAt = new HashMap<>();
  private final List<String> declared = new ArrayList<>();
  private List<Reference> parents = List.of();

  /** The start of the innermost statement that another may be put before. */
  Lines.Line statement;

  Shadows(RecordSet records, Lines.Line first) {
    this.records = records;
    statement = first;
  }

  /** Opens a scope, and returns what {@link #close} needs. */
  int open() {
    return declared.size();
  }

  void close(int scope) {
    while (declared.size() > scope) {
      lastSeenAt.remove(declared.remove(declared.size() - 1));
    }
  }

  void declare(String name) {
    if (lastSeenAt.putIfAbsent(name, statement) == null) {
      declared.add(name);
    }
  }

  /** Brings the fields of these classes into scope, in place of those before. */
  void inherit(List<Reference> classes) {
    parents = classes;
  }

  boolean isDef(String name) {
    return records.findDef(name).isPresent();
  }

  boolean isList(String name) {
    Value value = records.globals().get(name);
    return value != null && value.type().kind() == Type.Kind.LIST;
  }

  /** Text that means the global of that name here. */
  String spell(Expression.Name global) {
    String name = global.text();
    if (isPlain(name)) {
      return name;
    }
    List<ClassRecord> classes = records.findDef(name).map(DefRecord::parents).orElse(List.of());
    if (!classes.isEmpty()) {
      return "!cast<" + classes.get(0).name() + ">(" + LiteralPrinter.string(name, false) + ")";
    }
    String visible = Names.checked(global.location(), name);
    Lines.Line before = lastSeenAt.getOrDefault(name, statement);
    String alias =
        aliases.computeIfAbsent(
            new Alias(name, before), unused -> name + "__global" + aliases.size());
    before.precedeWith("defvar " + alias + " = " + visible + ";");
    return alias;
  }

  /** Whether this text, without quotes, is an identifier that nothing local has. */
  boolean isPlain(String name) {
    return Names.isIdentifier(name) && !isHidden(name);
  }

  private boolean isHidden(String name) {
    for (Reference parent : parents) {
      Optional<ClassRecord> found = records.findClass(parent.name().text());
      if (found.isPresent() && found.get().has(name)) {
        return true;
      }
    }
    return lastSeenAt.containsKey(name);
  }
}
