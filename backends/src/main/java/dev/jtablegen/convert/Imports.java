package dev.jtablegen.convert;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import dev.jtablegen.convert.Constants.Constant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * What each bare name means in one Java file. Several classes may have a constant of one name. Of
 * those that the file uses, one is imported by name, and the others are written with their class.
 */
final class Imports {
  private final Constants constants;
  private final Map<String, Constant> bare = new HashMap<>();
  private final Set<ClassName> holders = new TreeSet<>();

  Imports(ConvertedClass unit, Constants constants) {
    this.constants = constants;
    // The order does not depend on how often or where a name is used, which edits change.
    Comparator<Constant> precedence =
        Comparator.comparing(
                (Constant each) -> !each.holder().topLevelClassName().equals(unit.name))
            .thenComparing(each -> each.symbol().kind())
            .thenComparing(Constant::holder);
    for (Constant constant : unit.used.stream().map(constants::get).sorted(precedence).toList()) {
      if (bare.putIfAbsent(constant.name(), constant) == null) {
        holders.add(constant.holder());
      }
    }
    unit.called.forEach(key -> holders.add(constants.get(key).holder()));
  }

  /** The constant that this file uses for a symbol, which for a field may be another class's. */
  Constant resolve(Constants.Key key) {
    Constant own = constants.get(key);
    Constant imported = bare.getOrDefault(own.name(), own);
    return imported.symbol().key().equals(key.symbol()) ? imported : own;
  }

  boolean isBare(Constant constant) {
    Constant imported = bare.get(constant.name());
    return imported != null && imported.holder().equals(constant.holder());
  }

  void addTo(JavaFile.Builder file) {
    holders.forEach(holder -> file.addStaticImport(holder, "*"));
    bare.forEach(
        (name, constant) -> {
          if (holders.stream().filter(holder -> constants.declares(holder, name)).count() > 1) {
            file.addStaticImport(constant.holder(), name);
          }
        });
  }
}
