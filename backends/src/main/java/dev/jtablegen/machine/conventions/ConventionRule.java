package dev.jtablegen.machine.conventions;

import dev.jtablegen.model.DefRecord;
import java.util.List;

/**
 * One step of a {@link Convention}.
 *
 * @param conditions all must hold; they are asked in this order
 */
public record ConventionRule(
    DefRecord def, List<ValueCondition> conditions, ConventionAction action) {}
