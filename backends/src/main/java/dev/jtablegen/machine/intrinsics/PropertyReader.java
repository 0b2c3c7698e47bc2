package dev.jtablegen.machine.intrinsics;

import static dev.jtablegen.llvm.FunctionAttribute.HAS_SIDE_EFFECTS;
import static dev.jtablegen.llvm.FunctionAttribute.NO_RETURN;
import static dev.jtablegen.llvm.FunctionAttribute.NO_UNWIND;
import static dev.jtablegen.llvm.FunctionAttribute.WILL_RETURN;

import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.llvm.ArgumentAttribute;
import dev.jtablegen.llvm.Differences;
import dev.jtablegen.llvm.FunctionAttribute;
import dev.jtablegen.llvm.MemoryEffects;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Sums up the properties of intrinsics, and reports those that contradict each other. */
final class PropertyReader {
  private static final List<List<String>> OPPOSITES =
      List.of(
          List.of("IntrNoMem", "IntrReadMem"),
          List.of("IntrNoMem", "IntrWriteMem"),
          List.of("IntrReadMem", "IntrWriteMem"),
          List.of("IntrNoMem", "IntrArgMemOnly"),
          List.of("IntrNoMem", "IntrInaccessibleMemOnly"),
          List.of("IntrNoMem", "IntrInaccessibleMemOrArgMemOnly"),
          List.of("IntrArgMemOnly", "IntrInaccessibleMemOnly"),
          List.of("IntrNoReturn", "IntrWillReturn"),
          List.of("IntrNoReturn", "IntrSpeculatable"),
          List.of("IntrHasSideEffects", "IntrSpeculatable"));

  private final Diagnostics diagnostics;
  private final List<DefRecord> defaults = new ArrayList<>();
  private final Map<String, FunctionAttribute> flagsByName = new HashMap<>();
  private final Map<Value, IntrinsicProperties> withDefaults = new HashMap<>();
  private final Map<Value, IntrinsicProperties> withoutDefaults = new HashMap<>();

  PropertyReader(Job job) {
    this.diagnostics = job.diagnostics();
    for (DefRecord property : job.records().instancesOf("IntrinsicProperty")) {
      if (property.getBoolean("IsDefault")) {
        defaults.add(property);
      }
    }
    for (FunctionAttribute attribute : FunctionAttribute.values()) {
      flagsByName.put(attribute.property, attribute);
    }
  }

  /** Intrinsics that list the same properties share the result. */
  IntrinsicProperties read(DefRecord intrinsic) {
    boolean takesDefaults = !intrinsic.getBoolean("DisableDefaultAttributes");
    Map<Value, IntrinsicProperties> known = takesDefaults ? withDefaults : withoutDefaults;
    Value written = intrinsic.get("IntrProperties");
    IntrinsicProperties result = known.get(written);
    if (result == null) {
      List<DefRecord> properties = new ArrayList<>(intrinsic.getDefs("IntrProperties"));
      boolean isSound = checkOpposites(intrinsic, properties);
      properties.addAll(takesDefaults ? defaults : List.of());
      result = sumUp(intrinsic, properties);
      if (isSound) {
        known.put(written, result);
      }
    }
    return result;
  }

  private IntrinsicProperties sumUp(DefRecord intrinsic, List<DefRecord> properties) {
    int flags = NO_UNWIND.bit();
    int memory = MemoryEffects.UNLIMITED;
    List<ArgumentAttribute> arguments = new ArrayList<>();
    for (DefRecord property : properties) {
      FunctionAttribute flag = flagsByName.get(property.name());
      Integer limit = MemoryEffects.limitOf(property);
      if (flag != null) {
        flags |= flag.bit();
      } else if (limit != null) {
        memory &= limit;
      } else if (property.name().equals("Throws")) {
        flags &= ~NO_UNWIND.bit();
      } else if (!Differences.isForPrinting(property)) {
        ArgumentAttribute attribute = ArgumentAttribute.of(property);
        if (attribute == null) {
          throw IntrinsicProblem.UNKNOWN_PROPERTY.thrownAbout(intrinsic, property.name());
        }
        arguments.add(attribute);
      }
    }
    if ((flags & NO_RETURN.bit()) != 0) {
      flags &= ~WILL_RETURN.bit();
    }
    memory = MemoryEffects.narrow(memory);
    // The IR has no other way to say that a call which touches no memory must stay.
    if (memory == MemoryEffects.NONE && (flags & HAS_SIDE_EFFECTS.bit()) != 0) {
      memory = MemoryEffects.ANY;
    }
    Collections.sort(arguments);
    return new IntrinsicProperties(flags, memory, List.copyOf(arguments));
  }

  private boolean checkOpposites(DefRecord intrinsic, List<DefRecord> properties) {
    boolean isSound = true;
    List<String> names = new ArrayList<>(properties.size());
    properties.forEach(property -> names.add(property.name()));
    for (List<String> pair : OPPOSITES) {
      if (names.contains(pair.get(0)) && names.contains(pair.get(1))) {
        diagnostics.report(
            IntrinsicProblem.CONTRADICTORY_PROPERTIES.about(intrinsic, pair.get(0), pair.get(1)));
        isSound = false;
      }
    }
    return isSound;
  }
}
