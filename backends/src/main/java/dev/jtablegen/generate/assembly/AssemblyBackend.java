package dev.jtablegen.generate.assembly;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.DefProblem;
import dev.jtablegen.backend.Job;
import dev.jtablegen.generate.ChosenFeatures;
import dev.jtablegen.generate.MachineCode;
import dev.jtablegen.generate.MachineCodeBackend;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.assembly.SyntaxVariant;
import java.util.List;
import java.util.Set;

/** {@code -gen-assembly}. */
@AutoService(Backend.class)
public final class AssemblyBackend extends MachineCodeBackend {
  private static final String SYNTAX = "syntax";
  private static final DefProblem UNKNOWN_SYNTAX =
      DefProblem.error("unknown-syntax", "'%s' has no variant of syntax called '%s'");

  public AssemblyBackend() {
    super("gen-assembly", "Generate a printer and a parser of assembly, as Java");
  }

  @Override
  public Set<String> options() {
    return Set.of(SYNTAX, MachineCode.BYTE_ORDER, ChosenFeatures.OPTION);
  }

  @Override
  protected void generate(Job job) {
    SyntaxVariant variant = variantOf(Machine.of(job), job.option(SYNTAX).orElse(""));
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
