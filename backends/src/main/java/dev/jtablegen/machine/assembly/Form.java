package dev.jtablegen.machine.assembly;

import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * One way to write an instruction in one variant: its own text, or an alias. It equals only itself.
 */
public final class Form {
  private final DefRecord def;
  private final Instruction instruction;
  private final List<Piece> pieces;
  private final List<OperandSource> sources;
  private final List<Parameter> parameters;
  private final String mnemonic;

  Form(DefRecord def, Instruction instruction, List<Piece> pieces, List<OperandSource> sources) {
    this.def = def;
    this.instruction = instruction;
    this.pieces = List.copyOf(pieces);
    this.sources = List.copyOf(sources);
    List<Parameter> named = new ArrayList<>();
    for (Piece piece : pieces) {
      if (piece instanceof Piece.Slot slot && !named.contains(slot.parameter())) {
        named.add(slot.parameter());
      }
    }
    parameters = List.copyOf(named);
    String start = !pieces.isEmpty() && pieces.get(0) instanceof Piece.Literal it ? it.text() : "";
    int end = 0;
    while (end < start.length() && isWordPart(start.charAt(end))) {
      end++;
    }
    mnemonic = start.substring(0, end).toLowerCase(Locale.ROOT);
  }

  /** Whether a character joins its like in a word, which no space may split. */
  public static boolean isWordPart(char c) {
    return Character.isLetterOrDigit(c) || c == '_' || c == '.';
  }

  /** The instruction's def or the {@code InstAlias}, which has the predicates of this form. */
  public DefRecord def() {
    return def;
  }

  public Instruction instruction() {
    return instruction;
  }

  public boolean isAlias() {
    return !def.equals(instruction.def());
  }

  /** Of the aliases that fit, the highest is printed. It is 0 for any that is not, or no alias. */
  public int priority() {
    return isAlias() ? Math.max(0, def.getInt("EmitPriority")) : 0;
  }

  /** The word that starts it, in lower case. It is empty if an operand or a sign does. */
  public String mnemonic() {
    return mnemonic;
  }

  /** Whether an operand is joined to its mnemonic, as in {@code b$condition}. */
  public boolean endsMnemonicWithOperand() {
    if (pieces.isEmpty() || pieces.get(0) instanceof Piece.Slot) {
      return !pieces.isEmpty();
    }
    return pieces.size() > 1
        && ((Piece.Literal) pieces.get(0)).text().length() == mnemonic.length()
        && ((Piece.Slot) pieces.get(1)).separator().isEmpty();
  }

  /** The whole text, without a comment; none if it has no text. No two literals are adjacent. */
  public List<Piece> pieces() {
    return pieces;
  }

  /** In the order in which the text first names them. */
  public List<Parameter> parameters() {
    return parameters;
  }

  /**
   * One for each of {@link Instruction#flatOperands}. Tied operands have the same, and so have
   * those for which an alias repeats a parameter.
   */
  public List<OperandSource> sources() {
    return sources;
  }

  /** Whether C++ has a hand in reading it, for an operand or for the whole instruction. */
  public boolean needsCpp() {
    return isConvertedByCpp() || parameters.stream().anyMatch(it -> it.parserClass().isPresent());
  }

  /** Whether C++ makes the instruction from the text's operands, and so may add others. */
  public boolean isConvertedByCpp() {
    return !instruction.def().findString("AsmMatchConverter").orElse("").isEmpty();
  }

  /** The text, with each operand as {@code $name}. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (Piece piece : pieces) {
      if (piece instanceof Piece.Slot slot) {
        text.append(slot.separator()).append('$').append(slot.parameter().name());
      } else {
        text.append(((Piece.Literal) piece).text());
      }
    }
    return text.toString();
  }
}
