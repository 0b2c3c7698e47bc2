package com.example.riscv;

import static dev.jtablegen.target.Generic.G_ADD;
import static dev.jtablegen.target.Generic.G_AND;
import static dev.jtablegen.target.Generic.G_ASHR;
import static dev.jtablegen.target.Generic.G_LSHR;
import static dev.jtablegen.target.Generic.G_MUL;
import static dev.jtablegen.target.Generic.G_OR;
import static dev.jtablegen.target.Generic.G_SELECT;
import static dev.jtablegen.target.Generic.G_SHL;
import static dev.jtablegen.target.Generic.G_SUB;
import static dev.jtablegen.target.Generic.G_XOR;
import static dev.jtablegen.target.Rule.imm;
import static dev.jtablegen.target.Rule.match;
import static dev.jtablegen.target.Rule.matchOpcode;

import dev.jtablegen.target.Combiner;
import dev.jtablegen.target.Instruction;

/** What the compiler needs besides the machine: pseudo-instructions, and rules that simplify. */
final class Compilation {
  private Compilation() {}

  static void declare(Isa isa) {
    pseudo(isa, "ENTRY"); // parameters = ENTRY
    pseudo(isa, "RETURN").returns().barrier(); // RETURN value
    pseudo(isa, "LABEL"); // parameters = LABEL name
    pseudo(isa, "JUMP").branch().barrier(); // JUMP name, arguments
    pseudo(isa, "CALL").call().writes(isa.ra); // value = CALL function, arguments
    pseudo(isa, "SYSTEM_CALL").call(); // value = SYSTEM_CALL number, arguments
    simplify(isa.rv.combiner("Simplifier"));
  }

  private static Instruction pseudo(Isa isa, String name) {
    return isa.rv.instruction(name).variadic().hasSideEffects().pseudo();
  }

  private static void simplify(Combiner combiner) {
    combiner
        .rule(
            "fold_constants",
            root ->
                matchOpcode(root, G_ADD, G_SUB, G_MUL, G_AND, G_OR, G_XOR, G_SHL, G_LSHR, G_ASHR)
                    .when("hasConstantInputs", root)
                    .run("fold", root))
        .rule("add_zero", (d, x) -> match(G_ADD.of(d, x, imm(0)).eitherOrder()).replace(d, x))
        .rule("mul_one", (d, x) -> match(G_MUL.of(d, x, imm(1)).eitherOrder()).replace(d, x))
        .rule("sub_self", (d, x) -> match(G_SUB.of(d, x, x)).replace(d, imm(0)))
        .rule("select_same", (d, test, x) -> match(G_SELECT.of(d, test, x, x)).replace(d, x))
        .rule(
            "add_sub",
            (d, t, x, y) ->
                match(G_SUB.of(t, x, y), G_ADD.of(d, t, y).eitherOrder()).replace(d, x));
  }
}
