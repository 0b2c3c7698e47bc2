package com.example.riscv;

import dev.jtablegen.Description;
import dev.jtablegen.Scope;
import dev.jtablegen.TableGen;
import dev.jtablegen.target.Target;
import java.nio.ByteOrder;

/** The whole target: the base instructions, and a class for each extension. */
@TableGen
final class RiscV implements Description {
  @Override
  public void describe(Scope td) {
    var rv = Target.of(td, "RiscV");
    rv.byteOrder(ByteOrder.LITTLE_ENDIAN).commentsStartWith("#").printRegistersAs("ABI");

    var zicsr = rv.feature("zicsr").describedAs("Control and status registers");
    var zifencei = rv.feature("zifencei").describedAs("Instruction-fetch fence");
    var m = rv.feature("m").describedAs("Integer multiplication and division");
    var a = rv.feature("a").describedAs("Atomic instructions");
    var f = rv.feature("f").describedAs("Single-precision floating point").implies(zicsr);
    var d = rv.feature("d").describedAs("Double-precision floating point").implies(f);
    var c = rv.feature("c").describedAs("Compressed instructions");
    rv.processor("rv64i");
    rv.processor("rv64g", m, a, d, zifencei);
    rv.processor("rv64gc", m, a, d, zifencei, c);

    var isa = new Isa(rv);
    Abi.declare(isa);
    var base = new Base(isa);
    var compressed = new Compressed(base);
    base.declareAliases();
    rv.requires(zifencei, base::declareFetchFence);
    rv.requires(zicsr, () -> new ControlRegisters(isa).declare(f));
    rv.requires(m, new Multiply(isa)::declare);
    rv.requires(a, new Atomics(isa)::declare);
    rv.requires(c, compressed::declare);
    rv.requires(f, () -> FloatingPoint.declareSingles(isa));
    rv.requires(d, () -> FloatingPoint.declareDoubles(isa, c, compressed));
    Compilation.declare(isa);
    new Selection(base).declare(m);
  }
}
