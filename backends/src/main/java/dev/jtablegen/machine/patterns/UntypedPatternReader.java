package dev.jtablegen.machine.patterns;

import static dev.jtablegen.machine.patterns.PatternProblem.MISSING_RESULT;
import static dev.jtablegen.machine.patterns.PatternProblem.NOT_AN_IMPLICIT_DEF;
import static dev.jtablegen.machine.patterns.PatternProblem.NOT_AN_INPUT;
import static dev.jtablegen.machine.patterns.PatternProblem.NOT_AN_OUTPUT;
import static dev.jtablegen.machine.patterns.PatternProblem.NOT_ONE_RESULT;
import static dev.jtablegen.machine.patterns.PatternProblem.OPERAND_COUNT;
import static dev.jtablegen.machine.patterns.PatternProblem.OTHER_CLASS;
import static dev.jtablegen.machine.patterns.PatternProblem.OUTPUT_NOT_SET;
import static dev.jtablegen.machine.patterns.PatternProblem.RESULT_COUNT;
import static dev.jtablegen.machine.patterns.PatternProblem.UNUSED_NAME;
import static dev.jtablegen.machine.patterns.PatternProblem.mistake;
import static java.util.Objects.requireNonNull;

import dev.jtablegen.machine.instructions.OperandKind;
import dev.jtablegen.machine.target.Dags;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Reads a {@code Pat}, or the pattern of an instruction, once for each alternative.
 *
 * <p>Both come out as a source and a result that use the same names, so nothing later need tell
 * them apart. Only shapes and names are checked here; types are {@link Typer}'s.
 */
final class UntypedPatternReader {
  private final Symbols symbols;
  private final TreeReader trees;

  /** A reader serves one def. */
  UntypedPatternReader(Symbols symbols) {
    this.symbols = symbols;
    this.trees = new TreeReader(symbols);
  }

  /** The defs that have something to read. */
  static List<DefRecord> defsIn(RecordSet records) {
    List<DefRecord> defs = new ArrayList<>();
    for (DefRecord def : records.unsortedInstancesOf("Pattern")) {
      if (isPat(def)) {
        defs.add(def);
      }
    }
    for (DefRecord def : records.unsortedInstancesOf("Instruction")) {
      int field = def.indexOf("Pattern");
      if (field >= 0
          && def.valueAt(field) instanceof Value.ListOf list
          && !list.elements().isEmpty()
          && !isPat(def)) {
        defs.add(def);
      }
    }
    return defs;
  }

  static boolean isPat(DefRecord def) {
    return def.has("PatternToMatch");
  }

  List<UntypedPattern> readPat(DefRecord def) {
    List<Value> written = def.getList("ResultInstrs");
    List<Tree> sources = trees.read(def.getDag("PatternToMatch"), "");
    if (sources.isEmpty() || written.isEmpty()) {
      return List.of();
    }
    List<Tree> results = trees.read(written.get(0), "");
    if (written.size() > 1 || results.size() > 1) {
      throw mistake(NOT_ONE_RESULT);
    }
    List<UntypedPattern> patterns = new ArrayList<>(sources.size());
    for (Tree source : results.isEmpty() ? List.<Tree>of() : sources) {
      BoundNames names = new BoundNames(source);
      Tree result = new ResultBuilder(symbols, names).complete(results.get(0));
      String unused = names.firstUnused();
      if (unused != null) {
        throw mistake(UNUSED_NAME, unused);
      }
      InstructionShape shape = result.symbol.shape;
      int available =
          shape == null ? 1 : shape.outputs().size() + shape.instruction().implicitWrites().size();
      int wanted = source.symbol.resultCount;
      // A condition may make sure that nothing uses the result.
      if (wanted > available && source.conditions.isEmpty()) {
        throw mistake(RESULT_COUNT, source, wanted, result, available);
      }
      List<Integer> outputs = new ArrayList<>(1);
      while (outputs.size() < Math.min(wanted, available)) {
        outputs.add(outputs.size());
      }
      patterns.add(new UntypedPattern(source, result, List.copyOf(outputs), List.of()));
    }
    return patterns;
  }

  /** Only the first dag of the list is matched. Any others just say what else is written. */
  List<UntypedPattern> readInstruction(DefRecord def) {
    PatternSymbol instruction = symbols.of(def);
    List<Value> written = def.getList("Pattern");
    if (!(written.get(0) instanceof Value.Dag dag)) {
      return List.of();
    }
    for (Value other : written.subList(1, written.size())) {
      if (other instanceof Value.Dag implicit && Dags.isDef(implicit.operator(), "implicit")) {
        for (Value register : implicit.arguments()) {
          indexInDefs(instruction, register);
        }
      }
    }
    Value matched = dag;
    String name = "";
    List<Tree> destinations = new ArrayList<>();
    int last = dag.arguments().size() - 1;
    if (Dags.isDef(dag.operator(), "set")) {
      if (last < 1) {
        throw mistake(OPERAND_COUNT, "set", 2, last + 1);
      }
      for (int i = 0; i < last; i++) {
        destinations.addAll(trees.read(dag.arguments().get(i), Dags.nameOf(dag, i)));
      }
      matched = dag.arguments().get(last);
      name = Dags.nameOf(dag, last);
    }
    List<UntypedPattern> patterns = new ArrayList<>(1);
    for (Tree source : trees.read(matched, name)) {
      List<Integer> outputs = outputsOf(instruction, source, destinations);
      patterns.add(
          new UntypedPattern(source, resultOf(instruction, source), outputs, destinations));
    }
    return patterns;
  }

  private static List<Integer> outputsOf(
      PatternSymbol instruction, Tree source, List<Tree> destinations) {
    List<OperandPlace> places = requireNonNull(instruction.shape).outputs();
    List<Integer> outputs = new ArrayList<>(1);
    for (Tree destination : destinations) {
      if (destination.kind() == NodeKind.REGISTER) {
        outputs.add(places.size() + indexInDefs(instruction, destination.symbol.def()));
        continue;
      }
      // A target's C++ may give its own nodes more results than their profiles say.
      if (outputs.size() >= source.symbol.resultCount && !source.symbol.isTargetNode()) {
        throw mistake(MISSING_RESULT, source, destination.describe());
      }
      int index = 0;
      while (index < places.size()
          && !places.get(index).operand().name().equals(destination.name)) {
        index++;
      }
      if (index == places.size() || outputs.contains(index)) {
        throw mistake(NOT_AN_OUTPUT, destination, instruction.name());
      }
      checkClass(destination, places.get(index));
      outputs.add(index);
    }
    for (int i = 0; i < places.size(); i++) {
      if (!outputs.contains(i)) {
        throw mistake(OUTPUT_NOT_SET, places.get(i).describe());
      }
    }
    return List.copyOf(outputs.subList(0, Math.min(outputs.size(), source.symbol.resultCount)));
  }

  private Tree resultOf(PatternSymbol instruction, Tree source) {
    BoundNames names = new BoundNames(source);
    Tree result = new ResultBuilder(symbols, names).fillByName(instruction);
    String unused = names.firstUnused();
    if (unused != null) {
      throw mistake(NOT_AN_INPUT, unused, instruction.name());
    }
    for (int i = 0; i < result.children.length; i++) {
      checkClass(result.children[i], requireNonNull(result.places)[i]);
    }
    return result;
  }

  private static void checkClass(Tree node, OperandPlace place) {
    OperandKind kind = node.symbol.operandKind;
    Optional<DefRecord> written = kind == null ? Optional.empty() : kind.registerClass();
    Optional<DefRecord> wanted = place.operand().kind().registerClass();
    if (written.isPresent() && wanted.isPresent() && !written.equals(wanted)) {
      throw mistake(OTHER_CLASS, node, place.describe(), wanted.get().name());
    }
  }

  private static int indexInDefs(PatternSymbol instruction, Value register) {
    List<DefRecord> listed = requireNonNull(instruction.shape).instruction().implicitWrites();
    int index = register instanceof DefRecord def ? listed.indexOf(def) : -1;
    if (index < 0) {
      throw mistake(NOT_AN_IMPLICIT_DEF, register, instruction.name(), listed);
    }
    return index;
  }
}
