package dev.jtablegen.processor;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What MIPS has and RISC-V lacks: delay slots, an operand held twice, registers with a sign. */
final class MipsTest {
  private static String mips(String more) {
    return """
        import dev.jtablegen.target.*;
        @TableGen final class Mips implements Description {
          @Override public void describe(Scope td) {
            var t = Target.of(td, "Mips").byteOrder(java.nio.ByteOrder.BIG_ENDIAN);
            var r = t.registers("$", 4, ValueType.I32).named("R")
                .alsoCalled(java.util.List.of("$zero", "$at", "$v0", "$v1"));
            var near = t.signed(18).multipleOf(4).pcRelative(4);
            var bne = t.instruction("BNE").in(r, "rs", "rt").in(near, "to").branch()
                .assembly("bne $rs, $rt, $to").encoding("000101 rs:5 rt:5 to:16");
            t.instruction("CLZ").out(r, "rd").in(r, "rs")
                .assembly("clz $rd, $rs").encoding("011100 rs:5 rd:5 rd:5 00000 100000");
            t.alias("bnez $rs, $to", (rs, to) -> bne.of(rs, r.get(0), to));
            t.commentsStartWith(";");
        """
        + more
        + "\n}}";
  }

  @Test
  void everyWayToWriteABranchCountsFromItsDelaySlot() throws ReflectiveOperationException {
    String main =
        """
        import static p.MipsOperands.RReg32.*;
        import java.nio.ByteBuffer;
        public class Main {
          static String written(java.util.function.Consumer<MipsAssembler> program) {
            var buffer = ByteBuffer.allocate(16);
            var code = new MipsAssembler(buffer);
            program.accept(code);
            return java.util.HexFormat.of().formatHex(buffer.array(), 0, code.finish()) + " ";
          }
          public static String get() {
            var parser = new MipsParser();
            var inst = parser.parse("bnez $v0, 0", new MipsInst());
            return written(code -> {
                  MipsLabel top = code.label(), end = code.label();
                  code.bind(top).bne(V0, ZERO, end).clz(V0, V1).bnez(V0, top).bind(end);
                })
                + written(code -> {
                  MipsLabel top = code.label(), end = code.label();
                  code.bind(top).emit(inst, 2, end).clz(V0, V1).emit(inst, 2, top).bind(end);
                })
                + written(code -> MipsTextAssembler.assemble(
                    "top: bnez $2, end ; on\\nclz $v0, $v1\\nbnez $2, top\\nend:", parser, code))
                + written(code -> code.bnez(V0, 8).clz(V0, V1).bnez(V0, -12))
                + new MipsDecoder().decode(ByteBuffer.allocate(4).putInt(0x70611020), 0, inst);
          }
        }
        """;

    // These are llvm-mc's bytes. The two copies of rd differ in the word that is decoded.
    assertThat(Build.of(mips(""), main).run()).isEqualTo("14400002706210201440fffd ".repeat(4) + 0);
  }

  @Test
  void everyWayToWriteAJumpGivesItAnAddress() throws ReflectiveOperationException {
    String jump =
        """
        t.instruction("J").in(t.unsigned(28).multipleOf(4).address(), "to").branch().barrier()
            .assembly("j $to").encoding("000010 to:26").selects(Generic.G_BR);
        """;
    String main =
        """
        import java.nio.ByteBuffer;
        public class Main {
          static String written(long origin, java.util.function.Consumer<MipsAssembler> program) {
            var buffer = ByteBuffer.allocate(16);
            var code = new MipsAssembler(buffer).origin(origin).int32(0);
            try {
              program.accept(code);
            } catch (RuntimeException e) {
              return e.getMessage() + "\\n";
            }
            return java.util.HexFormat.of().formatHex(buffer.array(), 4, code.finish()) + "\\n";
          }
          public static String get() {
            var parser = new MipsParser();
            var inst = parser.parse("j 0", new MipsInst());
            return written(0x400, code -> {
                  MipsLabel top = code.label(), end = code.label();
                  code.bind(top).j(end).j(top).bind(end).j(end);
                })
                + written(0x400, code -> {
                  MipsLabel top = code.label(), end = code.label();
                  code.bind(top).emit(inst, 0, end).emit(inst, 0, top).bind(end).emit(inst, 0, end);
                })
                + written(0x400, code -> MipsTextAssembler.assemble("top: j end\\nj top\\nend: j .", parser, code))
                + written(0xffffff8, code -> MipsTextAssembler.assemble("j end\\nend:", parser, code))
                + written(0, code -> code.bind(code.label()).origin(4));
          }
        }
        """;

    assertThat(Build.of(mips(jump), main).run())
        .isEqualTo(
            "080001030800010108000103\n".repeat(3)
                + """
                1:3: the address of 'end' must be a multiple of 4 from 0 to 268435452; it is 268435456
                the origin must be given before the first label is made
                """);
  }

  @Test
  void aPairCanBeSpeltAsItsFirstRegister() throws ReflectiveOperationException {
    String pairs =
        """
        var f = t.registers("$f", 32, ValueType.F32).named("F");
        var d = f.tuples(2).alignedTo(2).asmNames(numbers -> "$f" + numbers.get(0)).ofWidth(2); // here
        t.instruction("CVT_D_S").out(d, "fd").in(f, "fs")
            .assembly("cvt.d.s $fd, $fs").encoding("010001 10000 00000 fs:5 fd:5 100001");
        """;
    String shared = mips(pairs).replace(".byteOrder", ".sharingRegisterNames().byteOrder");
    String parsed = "new MipsParser().parse(\"cvt.d.s $f2, $f2\", new MipsInst())";
    String names = "MipsRegisters.name(%1$s.register(0)) + MipsRegisters.name(%1$s.register(1))";

    assertThat(Build.of(mips(pairs)).failsWith("register-name-twice").message())
        .contains("sharingRegisterNames()");
    assertThat(Build.of(shared, Build.main(names.formatted(parsed))).run()).isEqualTo("F2_F3F2");
  }

  @Test
  void anOffsetThatIsLeftOutKeepsItsComma() throws ReflectiveOperationException {
    String load =
        """
        var at = t.compound("At", "$offset($base)").part(r, "base").part(t.signed(16).optional(0), "offset");
        t.instruction("LW").out(r, "rt").in(at, "at").assembly("lw $rt, $at").encoding("100011 base:5 rt:5 offset:16");
        """;
    String reprinted =
        """
        java.util.stream.Stream.of("lw $1, 0($2)", "lw $1,($2)", "lw $1, 4($2)")
            .map(text -> new MipsPrinter().text(new MipsParser().parse(text, new MipsInst()))).toList()
        """;

    assertThat(Build.of(mips(load), Build.main(reprinted)).run())
        .isEqualTo("[lw $1, ($2), lw $1, ($2), lw $1, 4($2)]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          operand-not-encoded | 'b' | t.instruction("I").in(r, "a", "b").encoding("1111 a:2 a:2");
          operand-bit-twice | bit 0 | t.instruction("I").in(t.unsigned(2), "n").encoding("11111 n:2 n[0]");
          bad-encoding | 'op' among [a] | t.instruction("I").in(r, "a").encoding("op:6 a:2");
          bad-encoding | give its kind 6 | t.instruction("I").in(t.signed(4).multipleOf(4), "n").encoding("1111 n:4");
          bad-operand-kind | did you mean 'base' | t.compound("At", "($bse)").part(r, "base").toKind();
          bad-operand-kind | both an address and a distance | t.unsigned(8).address().pcRelative().toKind();
          register-argument | is 1, but must be 2 | t.registers("f", 2, ValueType.F32).alsoCalled(java.util.List.of("x"));
          bad-selection | call mayLoad() on I | t.instruction("I").out(r, "d").in(r, "p").selects(Generic.G_LOAD);
          bad-selection | call mayStore() on I | t.instruction("I").in(r, "v", "p").selects(Generic.G_STORE);
          bad-selection | 'd' of I cannot be HI | var hi = t.register("hi"); var i = t.instruction("I").out(r, "d").in(near, "to"); t.select(to -> Rule.match(Generic.G_BR.of(to)).apply(i.of(hi, to)));
          bad-selection | results of the root | var i = t.instruction("I").out(r, "d").in(r, "a"); t.select((d, a) -> Rule.match(Generic.G_ABS.of(d, a)).apply(i.of(r.get(0), a)));
          bad-shrinking | from byte 4, but is given a distance from byte 1 | t.instruction("I").in(t.signed(4).pcRelative(1), "n").encoding("1111 n:4").shortens(n -> bne.of(r.get(1), r.get(0), n));
          bad-shrinking | is given a plain number | t.instruction("I").in(t.signed(4), "n").encoding("1111 n:4").shortens(n -> bne.of(r.get(1), r.get(0), n));
          """)
  void aMistakeIsToldInTheUsersTerms(String tag, String words, String statement) {
    assertThat(Build.of(mips(statement + Build.HERE)).failsWith(tag).message()).contains(words);
  }
}
