package dev.jtablegen.convert;

import com.palantir.javapoet.ClassName;
import dev.jtablegen.emit.java.JavaNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * The constants of a package of converted Java. A first pass over each root finds which are needed.
 * A name depends only on the other constants of its class, so that a change to one file renames
 * nothing in another; {@link Imports} keeps those of different classes apart.
 */
final class Constants {
  /** How many one static initialiser can make. */
  private static final int PER_CLASS = 4_000;

  /** The nested class that holds the constants of a converted file, after its statements. */
  static final String NESTED = "Names";

  record Constant(Symbol symbol, ClassName holder, String name) {}

  /** A symbol of the file that a top-level class stands for. */
  record Key(ClassName owner, String symbol) {}

  private final Map<ClassName, Map<String, Symbol>> needed = new LinkedHashMap<>();
  private final Set<ClassName> ofConvertedFiles = new HashSet<>();
  private final Map<Key, Constant> byKey = new HashMap<>();
  private final Map<ClassName, List<Constant>> byOwner = new HashMap<>();
  private final Map<ClassName, Set<String>> names = new HashMap<>();

  /** Has a symbol get a constant. */
  Key need(Symbol symbol, FilePlan plan) {
    Key key = new Key(plan.holderFor(symbol.file()), symbol.key());
    needed
        .computeIfAbsent(key.owner(), unused -> new HashMap<>())
        .putIfAbsent(key.symbol(), symbol);
    if (plan.isConverted(symbol.file())) {
      ofConvertedFiles.add(key.owner());
    }
    return key;
  }

  /** Ends the first pass. */
  void assignNames(Set<String> reserved) {
    needed.forEach(
        (owner, unordered) -> {
          List<Symbol> symbols = new ArrayList<>(unordered.values());
          symbols.sort(
              Comparator.comparing(Symbol::kind)
                  .thenComparing(Symbol::name)
                  .thenComparing(Symbol::key));
          Map<String, String> chosen = chooseNames(symbols, reserved);
          List<Constant> siblings = new ArrayList<>();
          for (Symbol symbol : symbols) {
            ClassName holder = holder(owner, siblings.size() / PER_CLASS);
            Constant constant =
                new Constant(symbol, holder, Objects.requireNonNull(chosen.get(symbol.key())));
            siblings.add(constant);
            byKey.put(new Key(owner, symbol.key()), constant);
            names.computeIfAbsent(holder, unused -> new HashSet<>()).add(constant.name());
          }
          byOwner.put(owner, siblings);
        });
  }

  private ClassName holder(ClassName owner, int overflow) {
    if (overflow > 0) {
      return owner.nestedClass(NESTED + (overflow + 1));
    }
    return ofConvertedFiles.contains(owner) ? owner.nestedClass(NESTED) : owner;
  }

  /** Gives out the names that can stay as they are first, so that no changed one displaces them. */
  private static Map<String, String> chooseNames(List<Symbol> symbols, Set<String> reserved) {
    JavaNames scope = new JavaNames(reserved.toArray(String[]::new));
    Set<String> plain = new HashSet<>(reserved);
    Map<String, String> chosen = new HashMap<>();
    for (Symbol symbol : symbols) {
      if (JavaNames.identifier(symbol.name()).equals(symbol.name()) && plain.add(symbol.name())) {
        chosen.put(symbol.key(), scope.claim(symbol.name()));
      }
    }
    for (Symbol symbol : symbols) {
      chosen.computeIfAbsent(symbol.key(), unused -> scope.claim(symbol.name(), symbol.suffix()));
    }
    return chosen;
  }

  Constant get(Key key) {
    return Objects.requireNonNull(byKey.get(key), key.symbol());
  }

  boolean declares(ClassName holder, String name) {
    return names.getOrDefault(holder, Set.of()).contains(name);
  }

  /** The constants of a top-level class and its nested ones. */
  List<Constant> of(ClassName owner) {
    return byOwner.getOrDefault(owner, List.of());
  }
}
