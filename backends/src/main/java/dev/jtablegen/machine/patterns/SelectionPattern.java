package dev.jtablegen.machine.patterns;

import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.subtarget.Requirement;
import dev.jtablegen.machine.types.ValueType;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One way to replace operations by instructions. A def gives one of these for each choice among the
 * alternatives of its fragments. Commuted forms are not listed apart.
 */
public final class SelectionPattern {
  /** The order in which a selector tries them: most covered, then cheapest, then as defined. */
  public static final Comparator<SelectionPattern> PRIORITY =
      (a, b) -> {
        if (a.complexity != b.complexity) {
          return Long.compare(b.complexity, a.complexity);
        }
        if (a.cost != b.cost) {
          return Integer.compare(a.cost, b.cost);
        }
        return a.codeSize != b.codeSize
            ? Long.compare(a.codeSize, b.codeSize)
            : Integer.compare(a.def.id(), b.def.id());
      };

  private final DefRecord def;
  private final UntypedPattern untyped;
  private final ValueType[] @Nullable [] types;
  private final Requirement requirement;
  private final long complexity;
  private final List<Instruction> instructions = new ArrayList<>(1);
  private int cost;
  private long codeSize;

  SelectionPattern(
      DefRecord def,
      UntypedPattern untyped,
      ValueType[] @Nullable [] types,
      Requirement requirement) {
    this.def = def;
    this.untyped = untyped;
    this.types = types;
    this.requirement = requirement;
    int added = def.has("AddedComplexity") ? def.getInt("AddedComplexity") : 0;
    complexity = Complexity.of(source(), modes().get(0)) + (long) added;
    addInstructions(untyped.result());
  }

  /** The {@code Pat}, or the instruction whose own pattern this is. */
  public DefRecord def() {
    return def;
  }

  public PatternNode source() {
    return new PatternNode(untyped.source(), 0, types, null);
  }

  public PatternNode result() {
    return new PatternNode(untyped.result(), untyped.source().slotCount, types, null);
  }

  /**
   * For each result of the source, which result of the other tree replaces it. Past an
   * instruction's outputs, the count goes on through its implicit defs.
   */
  public List<Integer> outputs() {
    return untyped.outputs();
  }

  /** The hardware modes in which it has types, and so can apply. There is at least one. */
  public List<Integer> modes() {
    List<Integer> modes = new ArrayList<>(types.length);
    for (int mode = 0; mode < types.length; mode++) {
      if (appliesIn(mode)) {
        modes.add(mode);
      }
    }
    return modes;
  }

  public boolean appliesIn(int mode) {
    return types[mode] != null;
  }

  /** The instructions of its result, each before those that feed it. */
  public List<Instruction> instructions() {
    return Collections.unmodifiableList(instructions);
  }

  /** Its {@code Predicates}. */
  public Requirement requirement() {
    return requirement;
  }

  /** How much its source covers, with its {@code AddedComplexity}. */
  public long complexity() {
    return complexity;
  }

  /** The number of instructions in its result, where one that C++ expands counts as eleven. */
  public int cost() {
    return cost;
  }

  /** The sum of those instructions' {@code CodeSize}. */
  public long codeSize() {
    return codeSize;
  }

  /** Whether its def keeps it from GlobalISel. */
  public boolean isForSelectionDagOnly() {
    return def.isTrue("GISelShouldIgnore");
  }

  private void addInstructions(Tree tree) {
    InstructionShape shape = tree.symbol.shape;
    if (shape != null && !tree.isDefault) {
      instructions.add(shape.instruction());
      cost += tree.symbol.weight;
      codeSize += tree.symbol.codeSize;
    }
    for (Tree child : tree.children) {
      addInstructions(child);
    }
  }
}
