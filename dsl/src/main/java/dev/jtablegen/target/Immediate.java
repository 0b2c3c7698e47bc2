package dev.jtablegen.target;

import dev.jtablegen.Def;
import dev.jtablegen.Extension;
import dev.jtablegen.Field;
import dev.jtablegen.Num;
import dev.jtablegen.RecClass;
import dev.jtablegen.StrField;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.target.instructions.AssemblyText;
import dev.jtablegen.target.instructions.ImmediateRecords;
import dev.jtablegen.target.instructions.Immediates;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The kind of operand that holds a number. Its encoding, text, range check and test in a pattern
 * all follow from what is said here. Each method returns another kind, and a kind is defined when
 * an instruction first has it, so it can be written in place.
 */
public final class Immediate implements Kind {
  private final Target target;
  private final Supplier<ImmediateRecords> facts;
  private @Nullable Def defined;

  Immediate(Target target, int bits, boolean isSigned) {
    Location call = target.scope().extension().here();
    Immediates.checkWidth(bits, call);
    this.target = target;
    this.facts = () -> new ImmediateRecords(target.scope(), call, bits, isSigned, target.wordType);
  }

  private Immediate(Target target, Supplier<ImmediateRecords> facts) {
    this.target = target;
    this.facts = facts;
  }

  /** Only the multiples of a power of two. The low bits count in its width, and are not encoded. */
  public Immediate multipleOf(int scale) {
    return changed(kind -> kind.scale(scale));
  }

  /** All its values but these. */
  public Immediate except(long... values) {
    List<Long> excluded = Arrays.stream(values).boxed().toList();
    return changed(kind -> kind.exclude(excluded));
  }

  /** A distance from the start of the instruction, for which a label can stand. */
  public Immediate pcRelative() {
    return pcRelative(0);
  }

  /**
   * A distance from this many bytes after the start of the instruction, as a MIPS branch counts
   * from its delay slot with 4. A label is converted; a number is encoded as it is.
   */
  public Immediate pcRelative(int pcOffset) {
    return changed(kind -> kind.pcRelative(pcOffset));
  }

  /** An address, as an absolute jump has it, for which a label can stand. */
  public Immediate address() {
    return changed(ImmediateRecords::address);
  }

  /**
   * Gives a value a name; of two, the first is printed. A kind with names has no other values,
   * unless you call {@link #orNumber} or {@link #asFlags}.
   */
  public Immediate name(String name, long value) {
    return changed(kind -> kind.name(name, value));
  }

  /** Names each value after the constant of that ordinal, in lower case. */
  public <E extends Enum<E>> Immediate names(Class<E> constants) {
    return names(constants, Enum::ordinal);
  }

  /** Names some values after an enum's constants, in lower case. */
  public <E extends Enum<E>> Immediate names(Class<E> constants, ToLongFunction<E> value) {
    return changed(
        kind -> {
          kind.suggestDefName(constants.getSimpleName());
          for (E constant : constants.getEnumConstants()) {
            kind.name(AssemblyText.spell(constant), value.applyAsLong(constant));
          }
        });
  }

  /**
   * Takes names from the rows of a table: the defs that a class has when the kind is first used.
   */
  public Immediate names(RecClass rows, StrField name, Field<? extends Num> value) {
    return changed(kind -> kind.names(rows.name(), name.name(), value.name()));
  }

  /** Allows numbers beside the names, and prints a value that has no name as one. */
  public Immediate orNumber() {
    return changed(kind -> kind.spell("name-or-number"));
  }

  /** Makes each name a bit, and spells a value as the names of its bits in a row, as in "rw". */
  public Immediate asFlags() {
    return changed(kind -> kind.spell("flags"));
  }

  /** Prints it in hexadecimal. */
  public Immediate hex() {
    return changed(kind -> kind.spell("hex"));
  }

  /** Writes a signed value as this many unsigned bits, so that with 8 of them -1 is 255. */
  public Immediate shownAsUnsigned(int bits) {
    return changed(kind -> kind.show(bits));
  }

  /** Lets the text leave it out where it has this value. */
  public Immediate optional(long byDefault) {
    return changed(kind -> kind.defaultTo(byDefault));
  }

  /** The same, by one of the names that it has so far. */
  public Immediate optional(String byDefault) {
    return changed(kind -> kind.defaultTo(byDefault));
  }

  /** The same, by a constant of the enum that names its values. */
  public Immediate optional(Enum<?> byDefault) {
    return optional(AssemblyText.spell(byDefault));
  }

  /** Its type in patterns. By default that is the type of the first file of integer registers. */
  public Immediate holding(ValueType type) {
    return changed(kind -> kind.type(type));
  }

  /** Names its def, and so its C++ helpers, rather than after its values as in {@code SImm12}. */
  public Immediate named(String defName) {
    return changed(kind -> kind.defName(defName));
  }

  @Override
  public Def toKind() {
    if (defined == null) {
      defined = facts.get().define();
    }
    return defined;
  }

  private Immediate changed(Consumer<ImmediateRecords> change) {
    Extension extension = target.scope().extension();
    Location call = extension.here();
    return new Immediate(
        target,
        () -> {
          ImmediateRecords kind = facts.get();
          extension.at(call, () -> change.accept(kind));
          return kind;
        });
  }
}
