package com.example.riscv.compiler;

import static com.example.riscv.RiscVOpcodes.G_ADD;
import static com.example.riscv.RiscVOpcodes.G_BR;
import static com.example.riscv.RiscVOpcodes.G_MUL;
import static com.example.riscv.RiscVOpcodes.G_SUB;
import static com.example.riscv.RiscVOpcodes.JAL;
import static com.example.riscv.RiscVSelectionIr.ICMP_SLT;
import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.example.ir.Inst;
import com.example.ir.Value;
import com.example.riscv.RiscVCalleeSaved;
import com.example.riscv.RiscVFeatures;
import com.example.riscv.RiscVOperands.XReg64;
import com.example.riscv.RiscVSelector;
import com.example.riscv.emulator.Emulator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class CompilerTest {
  private static final RiscVFeatures IMC = RiscVFeatures.parse("+m,+c");

  private final Emulator emulator = new Emulator(1 << 16, IMC);

  @Test
  void loopStaysInRegisters() {
    assertThat(listing(Main.factorial()))
        .isEqualTo(
            """
            li a1, 1
            beqz a0, 20
            mul a2, a1, a0
            addi a0, a0, -1
            mv a1, a2
            j -16
            mv a0, a1
            ret
            """);
    assertThat(run(Main.factorial(), 20)).isEqualTo(2432902008176640000L);
  }

  @Test
  void constantsAreFoldedAndIdentitiesVanish() {
    var f = new Builder("f", 1);
    Value eight = f.apply(G_ADD, f.constant(3), 5);
    Value same = f.apply(G_ADD, f.parameter(0), f.apply(G_SUB, eight, 8));

    assertThat(listing(f.returning(f.apply(G_MUL, same, eight))))
        .isEqualTo("slli a0, a0, 3\nret\n");
  }

  @Test
  void recursionKeepsTheStackAligned() {
    assertThat(run(fibonacci(), 15)).isEqualTo(610);
    assertThat(listing(fibonacci())).startsWith("addi sp, sp, -32\n");
  }

  /** The emulator passes the arguments by its own knowledge of the convention. */
  @Test
  void manyLiveValuesAreSpiltAndTheCallersRegistersKept() {
    var f = new Builder("f", 10);
    List<Value> terms =
        IntStream.range(0, 40)
            .mapToObj(i -> f.apply(G_ADD, f.parameter(i % 10), 100L * i))
            .toList();
    Function sum = f.returning(terms.stream().reduce((a, b) -> f.apply(G_ADD, a, b)).orElseThrow());
    var saved = RiscVCalleeSaved.SavedLP64;
    List<XReg64> kept =
        IntStream.range(0, saved.savedCount()).mapToObj(i -> XReg64.of(saved.savedAt(i))).toList();
    kept.forEach(register -> emulator.set(register, register.number()));

    assertThat(run(sum, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10)).isEqualTo(4 * 55 + 100 * 780);
    kept.forEach(register -> assertThat(emulator.get(register)).isEqualTo(register.number()));
  }

  @Test
  void branchSpansMoreThanItsOffsetCan() {
    var f = new Builder("f", 1);
    List<Value> last =
        f.loop(
            List.of(f.constant(0)),
            v -> f.compare(ICMP_SLT, f.parameter(0), v.get(0)),
            v -> {
              Value sum = v.get(0);
              for (int i = 0; i < 1500; i++) {
                sum = f.apply(G_ADD, sum, 100);
              }
              return List.of(sum);
            });

    assertThat(run(f.returning(last.get(0)), 200_000)).isEqualTo(300_000);
  }

  @Test
  void frameThatIsTooLargeIsRefused() {
    var f = new Builder("f", 0);

    assertThat(refusal(f.returning(f.local(4096))))
        .isEqualTo("'f' needs 4096 bytes of stack, but the limit is 2047");
  }

  @Test
  void parametersOnTheStackCountTowardsItsLimit() {
    var fits = new Builder("fits", 0);
    assertThat(run(fits.returning(fits.local(2032)))).isEqualTo((1 << 16) - 2032);

    var f = new Builder("f", 11);
    assertThat(refusal(f.returning(f.local(2032)))).contains("needs 2056 bytes");
  }

  /** The builder's own jumps are pseudo-instructions, since they pass values. */
  @Test
  void plainJumpIsAJalThatLinksNothing() {
    var f = new Function("f");
    f.append(G_BR, 0, 0, new int[0], List.of(Value.holding("L0")));
    new RiscVSelector<>(f, IMC).run();

    Inst jump = f.instructions().get(0);
    assertThat(jump.opcode()).isEqualTo(JAL);
    assertThat(jump.result().held()).isEqualTo(new Place.Register(XReg64.ZERO.number()));
  }

  private static String refusal(Function function) {
    return assertThrows(IllegalArgumentException.class, () -> Compiler.compile(function, IMC))
        .getMessage();
  }

  private static Function fibonacci() {
    var f = new Builder("fibonacci", 1);
    Value n = f.parameter(0);
    return f.returning(
        f.choose(
            f.compare(ICMP_SLT, n, f.constant(2)),
            () -> n,
            () ->
                f.apply(
                    G_ADD,
                    f.call(f.function(), f.apply(G_SUB, n, 1)),
                    f.call(f.function(), f.apply(G_SUB, n, 2)))));
  }

  private static String listing(Function function) {
    return Main.listing(Compiler.compile(function, RiscVFeatures.parse("+m")));
  }

  private long run(Function function, long... arguments) {
    emulator.memory().put(Compiler.compile(function, IMC));
    return emulator.call(0, arguments);
  }
}
