package com.example.warp;

import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One alternative of a rule, read straight from its dags. Names are positions in {@code names}.
 *
 * @param replaced the two operands of each {@code GIReplaceReg}
 * @param isPure whether the rule has no code at all
 */
public record PlainRule(
    int number,
    String name,
    Node root,
    Map<Integer, Node> definitions,
    List<String> names,
    List<String> conditions,
    List<int[]> replaced,
    boolean isPure) {

  /** An instruction; it has no operands if only its opcode is matched. */
  public record Node(
      int name,
      int opcode,
      int intrinsic,
      int flagsSet,
      int flagsClear,
      int results,
      @Nullable List<Operand> operands) {}

  /** An operand, which is given a name if it has none. */
  public record Operand(int name, @Nullable Long number) {}

  /** The rules of a combiner; {@code numbering} gives opcodes and the ids of intrinsics by name. */
  public static List<PlainRule> of(
      RecordSet records, String combiner, ToIntFunction<String> numbering) {
    List<DefRecord> flags =
        records.instancesOf("MIFlagEnum").stream()
            .sorted(Comparator.comparingInt(DefRecord::id))
            .toList();
    List<DefRecord> defs = flatten(records.findDef(combiner).orElseThrow()).distinct().toList();
    List<PlainRule> rules = new ArrayList<>();
    for (DefRecord def : defs) {
      List<List<Placed>> alternatives = List.of(List.of());
      for (Placed pattern : patternsOf(def.getDag("Action0"), UnaryOperator.identity())) {
        alternatives =
            alternatives.stream()
                .flatMap(
                    start ->
                        expand(pattern).stream()
                            .map(more -> Stream.concat(start.stream(), more.stream()).toList()))
                .toList();
      }
      alternatives.forEach(
          patterns ->
              rules.add(new Reader(flags, numbering).read(defs.indexOf(def), def, patterns)));
    }
    return rules;
  }

  /** A pattern, with the rule's name for each of its own. */
  private record Placed(
      String name, Value pattern, UnaryOperator<String> scope, boolean anyOperands) {}

  private static Stream<DefRecord> flatten(DefRecord group) {
    return group.isUnset("Rules")
        ? Stream.of(group)
        : group.getDefs("Rules").stream().flatMap(PlainRule::flatten);
  }

  private static List<Placed> patternsOf(Value.Dag list, UnaryOperator<String> scope) {
    return IntStream.range(0, list.arguments().size())
        .mapToObj(
            i ->
                new Placed(
                    scope.apply(list.argumentName(i).orElse("#" + i)),
                    list.arguments().get(i),
                    scope,
                    false))
        .toList();
  }

  /**
   * The ways of matching a pattern: one for each opcode of a list, or alternative of a fragment.
   */
  private static List<List<Placed>> expand(Placed use) {
    if (!(use.pattern() instanceof Value.Dag dag && dag.operator() instanceof DefRecord head)) {
      return List.of(List.of(use));
    }
    if (head.name().equals("wip_match_opcode")) {
      return dag.arguments().stream()
          .map(opcode -> List.of(new Placed(use.name(), opcode, use.scope(), true)))
          .toList();
    }
    if (!head.isSubclassOf("GICombinePatFrag")) {
      return List.of(List.of(use));
    }
    Map<String, String> arguments = new HashMap<>();
    for (Value.Dag parameters : List.of(head.getDag("OutOperands"), head.getDag("InOperands"))) {
      for (int i = 0; i < parameters.arguments().size(); i++) {
        arguments.put(
            parameters.argumentName(i).orElseThrow(),
            dag.argumentName(arguments.size()).orElse(""));
      }
    }
    return head.getList("Alternatives").stream()
        .map(
            alternative ->
                patternsOf(
                    (Value.Dag) alternative,
                    name -> arguments.getOrDefault(name, use.name() + "." + name)))
        .toList();
  }

  private static final class Reader {
    private final List<DefRecord> flags;
    private final ToIntFunction<String> numbering;
    private final List<String> names = new ArrayList<>();

    Reader(List<DefRecord> flags, ToIntFunction<String> numbering) {
      this.flags = flags;
      this.numbering = numbering;
    }

    PlainRule read(int number, DefRecord def, List<Placed> patterns) {
      List<String> conditions = new ArrayList<>();
      List<Node> nodes = new ArrayList<>();
      Map<Integer, Node> definitions = new HashMap<>();
      Set<Integer> inputs = new HashSet<>();
      for (Placed placed : patterns) {
        if (placed.pattern() instanceof Value.Text code) {
          conditions.add(code.text());
        } else if (placed.anyOperands()) {
          nodes.add(
              new Node(
                  indexOf(placed.name()),
                  numbering.applyAsInt(placed.pattern().toString()),
                  0,
                  0,
                  0,
                  0,
                  null));
        } else {
          Node node = node(placed, (Value.Dag) placed.pattern());
          List<Operand> operands = Objects.requireNonNull(node.operands());
          operands
              .subList(0, node.results())
              .forEach(result -> definitions.put(result.name(), node));
          operands
              .subList(node.results(), operands.size())
              .forEach(input -> inputs.add(input.name()));
          nodes.add(node);
        }
      }
      nodes.removeIf(
          node -> inputs.stream().anyMatch(input -> node.equals(definitions.get(input))));
      List<int[]> replaced = new ArrayList<>();
      boolean pure = conditions.isEmpty();
      for (Value step : def.getDag("Action1").arguments()) {
        pure &= step instanceof Value.Dag;
        if (step instanceof Value.Dag dag && dag.operator().toString().equals("GIReplaceReg")) {
          replaced.add(
              new int[] {
                indexOf(dag.argumentName(0).orElseThrow()),
                indexOf(dag.argumentName(1).orElseThrow())
              });
        }
      }
      return new PlainRule(
          number, def.name(), nodes.get(0), definitions, names, conditions, replaced, pure);
    }

    private Node node(Placed placed, Value.Dag dag) {
      List<Operand> operands = new ArrayList<>();
      int set = 0;
      int clear = 0;
      for (int i = 0; i < dag.arguments().size(); i++) {
        Value argument = dag.arguments().get(i);
        if (argument instanceof Value.Dag list && list.operator().toString().equals("MIFlags")) {
          for (Value flag : list.arguments()) {
            set |= bitsOf(List.of(flag));
            clear |= flag instanceof Value.Dag not ? bitsOf(not.arguments()) : 0;
          }
        } else {
          Value number = argument instanceof Value.Dag typed ? typed.arguments().get(0) : argument;
          operands.add(
              new Operand(
                  indexOf(dag.argumentName(i).map(placed.scope()).orElse("@" + names.size())),
                  number instanceof Value.Int known ? known.value() : null));
        }
      }
      DefRecord head = (DefRecord) dag.operator();
      int number = numbering.applyAsInt(head.name());
      return head.isSubclassOf("Intrinsic")
          ? new Node(
              indexOf(placed.name()),
              WarpOpcodes.G_INTRINSIC,
              number,
              set,
              clear,
              head.getList("RetTypes").size(),
              operands)
          : new Node(
              indexOf(placed.name()),
              number,
              0,
              set,
              clear,
              resultsOf(head, operands.size()),
              operands);
    }

    private static int resultsOf(DefRecord instruction, int operands) {
      Value.Dag results = instruction.getDag("OutOperandList");
      return results.toString().contains("variable_ops")
          ? operands - instruction.getDag("InOperandList").arguments().size()
          : results.arguments().size();
    }

    private int bitsOf(List<Value> listed) {
      return IntStream.range(0, flags.size())
          .filter(bit -> listed.contains(flags.get(bit)))
          .map(bit -> 1 << bit)
          .sum();
    }

    private int indexOf(String name) {
      if (!names.contains(name)) {
        names.add(name);
      }
      return names.indexOf(name);
    }
  }
}
