package dev.jtablegen.machine.patterns;

import static dev.jtablegen.machine.patterns.PatternProblem.MISSING_RESULT;
import static dev.jtablegen.machine.patterns.PatternProblem.OPERAND_COUNT;
import static dev.jtablegen.machine.patterns.PatternProblem.mistake;
import static java.util.Objects.requireNonNull;

import dev.jtablegen.machine.patterns.solver.Bound;
import dev.jtablegen.machine.patterns.solver.ConstraintOrigin;
import dev.jtablegen.machine.patterns.solver.Outcome;
import dev.jtablegen.machine.patterns.solver.Relation;
import dev.jtablegen.machine.patterns.solver.TypeSolver;
import dev.jtablegen.machine.types.ValueType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * States what a pattern says about types, and solves it. The variables are the slots of the source,
 * and then those of the result.
 */
final class Typer {
  private final Symbols symbols;
  private final AllowedTypes allowed;
  private final TypeSolver solver;
  private final Map<String, Integer> slotsByName = new HashMap<>();

  private Typer(Symbols symbols, UntypedPattern pattern) {
    this.symbols = symbols;
    this.allowed = symbols.allowed;
    int sourceSlots = pattern.source().slotCount;
    solver = new TypeSolver(allowed.sets, sourceSlots + pattern.result().slotCount, sourceSlots);
  }

  /** The outcome in each mode. */
  static Outcome[] solve(Symbols symbols, UntypedPattern pattern) {
    Typer typer = new Typer(symbols, pattern);
    typer.state(pattern);
    return typer.solver.solve();
  }

  /**
   * The same, where what the pattern shares with another alternative of its def has the types that
   * it has there. Descriptions count on that when one alternative says too little.
   */
  static Outcome[] solveLike(Symbols symbols, UntypedPattern pattern, SelectionPattern sibling) {
    Map<Object, PatternNode> shared = new HashMap<>();
    for (PatternNode node : sibling.source().preorder()) {
      shared.put(node.tree().identity(), node);
    }
    shared.put(pattern.source().identity(), sibling.source());
    Typer typer = new Typer(symbols, pattern);
    typer.state(pattern);
    for (int slot = 0; slot < pattern.source().slotCount; slot++) {
      Tree tree = pattern.source().at(slot);
      PatternNode twin = shared.get(tree.identity());
      if (twin != null && twin.resultCount() == 1 && tree.symbol.resultCount == 1) {
        List<List<ValueType>> types = new ArrayList<>();
        for (int mode = 0; mode < symbols.allowed.sets.modeCount; mode++) {
          types.add(sibling.appliesIn(mode) ? List.of(twin.type(mode)) : List.of());
        }
        typer.limit(slot, symbols.allowed.sets.anyOf(types), tree);
      }
    }
    return typer.solver.solve();
  }

  private void state(UntypedPattern pattern) {
    Tree result = pattern.result();
    int resultSlot = pattern.source().slotCount;
    visit(pattern.source(), 0, true);
    List<Integer> outputs = pattern.outputs();
    for (int i = 0; i < Math.min(pattern.destinations().size(), outputs.size()); i++) {
      Tree destination = pattern.destinations().get(i);
      limit(i, destination.symbol.types, destination);
      for (Tree.Cast cast : destination.casts) {
        limit(i, cast.type().types, cast);
      }
    }
    for (int i = 0; i < outputs.size(); i++) {
      if (outputs.get(i) < result.symbol.resultCount) {
        solver.equate(i, resultSlot + outputs.get(i));
      }
    }
    if (result.kind() == NodeKind.VALUE) {
      // A result that is just a name reads the same register anew, perhaps as another type.
      slotsByName.remove(result.name);
    }
    visit(result, resultSlot, false);
  }

  private void visit(Tree tree, int slot, boolean isSource) {
    PatternSymbol symbol = tree.symbol;
    int[] childSlots = new int[tree.children.length];
    int next = slot + symbol.resultCount;
    for (int i = 0; i < childSlots.length; i++) {
      Tree child = tree.children[i];
      if (child.symbol.resultCount == 0) {
        throw mistake(MISSING_RESULT, child, symbol.describe());
      }
      childSlots[i] = next;
      visit(child, next, isSource);
      next += child.slotCount;
    }
    for (int i = 0; i < tree.casts.size(); i++) {
      Tree.Cast cast = tree.casts.get(i);
      if (cast.result() >= symbol.resultCount) {
        throw mistake(MISSING_RESULT, tree, "the type " + cast.type().name());
      }
      limit(slot + cast.result(), cast.type().types, cast);
    }
    switch (tree.kind()) {
      case OPERATION, INTRINSIC -> stateOperation(tree, slot, childSlots);
      case INSTRUCTION -> stateInstruction(tree, slot, childSlots);
      case NUMBER -> solver.hold(slot, tree.number, tree);
      case TYPE -> limit(slot, allowed.other, tree);
      case REGISTER_CLASS -> limit(slot, allowed.index, tree);
      default -> limit(slot, symbol.types, tree);
    }
    if (!tree.name.isEmpty() && symbol.resultCount > 0) {
      bind(tree, slot, isSource);
    }
  }

  private void bind(Tree tree, int slot, boolean isSource) {
    Integer first =
        isSource ? slotsByName.putIfAbsent(tree.name, slot) : slotsByName.get(tree.name);
    if (first != null && isSource) {
      solver.equate(slot, first);
    } else if (first != null) {
      solver.copy(slot, first, tree);
    }
  }

  private void stateOperation(Tree tree, int slot, int[] childSlots) {
    int resultCount = tree.symbol.resultCount;
    List<Constraint> constraints = tree.symbol.constraints;
    for (int i = 0; i < constraints.size(); i++) {
      Constraint constraint = constraints.get(i);
      int firstChild = constraint.first() - resultCount;
      int secondChild = constraint.second() - resultCount;
      if (Math.max(firstChild, secondChild) >= childSlots.length) {
        throw mistake(
            OPERAND_COUNT,
            tree.symbol.name(),
            "at least " + (Math.max(firstChild, secondChild) + 1),
            childSlots.length);
      }
      int first = firstChild < 0 ? slot + constraint.first() : childSlots[firstChild];
      int second = secondChild < 0 ? slot + constraint.second() : childSlots[secondChild];
      Relation relation = constraint.relation();
      if (constraint.bound() != null) {
        limit(first, constraint.bound(), constraint);
      } else if (relation == null) {
        solver.equate(first, second);
      } else if (firstChild >= 0 && tree.children[firstChild].kind() == NodeKind.TYPE) {
        // The operand is a type, as in sext_inreg, and the relation is about the type that it
        // names.
        Bound named = requireNonNull(tree.children[firstChild].symbol.types);
        limit(second, allowed.sets.partnersOf(named, relation), constraint);
      } else {
        solver.relate(first, relation, second, constraint);
      }
    }
  }

  private void stateInstruction(Tree tree, int slot, int[] childSlots) {
    InstructionShape shape = requireNonNull(tree.symbol.shape);
    List<OperandPlace> outputs = shape.outputs();
    for (int i = 0; i < outputs.size(); i++) {
      limit(slot + i, outputs.get(i).types(), outputs.get(i));
    }
    if (tree.symbol.resultCount > outputs.size()) {
      PatternSymbol register = symbols.of(shape.instruction().implicitWrites().get(0));
      limit(slot + outputs.size(), register.types, register);
    }
    OperandPlace[] places = requireNonNull(tree.places);
    for (int i = 0; i < places.length; i++) {
      if (!tree.children[i].isDefault) {
        limit(childSlots[i], places[i].types(), places[i]);
      }
    }
    if (tree.symbol.name().equals("INSERT_SUBREG") && childSlots.length > 0) {
      solver.equate(slot, childSlots[0]);
    }
  }

  private void limit(int slot, @Nullable Bound bound, ConstraintOrigin origin) {
    if (bound != null) {
      solver.limit(slot, bound, origin);
    }
  }
}
