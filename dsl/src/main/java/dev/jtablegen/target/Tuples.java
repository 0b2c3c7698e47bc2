package dev.jtablegen.target;

import dev.jtablegen.Def;
import dev.jtablegen.Expr;
import dev.jtablegen.Pending;
import dev.jtablegen.target.registers.RegisterRecords;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Runs of registers from one file, with a class for each width: pairs of {@code SReg32} make {@code
 * SReg64}. By default a run starts at every register that has room for it, and is spelt {@code
 * s[4:7]}.
 */
public final class Tuples extends RegisterSet {
  private final RegisterFile file;
  private final List<Integer> widths;
  private final Pending pending;
  private final List<ValueType> types = new ArrayList<>();
  private Function<List<Integer>, String> spelling = this::spell;
  private int start;
  private int stride = 1;
  private int multiple = 1;
  private int spacing = 1;
  private boolean wraps;
  private String suffix = "";

  Tuples(RegisterFile file, int[] widths) {
    this.file = file;
    this.widths = Arrays.stream(widths).boxed().toList();
    file.records.inRange("the number of widths", widths.length, 1, RegisterRecords.MAX_WIDTH);
    for (int width : widths) {
      file.records.inRange("the width of a tuple", width, 2, RegisterRecords.MAX_WIDTH);
    }
    this.pending =
        file.records.extension.pending("the tuples of '" + file.prefix + "'", this::define);
  }

  /** Keeps the runs whose first register has a number that is a multiple of this. */
  public Tuples alignedTo(int registers) {
    return pending.change(this, () -> multiple = counted("the alignment", registers));
  }

  /** Starts each run this many registers after the one before. */
  public Tuples stride(int registers) {
    return pending.change(this, () -> stride = counted("the stride", registers));
  }

  /** Starts the first run at the register that has this number. */
  public Tuples startingAt(int number) {
    return pending.change(
        this, () -> start = file.records.inRange("the start", number, 0, file.count - 1));
  }

  /** Takes every so many registers as parts: {@code [d0,d2,d4]}, of {@code DReg192Spaced2}. */
  public Tuples spacedBy(int registers) {
    return pending.change(this, () -> spacing = counted("the spacing", registers));
  }

  /** Lets a run carry on from the last register to the first: {@code [v31,v0]}. */
  public Tuples wrapping() {
    return pending.change(this, () -> wraps = true);
  }

  /** The types of the classes, in place of vectors of the file's types. */
  public Tuples holding(ValueType... held) {
    return pending.change(this, () -> types.addAll(List.of(held)));
  }

  /** Ends the names of the classes with this, to tell them from others of the same width. */
  public Tuples suffixed(String classSuffix) {
    return pending.change(this, () -> suffix = classSuffix);
  }

  /** Spells each tuple from the numbers of its registers. */
  public Tuples asmNames(Function<List<Integer>, String> name) {
    return pending.change(this, () -> spelling = name);
  }

  /** The class of one of the widths. */
  public RegisterSet ofWidth(int width) {
    if (!widths.contains(width)) {
      throw file.records.extension.failure(TargetProblem.NO_SUCH_WIDTH, file.prefix, width, widths);
    }
    return new Defined(classOf(width), List.of(classOf(width)), file.bits);
  }

  /** Its class or, if it has several, their union. */
  @Override
  public Expr toExpr() {
    return widths.size() == 1 ? classOf(widths.get(0)) : of(classes().toArray()).toExpr();
  }

  @Override
  int alignment() {
    return file.bits;
  }

  @Override
  List<Def> classes() {
    return widths.stream().map(this::classOf).toList();
  }

  private Def classOf(int width) {
    return file.classOfWidth(width, suffix.isEmpty() && spacing > 1 ? "Spaced" + spacing : suffix);
  }

  private int counted(String what, int registers) {
    return file.records.inRange(what, registers, 1, file.count);
  }

  private void define() {
    RegisterRecords records = file.records;
    for (int width : widths) {
      int[] firsts = firsts(width);
      String className = classOf(width).name();
      if (firsts.length == 0) {
        records.extension.report(TargetProblem.NO_ROOM_FOR_TUPLE, width, file.count, file.prefix);
      } else if (Set.copyOf(numbers(firsts[0], width)).size() < width) {
        records.extension.report(
            TargetProblem.TUPLE_OVERLAPS_ITSELF, width, file.count, file.prefix);
      } else if (records.td.records().findDef(className).isPresent()) {
        records.extension.report(TargetProblem.TUPLE_CLASS_TAKEN, className);
      } else {
        List<RegisterSet> parts =
            IntStream.range(0, width).mapToObj(part -> column(part, firsts)).toList();
        List<String> names =
            Arrays.stream(firsts).mapToObj(first -> spelling.apply(numbers(first, width))).toList();
        List<ValueType> held = types.isEmpty() ? records.widened(file.types, width) : types;
        file.passOnAllocation(records.tupleClass(classOf(width), held, file.bits, parts, names));
      }
    }
  }

  /** The number of the first register of each tuple. These are evenly spaced. */
  private int[] firsts(int width) {
    int end = wraps ? file.count : file.count - (width - 1) * spacing;
    return IntStream.iterate(start, first -> first < end, first -> first + stride)
        .filter(first -> first % multiple == 0)
        .toArray();
  }

  /** One part of every tuple. The last part's set is the shortest, and ends the tuples. */
  private RegisterSet column(int part, int[] firsts) {
    int distance = part * spacing;
    RegisterSet from =
        wraps ? file.rotateLeft(distance).skip(firsts[0]) : file.skip(firsts[0] + distance);
    if (firsts.length == 1) {
      return from.first(1);
    }
    return firsts[1] == firsts[0] + 1 ? from : from.every(firsts[1] - firsts[0]);
  }

  private List<Integer> numbers(int first, int width) {
    return IntStream.range(0, width)
        .mapToObj(part -> (first + part * spacing) % file.count)
        .toList();
  }

  private String spell(List<Integer> numbers) {
    int first = numbers.get(0);
    int last = numbers.get(numbers.size() - 1);
    return spacing == 1 && last > first
        ? file.prefix + "[" + first + ":" + last + "]"
        : numbers.stream()
            .map(number -> file.prefix + number)
            .collect(Collectors.joining(",", "[", "]"));
  }
}
