package dev.jtablegen.machine.assembly.checks;

import static dev.jtablegen.machine.assembly.checks.AssemblyProblem.BAD_MNEMONIC_ALIAS;

import dev.jtablegen.machine.assembly.Form;
import dev.jtablegen.machine.assembly.MnemonicAlias;
import dev.jtablegen.machine.assembly.Piece;
import dev.jtablegen.machine.assembly.Syntax;
import dev.jtablegen.machine.subtarget.Subtargets;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Checks that each mnemonic alias leads straight to a mnemonic, and to no other. */
final class MnemonicChecks {
  private final TextVerdicts verdicts;
  private final Subtargets subtargets;
  private final Set<String> mnemonics = new HashSet<>();

  /** The mnemonics that an operand is joined to, as in {@code b$condition}. */
  private final Set<String> stems = new HashSet<>();

  MnemonicChecks(TextVerdicts verdicts, Subtargets subtargets) {
    this.verdicts = verdicts;
    this.subtargets = subtargets;
  }

  /** An alias that belongs to several variants needs a mnemonic in only one. */
  void check(List<Syntax> syntaxes) {
    if (syntaxes.stream().allMatch(syntax -> syntax.mnemonicAliases().isEmpty())) {
      return;
    }
    Set<MnemonicAlias> lost = new LinkedHashSet<>();
    Set<MnemonicAlias> found = new HashSet<>();
    for (Syntax syntax : syntaxes) {
      mnemonics.clear();
      stems.clear();
      syntax.forms().forEach(this::learn);
      Set<String> aliased = new HashSet<>();
      syntax.mnemonicAliases().forEach(alias -> aliased.add(alias.from()));
      for (MnemonicAlias alias : syntax.mnemonicAliases()) {
        (isKnown(alias.to()) || aliased.contains(alias.to()) ? found : lost).add(alias);
      }
      checkTogether(syntax.mnemonicAliases());
    }
    lost.removeAll(found);
    for (MnemonicAlias alias : lost) {

      verdicts.add(
          List.of(BAD_MNEMONIC_ALIAS, alias.def().location()),
          alias.def(),
          () ->
              BAD_MNEMONIC_ALIAS
                  .in(alias.def(), alias.from(), alias.to(), "which is no mnemonic")
                  .suggesting(alias.to(), mnemonics));
    }
  }

  /** Targets differ in where a mnemonic ends, so each place where it may is one. */
  private void learn(Form form) {
    if (form.pieces().get(0) instanceof Piece.Literal start) {
      String word = start.text().split(" ", 2)[0].toLowerCase(Locale.ROOT);
      mnemonics.add(word);
      mnemonics.add(form.mnemonic());
      if (!verdicts.isWholeTruth(form.def())) {
        mnemonics.add(word.split("\\.", 2)[0]);
      }
      if (form.endsMnemonicWithOperand()) {
        stems.add(word);
      }
    }
  }

  private boolean isKnown(String mnemonic) {
    for (int end = 1; end <= mnemonic.length(); end++) {
      if (stems.contains(mnemonic.substring(0, end))) {
        return true;
      }
    }
    return mnemonics.contains(mnemonic);
  }

  private void checkTogether(List<MnemonicAlias> aliases) {
    Map<String, List<MnemonicAlias>> byName = new HashMap<>();
    for (MnemonicAlias alias : aliases) {
      List<MnemonicAlias> earlier = byName.computeIfAbsent(alias.from(), key -> new ArrayList<>());
      activeWith(alias, earlier)
          .filter(rival -> !rival.to().equals(alias.to()) && verdicts.isWholeTruth(alias.def()))
          .ifPresent(rival -> report(alias, "but also as '" + rival.to() + "'", rival.def()));
      earlier.add(alias);
    }
    for (MnemonicAlias alias : aliases) {
      if (verdicts.isWholeTruth(alias.def())) {
        activeWith(alias, byName.getOrDefault(alias.to(), List.of()))
            .ifPresent(
                next -> report(alias, "which is an alias itself, and is not followed", next.def()));
      }
    }
  }

  private Optional<MnemonicAlias> activeWith(MnemonicAlias alias, List<MnemonicAlias> others) {
    var needed = subtargets.requirementOf(alias.def());
    return others.stream()
        .filter(other -> needed.canHoldWith(subtargets.requirementOf(other.def())))
        .findFirst();
  }

  private void report(MnemonicAlias alias, String fault, DefRecord other) {
    verdicts.add(
        List.of(alias),
        alias.def(),
        () ->
            BAD_MNEMONIC_ALIAS
                .in(alias.def(), alias.from(), alias.to(), fault)
                .withNote(other.location(), "that alias is here"));
  }
}
