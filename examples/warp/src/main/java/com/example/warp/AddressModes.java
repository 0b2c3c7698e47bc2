package com.example.warp;

import static dev.jtablegen.Td.integer;
import static dev.jtablegen.Td.list;
import static dev.jtablegen.Td.paste;
import static dev.jtablegen.Td.recList;
import static dev.jtablegen.Td.recordClass;
import static dev.jtablegen.Td.stringList;

import dev.jtablegen.Description;
import dev.jtablegen.IntField;
import dev.jtablegen.Rec;
import dev.jtablegen.RecClass;
import dev.jtablegen.RecList;
import dev.jtablegen.Scope;
import dev.jtablegen.StrListField;

/** How an image instruction is given its address: which operands it has, and what it needs. */
final class AddressModes implements Description {
  private static final RecClass COORDINATE = recordClass("Coordinate");
  private static final RecClass CAPABILITY = recordClass("Capability");

  private static final IntField AXIS = integer("axis");
  private static final IntField WORDS = integer("words");
  private static final IntField DIMENSIONS = integer("dimensions");
  private static final IntField TOTAL_WORDS = integer("totalWords");
  private static final StrListField OPERANDS = stringList("operands");
  private static final StrListField NEEDS = stringList("needs");

  @Override
  public void describe(Scope td) {
    td.recordClass(COORDINATE, AXIS, WORDS);
    var x = td.def("x", COORDINATE.of(0, 1));
    var y = td.def("y", COORDINATE.of(1, 1));
    var z = td.def("z", COORDINATE.of(2, 2));

    td.recordClass(CAPABILITY);
    var images = td.def("images", CAPABILITY);
    var volumes = td.def("volumes", CAPABILITY);

    // A class is evaluated for each of its defs, with that def's arguments.
    var mode =
        td.recordClass(
            "AddressMode",
            c -> {
              c.fieldParam(DIMENSIONS);
              var extra = c.param(recList(CAPABILITY, "extra"), list());
              var used = list(x, y, z).filter(each -> each.get(AXIS).lt(DIMENSIONS));
              c.field(OPERANDS, used.map(each -> paste("vaddr_", each)));
              c.field(TOTAL_WORDS, used.fold(0, (sum, each) -> sum.add(each.get(WORDS))));
              c.field(NEEDS, including(images, extra).map(Rec::toStr));
            });
    td.def("Line", mode.of(1));
    td.def("Plane", mode.of(2, list(images)));
    td.def("Volume", mode.of(3, list(volumes, images)));

    td.table("AddressModes", mode)
        .columns(DIMENSIONS, OPERANDS, TOTAL_WORDS, NEEDS)
        .key("findMode", DIMENSIONS);
  }

  /** The list with {@code predicate} at its front, and nowhere else. */
  private static RecList including(Rec predicate, RecList predicates) {
    return list(predicate).concat(predicates.filter(other -> other.ne(predicate)));
  }
}
