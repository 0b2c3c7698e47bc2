package dev.jtablegen.cli;

import dev.jtablegen.backend.Job;
import java.util.Optional;

/** The flags that belong to no backend. */
enum RunFlag {
  INCLUDE("I", "DIR", "Look for included files in DIR"),
  DEFINE("D", "NAME", "Define a preprocessor macro"),
  CLASS_PATH("class-path", "PATH", "Libraries for a .java input, and backends of your own"),
  LLVM_TBLGEN("llvm-tblgen", "FILE", "The program for the actions that are left to LLVM"),
  JOBS("j", "N", "Run at most N llvm-tblgens at once, instead of one for each core"),
  OUTPUT("o", "FILE", "Write the action's output to FILE, or its Java under that folder"),
  LANGUAGE("lang", "cpp|java", "The language of the action's output"),
  PACKAGE("package", "NAME", "The package of the action's Java"),
  DEPENDENCIES("d", "FILE", "Write the included files to FILE, as a Make rule"),
  WRITE_IF_CHANGED("write-if-changed", "", "Leave an output untouched if it would not change"),
  LONG_STRING_LITERALS(
      Job.LONG_STRING_LITERALS, "", "With =0, write long C++ strings as arrays of char"),
  NO_WARN("no-warn", "TAG,...", "Hide the warnings that have these tags"),
  NO_WARN_ON_UNUSED(
      "no-warn-on-unused-template-args", "", "The same as -no-warn=unused-template-arg"),
  TIMEOUT("timeout", "SECONDS", "How long a .java input may run"),
  TIME_PHASES("time-phases", "", "Show how long each phase took"),
  COLOR("color", "", "Accepted as in llvm-tblgen; messages are never coloured"),
  VERSION("version", "", "Show the version"),
  HELP("help", "", "Show this help");

  final String spelling;

  /** What {@code --help} calls the value, or the empty string for a switch. */
  final String valueName;

  final String summary;

  RunFlag(String spelling, String valueName, String summary) {
    this.spelling = spelling;
    this.valueName = valueName;
    this.summary = summary;
  }

  static Optional<RunFlag> named(String name) {
    String spelling =
        name.equals("h") ? HELP.spelling : name.equals("cp") ? CLASS_PATH.spelling : name;
    for (RunFlag flag : values()) {
      if (flag.spelling.equals(spelling)) {
        return Optional.of(flag);
      }
    }
    return Optional.empty();
  }

  boolean isSwitch() {
    return valueName.isEmpty();
  }

  /** Whether it belongs to the action before it, rather than to the whole run. */
  boolean isPerAction() {
    return this == OUTPUT || this == LANGUAGE || this == PACKAGE || this == DEPENDENCIES;
  }
}
