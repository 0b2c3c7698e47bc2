package dev.jtablegen.convert;

import com.palantir.javapoet.ClassName;
import dev.jtablegen.emit.java.JavaNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * The constants of the converted Java. Their names differ across all its classes, so that static
 * imports never clash. A first pass over the description finds which are needed.
 */
final class Constants {
  /** How many one static initialiser can make. */
  private static final int PER_CLASS = 4_000;

  /** The nested class that holds the constants of a converted file, after its statements. */
  private static final String NESTED = "Names";

  /** The constants of the DSL, and the parameter of {@code describe}. */
  static final List<String> RESERVED =
      List.of("UNSET", "NAME", "INT", "BIT", "STRING", "CODE", "DAG", "String", "java", "td");

  record Constant(Symbol symbol, ClassName holder, String name) {}

  private final Map<String, Symbol> needed = new LinkedHashMap<>();
  private final Map<String, Constant> byKey = new HashMap<>();
  private final Map<ClassName, List<Constant>> byClass = new LinkedHashMap<>();

  /** Its constant, or during the first pass a stand-in. */
  Constant of(Symbol symbol) {
    Constant constant = byKey.get(symbol.key());
    if (constant == null) {
      needed.putIfAbsent(symbol.key(), symbol);
      return new Constant(symbol, ClassName.OBJECT, symbol.name());
    }
    return constant;
  }

  boolean has(Symbol symbol) {
    return byKey.containsKey(symbol.key());
  }

  /** Ends the first pass. */
  void assignNames(FilePlan plan) {
    // The classes are named first, since no constant may hide one.
    needed.values().forEach(symbol -> plan.holderFor(symbol.file()));
    Map<String, String> names = chooseNames(plan.reservedNames());
    for (Symbol symbol : inOrder()) {
      ClassName owner = plan.holderFor(symbol.file());
      List<Constant> siblings = byClass.computeIfAbsent(owner, unused -> new ArrayList<>());
      int overflow = siblings.size() / PER_CLASS;
      ClassName first = plan.isConverted(symbol.file()) ? owner.nestedClass(NESTED) : owner;
      ClassName holder = overflow == 0 ? first : owner.nestedClass(NESTED + (overflow + 1));
      Constant constant = new Constant(symbol, holder, names.getOrDefault(symbol.key(), ""));
      siblings.add(constant);
      byKey.put(symbol.key(), constant);
    }
  }

  private List<Symbol> inOrder() {
    return needed.values().stream()
        .sorted(
            Comparator.comparing(Symbol::kind)
                .thenComparing(Symbol::name)
                .thenComparing(Symbol::rank))
        .toList();
  }

  /** Gives out the names that can stay as they are first, so that no changed one displaces them. */
  private Map<String, String> chooseNames(Set<String> reserved) {
    List<Symbol> symbols = inOrder();
    JavaNames scope = new JavaNames(reserved.toArray(String[]::new));
    Set<String> plain = new HashSet<>(reserved);
    Map<String, String> names = new HashMap<>();
    for (Symbol symbol : symbols) {
      if (JavaNames.identifier(symbol.name()).equals(symbol.name()) && plain.add(symbol.name())) {
        names.put(symbol.key(), scope.claim(symbol.name()));
      }
    }
    for (Symbol symbol : symbols) {
      names.computeIfAbsent(
          symbol.key(),
          unused -> {
            String suffix =
                symbol.typeWord().isEmpty()
                    ? symbol.kind().name().toLowerCase(Locale.ROOT)
                    : symbol.typeWord();
            return scope.claim(symbol.name(), suffix);
          });
    }
    return names;
  }

  /** The constants of each top-level class and its nested ones. */
  Map<ClassName, List<Constant>> byClass() {
    return byClass;
  }
}
