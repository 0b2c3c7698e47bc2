package com.example.riscv;

import static dev.jtablegen.target.ValueType.F32;
import static dev.jtablegen.target.ValueType.F64;
import static dev.jtablegen.target.ValueType.I32;
import static dev.jtablegen.target.ValueType.I64;

import dev.jtablegen.target.CallingConvention;
import java.util.List;

/**
 * The calling conventions LP64 and LP64D, for scalars of up to 64 bits, and that of Linux's system
 * calls.
 *
 * <p>The rest is the caller's part. It splits larger values, gives an argument that follows the
 * {@code ...} an integer type, and asks for the sign of every 32-bit integer to be extended.
 */
final class Abi {
  private Abi() {}

  static void declare(Isa isa) {
    var rv = isa.rv;
    var x = isa.x;
    var f = isa.f;

    var arguments = floatsAsIntegers(rv.callingConvention("LP64").alignStack(16));
    arguments.assign(I64, x.range(10, 17)).stack(I64, 8, 8);
    var results = floatsAsIntegers(arguments.results()).assign(I64, x.range(10, 11));

    // A floating-point value that finds no register of its own is passed as LP64 passes it.
    rv.callingConvention("LP64D")
        .alignStack(16)
        .assign(List.of(F32, F64), f.range(10, 17))
        .delegateTo(arguments)
        .results()
        .assign(List.of(F32, F64), f.range(10, 11))
        .delegateTo(results);

    // The number of a system call comes first, and then its arguments.
    rv.callingConvention("Linux")
        .assign(I64, x.get(17), x.range(10, 15))
        .results()
        .assign(I64, x.get(10));

    var saved = x.range(8, 9).plus(x.range(18, 27));
    rv.calleeSaved("SavedLP64", saved);
    rv.calleeSaved("SavedLP64D", saved, f.range(8, 9), f.range(18, 27));

    // A compiler takes registers in this order, which begins with those that cost it least. It
    // keeps two more for moving values to and from the stack.
    rv.registerClass("Allocatable", I64, x.range(10, 17), x.range(5, 7), x.range(28, 29), saved);
    rv.registerClass("Scratch", I64, x.range(30, 31));
  }

  private static CallingConvention floatsAsIntegers(CallingConvention rules) {
    return rules.reinterpret(F32, I32).reinterpret(F64, I64).promote(I64);
  }
}
