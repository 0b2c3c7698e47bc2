package dev.jtablegen.generate.assembly;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.DefProblem;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.generate.BuiltInBackend;
import dev.jtablegen.generate.ChosenFeatures;
import dev.jtablegen.generate.MachineCode;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.assembly.SyntaxVariant;
import dev.jtablegen.model.RecordSet;
import java.util.List;
import java.util.Set;

/** {@code -gen-assembly}. */
@AutoService(Backend.class)
public final class AssemblyBackend extends BuiltInBackend {
  private static final String SYNTAX = "syntax";
  private static final DefProblem UNKNOWN_SYNTAX =
      DefProblem.error("unknown-syntax", "'%s' has no variant of syntax called '%s'");

  public AssemblyBackend() {
    super("gen-assembly", "Generate a printer and a parser of assembly, as Java", Language.JAVA);
  }

  @Override
  public Set<String> options() {
    return Set.of(SYNTAX, MachineCode.BYTE_ORDER, ChosenFeatures.OPTION);
  }

  @Override
  public boolean isCalledFor(RecordSet records) {
    return MachineCode.isCalledFor(records);
  }

  @Override
  public boolean readsHistory() {
    return true;
  }

  @Override
  public void run(Job job) {
    Machine machine = Machine.of(job);
    machine.checkInstructions();
    SyntaxVariant variant = variantOf(machine, job.option(SYNTAX).orElse(""));
    new AssemblyClasses(job, variant).write();
  }

  private static SyntaxVariant variantOf(Machine machine, String name) {
    List<SyntaxVariant> variants = machine.assembly().variants();
    List<String> names = variants.stream().map(SyntaxVariant::name).toList();
    if (!name.isEmpty() && !names.contains(name)) {
      throw UNKNOWN_SYNTAX
          .about(machine.target().def(), name)
          .suggesting(name, names)
          .toException();
    }
    return variants.get(name.isEmpty() ? 0 : names.indexOf(name));
  }
}
