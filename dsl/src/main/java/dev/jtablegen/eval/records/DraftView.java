package dev.jtablegen.eval.records;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.AnyRecord;
import dev.jtablegen.model.ClassRecord;
import dev.jtablegen.model.Field;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.List;

/** Shows a {@link Draft} as a read-only record. */
public interface DraftView extends AnyRecord {
  Draft draft();

  @Override
  default Location location() {
    return draft().location;
  }

  @Override
  default List<Field> fields() {
    return draft().layout.fields();
  }

  @Override
  default int indexOf(String field) {
    return draft().layout.slotOf(field);
  }

  @Override
  default Value valueAt(int index) {
    return draft().get(index);
  }

  @Override
  default Location locationOf(String field) {
    return Origin.lastSet(draft(), field);
  }

  @Override
  default List<ClassRecord> parents() {
    return List.of(draft().ancestry.parents);
  }

  @Override
  default List<ClassRecord> superclasses() {
    List<ClassRecord> ancestors = new ArrayList<>();
    draft().ancestry.collect(ancestors);
    return ancestors;
  }

  @Override
  default boolean isSubclassOf(ClassRecord ancestor) {
    return ancestor instanceof ClassDef own && draft().ancestry.includes(own);
  }

  @Override
  default boolean isSubclassOf(String className) {
    return draft().ancestry.includes(className);
  }
}
