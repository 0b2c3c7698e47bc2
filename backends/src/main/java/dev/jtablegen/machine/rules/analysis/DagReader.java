package dev.jtablegen.machine.rules.analysis;

import static dev.jtablegen.machine.rules.analysis.CombinerProblem.COMBINER_LIMIT;
import static dev.jtablegen.machine.rules.analysis.CombinerProblem.MALFORMED_PATTERN;
import static dev.jtablegen.machine.rules.analysis.CombinerProblem.MISPLACED_PATTERN;
import static dev.jtablegen.machine.rules.analysis.CombinerProblem.OPERAND_COUNT;

import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.rules.Flags;
import dev.jtablegen.machine.rules.Mnemonic;
import dev.jtablegen.machine.rules.OperandType;
import dev.jtablegen.machine.target.Dags;
import dev.jtablegen.machine.types.ValueType;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.TextOutput;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Turns the dags of a rule or fragment into patterns, each checked on its own. */
record DagReader(DefRecord owner, RuleLibrary library) {
  /** With its fragments spelt out, a match holds no more instructions than a byte can count. */
  static final int MAX_PATTERNS = 255;

  /** The role of a replacement. Patterns of any other are matched. */
  static final String APPLY = "apply";

  private static final int MAX_OPERANDS = 1024;

  /** Reads the arguments of a list; {@code role} goes into the names of the unnamed ones. */
  List<Pattern> read(Value.Dag list, String role) {
    int count = list.arguments().size();
    if (count == 0) {
      throw malformed(list, "it is empty");
    }
    if (count > MAX_PATTERNS) {
      throw COMBINER_LIMIT.thrownAbout(owner, MAX_PATTERNS, "patterns");
    }
    List<Pattern> patterns = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      String name = Dags.nameOf(list, i);
      patterns.add(
          pattern(
              list.arguments().get(i),
              name.isEmpty() ? "__" + owner.name() + "_" + role + "_" + i : name,
              !role.equals(APPLY)));
    }
    return patterns;
  }

  private Pattern pattern(Value value, String name, boolean isMatched) {
    if (value instanceof Value.Text code) {
      return new Pattern.Code(
          name, "code", SnippetReader.read(owner, code.text(), library.warnings));
    }
    if (value instanceof Value.Dag dag && dag.operator() instanceof DefRecord head) {
      if (head.isSubclassOf("Instruction") || head.isSubclassOf("Intrinsic")) {
        return instruction(dag, library.mnemonics.of(head), name, isMatched);
      }
      if (head.isSubclassOf("GICombinePatFrag")) {
        return fragmentUse(dag, head, name);
      }
      if (head.name().equals("wip_match_opcode")) {
        return anyOpcode(dag, name);
      }
      if (head.name().equals("GIEraseRoot")) {
        operands(dag, head, 0);
        return new Pattern.EraseRoot(name, head.name());
      }
      if (head.name().equals("GIReplaceReg")) {
        List<Pattern.Operand> operands = operands(dag, head, 2);
        if (operands.get(0).constant() != null || operands.get(1).constant() != null) {
          throw malformed(dag, "both operands must be names");
        }
        return new Pattern.ReplaceValue(name, head.name(), operands, 1);
      }
    }
    throw malformed(value, "expected an instruction, an intrinsic, a fragment, a built-in or code");
  }

  private Pattern instruction(Value.Dag dag, Mnemonic mnemonic, String name, boolean isMatched) {
    List<Pattern.Operand> operands = new ArrayList<>();
    Flags flags = null;
    for (int i = 0; i < dag.arguments().size(); i++) {
      Value.Dag inner = Dags.headedBy(dag.arguments().get(i), "MIFlags");
      if (inner == null) {
        operands.add(operand(dag, i));
      } else if (flags == null) {
        flags = flags(inner);
      } else {
        throw malformed(dag, "it has MIFlags twice");
      }
    }
    if (operands.size() > MAX_OPERANDS) {
      throw COMBINER_LIMIT.thrownAbout(owner, MAX_OPERANDS, "operands in one pattern");
    }
    int results = countResults(mnemonic, operands.size(), isMatched);
    for (Pattern.Operand result : operands.subList(0, results)) {
      if (result.constant() != null) {
        throw malformed(dag, "a result cannot be a constant");
      }
    }
    return new Pattern.OneOpcode(
        name, mnemonic, operands, results, flags == null ? Flags.NONE : flags);
  }

  private int countResults(Mnemonic mnemonic, int given, boolean isMatched) {
    DefRecord intrinsic = mnemonic.intrinsic();
    if (intrinsic != null) {
      expectCount(intrinsic, given, mnemonic.signature().size());
      return mnemonic.resultCount();
    }
    Instruction opcode = mnemonic.instruction();
    int fixed = opcode.flatOperands().size();
    boolean fits =
        opcode.isVariadic()
            ? given >= fixed
            : given == fixed || (isMatched && omitsOnlyLastParts(opcode, given));
    if (!fits) {
      String wanted =
          (opcode.isVariadic() ? "at least " : "")
              + fixed
              + (fixed == opcode.operands().size() ? "" : ", counting each part of a compound one");
      throw OPERAND_COUNT.thrownAbout(owner, opcode.name(), given, wanted);
    }
    return opcode.resultsAmong(given);
  }

  /** llvm-tblgen counts a compound operand as one, which does no harm if it is the last matched. */
  private static boolean omitsOnlyLastParts(Instruction opcode, int given) {
    return given == opcode.operands().size()
        && given > opcode.resultCount()
        && opcode.operands().get(given - 1).position() == given - 1;
  }

  private void expectCount(DefRecord head, int given, int wanted) {
    if (given != wanted) {
      throw OPERAND_COUNT.thrownAbout(owner, head.name(), given, wanted);
    }
  }

  private Pattern fragmentUse(Value.Dag dag, DefRecord head, String name) {
    if (owner.isSubclassOf("GICombinePatFrag")) {
      throw MISPLACED_PATTERN.thrownAbout(owner, head.name() + " inside a fragment");
    }
    CombineFragment fragment = library.fragment(head);
    List<Pattern.Operand> operands = operands(dag, head, fragment.parameters().size());
    for (int i = 0; i < operands.size(); i++) {
      CombineFragment.Parameter parameter = fragment.parameters().get(i);
      Pattern.Operand argument = operands.get(i);
      if (parameter.isNumber() ? argument.isNamed() : argument.constant() != null) {
        String wanted = parameter.isNumber() ? "a number without a name" : "a name";
        throw malformed(dag, "'$" + parameter.name() + "' takes " + wanted);
      }
    }
    return new Pattern.FragmentUse(name, fragment, operands);
  }

  private Pattern anyOpcode(Value.Dag dag, String name) {
    List<Mnemonic> mnemonics = new ArrayList<>();
    for (Value argument : dag.arguments()) {
      DefRecord instruction = Dags.instanceOf(argument, "Instruction");
      if (instruction == null) {
        throw malformed(dag, "its arguments must be instructions");
      }
      mnemonics.add(library.mnemonics.of(instruction));
    }
    if (mnemonics.isEmpty()) {
      throw malformed(dag, "it names no instruction");
    }
    return new Pattern.AnyOpcode(name, "wip_match_opcode", mnemonics);
  }

  private List<Pattern.Operand> operands(Value.Dag dag, DefRecord head, int wanted) {
    List<Pattern.Operand> operands = new ArrayList<>();
    for (int i = 0; i < dag.arguments().size(); i++) {
      if (Dags.headedBy(dag.arguments().get(i), "MIFlags") != null) {
        throw malformed(dag, "only an instruction has flags");
      }
      operands.add(operand(dag, i));
    }
    expectCount(head, operands.size(), wanted);
    return operands;
  }

  private Pattern.Operand operand(Value.Dag pattern, int index) {
    Value value = pattern.arguments().get(index);
    String name = Dags.nameOf(pattern, index);
    if (value instanceof Value.Int number) {
      return new Pattern.Operand(name, number.value(), null);
    }
    if (value instanceof Value.Dag typed
        && typed.operator() instanceof DefRecord type
        && typed.arguments().size() == 1
        && typed.arguments().get(0) instanceof Value.Int number
        && !type.isSubclassOf("GIVariadic")) {
      return new Pattern.Operand(name, number.value(), type(pattern, type));
    }
    if (!name.isEmpty() && value instanceof DefRecord type) {
      return new Pattern.Operand(name, null, type(pattern, type));
    }
    if (!name.isEmpty() && value instanceof Value.Unset) {
      return new Pattern.Operand(name, null, null);
    }
    throw malformed(
        pattern, "write operand " + index + " as $name, type:$name, a number or (type number)");
  }

  private OperandType type(Value.Dag pattern, DefRecord type) {
    if (type.isSubclassOf("GITypeOf")) {
      String operand = type.getString("OpName");
      if (!operand.startsWith("$")) {
        throw malformed(pattern, "GITypeOf takes an operand's name with its '$'");
      }
      return new OperandType.Like(operand.substring(1));
    }
    if (type.isSubclassOf("GIVariadic")) {
      int min = type.getInt("MinArgs");
      int max = type.getInt("MaxArgs");
      if (min < 1 || (max != 0 && max <= min)) {
        throw malformed(
            pattern, "GIVariadic takes a minimum of 1 or more, and a maximum above that or 0");
      }
      return new OperandType.Pack(min, max);
    }
    if (type.isSubclassOf("PtrValueType")) {
      throw malformed(
          pattern,
          "'"
              + type.name()
              + "' is a pointer type, which a pattern cannot state; test for it in a condition, or copy it with GITypeOf");
    }
    OperandType.Fixed fixed = OperandType.Fixed.of(ValueType.find(type));
    if (fixed == null) {
      throw malformed(
          pattern, "'" + type.name() + "' is not an integer, floating-point or vector type");
    }
    return fixed;
  }

  private Flags flags(Value.Dag list) {
    Set<DefRecord> set = new LinkedHashSet<>();
    Set<DefRecord> clear = new LinkedHashSet<>();
    Set<String> copied = new LinkedHashSet<>();
    for (int i = 0; i < list.arguments().size(); i++) {
      Value argument = list.arguments().get(i);
      Value.Dag negation = Dags.headedBy(argument, "not");
      if (negation != null) {
        for (Value negated : negation.arguments()) {
          clear.add(flag(list, negated));
        }
      } else if (argument instanceof Value.Unset && list.argumentName(i).isPresent()) {
        copied.add(Dags.nameOf(list, i));
      } else {
        set.add(flag(list, argument));
      }
    }
    return new Flags(List.copyOf(set), List.copyOf(clear), List.copyOf(copied));
  }

  private DefRecord flag(Value.Dag list, Value value) {
    DefRecord flag = Dags.instanceOf(value, "MIFlagEnum");
    if (flag == null) {
      throw malformed(list, TextOutput.abbreviate(value) + " is not an MIFlagEnum");
    }
    return flag;
  }

  private DiagnosticException malformed(Value pattern, String reason) {
    return MALFORMED_PATTERN.thrownAbout(owner, TextOutput.abbreviate(pattern), reason);
  }
}
