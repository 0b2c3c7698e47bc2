package dev.jtablegen.td;

import dev.jtablegen.diagnostics.Location;
import java.util.List;

/**
 * Printed {@code .td}, with the place in the description that each of its lines came from.
 *
 * @param origins one for each line, from the first
 */
public record TdText(String text, List<Location> origins) {}
