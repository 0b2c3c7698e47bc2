package dev.jtablegen.syntax;

import dev.jtablegen.diagnostics.Location;

/** A name, and where it was written. */
public record Identifier(Location location, String text) {}
