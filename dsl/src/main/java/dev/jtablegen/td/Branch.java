package dev.jtablegen.td;

import dev.jtablegen.diagnostics.Location;

/**
 * The lines after an {@code #ifdef}, {@code #ifndef} or {@code #else}, which need a macro to be
 * defined, or not to be.
 */
public record Branch(Location location, String macro, boolean needsMacro, boolean isTaken) {}
