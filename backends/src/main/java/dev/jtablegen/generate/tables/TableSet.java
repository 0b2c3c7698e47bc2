package dev.jtablegen.generate.tables;

import java.util.List;

/** Every enum and table of a description, checked and in the order that they are written out. */
record TableSet(List<Enumeration> enums, List<Table> tables) {}
