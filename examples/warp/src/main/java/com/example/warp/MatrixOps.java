package com.example.warp;

import static dev.jtablegen.Td.bits;
import static dev.jtablegen.Td.string;

import dev.jtablegen.BitsField;
import dev.jtablegen.Description;
import dev.jtablegen.Scope;
import dev.jtablegen.StrField;
import java.util.List;

/** The fragments of a matrix multiply, d = a * b + c, and the operations that move them. */
final class MatrixOps implements Description {
  private static final BitsField OPCODE = bits(8, "opcode");
  private static final StrField GEOM = string("geom");
  private static final StrField FRAG = string("frag");

  @Override
  public void describe(Scope td) {
    var fragment = td.recordClass("Fragment", OPCODE, GEOM, FRAG);
    int opcode = 0x40;
    for (var geom : List.of("m16n16k16", "m8n8k32")) {
      for (var frag : List.of("a", "b", "c", "d")) {
        td.def(geom + "_" + frag, fragment.of(opcode++, geom, frag));
      }
    }

    // The inputs are loaded, and only the result is stored.
    var loads = fragment.instances().filter(op -> op.get(FRAG).ne("d"));
    var stores = fragment.instances().filter(op -> op.get(FRAG).eq("d"));
    td.table("Loads", loads)
        .columns(OPCODE, GEOM, FRAG)
        .key("findLoad", OPCODE)
        .earlyOut()
        .index("findLoadOf", GEOM, FRAG);
    td.table("Stores", stores).columns(OPCODE, GEOM).key("findStore", OPCODE).earlyOut();

    var names = loads.map(op -> op.get(GEOM).paste(".", op.get(FRAG)));
    var bytes = names.fold(0, (sum, name) -> sum.add(name.size()));
    td.check(bytes.lt(256), "an offset into the names must fit a byte");
  }
}
