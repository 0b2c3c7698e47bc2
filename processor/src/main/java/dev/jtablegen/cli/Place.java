package dev.jtablegen.cli;

import dev.jtablegen.diagnostics.Location;

/** A location that needs no file to be shown. */
record Place(String file, int line, int column, String lineText) implements Location {}
