package dev.jtablegen.machine.patterns;

import static dev.jtablegen.machine.patterns.PatternProblem.OPERAND_COUNT;
import static dev.jtablegen.machine.patterns.PatternProblem.OPERAND_NOT_GIVEN;
import static dev.jtablegen.machine.patterns.PatternProblem.WRONG_SIDE;
import static dev.jtablegen.machine.patterns.PatternProblem.mistake;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;

/**
 * Completes a result as it was written: applies the transforms that fragments carry, and gives each
 * operand of each instruction its child or its default.
 */
final class ResultBuilder {
  private final Symbols symbols;
  private final BoundNames names;
  private int level;

  ResultBuilder(Symbols symbols, BoundNames names) {
    this.symbols = symbols;
    this.names = names;
  }

  /** The result of a {@code Pat}. */
  Tree complete(Tree tree) {
    NodeKind kind = tree.kind();
    if (!tree.name.isEmpty() && kind != NodeKind.INSTRUCTION && kind != NodeKind.TRANSFORM) {
      names.use(tree.name);
    } else if (kind == NodeKind.INTRINSIC
        || (kind == NodeKind.OPERATION && tree.children.length > 0)) {
      throw mistake(WRONG_SIDE, tree.symbol.name(), "result");
    }
    // A default can hold an instruction that has the same default.
    if (++level > Tree.MOST_LEVELS) {
      throw Tree.tooDeep();
    }
    Tree completed = tree;
    if (kind == NodeKind.INSTRUCTION) {
      completed = fillInOrder(tree);
    } else if (tree.children.length > 0) {
      Tree[] children = new Tree[tree.children.length];
      for (int i = 0; i < children.length; i++) {
        children[i] = complete(tree.children[i]);
      }
      completed = tree.with(children);
    }
    level--;
    return tree.transform == null ? completed : new Tree(tree.transform, completed);
  }

  /** The result of an instruction's own pattern, whose source has the names of the operands. */
  Tree fillByName(PatternSymbol instruction) {
    Filling filling = new Filling();
    for (OperandPlace input : requireNonNull(instruction.shape).inputs()) {
      Tree bound = names.find(input.operand().name());
      if (bound != null) {
        Tree child = bound.children.length == 0 ? bound.copy() : new Tree(PatternSymbol.ANY_VALUE);
        child.name = bound.name;
        child.transform = bound.transform;
        child.conditions = List.of();
        filling.add(child, input);
      } else if (input.hasDefault()) {
        filling.addDefault(input);
      } else {
        throw mistake(OPERAND_NOT_GIVEN, input.describe());
      }
    }
    return filling.finish(new Tree(instruction));
  }

  /**
   * An operand with a default takes a child only if no operand without one follows it, and a child
   * is left. A compound operand takes one child that is as wide as it is, or one for each part.
   */
  private Tree fillInOrder(Tree tree) {
    InstructionShape shape = requireNonNull(tree.symbol.shape);
    List<OperandPlace> inputs = shape.inputs();
    int firstOptional = inputs.size();
    while (firstOptional > 0 && inputs.get(firstOptional - 1).hasDefault()) {
      firstOptional--;
    }
    Tree[] given = tree.children;
    Filling filling = new Filling();
    int next = 0;
    for (int i = 0; i < inputs.size(); i++) {
      OperandPlace input = inputs.get(i);
      if (input.hasDefault() && (i < firstOptional || next == given.length)) {
        filling.addDefault(input);
        continue;
      }
      boolean isWhole =
          input.parts().isEmpty()
              || next == given.length
              || given[next].symbol.width >= input.parts().size();
      for (OperandPlace place : isWhole ? List.of(input) : input.parts()) {
        if (next == given.length) {
          throw mistake(OPERAND_NOT_GIVEN, place.describe());
        }
        filling.add(given[next++], place);
      }
    }
    if (next < given.length && !shape.instruction().isVariadic()) {
      throw mistake(OPERAND_COUNT, tree.symbol.name(), next, given.length);
    }
    while (next < given.length) {
      filling.children.add(complete(given[next++]));
    }
    return filling.finish(tree);
  }

  /** The children of one instruction so far. */
  private final class Filling {
    final List<Tree> children = new ArrayList<>();
    final List<OperandPlace> places = new ArrayList<>();

    void add(Tree child, OperandPlace place) {
      children.add(complete(child));
      places.add(place);
    }

    void addDefault(OperandPlace place) {
      List<Tree> defaults = symbols.defaultsOf(place.operand().kind());
      for (int i = 0; i < defaults.size(); i++) {
        add(
            defaults.get(i),
            defaults.size() == place.parts().size() ? place.parts().get(i) : place);
      }
    }

    Tree finish(Tree instruction) {
      Tree filled = instruction.with(children.toArray(Tree.NO_CHILDREN));
      filled.places = places.toArray(new OperandPlace[0]);
      return filled;
    }
  }
}
