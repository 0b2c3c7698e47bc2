package dev.jtablegen.eval;

import dev.jtablegen.diagnostics.Location;

/**
 * One mention of a field. It remembers the slot where it last found the field, since the records
 * that reach one mention mostly agree on that.
 */
final class FieldName {
  final String text;
  final Location location;
  private int lastSlot;

  FieldName(String text, Location location) {
    this.text = text;
    this.location = location;
  }

  /** The slot of the field, or -1. */
  int slotIn(Layout layout) {
    if (layout.holds(lastSlot, text)) {
      return lastSlot;
    }
    int slot = layout.slotOf(text);
    lastSlot = Math.max(slot, 0);
    return slot;
  }
}
