package dev.jtablegen.eval.terms;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.records.FieldSlots;
import org.jspecify.annotations.Nullable;

/**
 * One mention of a field. It remembers the slot where it last found the field, since the records
 * that reach one mention mostly agree on that.
 */
public final class FieldName {
  public final String text;
  public final Location location;
  private @Nullable FieldSlots lastLayout;
  private int lastSlot;

  public FieldName(String text, Location location) {
    this.text = text;
    this.location = location;
  }

  /** The slot of the field, or -1. */
  public int slotIn(FieldSlots layout) {
    return layout == lastLayout ? lastSlot : search(layout);
  }

  private int search(FieldSlots layout) {
    if (lastSlot < 0 || !layout.holds(lastSlot, text)) {
      lastSlot = layout.slotOf(text);
    }
    lastLayout = layout;
    return lastSlot;
  }
}
