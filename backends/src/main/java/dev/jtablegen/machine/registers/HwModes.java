package dev.jtablegen.machine.registers;

import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The hardware modes, numbered by name after the default. */
final class HwModes {
  static final int DEFAULT = 0;
  static final String DEFAULT_NAME = "DefaultMode";

  private final List<String> names = new ArrayList<>(List.of(DEFAULT_NAME));

  HwModes(RecordSet records) {
    for (DefRecord mode : records.instancesOf("HwMode")) {
      if (!mode.name().equals(DEFAULT_NAME)) {
        names.add(mode.name());
      }
    }
  }

  int count() {
    return names.size();
  }

  /** The names of the modes after the default. */
  List<String> others() {
    return names.subList(1, names.size());
  }

  String name(int mode) {
    return mode == DEFAULT ? "Default" : names.get(mode);
  }

  /**
   * For each mode, what a {@code HwModeSelect} gives for it or else for the default, if anything.
   */
  @Nullable DefRecord[] select(DefRecord choice) {
    List<DefRecord> modes = choice.getDefs("Modes");
    List<DefRecord> objects = choice.getDefs("Objects");
    @Nullable DefRecord[] chosen = new DefRecord[count()];
    if (modes.size() != objects.size()) {
      throw RegisterProblem.MODE_LIST.thrownAbout(choice);
    }
    for (int i = 0; i < modes.size(); i++) {
      int mode = names.indexOf(modes.get(i).name());
      if (mode < 0 || chosen[mode] != null) {
        throw RegisterProblem.MODE_LIST.thrownAbout(choice);
      }
      chosen[mode] = objects.get(i);
    }
    for (int mode = 0; mode < chosen.length; mode++) {
      chosen[mode] = chosen[mode] == null ? chosen[DEFAULT] : chosen[mode];
    }
    return chosen;
  }

  /** As {@link #select(DefRecord)}, for a field that may be missing or unset. */
  @Nullable DefRecord[] select(DefRecord owner, String field) {
    Optional<DefRecord> choice = owner.findDef(field);
    return choice.isPresent() ? select(choice.get()) : new DefRecord[count()];
  }

  /** Words for a message, such as " in the mode 'Wave64'"; none for the default. */
  String phrase(int mode) {
    return mode == DEFAULT ? "" : " in the mode '" + names.get(mode) + "'";
  }
}
