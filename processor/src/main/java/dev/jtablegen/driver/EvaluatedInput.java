package dev.jtablegen.driver;

import dev.jtablegen.model.RecordSet;
import dev.jtablegen.syntax.Statement;
import java.util.SortedSet;

/**
 * An input that evaluated without error.
 *
 * @param dependencies the other files that were read
 */
public record EvaluatedInput(
    String inputFile,
    RecordSet records,
    Iterable<Statement> description,
    SortedSet<String> dependencies) {}
