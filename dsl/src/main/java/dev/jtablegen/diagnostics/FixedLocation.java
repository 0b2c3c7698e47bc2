package dev.jtablegen.diagnostics;

/** A place that needs no file to be shown. */
public record FixedLocation(String file, int line, int column, String lineText)
    implements Location {}
