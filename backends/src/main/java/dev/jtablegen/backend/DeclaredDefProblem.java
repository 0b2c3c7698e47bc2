package dev.jtablegen.backend;

import dev.jtablegen.diagnostics.Severity;

/** What {@link DefProblem}'s factories make. */
record DeclaredDefProblem(Severity severity, String name, String template) implements DefProblem {}
