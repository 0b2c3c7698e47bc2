package dev.jtablegen.cli;

import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Language;
import dev.jtablegen.diagnostics.Limit;
import dev.jtablegen.driver.Backends;
import dev.jtablegen.eval.Limits;
import java.util.Objects;
import java.util.TreeSet;

/** The text of {@code --help} and {@code --version}. */
final class Help {
  private static final int SUMMARY_COLUMN = 36;

  private Help() {}

  static String version() {
    String version = Help.class.getPackage().getImplementationVersion();
    return "JTableGen "
        + Objects.requireNonNullElse(version, "(unpackaged)")
        + ", for the TableGen of LLVM 21.1.8\n";
  }

  static String usage(Backends backends) {
    StringBuilder text = new StringBuilder();
    text.append(
        """
        Usage: jtblgen [FLAG]... [INPUT] [ACTION [OPTION]...]...
               jtblgen convert [FLAG]... [--all | --only FILE] [--all-names] [--force] -package=NAME -o DIR FILE.td
               jtblgen convert [FLAG]... --update OLD.td [--old-include DIR]... -package=NAME -o DIR NEW.td
               jtblgen diff [FLAG]... [--old-include DIR]... [--new-include DIR]... OLD NEW
               jtblgen explain [FLAG]... INPUT DEF [FIELD]
               jtblgen mc [FLAG]... [-disassemble] [-no-aliases] [-compress] [-mcpu=NAME] [-mattr=+A,-B]
                          [-byte-order=little|big] [-syntax=NAME] INPUT

        Evaluates INPUT (a .td file, a .java description, or standard input) once,
        and performs each action on its records. A flag takes one dash or two.

        Actions:
        """);
    for (Backend backend : backends.all()) {
      boolean hasChoice = backend.languages().size() == Language.values().length;
      row(
          text,
          "-" + backend.action(),
          backend.summary() + (hasChoice ? " (also -lang=java)" : ""));
      for (String option : new TreeSet<>(backend.options())) {
        row(text, "  -" + option + "=...", "");
      }
    }
    text.append("\nEvery other action of llvm-tblgen, such as -gen-instr-info, is left to it.\n");
    flags(text.append("\nOptions of any action:\n"), true);
    flags(text.append("\nFlags for the whole run:\n"), false);
    text.append("\nLimits, with their defaults:\n");
    for (Limit limit : Limit.values()) {
      row(text, "-" + limit.flag() + " N", Limits.DEFAULT.get(limit) + " " + limit.unit());
    }
    return text.toString();
  }

  private static void flags(StringBuilder text, boolean perAction) {
    for (RunFlag flag : RunFlag.values()) {
      if (flag.isPerAction() == perAction) {
        row(text, "-" + flag.spelling + " " + flag.valueName, flag.summary);
      }
    }
  }

  private static void row(StringBuilder text, String flag, String summary) {
    String padding = " ".repeat(Math.max(1, SUMMARY_COLUMN - flag.length()));
    text.append(("  " + flag + padding + summary).stripTrailing()).append('\n');
  }
}
