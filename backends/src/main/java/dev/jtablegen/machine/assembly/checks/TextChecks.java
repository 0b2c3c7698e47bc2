package dev.jtablegen.machine.assembly.checks;

import static dev.jtablegen.machine.assembly.checks.AssemblyProblem.BAD_ALIAS;
import static dev.jtablegen.machine.assembly.checks.AssemblyProblem.OPERAND_NOT_IN_TEXT;
import static dev.jtablegen.machine.assembly.checks.AssemblyProblem.UNBALANCED_BRACES;
import static dev.jtablegen.machine.assembly.checks.AssemblyProblem.UNKNOWN_ASSEMBLY_OPERAND;

import dev.jtablegen.machine.assembly.AssemblyString;
import dev.jtablegen.machine.assembly.Form;
import dev.jtablegen.machine.assembly.InstructionAlias;
import dev.jtablegen.machine.assembly.OperandSource;
import dev.jtablegen.machine.instructions.ImmediateValues;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.Operand;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Checks each text by itself: that it is well formed, and gives every operand a value. */
final class TextChecks {
  private final TextVerdicts verdicts;
  private final ClassMembers members;

  /** What follows from a mistake in these is not reported as well. */
  private final Set<DefRecord> malformed = new HashSet<>();

  TextChecks(TextVerdicts verdicts, ClassMembers members) {
    this.verdicts = verdicts;
    this.members = members;
  }

  void check(Instruction instruction) {
    List<String> names = instruction.operandsAndParts().stream().map(Operand::name).toList();
    checkString(instruction.def(), instruction.assembly(), names);
  }

  void check(InstructionAlias alias) {
    if (alias.fault().isPresent()) {
      verdicts.inText(BAD_ALIAS, alias.def(), alias.fault().get());
    } else {
      checkString(alias.def(), alias.assembly(), alias.boundNames());
    }
  }

  /** Checks a form whose def has been checked, and says whether it gives every operand. */
  boolean isComplete(Form form) {
    if (malformed.contains(form.def())) {
      return false;
    }
    List<String> omitted = new ArrayList<>();
    for (Operand whole : form.instruction().operands()) {
      for (Operand operand : whole.flat()) {
        OperandSource source = form.sources().get(operand.position());
        if (!(source instanceof OperandSource.Omitted)) {
          checkFixed(form, operand, source);
        } else if (isNeeded(form, whole, operand)) {
          omitted.add(operand.toString());
        }
      }
    }
    if (!omitted.isEmpty() && (verdicts.isWholeTruth(form.def()) || lostItsOperands(form))) {
      verdicts.inText(OPERAND_NOT_IN_TEXT, form.def(), String.join(" and ", omitted));
    }
    return omitted.isEmpty();
  }

  /** No C++ makes up for a variant that leaves out all the operands that another has. */
  private static boolean lostItsOperands(Form form) {
    return !form.isAlias()
        && form.parameters().isEmpty()
        && !AssemblyString.whole(form.instruction().assembly()).mentions().isEmpty();
  }

  private void checkString(DefRecord def, String text, List<String> names) {
    AssemblyString string = AssemblyString.whole(text);
    if (string.fault().isPresent()) {
      malformed.add(def);
      verdicts.inText(UNBALANCED_BRACES, def, string.fault().get());
      return;
    }
    for (String name : string.mentions()) {
      if (!names.contains(name)) {
        malformed.add(def);
        verdicts.add(
            List.of(def, name),
            def,
            () ->
                TextVerdicts.aboutText(UNKNOWN_ASSEMBLY_OPERAND, def, name)
                    .suggesting(name, names));
      }
    }
  }

  /** An operand that has a default, or can be only one register, goes without saying. */
  private boolean isNeeded(Form form, Operand whole, Operand operand) {
    boolean hasDefault =
        whole.kind().selectionDefaults().isPresent() || operand.kind().hasTextDefault();

    return !hasDefault
        && form.instruction().resultTiedTo(operand).isEmpty()
        && !form.isConvertedByCpp()
        && operand.kind().registerClass().filter(it -> members.of(it).cardinality() == 1).isEmpty();
  }

  private void checkFixed(Form form, Operand operand, OperandSource source) {
    Optional<DefRecord> registers = operand.kind().registerClass();
    Optional<ImmediateValues> values = operand.kind().values();
    if (source instanceof OperandSource.FixedRegister fixed) {
      String name = fixed.register().name();
      if (registers.isPresent() && !members.has(registers.get(), fixed.register())) {
        misfit(form, operand, name, "in " + registers.get().name());
      } else if (values.isPresent() || operand.kind().isImmediate()) {
        misfit(form, operand, name, "a number");
      }
    } else if (source instanceof OperandSource.FixedNumber fixed) {
      if (values.isPresent() && !values.get().contains(fixed.value())) {
        misfit(form, operand, fixed.value(), values.get().describe());
      } else if (registers.isPresent() && fixed.value() != 0) {
        misfit(form, operand, fixed.value(), "in " + registers.get().name());
      }
    }
  }

  private void misfit(Form form, Operand operand, Object given, String wanted) {
    verdicts.inText(
        BAD_ALIAS, form.def(), "gives " + given + " for " + operand + ", which must be " + wanted);
  }
}
