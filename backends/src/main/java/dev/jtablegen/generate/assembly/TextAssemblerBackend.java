package dev.jtablegen.generate.assembly;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.generate.AssemblyTypes;
import dev.jtablegen.generate.BuiltInBackend;
import dev.jtablegen.generate.MachineCode;
import dev.jtablegen.model.RecordSet;

/** {@code -gen-text-assembler}. Its class is the same for all targets, but for names. */
@AutoService(Backend.class)
public final class TextAssemblerBackend extends BuiltInBackend {
  public TextAssemblerBackend() {
    super(
        "gen-text-assembler",
        "Generate an assembler of whole texts with labels, as Java",
        Language.JAVA);
  }

  @Override
  public boolean isCalledFor(RecordSet records) {
    return MachineCode.callsForMethods(records);
  }

  @Override
  public void run(Job job) {
    AssemblyClasses.writeTemplate(
        job, AssemblyTypes.TEXT_ASSEMBLER.suffix(), AssemblyClasses.namesIn(job));
  }
}
