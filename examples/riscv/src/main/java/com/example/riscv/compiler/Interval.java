package com.example.riscv.compiler;

import static com.example.riscv.RiscVOpcodes.JUMP;
import static java.util.Objects.requireNonNull;

import com.example.ir.Inst;
import com.example.ir.Value;
import com.example.riscv.RiscVInstInfo;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** The instructions during which a value must be kept, by their positions. */
final class Interval {
  final Value value;
  final int start;

  /** The last to read it. That one can put its result in the same register. */
  int end;

  boolean crossesCall;

  /** Even a value that nothing reads needs a place apart from its instruction's other results. */
  private Interval(Value value, int start) {
    this.value = value;
    this.start = start;
    this.end = start + 1;
  }

  /** Those of all the values of a function, in the order in which they start. */
  static Collection<Interval> of(Function function) {
    Map<Value, Interval> intervals = new LinkedHashMap<>();
    TreeSet<Integer> calls = new TreeSet<>();
    List<Inst> instructions = function.instructions();
    for (int at = 0; at < instructions.size(); at++) {
      Inst inst = instructions.get(at);
      for (Value result : inst.results()) {
        intervals.put(result, new Interval(result, at));
      }
      for (Value input : inst.inputs()) {
        if (input.held() == null) {
          requireNonNull(intervals.get(input)).end = at;
        }
      }
      if (inst.opcode() == JUMP) {
        int target = instructions.indexOf(function.block(inst.input(0)));
        keepThroughLoop(intervals.values(), target, at);
      } else if (RiscVInstInfo.isCall(inst.opcode())) {
        calls.add(at);
      }
    }
    for (Interval interval : intervals.values()) {
      Integer call = calls.higher(interval.start);
      interval.crossesCall = call != null && call < interval.end;
    }
    return intervals.values();
  }

  /** What a loop reads from before its head, it reads again in the next round. */
  private static void keepThroughLoop(Collection<Interval> intervals, int head, int jump) {
    for (Interval interval : intervals) {
      if (interval.start < head && head < interval.end) {
        interval.end = Math.max(interval.end, jump);
      }
    }
  }
}
