package dev.jtablegen.td;

import dev.jtablegen.diagnostics.Location;

/** Lines that the preprocessor left out, because they need a macro to be defined, or not to be. */
public record SkippedBranch(Location location, String macro, boolean needsMacro) {}
