package dev.jtablegen.machine.types;

import dev.jtablegen.backend.DefProblem;
import dev.jtablegen.backend.Job;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The hardware modes, numbered by name after the default. */
public final class HwModes {
  public static final int DEFAULT = 0;
  public static final String DEFAULT_NAME = "DefaultMode";

  private static final DefProblem MODE_LIST =
      DefProblem.error("mode-list", "'%s' must name each mode once, and give one entry for each");

  private final List<String> names = new ArrayList<>(List.of(DEFAULT_NAME));
  private final List<DefRecord> defs = new ArrayList<>();

  private HwModes(RecordSet records) {
    for (DefRecord mode : records.instancesOf("HwMode")) {
      if (!mode.name().equals(DEFAULT_NAME)) {
        names.add(mode.name());
        defs.add(mode);
      }
    }
  }

  public static HwModes of(Job job) {
    return job.shared(HwModes.class, asker -> new HwModes(asker.records()));
  }

  /** The features that turn a mode on, such as {@code +64bit,-c}; none for the default. */
  public String features(int mode) {
    return mode == DEFAULT ? "" : defs.get(mode - 1).findString("Features").orElse("");
  }

  /** The predicates that hold in a mode; none for the default, which is on when no other is. */
  public List<DefRecord> predicates(int mode) {
    return mode == DEFAULT ? List.of() : defs.get(mode - 1).getDefs("Predicates");
  }

  public int count() {
    return names.size();
  }

  /** The names of the modes after the default. */
  public List<String> others() {
    return names.subList(1, names.size());
  }

  public String name(int mode) {
    return mode == DEFAULT ? "Default" : names.get(mode);
  }

  /**
   * For each mode, what a {@code HwModeSelect} gives for it or else for the default, if anything.
   */
  public @Nullable DefRecord[] select(DefRecord choice) {
    List<DefRecord> modes = choice.getDefs("Modes");
    List<DefRecord> objects = choice.getDefs("Objects");
    @Nullable DefRecord[] chosen = new DefRecord[count()];
    if (modes.size() != objects.size()) {
      throw MODE_LIST.thrownAbout(choice);
    }
    for (int i = 0; i < modes.size(); i++) {
      int mode = names.indexOf(modes.get(i).name());
      if (mode < 0 || chosen[mode] != null) {
        throw MODE_LIST.thrownAbout(choice);
      }
      chosen[mode] = objects.get(i);
    }
    for (int mode = 0; mode < chosen.length; mode++) {
      chosen[mode] = chosen[mode] == null ? chosen[DEFAULT] : chosen[mode];
    }
    return chosen;
  }

  /** As {@link #select(DefRecord)}, for a field that may be missing or unset. */
  public @Nullable DefRecord[] select(DefRecord owner, String field) {
    Optional<DefRecord> choice = owner.findDef(field);
    return choice.isPresent() ? select(choice.get()) : new DefRecord[count()];
  }

  /** Words for a message, such as " in the mode 'Wave64'"; none for the default. */
  public String phrase(int mode) {
    return mode == DEFAULT ? "" : " in the mode '" + names.get(mode) + "'";
  }
}
