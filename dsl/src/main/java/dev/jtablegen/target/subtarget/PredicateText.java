package dev.jtablegen.target.subtarget;

import dev.jtablegen.Expr;
import java.util.Optional;

/**
 * The parts of the def for a condition.
 *
 * @param name what the def would like to be called
 * @param cpp the condition string, in parentheses wherever an operator would need them
 * @param features a feature or a dag of features; empty if some of the condition is only C++
 */
public record PredicateText(String name, String cpp, Optional<Expr> features) {}
