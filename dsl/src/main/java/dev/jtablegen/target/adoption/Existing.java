package dev.jtablegen.target.adoption;

import dev.jtablegen.Extension;
import dev.jtablegen.Pending;
import dev.jtablegen.Rec;
import dev.jtablegen.diagnostics.Problem;
import dev.jtablegen.model.AnyRecord;
import dev.jtablegen.model.DefRecord;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks the defs that a description hands to the vocabulary. */
public final class Existing {
  private static final Problem WRONG_KIND_OF_DEF =
      Problem.error("wrong-kind-of-def", "'%s' is not of the class %s%s");
  private static final Problem ALREADY_DEFINED =
      Problem.error("already-defined", "'%s' is defined elsewhere, and cannot be changed here");

  private Existing() {}

  /** The record of a def, which ends the description unless it is of this class. */
  public static DefRecord of(Extension extension, Rec def, String className) {
    Optional<DefRecord> found = extension.peek(def);
    if (found.isEmpty()) {
      List<String> names =
          extension.peek().instancesOf(className).stream().map(AnyRecord::name).toList();
      throw WRONG_KIND_OF_DEF
          .at(extension.here(), def, className, ": no def has that name yet")
          .suggesting(def.toString(), names)
          .toException();
    } else if (!found.get().isSubclassOf(className)) {
      throw WRONG_KIND_OF_DEF
          .at(extension.here(), found.get().name(), className, butOf(found.get()))
          .withNote(found.get().location(), "it is defined here")
          .toException();
    }
    return found.get();
  }

  /** Whether the running call may change a def, which has no builder if it is defined elsewhere. */
  public static boolean mayChange(Extension extension, @Nullable Pending builder, String name) {
    if (builder == null) {
      extension.report(ALREADY_DEFINED, name);
    }
    return builder != null && builder.mayChange();
  }

  /** Words such as ", but of Register". */
  public static String butOf(AnyRecord record) {
    return record.parents().isEmpty() ? "" : ", but of " + record.parents().get(0).name();
  }
}
