package dev.jtablegen.machine.rules.analysis;

import dev.jtablegen.machine.rules.Flags;
import dev.jtablegen.machine.rules.Held;
import dev.jtablegen.machine.rules.OperandType;
import dev.jtablegen.machine.rules.Operation;
import dev.jtablegen.machine.rules.Snippet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One entry of a {@code match}, {@code apply} or {@code pattern} list, as it was written. */
sealed interface Pattern {
  /** The name after the colon, or one made from its position. */
  String name();

  /** What a message calls it. */
  String label();

  default List<Operand> operands() {
    return List.of();
  }

  /** How many of the first operands it defines. */
  default int results() {
    return 0;
  }

  /** An operand, which has a name, a constant or both. A missing name is empty. */
  record Operand(String name, @Nullable Long constant, @Nullable OperandType type) {
    boolean isNamed() {
      return !name.isEmpty();
    }
  }

  record Instruction(
      String name, Operation operation, List<Operand> operands, int results, Flags flags)
      implements Pattern {
    @Override
    public String label() {
      return operation.name();
    }

    String operandTypeAt(int index) {
      return operation.operandTypeAt(index, operands.size());
    }

    boolean isGenericAt(int index) {
      return operation.isGenericAt(index, operands.size());
    }

    @Nullable Held heldAt(int index) {
      return operation.heldAt(index, operands.size());
    }
  }

  record AnyOpcode(String name, List<Operation> operations) implements Pattern {
    @Override
    public String label() {
      return "wip_match_opcode";
    }
  }

  record FragmentUse(String name, Fragment fragment, List<Operand> operands) implements Pattern {
    @Override
    public String label() {
      return fragment.def().name();
    }

    @Override
    public int results() {
      return fragment.outputs();
    }

    /** The argument that the fragment's root instruction defines. */
    Operand root() {
      return operands.get(fragment.root());
    }
  }

  record ReplaceValue(String name, List<Operand> operands) implements Pattern {
    @Override
    public String label() {
      return "GIReplaceReg";
    }

    @Override
    public int results() {
      return 1;
    }
  }

  record EraseRoot(String name) implements Pattern {
    @Override
    public String label() {
      return "GIEraseRoot";
    }
  }

  record Code(String name, Snippet snippet) implements Pattern {
    @Override
    public String label() {
      return "code";
    }
  }
}
