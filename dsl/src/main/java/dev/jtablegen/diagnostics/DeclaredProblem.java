package dev.jtablegen.diagnostics;

/** What {@link Problem}'s factories make. */
record DeclaredProblem(Severity severity, String name, String template) implements Problem {}
