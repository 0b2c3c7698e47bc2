package com.example.riscv.compiler;

import static com.example.riscv.RiscVOpcodes.G_ADD;
import static com.example.riscv.RiscVOpcodes.G_AND;
import static com.example.riscv.RiscVOpcodes.G_ASHR;
import static com.example.riscv.RiscVOpcodes.G_LOAD;
import static com.example.riscv.RiscVOpcodes.G_LSHR;
import static com.example.riscv.RiscVOpcodes.G_MUL;
import static com.example.riscv.RiscVOpcodes.G_OR;
import static com.example.riscv.RiscVOpcodes.G_PTR_ADD;
import static com.example.riscv.RiscVOpcodes.G_ROTL;
import static com.example.riscv.RiscVOpcodes.G_ROTR;
import static com.example.riscv.RiscVOpcodes.G_SDIV;
import static com.example.riscv.RiscVOpcodes.G_SELECT;
import static com.example.riscv.RiscVOpcodes.G_SEXTLOAD;
import static com.example.riscv.RiscVOpcodes.G_SEXT_INREG;
import static com.example.riscv.RiscVOpcodes.G_SHL;
import static com.example.riscv.RiscVOpcodes.G_SREM;
import static com.example.riscv.RiscVOpcodes.G_SUB;
import static com.example.riscv.RiscVOpcodes.G_UDIV;
import static com.example.riscv.RiscVOpcodes.G_UREM;
import static com.example.riscv.RiscVOpcodes.G_XOR;
import static com.example.riscv.RiscVOpcodes.G_ZEXTLOAD;
import static com.example.riscv.RiscVSelectionIr.ICMP_EQ;
import static com.example.riscv.RiscVSelectionIr.ICMP_NE;
import static com.example.riscv.RiscVSelectionIr.ICMP_SGE;
import static com.example.riscv.RiscVSelectionIr.ICMP_SGT;
import static com.example.riscv.RiscVSelectionIr.ICMP_SLE;
import static com.example.riscv.RiscVSelectionIr.ICMP_SLT;
import static com.example.riscv.RiscVSelectionIr.ICMP_UGE;
import static com.example.riscv.RiscVSelectionIr.ICMP_UGT;
import static com.example.riscv.RiscVSelectionIr.ICMP_ULE;
import static com.example.riscv.RiscVSelectionIr.ICMP_ULT;

import com.example.ir.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Makes a function of no parameters, with the functions that it calls. It ends, does nothing
 * undefined, and its result depends on much of what it computes and on all of its memory.
 */
public final class RandomProgram {
  private static final int[] ARITHMETIC = {G_ADD, G_ADD, G_SUB, G_SUB, G_AND, G_OR, G_XOR};
  private static final int[] DIVISIONS = {G_SDIV, G_UDIV, G_SREM, G_UREM};
  private static final int[] SHIFTS = {G_SHL, G_LSHR, G_ASHR, G_ROTL, G_ROTR};
  private static final int[] PREDICATES = {
    ICMP_EQ, ICMP_NE, ICMP_SLT, ICMP_SLE, ICMP_SGT, ICMP_SGE, ICMP_ULT, ICMP_ULE, ICMP_UGT, ICMP_UGE
  };
  private static final int WORDS = 4;
  private static final int MAX_DEPTH = 2;
  private static final int MAX_STEPS = 25;

  /** Its first parameter is the address of the memory. */
  private record Callee(Function function, int parameters) {}

  private final Random random;
  private final Builder f;
  private final Value memory;
  private final List<Callee> callees;

  /** The values that can be used here. */
  private final List<Value> visible = new ArrayList<>();

  private int depth;

  private RandomProgram(Random random, Builder f, Value memory, List<Callee> callees) {
    this.random = random;
    this.f = f;
    this.memory = memory;
    this.callees = callees;
  }

  static Function of(long seed) {
    // Neighbouring seeds would start alike.
    var random = new Random(new Random(seed).nextLong());
    List<Callee> callees = new ArrayList<>();
    for (int i = random.nextInt(3); i > 0; i--) {
      int parameters = 2 + random.nextInt(11);
      var f = new Builder("f" + i, parameters);
      var body = new RandomProgram(random, f, f.parameter(0), callees);
      for (int parameter = 1; parameter < parameters; parameter++) {
        body.visible.add(f.parameter(parameter));
      }
      body.steps(random.nextInt(6));
      callees.add(new Callee(f.returning(body.digest(0)), parameters));
    }
    var f = new Builder("main", 0);
    f.local(random.nextInt(100));
    return new RandomProgram(random, f, f.local(WORDS * Long.BYTES), callees).main();
  }

  /** One of any size, for timing. It is a chain of parts that are as long as the usual ones. */
  public static Function ofSteps(int steps) {
    var f = new Builder("large", 2);
    var body = new RandomProgram(new Random(1), f, f.parameter(0), List.of());
    Value last = f.parameter(1);
    for (int done = 0; done < steps; done += MAX_STEPS) {
      body.visible.clear();
      body.visible.add(last);
      body.steps(MAX_STEPS);
      last = body.digest(0);
    }
    return f.returning(last);
  }

  private Function main() {
    for (int word = 0; word < WORDS; word++) {
      f.store(Long.SIZE, constant(), f.apply(G_PTR_ADD, memory, word * Long.BYTES));
    }
    visible.add(f.load(G_LOAD, Long.SIZE, memory));
    visible.add(f.load(G_LOAD, Long.SIZE, address(Long.SIZE)));
    steps(random.nextInt(MAX_STEPS));
    for (int word = 0; word < WORDS; word++) {
      visible.add(f.load(G_LOAD, Long.SIZE, f.apply(G_PTR_ADD, memory, word * Long.BYTES)));
    }
    return f.returning(digest(0));
  }

  private void steps(int count) {
    for (int i = 0; i < count; i++) {
      visible.add(step());
    }
  }

  private Value step() {
    int bits = Byte.SIZE << random.nextInt(4);
    boolean isWhole = bits == Long.SIZE;
    return switch (random.nextInt(depth < MAX_DEPTH ? 21 : 19)) {
      case 0, 1 -> f.apply(pick(SHIFTS), any(), f.apply(G_AND, any(), Long.SIZE - 1));
      case 2 -> f.apply(G_MUL, any(), any());
      case 3 -> f.apply(pick(DIVISIONS), any(), f.apply(G_OR, any(), 1));
      case 4 -> condition();
      case 5 -> f.apply(G_SELECT, condition(), any(), any());
      case 6 -> f.apply(G_SEXT_INREG, any(), Value.holding(isWhole ? 32L : bits));
      case 7, 8 -> f.load(isWhole ? G_LOAD : pick(G_SEXTLOAD, G_ZEXTLOAD), bits, address(bits));
      case 9, 10 -> {
        f.store(bits, any(), address(bits));
        yield constant();
      }
      case 11, 12 -> callees.isEmpty() ? any() : call(callees.get(random.nextInt(callees.size())));
      case 19 -> f.choose(condition(), this::arm, this::arm);
      case 20 -> loop();
      default -> f.apply(pick(ARITHMETIC), any(), any());
    };
  }

  private Value call(Callee callee) {
    Stream<Value> numbers = Stream.generate(this::any).limit(callee.parameters - 1);
    return f.call(callee.function, Builder.join(memory, numbers.toList()).toArray(Value[]::new));
  }

  private Value arm() {
    return inside(List.of(), () -> digest(visible.size() - 2));
  }

  /** The first variable counts down. The others often take each other's values. */
  private Value loop() {
    int count = 1 + random.nextInt(5);
    List<Value> last =
        f.loop(
            Builder.join(
                f.apply(G_AND, any(), 3), Stream.generate(this::any).limit(count).toList()),
            v -> f.compare(ICMP_SLE, v.get(0), f.constant(0)),
            v -> {
              Supplier<Value> next =
                  () -> random.nextBoolean() ? v.get(1 + random.nextInt(count)) : any();
              List<Value> others = inside(v, () -> Stream.generate(next).limit(count).toList());
              return Builder.join(f.apply(G_SUB, v.get(0), 1), others);
            });
    visible.addAll(last.subList(2, last.size()));
    return last.get(1);
  }

  /** Takes some steps whose values are not seen afterwards. */
  private <T> T inside(List<Value> variables, Supplier<T> result) {
    int outer = visible.size();
    visible.addAll(variables);
    depth++;
    steps(1 + random.nextInt(4));
    T made = result.get();
    depth--;
    visible.subList(outer, visible.size()).clear();
    return made;
  }

  /** Mixes the visible values from an index on, which keeps them all alive until here. */
  private Value digest(int from) {
    Value mixed = visible.get(from);
    for (int i = from + 1; i < visible.size(); i++) {
      mixed = f.apply(i % 2 == 0 ? G_XOR : G_SUB, mixed, visible.get(i));
    }
    return mixed;
  }

  private Value condition() {
    return f.compare(pick(PREDICATES), any(), any());
  }

  private Value address(int bits) {
    long aligned = (WORDS * Long.BYTES - 1) & -(bits / Byte.SIZE);
    return f.apply(G_PTR_ADD, memory, f.apply(G_AND, any(), aligned));
  }

  private Value any() {
    return random.nextInt(4) == 0 ? constant() : visible.get(random.nextInt(visible.size()));
  }

  /** Often one at the edge of what an immediate holds. */
  private Value constant() {
    long edge = (1L << pick(0, 5, 11, 12, 16, 31, 32, 63)) - random.nextInt(2);
    return f.constant(
        switch (random.nextInt(4)) {
          case 0 -> random.nextInt(4) - 1;
          case 1 -> random.nextBoolean() ? edge : -edge;
          default -> random.nextLong() >> random.nextInt(Long.SIZE);
        });
  }

  private int pick(int... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
