package dev.jtablegen.machine.rules.analysis;

import dev.jtablegen.machine.rules.Flags;
import dev.jtablegen.machine.rules.Mnemonic;
import dev.jtablegen.machine.rules.OperandType;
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

  default Flags flags() {
    return Flags.NONE;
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

  record OneOpcode(String name, Mnemonic mnemonic, List<Operand> operands, int results, Flags flags)
      implements Pattern {
    @Override
    public String label() {
      return mnemonic.name();
    }

    Mnemonic.Place placeAt(int index) {
      return mnemonic.placeAt(index, operands.size());
    }
  }

  record AnyOpcode(String name, String label, List<Mnemonic> mnemonics) implements Pattern {}

  record FragmentUse(String name, CombineFragment fragment, List<Operand> operands)
      implements Pattern {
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

  record ReplaceValue(String name, String label, List<Operand> operands, int results)
      implements Pattern {}

  record EraseRoot(String name, String label) implements Pattern {}

  record Code(String name, String label, Snippet snippet) implements Pattern {}
}
