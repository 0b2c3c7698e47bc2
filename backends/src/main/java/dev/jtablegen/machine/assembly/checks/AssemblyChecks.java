package dev.jtablegen.machine.assembly.checks;

import static dev.jtablegen.machine.assembly.checks.AssemblyProblem.REGISTER_NAME_TWICE;

import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.machine.assembly.Assembly;
import dev.jtablegen.machine.assembly.RegisterNames;
import dev.jtablegen.machine.assembly.Syntax;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.Instructions;
import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.machine.subtarget.Subtargets;
import dev.jtablegen.machine.target.Strictness;
import dev.jtablegen.machine.target.TargetDef;
import dev.jtablegen.model.DefRecord;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Runs the checks of assembly, once for all jobs. */
public final class AssemblyChecks {
  private static final Comparator<Register> BY_DEFINITION =
      Comparator.comparingInt(register -> register.origin().id());

  private final Assembly assembly;
  private final TextVerdicts verdicts;

  private AssemblyChecks(Job job) {
    assembly = Assembly.of(job);
    List<Instruction> instructions = Instructions.of(job).ofTarget();
    verdicts = new TextVerdicts(instructions);
    ClassMembers members = new ClassMembers(job);
    TextChecks texts = new TextChecks(verdicts, members);
    instructions.forEach(texts::check);
    assembly.statedAliases().forEach(texts::check);

    List<Syntax> syntaxes = assembly.variants().stream().map(assembly::syntax).toList();
    Ambiguities ambiguities = new Ambiguities(verdicts, members, job);
    for (Syntax syntax : syntaxes) {
      ambiguities.check(
          syntax.forms().stream()
              .filter(form -> verdicts.isRead(form.def()) && texts.isComplete(form))
              .sorted(Comparator.comparingInt(form -> form.def().id()))
              .toList());
    }
    new MnemonicChecks(verdicts, Subtargets.of(job)).check(syntaxes);
    if (!assembly.syntax().forms().isEmpty()
        && assembly.needsUniqueRegisterNames()
        && TargetDef.find(job.records()).filter(it -> verdicts.isRead(it.def())).isPresent()
        && !job.records().unsortedInstancesOf("RegisterClass").isEmpty()) {
      checkNames(Registers.of(job));
    }
    verdicts.reportTo(job.diagnostics());
  }

  public static void run(Job job) {
    job.shared(AssemblyChecks.class, AssemblyChecks::new);
  }

  /** A parser takes any case, so names that differ only in that are alike. */
  private void checkNames(Registers registers) {
    RegisterNames names = assembly.registerNames();
    boolean withOthers = assembly.needsUniqueOtherNames();
    Map<String, Register> owners = new HashMap<>();
    for (Register register : registers.all().stream().sorted(BY_DEFINITION).toList()) {
      boolean isWhole = withOthers && verdicts.isWholeTruth(register.origin());
      for (String name : isWhole ? names.all(register) : List.of(register.asmName())) {
        Register owner = owners.putIfAbsent(name.toLowerCase(Locale.ROOT), register);
        if (owner != null && !owner.equals(register) && !name.isEmpty()) {
          DefRecord def = register.origin();
          verdicts.add(List.of(REGISTER_NAME_TWICE), def, () -> clash(register, name, owner));
        }
      }
    }
  }

  private Diagnostic clash(Register register, String name, Register owner) {
    Diagnostic found =
        REGISTER_NAME_TWICE
            .in(register.origin(), register.name(), name, owner.name())
            .withNote(owner.origin().location(), "the other is here");
    if (register.isTuple()) {
      found =
          found.withNote(
              register.origin().location(),
              "to allow it, call the target's sharingRegisterNames(), or set AllowDuplicateRegisterNames");
    }
    return Strictness.errorIf(verdicts.isWholeTruth(register.origin()), found);
  }
}
