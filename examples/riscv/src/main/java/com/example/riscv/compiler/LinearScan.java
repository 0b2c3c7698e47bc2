package com.example.riscv.compiler;

import static com.example.riscv.RiscVCalleeSaved.SavedLP64;
import static java.util.Objects.requireNonNull;

import com.example.ir.Inst;
import com.example.ir.Value;
import com.example.riscv.RiscVInstInfo;
import com.example.riscv.RiscVRegisterClass;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives each value of a selected function one place for its whole life, by Poletto and Sarkar's
 * linear scan. When registers run out, the value that lives longest goes to the stack.
 */
final class LinearScan {
  final Function function;
  final Copies copies;
  final Frame frame;

  private final Map<Value, Place> places = new HashMap<>();

  /** What each value is copied to or from. If the two share a register, the copy vanishes. */
  private final Map<Value, List<Value>> partners = new HashMap<>();

  /** The registers that are in use at the point that the scan has reached. */
  private final Map<Integer, Interval> active = new LinkedHashMap<>();

  LinearScan(Function function) {
    this.function = function;
    copies = new Copies(function);
    frame = new Frame(copies.outgoingBytes(), function.localBytes);
    for (Inst inst : function.instructions()) {
      copies.before(inst).forEach(this::notePartners);
      copies.after(inst).forEach(this::notePartners);
      // A call overwrites the return address.
      for (int i = 0; i < RiscVInstInfo.implicitWriteCount(inst.opcode()); i++) {
        frame.save(RiscVInstInfo.implicitWrite(inst.opcode(), i));
      }
    }
    Interval.of(function).forEach(this::allocate);
  }

  Place placeOf(Value value) {
    return requireNonNull(placeSoFar(value));
  }

  private @Nullable Place placeSoFar(Value value) {
    return value.held() instanceof Place fixed ? fixed : places.get(value);
  }

  private void allocate(Interval next) {
    active.values().removeIf(earlier -> earlier.end <= next.start);
    Optional<Integer> found =
        Stream.concat(hints(next.value), members(function.classOf(next.value)))
            .filter(register -> !active.containsKey(register) && suits(register, next))
            .findFirst()
            .or(() -> evictFor(next));
    if (found.isEmpty()) {
      places.put(next.value, frame.newSlot());
      return;
    }
    int register = found.get();
    places.put(next.value, new Place.Register(register));
    active.put(register, next);
    if (SavedLP64.preserves(register)) {
      frame.save(register);
    }
  }

  private Optional<Integer> evictFor(Interval next) {
    var longest =
        active.entrySet().stream()
            .filter(taken -> suits(taken.getKey(), next) && taken.getValue().end > next.end)
            .max(Comparator.comparingInt(taken -> taken.getValue().end));
    longest.ifPresent(taken -> places.put(taken.getValue().value, frame.newSlot()));
    return longest.map(Map.Entry::getKey);
  }

  private boolean suits(int register, Interval interval) {
    return function.classOf(interval.value).contains(register)
        && (!interval.crossesCall || SavedLP64.preserves(register));
  }

  private void notePartners(Copies.Copy copy) {
    partners.computeIfAbsent(copy.to(), first -> new ArrayList<>()).add(copy.from());
    partners.computeIfAbsent(copy.from(), first -> new ArrayList<>()).add(copy.to());
  }

  private Stream<Integer> hints(Value value) {
    return partners.getOrDefault(value, List.of()).stream()
        .flatMap(
            it -> placeSoFar(it) instanceof Place.Register r ? Stream.of(r.id()) : Stream.of());
  }

  private static Stream<Integer> members(RiscVRegisterClass registers) {
    return IntStream.range(0, registers.size()).mapToObj(registers::register);
  }
}
