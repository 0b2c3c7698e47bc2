package dev.jtablegen.llvm;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.ClassRecord;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import java.io.File;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The opcodes that LLVM gives every target. The records do not say in what order; {@code
 * TargetOpcodes.def} does, in the same tree as the {@code .td} files.
 */
public final class FixedOpcodes {
  /** The class of these instructions in LLVM's headers. The prelude has none. */
  static final String CLASS = "StandardPseudoInstruction";

  private static final String SPECIALISED = "TargetSpecializedStandardPseudoInstruction";

  private FixedOpcodes() {}

  /** Their names, in order from 0. It is an error if no list fits the records. */
  public static List<String> of(RecordSet records) {
    Optional<ClassRecord> base = records.findClass(CLASS);
    if (base.isEmpty()) {
      return Llvm21Opcodes.NAMES;
    }
    Location home = base.get().location();
    Optional<File> list = listOf(records);
    List<String> names =
        list.isPresent() ? new HeaderText(list.get().toPath()).opcodes() : Llvm21Opcodes.NAMES;
    Optional<String> misfit = misfit(names, records);
    if (misfit.isPresent()) {
      String reason =
          list.isPresent()
              ? "these headers and " + list.get() + " disagree on " + misfit.get()
              : "these headers and LLVM 21's disagree on "
                  + misfit.get()
                  + ", and they come without "
                  + HeaderFile.OPCODE_LIST.path;
      throw ReleaseProblem.UNKNOWN_OPCODES.failure(home, reason);
    }
    return names;
  }

  /**
   * The file that numbers them, where outputs depend on it as on an include. LLVM 21's own is left
   * out, so that {@code -d} lists what llvm-tblgen's does.
   */
  public static Optional<File> dependencyOf(RecordSet records) {
    Optional<File> list = listOf(records);
    return list.isPresent() && HeaderFile.OPCODE_LIST.isOurs(new HeaderText(list.get().toPath()))
        ? Optional.empty()
        : list;
  }

  /** The file that numbers them, if the records are from LLVM's headers and those have it. */
  private static Optional<File> listOf(RecordSet records) {
    // A fork may have a folder with only the files that it changes.
    for (String declared : List.of("GenericInstruction", CLASS)) {
      Optional<ClassRecord> found = records.findClass(declared);
      String file = found.isPresent() ? found.get().location().file().replace('\\', '/') : "";
      int root = file.lastIndexOf("llvm/Target/");
      File list = new File(file.substring(0, Math.max(root, 0)) + HeaderFile.OPCODE_LIST.path);
      if (root >= 0 && list.isFile()) {
        return Optional.of(list);
      }
    }
    return Optional.empty();
  }

  /** Whether an instruction is one of those that LLVM gives every target. */
  public static boolean includes(DefRecord instruction) {
    return instruction.findString("Namespace").orElse("").equals("TargetOpcode");
  }

  /**
   * Whether an instruction only gives one of these the target's operands, as it may since LLVM 22,
   * and so has no opcode of its own.
   */
  public static boolean isSpecialisation(DefRecord instruction) {
    return instruction.isSubclassOf(SPECIALISED);
  }

  static boolean areLlvm21s(RecordSet records) {
    return records.findClass(CLASS).isEmpty() || misfit(Llvm21Opcodes.NAMES, records).isEmpty();
  }

  /** An opcode that only the list has, or only the headers. */
  private static Optional<String> misfit(List<String> names, RecordSet records) {
    Set<String> headers = new HashSet<>();
    for (String name : names) {
      Optional<DefRecord> def = records.findDef(name);
      if (def.isEmpty()) {
        return Optional.of(name);
      }
      headers.add(def.get().location().file());
    }
    Set<String> listed = new HashSet<>(names);
    for (DefRecord def : records.unsortedInstancesOf(CLASS)) {
      if (!listed.contains(def.name())
          && includes(def)
          && headers.contains(def.location().file())) {
        return Optional.of(def.name());
      }
    }
    return Optional.empty();
  }
}
