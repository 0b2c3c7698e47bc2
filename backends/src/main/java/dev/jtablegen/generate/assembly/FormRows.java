package dev.jtablegen.generate.assembly;

import static java.util.Objects.requireNonNull;

import dev.jtablegen.emit.java.Numbering;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.assembly.Form;
import dev.jtablegen.machine.assembly.OperandSource;
import dev.jtablegen.machine.assembly.Parameter;
import dev.jtablegen.machine.assembly.Piece;
import dev.jtablegen.machine.encoding.Coding;
import dev.jtablegen.machine.encoding.OperandField;
import dev.jtablegen.machine.instructions.ImmediateValues;
import dev.jtablegen.machine.instructions.Operand;
import dev.jtablegen.machine.instructions.OperandKind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The rows of the generated {@code Form}s, with their slots and rules.
 *
 * <p>A row is bare numbers, which {@code Syntax.java.template} reads back in the order in which
 * they are added here. A rule fills each flat operand that no slot does: from the operand that it
 * repeats, or with a fixed value.
 */
final class FormRows {
  /**
   * @param breadth the logarithm of how many texts it is read from
   * @param isPrintable whether the records say all that it takes to know if an alias fits
   */
  record Row(Form form, int index, double breadth, boolean isPrintable) {}

  private static final int NONE = -1;

  private final Machine machine;
  private final Packer packer;
  private final KindRows kinds;
  private final Numbering<List<Long>> slotLists = new Numbering<>();
  private final Numbering<List<Long>> ruleLists = new Numbering<>();
  private final List<List<Long>> rows = new ArrayList<>();

  FormRows(Machine machine, Packer packer, KindRows kinds) {
    this.machine = machine;
    this.packer = packer;
    this.kinds = kinds;
  }

  /** Adds a form, unless it has no text, or the parts of an operand are not side by side. */
  Optional<Row> add(Form form, int gate) {
    if (form.pieces().isEmpty() || !form.parameters().stream().allMatch(it -> isWhole(form, it))) {
      return Optional.empty();
    }
    List<List<Long>> slots = new ArrayList<>();
    Set<Parameter> seen = new HashSet<>();
    double breadth = 0;
    boolean isPrintable = true;
    for (int i = 0; i < form.pieces().size(); i++) {
      if (form.pieces().get(i) instanceof Piece.Slot slot) {
        Parameter parameter = slot.parameter();
        Operand operand = form.instruction().flatOperands().get(positionOf(form, parameter));
        KindRows.Kind kind = kinds.of(parameter, slot.modifier(), plainMask(form, operand));
        boolean isRepeat = !seen.add(parameter);
        boolean narrows = narrows(form, parameter, operand);
        breadth += isRepeat ? 0 : kind.breadth();
        isPrintable &= !narrows || isTestable(parameter.kind());
        slots.add(
            packer.row(
                List.of(kind.index(), operand.position(), slot.separator(), literalAt(form, i + 1)),
                List.of(parameter.isOptional(), usualOf(parameter.kind()).orElse(0L)),
                List.of(yields(form, i), isRepeat, isJoined(form, i), narrows)));
      }
    }
    rows.add(
        packer.row(
            machine.opcodes().opcodeOf(form.instruction().def()),
            gate,
            form.sources().size(),
            literalAt(form, 0),
            slotLists.numberOf(packer.counted(slots)),
            ruleLists.numberOf(packer.counted(rulesOf(form)))));
    return Optional.of(new Row(form, rows.size() - 1, breadth, isPrintable));
  }

  List<Long> all() {
    return packer.row(
        packer.counted(slotLists.all()), packer.counted(ruleLists.all()), packer.counted(rows));
  }

  private List<List<Long>> rulesOf(Form form) {
    List<List<Long>> rules = new ArrayList<>();
    for (Operand operand : form.instruction().flatOperands()) {
      int position = operand.position();
      OperandSource source = form.sources().get(position);
      if (source instanceof OperandSource.Given given) {
        int first = positionOf(form, given.parameter()) + given.part();
        if (first != position) {
          rules.add(packer.row(position, first, 0, false));
        }
      } else {
        Optional<Long> value = valueOf(source, operand.kind());
        long bits = fieldOf(form, operand).map(OperandField::impliedBits).orElse(0L);
        rules.add(packer.row(position, NONE, value.orElse(bits), value.isEmpty()));
      }
    }
    return rules;
  }

  /** What an operand is where the text does not give it, if that is known. */
  private Optional<Long> valueOf(OperandSource source, OperandKind kind) {
    if (source instanceof OperandSource.FixedNumber fixed) {
      return Optional.of(fixed.value());
    }
    if (source instanceof OperandSource.FixedRegister fixed) {
      return Optional.of((long) requireNonNull(machine.registers().find(fixed.register())).id());
    }
    List<Integer> members = kind.registerClass().map(kinds::membersOf).orElse(List.of());
    return members.size() == 1 ? Optional.of((long) members.get(0)) : usualOf(kind);
  }

  private long plainMask(Form form, Operand operand) {
    return fieldOf(form, operand)
        .filter(field -> field.coding() instanceof Coding.Plain)
        .map(field -> field.placedMask() | field.impliedMask())
        .orElse(-1L);
  }

  private Optional<OperandField> fieldOf(Form form, Operand operand) {
    return machine.encodings().of(form.instruction()).get(0).fieldOf(operand);
  }

  private static Optional<Long> usualOf(OperandKind kind) {
    return kind.values().stream().flatMap(it -> it.defaultValue().stream().boxed()).findFirst();
  }

  private static int positionOf(Form form, Parameter parameter) {
    return form.sources().indexOf(new OperandSource.Given(parameter, 0));
  }

  private static boolean isWhole(Form form, Parameter parameter) {
    int first = positionOf(form, parameter);
    for (int part = 1; part < parameter.kind().parts().size(); part++) {
      if (form.sources().indexOf(new OperandSource.Given(parameter, part)) != first + part) {
        return false;
      }
    }
    return first >= 0;
  }

  private static boolean narrows(Form form, Parameter parameter, Operand operand) {
    return form.isAlias()
        && !parameter.kind().equals(operand.kind())
        && form.instruction().operands().stream()
            .noneMatch(
                it -> it.position() == operand.position() && it.kind().equals(parameter.kind()));
  }

  private static boolean isTestable(OperandKind kind) {
    return kind.registerClass().isPresent() || kind.values().isPresent();
  }

  private static String literalAt(Form form, int index) {
    return index < form.pieces().size() && form.pieces().get(index) instanceof Piece.Literal literal
        ? literal.text()
        : "";
  }

  private static boolean isJoined(Form form, int index) {
    String after = literalAt(form, index + 1);
    return after.isEmpty()
        ? index + 1 < form.pieces().size()
            && ((Piece.Slot) form.pieces().get(index + 1)).separator().isEmpty()
        : after.charAt(0) != '.' && Form.isWordPart(after.charAt(0));
  }

  /** Whether a later optional operand would be read in this one's place, were it left out. */
  private static boolean yields(Form form, int index) {
    Parameter own = ((Piece.Slot) form.pieces().get(index)).parameter();
    return own.isOptional()
        && form.pieces().stream()
            .skip(index + 1L)
            .anyMatch(
                later ->
                    later instanceof Piece.Slot slot
                        && slot.parameter().isOptional()
                        && mayShareText(own.kind(), slot.parameter().kind()));
  }

  private static boolean mayShareText(OperandKind first, OperandKind second) {
    ImmediateValues a = first.values().orElseThrow();
    ImmediateValues b = second.values().orElseThrow();
    return (a.spelling() != ImmediateValues.Spelling.NAME
            && b.spelling() != ImmediateValues.Spelling.NAME)
        || a.names().stream()
            .anyMatch(x -> b.names().stream().anyMatch(y -> x.text().equalsIgnoreCase(y.text())));
  }
}
