package dev.jtablegen.generate.assembly;

import dev.jtablegen.emit.java.Numbering;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.assembly.Parameter;
import dev.jtablegen.machine.instructions.ImmediateValues;
import dev.jtablegen.machine.instructions.ImmediateValues.Name;
import dev.jtablegen.machine.instructions.ImmediateValues.Spelling;
import dev.jtablegen.machine.instructions.OperandKind;
import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The rows of the generated {@code Kind}s. */
final class KindRows {
  /**
   * @param breadth the logarithm of how many texts it is read from
   */
  record Kind(int index, double breadth) {}

  /** The cells that say which values a kind has, and how they are spelt. */
  private record Values(List<Long> cells, double count) {}

  private record Key(OperandKind kind, String modifier, long fieldMask) {}

  private static final int NONE = -1;

  /** The generated spellings are the model's, and this. */
  private static final String REGISTER = "REGISTER";

  /**
   * The C++ functions that print, and the classes that C++ reads, by the numbers of their hooks.
   */
  final Numbering<String> printHooks = new Numbering<>();

  final Numbering<String> parseHooks = new Numbering<>();

  private final Machine machine;
  private final Packer packer;
  private final Numbering<List<Long>> rows = new Numbering<>();
  private final Map<Key, Kind> known = new HashMap<>();

  KindRows(Machine machine, Packer packer) {
    this.machine = machine;
    this.packer = packer;
  }

  /**
   * @param fieldMask the bits that the encoding holds of a number whose kind says no more; else -1
   */
  Kind of(Parameter parameter, String modifier, long fieldMask) {
    return known.computeIfAbsent(
        new Key(parameter.kind(), modifier, fieldMask), key -> add(parameter, key));
  }

  List<Long> all() {
    return packer.counted(rows.all());
  }

  /** The ids of a class's members, ascending. */
  List<Integer> membersOf(DefRecord registerClass) {
    return machine.registers().membersOf(registerClass).stream()
        .map(Register::id)
        .sorted()
        .toList();
  }

  private Kind add(Parameter parameter, Key key) {
    Optional<String> printer = parameter.printMethod();
    if (!key.modifier.isEmpty()) {
      printer = Optional.of(printer.orElse("printOperand") + ":" + key.modifier);
    }
    Optional<String> parser = parameter.parserClass();
    List<Integer> parts = new ArrayList<>();
    if (printer.isPresent()) {
      parser = parser.or(() -> Optional.of(key.kind.name()));
      List<OperandKind> kinds = key.kind.parts().stream().map(OperandKind.Part::kind).toList();
      for (OperandKind part : kinds.isEmpty() ? List.of(key.kind) : kinds) {
        parts.add(rows.numberOf(packer.row(0, valuesOf(part, -1, "").cells, NONE, NONE)));
      }
    }
    String wanted = printer.isPresent() ? "of the kind " + key.kind.name() : "";
    Values values = valuesOf(parameter.valueKind(), key.fieldMask, wanted);
    List<Long> row =
        packer.row(
            packer.counted(parts),
            values.cells,
            printer.map(printHooks::numberOf).orElse(NONE),
            parser.map(name -> parseHooks.numberOf("parse" + name)).orElse(NONE));
    return new Kind(rows.numberOf(row), Math.log(values.count));
  }

  /** The words {@code wanted} replace those that follow from the values, unless they are empty. */
  private Values valuesOf(OperandKind kind, long fieldMask, String wanted) {
    String ofSymbol =
        kind.isPcRelative() ? "the distance to " : kind.isAddress() ? "the address of " : "";
    if (kind.values().isPresent()) {
      return valuesOf(kind.values().get(), ofSymbol);
    }
    boolean isBounded = fieldMask > 0;
    long half = Long.highestOneBit(fieldMask);
    long scale = isBounded ? Long.lowestOneBit(fieldMask) : 1;
    long min = isBounded ? -half : Long.MIN_VALUE;
    long max = isBounded ? (2 * half - 1) & -scale : Long.MAX_VALUE;
    Optional<DefRecord> registers = kind.registerClass();
    List<Integer> members = registers.map(this::membersOf).orElse(List.of());
    String words =
        registers.isPresent()
            ? "a register of the class " + registers.get().name()
            : isBounded ? ImmediateValues.describeRange(min, max, scale) : "a number";
    return new Values(
        packer.row(
            registers.isPresent() ? REGISTER : Spelling.DECIMAL.name(),
            List.of(min, max, scale, packer.list(members)),
            packer.words(Map.of()),
            List.of(0, false, ofSymbol, wanted.isEmpty() ? words : wanted)),
        registers.isPresent() ? members.size() : countOf(min, max, scale));
  }

  private Values valuesOf(ImmediateValues values, String ofSymbol) {
    List<Name> names = new ArrayList<>(values.names());
    if (values.spelling() != Spelling.FLAGS) {
      names.sort(Comparator.comparingLong(Name::value));
    }
    Map<String, Long> words = new LinkedHashMap<>();
    names.forEach(name -> words.putIfAbsent(name.text(), name.value()));
    double numbers =
        values.spelling() == Spelling.NAME
            ? 0
            : countOf(values.min(), values.max(), values.scale()) - values.excluded().size();
    return new Values(
        packer.row(
            values.spelling().name(),
            List.of(values.min(), values.max(), values.scale()),
            packer.list(values.excluded().stream().sorted().toList()),
            packer.words(words),
            List.of(values.shownBits(), !values.isSigned(), ofSymbol, values.describeText())),
        numbers + names.size());
  }

  private static double countOf(long min, long max, long scale) {
    return ((double) max - min) / scale + 1;
  }
}
