package dev.jtablegen.emit.rules;

import com.palantir.javapoet.CodeBlock;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.machine.rules.Demand;
import dev.jtablegen.machine.rules.OperandType;
import dev.jtablegen.machine.rules.Referent;
import dev.jtablegen.machine.rules.Rule;
import dev.jtablegen.machine.rules.Slot;
import dev.jtablegen.machine.rules.Variant;
import java.util.List;
import java.util.regex.Pattern;

/**
 * How the code of a decision tree reaches the instructions and operands of a match. A {@link
 * Slot#path} names both an operand and the instruction that computes it.
 */
public final class Paths {
  private Paths() {}

  /** The variable that holds the instruction at a path. */
  public static String instruction(String path) {
    return path.isEmpty() ? "root" : "def" + path;
  }

  public static CodeBlock operand(String path) {
    return CodeBlock.of("ir.operand($L)", within(path));
  }

  static CodeBlock declaration(String path) {
    return CodeBlock.of(
        "$T $L = definition($L)", Members.INSTRUCTION, instruction(path), within(path));
  }

  /** Puts before some statements the variables that they need, of those that the tests prove. */
  public static CodeBlock declaring(List<Demand> tests, CodeBlock statements) {
    String text = statements.toString();
    CodeBlock.Builder code = CodeBlock.builder();
    for (Demand test : tests) {
      // A variable's name starts with the names of those that lead to it.
      if (test.kind() == Demand.Kind.OPCODE
          && !test.path().isEmpty()
          && Pattern.compile("\\b" + instruction(test.path()) + "(\\b|_)").matcher(text).find()) {
        code.addStatement(declaration(test.path()));
      }
    }
    return code.add(statements).build();
  }

  /** The argument to pass for a binding of a variant of {@code rule}. */
  public static CodeBlock argument(Rule rule, Variant variant, Referent binding, Members members) {
    if (binding instanceof Slot slot) {
      return slot.type() instanceof OperandType.Pack
          ? CodeBlock.of("$L.from($L)", members.pack(slot), within(slot.path()))
          : operand(origin(variant, slot).path());
    }
    if (binding instanceof Referent.Node instruction) {
      return CodeBlock.of(
          "$L", instruction(variant.instructions().get(instruction.index()).path()));
    }
    return CodeBlock.of(
        "$L",
        binding instanceof Referent.Literal literal
            ? JavaText.number(literal.value())
            : members.matchData(rule, (Referent.Data) binding));
  }

  /** The result that an operand stands for, if the match has it: the operand may be only a copy. */
  private static Slot origin(Variant variant, Slot slot) {
    if (slot.definition() < 0) {
      return slot;
    }
    return variant.instructions().get(slot.definition()).operands().stream()
        .filter(result -> result.name().equals(slot.name()))
        .findFirst()
        .orElseThrow();
  }

  /** An operand's instruction and its position there, as two arguments. */
  private static String within(String path) {
    int last = path.lastIndexOf('_');
    return instruction(path.substring(0, Math.max(0, last))) + ", " + path.substring(last + 1);
  }
}
