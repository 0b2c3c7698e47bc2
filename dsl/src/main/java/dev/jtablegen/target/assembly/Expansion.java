package dev.jtablegen.target.assembly;

import dev.jtablegen.target.rules.RuleTree.Pattern;
import dev.jtablegen.target.rules.RuleTree.Variable;
import java.util.List;

/** What the lambda of an alias or a shrinking rule says: an instruction, over some parameters. */
public record Expansion(List<Variable> parameters, Pattern instruction) {}
