package dev.jtablegen.machine.assembly;

import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** All the texts of a target in one variant. */
public final class Syntax {
  private final SyntaxVariant variant;
  private final List<Form> read = new ArrayList<>();
  private final Map<Instruction, List<Form>> aliases = new HashMap<>();
  private final List<MnemonicAlias> mnemonicAliases = new ArrayList<>();

  Syntax(
      SyntaxVariant variant,
      List<Instruction> instructions,
      List<InstructionAlias> allAliases,
      List<DefRecord> allMnemonicAliases) {
    this.variant = variant;
    for (Instruction instruction : instructions) {
      if (variant.has(instruction.def())) {
        addIfWritten(formOf(instruction));
      }
    }
    for (InstructionAlias alias : allAliases) {
      alias.form(variant).ifPresent(this::addIfWritten);
    }
    for (DefRecord def : allMnemonicAliases) {
      if (variant.has(def)) {
        mnemonicAliases.add(MnemonicAlias.of(def));
      }
    }
  }

  public SyntaxVariant variant() {
    return variant;
  }

  /** An instruction's own text. This reads it anew. */
  public Form formOf(Instruction instruction) {
    return FormBuilder.own(instruction, variant);
  }

  /** What an assembler reads: the instructions and then the aliases, in order of definition. */
  public List<Form> forms() {
    return Collections.unmodifiableList(read);
  }

  /** In order of definition. */
  public List<Form> aliases() {
    return read.stream().filter(Form::isAlias).toList();
  }

  /** The aliases that are printed for an instruction; the first of them that fits wins. */
  public List<Form> printedAliasesOf(Instruction instruction) {
    return aliases.getOrDefault(instruction, List.of()).stream()
        .filter(alias -> alias.priority() > 0)
        .sorted(Comparator.comparingInt(Form::priority).reversed())
        .toList();
  }

  /** In order of definition. */
  public List<MnemonicAlias> mnemonicAliases() {
    return Collections.unmodifiableList(mnemonicAliases);
  }

  private void addIfWritten(Form form) {
    if (!form.pieces().isEmpty()) {
      read.add(form);
      if (form.isAlias()) {
        aliases.computeIfAbsent(form.instruction(), key -> new ArrayList<>(1)).add(form);
      }
    }
  }
}
