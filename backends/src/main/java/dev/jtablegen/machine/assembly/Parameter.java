package dev.jtablegen.machine.assembly;

import dev.jtablegen.machine.instructions.OperandKind;
import java.util.Optional;

/**
 * An operand of a text. A compound one that states its own text is replaced by its parts, so a kind
 * has parts here only if C++ writes it.
 *
 * @param name unique in its {@link Form}
 */
public record Parameter(String name, OperandKind kind) {
  /** The C++ function that prints it, unless it is a plain register or number. */
  public Optional<String> printMethod() {
    boolean isPlain = kind.printMethod().isEmpty() && kind.parts().size() <= 1;
    return isPlain || kind.values().isPresent()
        ? Optional.empty()
        : Optional.of(kind.printMethod().orElse(OperandKind.PLAIN_PRINTER));
  }

  /** The name of the class of operands that C++ reads it as, unless it is plain. */
  public Optional<String> parserClass() {
    // What C++ prints in its own way is seldom read as a plain number.
    return statedParserClass().or(() -> printMethod().map(method -> kind.name()));
  }

  /** The same, if the kind names such a class. */
  public Optional<String> statedParserClass() {
    return kind.parserClass()
        .filter(def -> kind.values().isEmpty())
        .map(def -> def.findString("Name").orElse(def.name()));
  }

  /** The kind of its one value, if it has no more. */
  public OperandKind valueKind() {
    return kind.parts().size() == 1 ? kind.parts().get(0).kind() : kind;
  }

  /** Whether a text may leave it out, for its default. */
  public boolean isOptional() {
    return kind.hasTextDefault();
  }
}
