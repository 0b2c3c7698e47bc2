package dev.jtablegen.machine.patterns;

import static dev.jtablegen.machine.patterns.PatternProblem.BAD_CAST;
import static dev.jtablegen.machine.patterns.PatternProblem.FRAGMENT_CYCLE;
import static dev.jtablegen.machine.patterns.PatternProblem.MISSING_RESULT;
import static dev.jtablegen.machine.patterns.PatternProblem.NOT_A_NODE;
import static dev.jtablegen.machine.patterns.PatternProblem.NOT_ONE_RESULT;
import static dev.jtablegen.machine.patterns.PatternProblem.OPERAND_COUNT;
import static dev.jtablegen.machine.patterns.PatternProblem.TOO_LARGE;
import static dev.jtablegen.machine.patterns.PatternProblem.mistake;
import static dev.jtablegen.machine.patterns.PatternProblem.placed;

import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.machine.instructions.OperandKind;
import dev.jtablegen.machine.target.Dags;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.TextOutput;
import dev.jtablegen.model.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.OptionalLong;

/**
 * Turns a dag into trees: one for each choice among its fragments' alternatives, and so none if it
 * holds {@code null_frag}. A reader serves one thread.
 */
final class TreeReader {
  private static final int MOST_ALTERNATIVES = 1000;

  private final Symbols symbols;
  private final List<PatternSymbol> openFragments = new ArrayList<>();
  private int level;

  TreeReader(Symbols symbols) {
    this.symbols = symbols;
  }

  /** Whether a pattern is switched off. Then nothing else in it has to make sense. */
  static boolean holdsNullFragment(List<Value> dags) {
    Deque<Value> pending = new ArrayDeque<>(dags);
    while (!pending.isEmpty()) {
      Value value = pending.pop();
      if (value instanceof Value.Dag dag) {
        pending.push(dag.operator());
        pending.addAll(dag.arguments());
      } else if (isNullFragment(value)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isNullFragment(Value value) {
    return Dags.isDef(value, "null_frag");
  }

  List<Tree> read(Value value, String name) {
    if (value instanceof DefRecord def) {
      return isNullFragment(def) ? List.of() : make(symbols.of(def), Tree.NO_CHILDREN, name);
    }
    if (value instanceof Value.Dag dag) {
      if (++level > Tree.MOST_LEVELS) {
        throw Tree.tooDeep();
      }
      List<Tree> trees = read(dag, name);
      level--;
      return trees;
    }
    if (value instanceof Value.Unset && !name.isEmpty()) {
      return make(PatternSymbol.ANY_VALUE, Tree.NO_CHILDREN, name);
    }
    OptionalLong number = value.toLong();
    if (number.isEmpty()) {
      throw mistake(NOT_A_NODE, TextOutput.abbreviate(value));
    }
    Tree literal = new Tree(PatternSymbol.NUMBER, Tree.NO_CHILDREN);
    literal.number = number.getAsLong();
    literal.name = name;
    return List.of(literal);
  }

  /** What fills an operand that has {@code DefaultOps}. */
  List<Tree> defaultsOf(OperandKind kind) {
    List<Tree> defaults = new ArrayList<>();
    try {
      for (Value value : kind.selectionDefaults().orElseThrow()) {
        List<Tree> trees = read(value, "");
        if (trees.size() != 1) {
          throw mistake(NOT_ONE_RESULT);
        }
        Tree tree = trees.get(0).copy();
        tree.isDefault = true;
        defaults.add(tree);
      }
    } catch (DiagnosticException e) {
      throw placed(e.diagnostic(), kind.def()).toException();
    }
    return defaults;
  }

  private List<Tree> read(Value.Dag dag, String name) {
    if (dag.operator() instanceof Value.ListOf types) {
      return cast(types.elements(), dag, name);
    }
    if (!(dag.operator() instanceof DefRecord def)) {
      throw mistake(NOT_A_NODE, TextOutput.abbreviate(dag.operator()));
    }
    if (isNullFragment(def)) {
      return List.of();
    }
    PatternSymbol operator = symbols.of(def);
    if (operator.kind == NodeKind.TYPE) {
      return cast(List.of(def), dag, name);
    }
    String ownName = name.isEmpty() ? dag.operatorName().orElse("") : name;
    List<Value> arguments = dag.arguments();
    List<List<Tree>> choices = new ArrayList<>(arguments.size());
    long count = 1;
    for (int i = 0; i < arguments.size(); i++) {
      choices.add(read(arguments.get(i), Dags.nameOf(dag, i)));
      count = checkCount(count * choices.get(i).size());
    }
    if (count == 1) {
      return make(operator, choose(choices, 0), ownName);
    }
    List<Tree> trees = new ArrayList<>();
    for (int choice = 0; choice < count; choice++) {
      trees.addAll(make(operator, choose(choices, choice), ownName));
      checkCount(trees.size());
    }
    return trees;
  }

  private static long checkCount(long alternatives) {
    if (alternatives > MOST_ALTERNATIVES) {
      throw mistake(TOO_LARGE, "has more than " + MOST_ALTERNATIVES + " alternatives");
    }
    return alternatives;
  }

  private static Tree[] choose(List<List<Tree>> choices, int choice) {
    Tree[] chosen = new Tree[choices.size()];
    int rest = choice;
    for (int i = 0; i < chosen.length; i++) {
      List<Tree> options = choices.get(i);
      chosen[i] = options.get(rest % options.size());
      rest /= options.size();
    }
    return chosen;
  }

  private List<Tree> cast(List<Value> types, Value.Dag dag, String name) {
    if (dag.arguments().size() != 1) {
      throw mistake(BAD_CAST, dag.operator(), dag.arguments().size());
    }
    List<Tree.Cast> casts = new ArrayList<>(types.size());
    for (Value type : types) {
      if (!(type instanceof DefRecord def) || symbols.of(def).kind != NodeKind.TYPE) {
        throw mistake(NOT_A_NODE, TextOutput.abbreviate(dag.operator()));
      }
      casts.add(new Tree.Cast(casts.size(), symbols.of(def)));
    }
    List<Tree> trees = new ArrayList<>(1);
    for (Tree operand : read(dag.arguments().get(0), dag.argumentName(0).orElse(name))) {
      if (operand.symbol.resultCount < casts.size()) {
        throw mistake(MISSING_RESULT, operand, "the type " + dag.operator());
      }
      Tree typed = operand.copy();
      typed.casts = Tree.join(operand.casts, casts);
      trees.add(typed);
    }
    return trees;
  }

  private List<Tree> make(PatternSymbol symbol, Tree[] children, String name) {
    if (symbol.kind != null) {
      checkOperandCount(symbol, symbol.operandCount, children.length);
      Tree tree = new Tree(symbol, children);
      tree.name = name;
      return List.of(tree);
    }
    Fragment fragment = expansionOf(symbol);
    checkOperandCount(symbol, fragment.parameters().size(), children.length);
    List<Tree> trees = new ArrayList<>(fragment.bodies().size());
    for (Tree body : fragment.bodies()) {
      trees.add(fragment.apply(body, children, name));
    }
    return trees;
  }

  private static void checkOperandCount(PatternSymbol symbol, int wanted, int given) {
    if (wanted != PatternSymbol.ANY_COUNT && wanted != given) {
      throw mistake(OPERAND_COUNT, symbol.name(), wanted, given);
    }
  }

  private Fragment expansionOf(PatternSymbol symbol) {
    Fragment fragment = symbol.fragment;
    if (fragment == null) {
      if (openFragments.contains(symbol)) {
        throw FRAGMENT_CYCLE.thrownAbout(symbol.def());
      }
      openFragments.add(symbol);
      try {
        fragment = expand(symbol);
      } catch (DiagnosticException e) {
        throw placed(e.diagnostic(), symbol.def()).toException();
      }
      openFragments.remove(symbol);
      symbol.fragment = fragment;
    }
    return fragment;
  }

  private Fragment expand(PatternSymbol symbol) {
    DefRecord def = symbol.def();
    Value.Dag operands = def.getDag("Operands");
    List<String> parameters = new ArrayList<>();
    for (int i = 0; i < operands.arguments().size(); i++) {
      parameters.add(operands.argumentName(i).orElse("#" + i));
    }
    DefRecord transform = def.getDef("OperandTransform");
    List<Tree> bodies = new ArrayList<>();
    for (Value written : def.getList("Fragments")) {
      for (Tree tree : holdsNullFragment(List.of(written)) ? List.<Tree>of() : read(written, "")) {
        Tree body = tree.copy();
        if (symbol.condition != null) {
          body.conditions = Tree.join(body.conditions, List.of(symbol.condition));
        }
        if (!transform.name().equals("NOOP_SDNodeXForm")) {
          body.transform = symbols.of(transform);
        }
        bodies.add(body);
      }
      checkCount(bodies.size());
    }
    return new Fragment(parameters, bodies);
  }
}
