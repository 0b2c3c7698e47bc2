package dev.jtablegen.generate.assembly;

import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.java.Numbering;
import dev.jtablegen.generate.ChosenFeatures;
import dev.jtablegen.generate.MachineCode;
import dev.jtablegen.generate.assembly.FormRows.Row;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.assembly.Form;
import dev.jtablegen.machine.assembly.MnemonicAlias;
import dev.jtablegen.machine.assembly.RegisterNames;
import dev.jtablegen.machine.assembly.Syntax;
import dev.jtablegen.machine.encoding.Encoding;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.subtarget.Formula;
import dev.jtablegen.machine.subtarget.Requirement;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The syntax of the instructions that have an encoding, as the numbers and texts that {@code
 * Syntax.java.template} unpacks. Both must keep to one order.
 */
final class SyntaxData {
  /** What forms need of the features, by the numbers of their gates. */
  final Numbering<Formula> gates = new Numbering<>();

  final KindRows kinds;
  final long[] numbers;
  final List<String> texts;

  private final Machine machine;
  private final Syntax syntax;
  private final ChosenFeatures chosen;
  private final Packer packer = new Packer();
  private final FormRows forms;
  private final Set<Instruction> instructions = new LinkedHashSet<>();
  private final Map<DefRecord, Row> rows = new HashMap<>();
  private final Map<Requirement, Formula> needs = new HashMap<>();

  SyntaxData(Job job, Syntax syntax) {
    this.syntax = syntax;
    machine = Machine.of(job);
    chosen = new ChosenFeatures(job);
    kinds = new KindRows(machine, packer);
    forms = new FormRows(machine, packer, kinds);
    for (Encoding encoding : MachineCode.of(job).encodings()) {
      instructions.add(encoding.instruction());
    }
    List<Long> read = packer.row(registers(job), mnemonics(), renamings());
    List<Long> printed = printed();
    numbers = packer.finish(packer.row(read, kinds.all(), forms.all(), printed));
    texts = packer.texts();
  }

  /** A name is read with the variant's prefix or without it. */
  private List<Long> registers(Job job) {
    RegisterNames names = machine.assembly().registerNames();
    String prefix = syntax.variant().registerPrefix();
    List<String> printed = new ArrayList<>(List.of("noreg"));
    Map<String, Set<Integer>> read = new LinkedHashMap<>();
    boolean hasAny = !job.records().unsortedInstancesOf("RegisterClass").isEmpty();
    for (Register register : hasAny ? machine.registers().all() : List.<Register>of()) {
      printed.add(prefix + names.printed(register));
      for (String name : names.all(register)) {
        addTo(read, prefix + name, register.id());
        addTo(read, name, register.id());
      }
    }
    return packer.row(packer.counted(printed), lists(read));
  }

  /** A form is tried before any that is wider, so that a special case wins. */
  private List<Long> mnemonics() {
    Map<String, Set<Integer>> whole = new LinkedHashMap<>();
    Map<String, Set<Integer>> stems = new LinkedHashMap<>();
    List<Row> read = new ArrayList<>();
    for (Form form : syntax.forms()) {
      if (instructions.contains(form.instruction()) && chosen.keeps(form.def())) {
        add(form).ifPresent(read::add);
      }
    }
    read.sort(Comparator.comparingDouble(Row::breadth));
    for (Row row : read) {
      addTo(
          row.form().endsMnemonicWithOperand() ? stems : whole, row.form().mnemonic(), row.index());
    }
    return packer.row(lists(whole), lists(stems));
  }

  private List<Long> renamings() {
    Map<String, Set<Integer>> renamed = new LinkedHashMap<>();
    List<List<Long>> renamings = new ArrayList<>();
    for (MnemonicAlias alias : syntax.mnemonicAliases()) {
      if (chosen.keeps(alias.def())) {
        addTo(renamed, alias.from(), renamings.size());
        renamings.add(packer.row(alias.to(), gates.numberOf(needsOf(alias.def()))));
      }
    }
    return packer.row(lists(renamed), packer.counted(renamings));
  }

  /** An instruction that is never read, such as one for the compiler alone, is still printed. */
  private List<Long> printed() {
    List<List<Long>> byOpcode =
        new ArrayList<>(Collections.nCopies(machine.opcodes().limit(), packer.row(0)));
    for (Instruction instruction : instructions) {
      Optional<Row> own =
          Optional.ofNullable(rows.get(instruction.def()))
              .or(() -> add(syntax.formOf(instruction)));
      if (own.isPresent()) {
        Stream<Row> aliases =
            syntax.printedAliasesOf(instruction).stream()
                .flatMap(alias -> Stream.ofNullable(rows.get(alias.def())))
                .filter(Row::isPrintable);
        byOpcode.set(
            machine.opcodes().opcodeOf(instruction.def()),
            packer.counted(Stream.concat(aliases, own.stream()).map(Row::index).toList()));
      }
    }
    return packer.row(byOpcode);
  }

  private Optional<Row> add(Form form) {
    Formula own = needsOf(form.instruction().def());
    Formula alias = needsOf(form.def());
    Optional<Row> row = forms.add(form, gates.numberOf(alias.equals(own) ? own : own.and(alias)));
    row.ifPresent(added -> rows.put(form.def(), added));
    return row;
  }

  private Formula needsOf(DefRecord def) {
    return needs.computeIfAbsent(
        machine.subtargets().requirementOf(def), all -> all.forAssembler().formula());
  }

  private List<Long> lists(Map<String, ? extends Collection<Integer>> byWord) {
    Map<String, Integer> words = new LinkedHashMap<>();
    byWord.forEach((word, list) -> words.put(word, packer.list(list)));
    return packer.words(words);
  }

  private static void addTo(Map<String, Set<Integer>> lists, String word, int number) {
    lists.computeIfAbsent(word.toLowerCase(Locale.ROOT), key -> new LinkedHashSet<>()).add(number);
  }
}
