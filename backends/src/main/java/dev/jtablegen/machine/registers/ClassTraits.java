package dev.jtablegen.machine.registers;

import dev.jtablegen.machine.types.ValueType;
import java.util.List;

/**
 * What an inferred class takes over from its nearest super-class.
 *
 * @param types the value types in each mode
 * @param orderSelector the C++ that picks an allocation order, or the empty string
 */
public record ClassTraits(
    String namespace,
    List<List<ValueType>> types,
    boolean allocatable,
    boolean hasPressureSet,
    int copyCost,
    int priority,
    boolean globalPriority,
    String orderSelector,
    int targetFlags) {}
